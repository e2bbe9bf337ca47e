"""A database whose folder is only memory, as in a browser.

What lasts is in a `Store`: a copy of the whole file, and a journal of the writes since that copy. A write
goes into the journal before it is committed, so one that the store refuses changes nothing.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Protocol

import msgspec

from facedown.table.errors import Unavailable
from facedown.table.storage.database import Database, Statement
from facedown.table.storage.reader import FILE, FORMAT

LONGEST_JOURNAL = 200
"""Each start replays it."""


class Store(Protocol):
    """Each call does all or nothing. It returns once that would outlast the process, or raises `OSError`."""

    async def put_entry(self, place: int, entry: bytes) -> None: ...

    async def put_copy(self, copy: bytes) -> None:
        """Also empties the journal."""


class JournaledDatabase(Database):
    not_saved = (
        "This browser could not save that, so nothing changed. Its storage may be full: "
        "save a backup from the front page, then free some space."
    )

    def __init__(self, folder: Path, store: Store, copy: bytes, journal: Sequence[bytes]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE).write_bytes(copy)
        self._store, self._entries = store, len(journal)
        # An entry makes sense only on top of a copy that has this format's tables.
        self._copy_fits = _replay(folder / FILE, journal) == FORMAT
        super().__init__(folder)

    def whole(self) -> bytes:
        """The file, with every commit so far."""
        with closing(sqlite3.connect(self.folder / FILE)) as connection:
            return connection.serialize()

    async def shrink(self) -> None:
        await super().shrink()
        async with self._turn:
            with suppress(OSError):
                await self._put_copy()

    async def _flush(self, statements: Sequence[Statement]) -> None:
        if not statements:
            return
        try:
            if not self._copy_fits:
                await self._put_copy()
            elif self._entries and self._entries % LONGEST_JOURNAL == 0:
                with suppress(OSError):  # There may be room for an entry, though not for a second copy.
                    await self._put_copy()
            await self._store.put_entry(self._entries, _entry(statements))
        except OSError:
            raise Unavailable(self.not_saved) from None
        self._entries += 1

    async def _put_copy(self) -> None:
        await self._store.put_copy(self.whole())
        self._copy_fits, self._entries = True, 0


def _entry(statements: Sequence[Statement]) -> bytes:
    return msgspec.msgpack.encode(
        [
            (sql, [bytes(value) if isinstance(value, msgspec.Raw) else value for value in values])
            for sql, values in statements
        ]
    )


def _replay(file: Path, journal: Sequence[bytes]) -> int:
    """Gives the file's format."""
    with closing(sqlite3.connect(file)) as connection, connection:
        for entry in journal:
            for sql, values in msgspec.msgpack.decode(entry):
                connection.execute(sql, values)
        found: int = connection.execute("PRAGMA user_version").fetchone()[0]
        return found
