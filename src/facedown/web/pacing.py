"""Keeps a table's talk to a small share of the server's time, even within its budget.

A line costs as much as the pages that hear of it, and a guest can open many. So the table's next line waits
for a few times as long as the last one took, while other tables move.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import thread_time
from weakref import WeakValueDictionary

REST = 3
"""Seconds of rest for each second of work."""

CHEAP_SECONDS = 0.002
LONGEST_REST_SECONDS = 1


class Pacing:
    def __init__(self) -> None:
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, table: str) -> AsyncIterator[None]:
        turn = self._turns.setdefault(table, asyncio.Lock())
        await turn.acquire()
        began, rest = thread_time(), 0.0
        try:
            yield
            await asyncio.sleep(0)  # The table's pages are rendered meanwhile.
            rest = min(REST * (thread_time() - began - CHEAP_SECONDS), LONGEST_REST_SECONDS)
        finally:
            asyncio.get_running_loop().call_later(max(rest, 0), turn.release)
