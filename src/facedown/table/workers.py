"""Long thought happens elsewhere, so that it holds up no table."""

from collections.abc import Callable
from typing import Any, ClassVar, Protocol, TypeVar

from facedown.table.errors import TooMany

T = TypeVar("T")


class Pool(Protocol):
    async def run(self, work: Callable[..., T], arguments: tuple[Any, ...], seconds: int) -> T:
        """Raises `TooLarge` if the work takes longer, and `Unavailable` if it is lost."""

    def close(self) -> None: ...


def _processes(count: int) -> Pool:
    from facedown.table.processes import Processes  # A browser has none.

    return Processes(count)


class Workers:
    """A queue of jobs for `count` workers."""

    make_pool: ClassVar[Callable[[int], Pool]] = _processes

    def __init__(self, count: int, *, queue: int, seconds: int) -> None:
        self._queue, self._seconds = queue, seconds
        self._pool = Workers.make_pool(count)
        self._pending = 0

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """`work` is a module-level function. It, its arguments and its result are pickled."""
        if self._pending >= self._queue:
            raise TooMany(f"The server is busy: at most {self._queue} such jobs can wait. Try again shortly.")
        self._pending += 1
        try:
            return await self._pool.run(work, arguments, self._seconds)
        finally:
            self._pending -= 1

    def close(self) -> None:
        self._pool.close()
