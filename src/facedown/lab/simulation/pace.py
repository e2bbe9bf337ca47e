"""How far a run has come, and how long it has to go."""

import time
from math import inf

from facedown.core.text import counted


class Pace:
    def __init__(self, first: int, goal: int, limit: float = inf) -> None:
        """With a `limit` in seconds, the run may end before its goal."""
        self._limit = limit
        self._first, self._goal, self._began = first, goal, time.monotonic()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def share(self, games: int) -> float:
        return min(1.0, max((games - self._first) / (self._goal - self._first), self.seconds / self._limit))

    def words(self, games: int) -> str:
        """`1,200 of 5,000 games, about 40 seconds left`."""
        done = f"{games:,} of {'up to ' * (self._limit < inf)}{counted(self._goal, 'game')}"
        if games in (self._first, self._goal):
            return done
        left = self.seconds / (games - self._first) * (self._goal - games)
        return f"{done}, {time_left(min(left, self._limit - self.seconds))}"


def time_left(seconds: float) -> str:
    unit, length = ("second", 1) if seconds < 90 else ("minute", 60) if seconds < 5400 else ("hour", 3600)
    return f"about {counted(max(1, round(seconds / length)), unit)} left"
