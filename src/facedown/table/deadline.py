"""When a game's clock runs out."""

import time
from functools import lru_cache
from typing import Self

from msgspec import Struct

from facedown.table import limits

_DRIFT_SECONDS = 10
"""A server's time of day that falls further behind than this has been set back."""


class Deadline(Struct, frozen=True):
    clock: str
    at: float
    seconds: float | None = None
    """How long it had to run when it was set."""

    @classmethod
    def after(cls, seconds: float, clock: str) -> Self:
        deadline = cls(clock, time.time() + seconds, seconds)
        _monotonic_end(deadline)
        return deadline

    def due(self) -> float:
        """In Unix time. Setting the server's time of day back adds nothing to it."""
        steady = time.time() + _monotonic_end(self) - time.monotonic()
        return steady if steady < self.at - _DRIFT_SECONDS else self.at

    def seconds_left(self) -> float:
        return max(0.0, self.due() - time.time())


@lru_cache(maxsize=limits.TABLES)
def _monotonic_end(deadline: Deadline) -> float:
    """Fixed when this process first meets the deadline, as monotonic time means nothing to the next."""
    left = deadline.at - time.time()
    return time.monotonic() + min(left, left if deadline.seconds is None else deadline.seconds)
