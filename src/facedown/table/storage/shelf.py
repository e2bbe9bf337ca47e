"""Saved decks, each with its earlier versions. They belong to the server, not to a table."""

import asyncio
import time
from typing import Any

import msgspec
from msgspec import Struct

from facedown.core import Box
from facedown.table import limits
from facedown.table.errors import NotFound, TooMany
from facedown.table.storage.database import Database, Statement
from facedown.table.storage.records import LAST, as_json

_SHELVED = "SELECT id, game, name, (SELECT max(version) FROM deck_versions WHERE deck = id) FROM decks"


class Shelved(Struct, frozen=True):
    id: int
    game: str
    name: str
    version: int
    """The latest. Versions count from 1."""


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._saving = asyncio.Lock()

    def decks(self, game: str | None = None) -> list[Shelved]:
        """The last one used or saved comes first."""
        rows = self._database.read(f"{_SHELVED} ORDER BY abs(used) DESC, id DESC")
        return [Shelved(*row) for row in rows if game in (None, row[1])]

    def find(self, deck: int) -> Shelved:
        row = self._database.read(f"{_SHELVED} WHERE id = ?", deck).fetchone() if 0 < deck < LAST else None
        if row is None:
            raise NotFound("There is no such deck. It may have been deleted.")
        return Shelved(*row)

    def versions(self, deck: int) -> list[tuple[int, float]]:
        """Each version with the time that it was saved, latest first."""
        sql = "SELECT version, saved FROM deck_versions WHERE deck = ? ORDER BY version DESC"
        return self._database.read(sql, self.find(deck).id).fetchall()

    def load(self, box: Box, deck: int, version: int | None = None) -> Any:
        """A deck as the game's options hold it."""
        shelved = self.find(deck)
        if shelved.game != box.id:
            raise NotFound(f"That is not a deck for {box.title}.")
        version = shelved.version if version is None else version
        if not 1 <= version <= shelved.version:
            raise NotFound("That deck has no such version.")
        sql = "SELECT cards FROM deck_versions WHERE deck = ? AND version = ?"
        cards = self._database.read(sql, deck, version).fetchone()[0]
        kind = next(field.type for field in msgspec.structs.fields(box.options) if field.name == "deck")
        return msgspec.json.decode(cards, type=kind)

    def last_used(self, game: str) -> Shelved | None:
        """The deck to offer first, or `None` for the game's own."""
        sql = f"{_SHELVED} WHERE game = ? AND used > 0 ORDER BY used DESC LIMIT 1"
        row = self._database.read(sql, game).fetchone()
        return Shelved(*row) if row else None

    def mark_used(self, game: str, deck: int | None) -> list[Statement]:
        """Using the game's own deck makes the times negative, which keeps the saved decks' order."""
        if deck is None:
            return [("UPDATE decks SET used = -used WHERE game = ? AND used > 0", (game,))]
        return [("UPDATE decks SET used = ? WHERE id = ?", (time.time(), deck))]

    async def save(self, game: str, name: str, cards: object, deck: int | None = None) -> Shelved:
        """A new deck, or a new version of `deck`."""
        async with self._saving:
            if deck is None:
                if len(self.decks()) >= limits.DECKS:
                    raise TooMany(f"This server keeps at most {limits.DECKS} decks. Delete one first.")
                made = self._database.read("SELECT seq FROM sqlite_sequence WHERE name = 'decks'").fetchone()
                shelved = Shelved(made[0] + 1 if made else 1, game, name, 1)
            else:
                shelved = Shelved(deck, game, name, self.find(deck).version + 1)
            if shelved.version > limits.DECK_VERSIONS:
                raise TooMany(f"A deck keeps at most {limits.DECK_VERSIONS} versions. Save it as a new deck.")
            now = time.time()
            version = (shelved.id, shelved.version, now, as_json(cards))
            await self._database.write(
                [
                    ("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, NULL)", (shelved.id, game, name, now)),
                    ("INSERT INTO deck_versions VALUES (?, ?, ?, ?)", version),
                ]
            )
            return shelved

    async def delete(self, deck: int) -> None:
        async with self._saving:
            values = (self.find(deck).id,)
            await self._database.write(
                [
                    ("DELETE FROM deck_versions WHERE deck = ?", values),
                    ("DELETE FROM decks WHERE id = ?", values),
                ]
            )
