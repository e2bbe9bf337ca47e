"""Worker processes on this machine, which never outlive their run."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager


@contextmanager
def pool(workers: int) -> Iterator[Executor]:
    # Forking saves each worker its imports, but is safe only on Linux, and only with no other threads.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    others = set(multiprocessing.active_children())
    executor = ProcessPoolExecutor(
        workers, multiprocessing.get_context("fork" if can_fork else "spawn"), _prepare
    )
    try:
        yield executor
    finally:
        # Left to itself, an executor would wait for a bot that never answers.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        executor.shutdown(cancel_futures=True)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
