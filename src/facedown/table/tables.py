"""All the tables of one data folder. Those in use are in memory; idle ones are only on disk."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterable, Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self
from weakref import WeakValueDictionary

from facedown.core import Refusal
from facedown.packs import clean_picture
from facedown.table import access, limits, owner
from facedown.table.autoplay import autoplay
from facedown.table.bots import Bots
from facedown.table.commands.seats import OpenTable
from facedown.table.errors import TooMany, Unavailable
from facedown.table.importing import import_table
from facedown.table.odds import LiveOdds
from facedown.table.state import TableState
from facedown.table.storage import strays
from facedown.table.storage.database import Database
from facedown.table.storage.records import Records, count_tables
from facedown.table.storage.shelf import OWNER, Shelf
from facedown.table.table import Table
from facedown.table.workers import Workers

IDLE_SECONDS = 60.0
PICTURE_SWEEP_SECONDS = 3600


@dataclass
class _InUse:
    table: Table
    autoplay: asyncio.Task[None]
    asked: float


class Tables:
    """Use it as `async with Tables(folder) as tables`."""

    def __init__(self, folder: Path, storage: Callable[[Path], Database] = Database) -> None:
        self.database = storage(folder)
        owner.forget_server(folder)  # Whichever left that note no longer has the folder.
        self.shelf = Shelf(self.database)
        self.bots = Bots()
        self.odds = LiveOdds()
        self._redrawing = Workers(1, queue=4, seconds=30)
        self._importing = asyncio.Lock()
        self._background: set[asyncio.Task[None]] = set()
        self._in_use: dict[str, _InUse] = {}
        # A slow request may outlast its table's stay, and there must never be two of one table.
        self._alive: WeakValueDictionary[str, Table] = WeakValueDictionary()

    async def __aenter__(self) -> Self:
        self._in_the_background(self._sweep())
        self._in_the_background(self._sweep_pictures())
        for unfinished in strays.numbers(self.database):
            self._in_the_background(strays.sweep(self.database, unfinished))
        return self

    async def __aexit__(self, *_: object) -> None:
        tasks = [*self._background, *(each.autoplay for each in self._in_use.values())]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.database.settle()
        self.bots.close()
        self.odds.close()
        self._redrawing.close()
        owner.forget_server(self.database.folder)
        self.database.close()

    async def create(self, host: str, maker: str | None = OWNER) -> tuple[Table, dict[str, Any]]:
        """A new table, and the reply for its host: `table`, `token` and `invite`."""
        self.check_room(limits.TABLES if maker == OWNER else limits.GUESTS_TABLES)
        state = TableState(new_table_id(), secrets.token_hex(32))
        table = Table(self.database, self.shelf, state.id, state)
        reply = await table.do(OpenTable(host, access.invite(state), maker=maker))
        self._alive[table.id] = table
        return self.open(table.id), reply | {"table": table.id, "invite": access.invite(state)}

    async def restore(self, export: AsyncIterable[bytes]) -> str:
        """Adds an exported table, all of it or none, and gives its id."""
        async with self._importing:  # Or two copies of one table could both find its id free.
            self.check_room(limits.TABLES)
            return await import_table(self.database, export, self.redraw)

    async def redraw(self, picture: bytes) -> bytes:
        """One from a table's file or a backup, which is a stranger's as much as any."""
        try:
            return (await self._redrawing.run(clean_picture, picture))[1]
        except (Unavailable, TooMany):
            raise
        except Refusal as refusal:
            raise Refusal(f"A picture in that file cannot be used. {refusal}") from None

    async def delete(self, table_id: str) -> str:
        """Returns once the space is given back. It carries on even if the caller has gone."""
        await asyncio.shield(self._in_the_background(self._delete(table_id)))
        return table_id

    def check_room(self, most: int) -> None:
        if count_tables(self.database) >= most:
            raise TooMany(f"This server holds at most {most:,} tables. Delete one first.")

    def is_in_use(self, table_id: str) -> bool:
        return table_id in self._in_use

    def open(self, table_id: str) -> Table:
        table = self._alive.get(table_id)
        if table is None or table.deleted:
            table = self._alive[table_id] = Table(self.database, self.shelf, table_id)
        in_use = self._in_use.get(table_id)
        if in_use is None or in_use.table is not table:
            if in_use:  # It was deleted, and has been imported again.
                in_use.autoplay.cancel()
            in_use = self._in_use[table_id] = _InUse(
                table, asyncio.create_task(autoplay(table, self.bots)), 0
            )
        in_use.asked = time.monotonic()
        return table

    async def _delete(self, table_id: str) -> None:
        records = Records(self.database, table_id)
        try:
            table = self.open(table_id)
        except Unavailable:  # Too damaged to open, so nobody is at it.
            await self.database.remove(strays.disown(records))
        else:
            await table.delete()
        await strays.sweep(self.database, records.number)
        await self.shelf.pictures.sweep()

    def _in_the_background(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)
        return task

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 2)
            self._let_idle_tables_go()

    async def _sweep_pictures(self) -> None:
        while True:
            await self.shelf.pictures.sweep()
            await asyncio.sleep(PICTURE_SWEEP_SECONDS)

    def _let_idle_tables_go(self) -> None:
        for table_id, in_use in list(self._in_use.items()):
            watched = len(in_use.table.listeners) > 1  # Its autoplay is one.
            if not watched and time.monotonic() - in_use.asked > IDLE_SECONDS:
                self._in_use.pop(table_id).autoplay.cancel()


def new_table_id() -> str:
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(10))
