"""How much work a question may take before it is refused."""

import mmap
from collections.abc import Callable
from pathlib import Path
from time import monotonic, thread_time
from typing import Final

from facedown.core import Refusal

SECONDS: Final = 8.0
MEGABYTES: Final = 600
POSITIONS: Final = 2_000_000
BRANCHES: Final = 20_000_000
"""Of a single deal or roll."""
DEPTH: Final = 1_000
"""Draws and rolls in one step."""
MOVES: Final = 10_000
"""In one line of play."""

_GLANCE: Final = 0.05


class TooLarge(Refusal):
    """A question passed one of the limits. A sample can still estimate its answer."""

    def __init__(self, limit: str) -> None:
        super().__init__(limit)
        self.limit = limit

    def __str__(self) -> str:
        return f"That is too large to work out exactly: it passes the limit of {self.limit}."

    def of_a_sample(self) -> str:
        return f"That is too large even to estimate: it passes the limit of {self.limit}."


class Budget:
    """Counts work, reports it to `progress` as steps and seconds, and stops it at a limit.

    Time is processor time, so that a busy machine answers the same questions as an idle one.
    """

    def __init__(
        self, seconds: float = SECONDS, progress: Callable[[int, float], None] | None = None
    ) -> None:
        self.seconds = seconds
        self.steps = 0
        self._progress = progress
        self._began = thread_time()
        self._next_glance = monotonic() + min(_GLANCE, seconds)
        self._memory_before: int | None = None

    def spent(self) -> float:
        return thread_time() - self._began

    def step(self) -> None:
        self.steps += 1
        if monotonic() >= self._next_glance:
            self._glance()

    def hold(self, positions: int) -> None:
        if positions > POSITIONS:
            raise TooLarge(f"{POSITIONS:,} positions")

    def _glance(self) -> None:
        spent, memory = self.spent(), _megabytes_in_use()
        self._next_glance = monotonic() + min(_GLANCE, self.seconds / 4)
        if self._memory_before is None:
            self._memory_before = memory
        if spent > self.seconds:
            raise TooLarge(f"{self.seconds:g} second{'' if self.seconds == 1 else 's'} of work")
        if memory - self._memory_before > MEGABYTES:
            raise TooLarge(f"{MEGABYTES} MB of memory")
        if self._progress is not None:
            self._progress(self.steps, spent)


def _megabytes_in_use() -> int:
    """Where the system does not say, the limit on positions is all that bounds memory."""
    try:
        return int(Path("/proc/self/statm").read_text("ascii").split()[1]) * mmap.PAGESIZE >> 20
    except OSError:
        return 0
