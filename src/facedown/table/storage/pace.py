"""Long jobs share the server's one thread with every table, so they work in short slices."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

T = TypeVar("T")

SLICE_SECONDS = 0.0005


class Pace:
    def __init__(self) -> None:
        self.pause = 0.001
        """Between slices. It can be 0 where nobody is playing."""
        self._resting = asyncio.Lock()
        self._woke = 0.0

    async def rest(self) -> None:
        """Call it often. Jobs rest in turn, so many of them hold up a move no more than one does."""
        if time.perf_counter() - self._woke > SLICE_SECONDS:
            async with self._resting:
                await asyncio.sleep(self.pause)
            self._woke = time.perf_counter()

    async def through(self, items: Iterable[T]) -> AsyncIterator[T]:
        for item in items:
            await self.rest()
            yield item
