"""Deletes the tables that nobody has played at for a long time, if the owner has asked for that."""

import asyncio
import time
from contextlib import suppress

from facedown.core import Refusal
from facedown.table.storage.records import table_ids
from facedown.table.tables import Tables

DAY = 86_400
CHECK_SECONDS = 3600


async def keep_expiring(tables: Tables, days: int) -> None:
    """Waits before the first check too, so that an owner who mistyped the days has time to notice."""
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        await expire(tables, days)


def idle_tables(tables: Tables, days: int) -> list[str]:
    return [table for table, played in table_ids(tables.database) if played < time.time() - days * DAY]


async def expire(tables: Tables, days: int) -> None:
    for table in idle_tables(tables, days):
        # People may have come back while the earlier ones were being deleted.
        if not tables.is_in_use(table) and table in idle_tables(tables, days):
            with suppress(Refusal):
                await tables.delete(table)
