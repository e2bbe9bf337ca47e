"""Other processes for long thought. A thread would not do: compiled search never lets go of the GIL."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import wait
from typing import Any, TypeVar

from facedown.table.errors import TooLarge, Unavailable

T = TypeVar("T")


class Processes:
    """They start when they are first needed, yield to the server, and end with it."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline, self._held = multiprocessing.Pipe(duplex=False)

    async def run(self, work: Callable[..., T], arguments: tuple[Any, ...], seconds: int) -> T:
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, context, _prepare, (self._lifeline,)
        )
        try:
            return await asyncio.wrap_future(pool.submit(_within, seconds, work, arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise Unavailable("The server lost that job. Try again.") from None

    def close(self) -> None:
        self._held.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._lifeline.close()


def _prepare(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(2)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Any) -> None:
    """Even in the middle of a job, once the server closes the pipe's other end, or dies."""
    wait([lifeline])
    os._exit(0)


def _within(seconds: int, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    def give_up(*_: object) -> None:
        raise TooLarge(f"That takes longer than this server's limit of {seconds} seconds.")

    if not hasattr(signal, "alarm"):
        return work(*arguments)
    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(seconds)
    try:
        return work(*arguments)
    finally:
        signal.alarm(0)
