"""Takes the place of other processes: long work goes to another Web Worker, with a Python of its own."""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from facedown.site.inside.redrawing import with_pictures
from facedown.table.errors import TooLarge, Unavailable

T = TypeVar("T")


class Helpers:
    """A `Pool`. `send` is `runJob` in `static/helpers.js`."""

    def __init__(self, send: Any) -> None:
        self._send = send

    async def run(self, work: Callable[..., T], arguments: tuple[Any, ...], seconds: int) -> T:
        answer = await self._send(pickle.dumps((work, arguments)), seconds)
        if answer == "late":
            raise TooLarge(f"That takes this device longer than the limit of {seconds} seconds.")
        if answer == "lost":
            raise Unavailable("This device could not work that out. Try again.")
        result: T
        result, fault = pickle.loads(answer.to_bytes())
        if fault:
            raise fault
        return result

    def close(self) -> None:
        """They end with their page."""


async def do_job(job: Any, redraw: Any) -> bytes:
    """`redraw` is from `static/redraw.js`."""
    try:
        work, arguments = pickle.loads(job.to_bytes())
        return pickle.dumps((await with_pictures(lambda: work(*arguments), redraw), None))
    except Exception as fault:
        return pickle.dumps((None, fault))
