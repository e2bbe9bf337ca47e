"""How far a run has come, and how long it has to go."""

import time

from facedown.core.text import counted


class Pace:
    def __init__(self, first: int, goal: int) -> None:
        self._first, self._goal, self._began = first, goal, time.monotonic()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def words(self, games: int) -> str:
        """`1,200 of 5,000 games, about 40 seconds left`."""
        done = f"{games:,} of {counted(self._goal, 'game')}"
        if games in (self._first, self._goal):
            return done
        left = self.seconds / (games - self._first) * (self._goal - games)
        unit, length = ("second", 1) if left < 90 else ("minute", 60) if left < 5400 else ("hour", 3600)
        return f"{done}, about {counted(max(1, round(left / length)), unit)} left"
