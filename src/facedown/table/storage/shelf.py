"""Saved decks, each with its earlier versions. They belong to whoever made them, not to a table."""

import asyncio
import copy
import time
from collections.abc import Mapping, Sequence
from typing import Any, Final, Self

import msgspec
from msgspec import Struct

from facedown.core import Box
from facedown.table import limits
from facedown.table.errors import NotFound, Stale, TooMany
from facedown.table.storage.database import Database, Statement
from facedown.table.storage.records import LAST, as_json

OWNER: Final = "owner"
"""The maker of the owner's decks. Any other is the hash of a browser's secret."""

_SHELVED = "SELECT id, game, name, (SELECT max(version) FROM deck_versions WHERE deck = id), maker FROM decks"


class Shelved(Struct, frozen=True):
    id: int
    game: str
    name: str
    version: int
    """The latest. Versions count from 1."""
    maker: str | None
    """`None` if it is from format 1. It is the owner's, and any table can play it by its number."""


class Shelf:
    """Every deck, until `seen_by` narrows it. What it does not hold looks like what never existed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._saving = asyncio.Lock()
        self._makers: Sequence[str] | None = None
        self._lent: Mapping[int, str] | None = None

    def seen_by(self, makers: Sequence[str], lent: Mapping[int, str] | None = None) -> Self:
        """These makers' decks, of whom the first gets new ones. At a table, also those that it was `lent`."""
        narrowed = copy.copy(self)
        narrowed._makers, narrowed._lent = makers, lent
        return narrowed

    def decks(self, game: str | None = None) -> list[Shelved]:
        """The last one used or saved comes first."""
        own, makers = self._own()
        lent = list(self._lent or ())
        sql = f"{_SHELVED} WHERE {own} OR id IN ({_slots(lent)}) ORDER BY abs(used) DESC, id DESC"
        found = (Shelved(*row) for row in self._database.read(sql, *makers, *lent))
        return [deck for deck in found if game in (None, deck.game) and self._holds(deck)]

    def find(self, deck: int) -> Shelved:
        row = self._database.read(f"{_SHELVED} WHERE id = ?", deck).fetchone() if 0 < deck < LAST else None
        if row is None or not self._holds(Shelved(*row)):
            raise NotFound("There is no such deck. It may have been deleted, or be someone else's.")
        return Shelved(*row)

    def is_own(self, deck: Shelved) -> bool:
        return self._makers is None or (deck.maker or OWNER) in self._makers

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
        own, makers = self._own()
        sql = f"{_SHELVED} WHERE {own} AND game = ? AND used > 0 ORDER BY used DESC LIMIT 1"
        row = self._database.read(sql, *makers, game).fetchone()
        return Shelved(*row) if row else None

    def mark_used(self, game: str, deck: int | None) -> list[Statement]:
        """Using the game's own deck makes the times negative, which keeps the saved decks' order."""
        own, makers = self._own()
        if deck is None:
            return [(f"UPDATE decks SET used = -used WHERE {own} AND game = ? AND used > 0", (*makers, game))]
        return [(f"UPDATE decks SET used = ? WHERE {own} AND id = ?", (time.time(), *makers, deck))]

    async def save(
        self, game: str, name: str, cards: object, deck: int | None = None, after: int | None = None
    ) -> Shelved:
        """A new deck, or a new version of `deck`: with `after`, only if that version is still its latest."""
        async with self._saving:
            before = self._blank(game) if deck is None else self.find(deck)
            if deck is not None and after not in (None, before.version):
                raise Stale("That deck has a later version.")
            shelved = msgspec.structs.replace(before, name=name, version=before.version + 1)
            if shelved.version > limits.DECK_VERSIONS:
                raise TooMany(f"A deck keeps at most {limits.DECK_VERSIONS} versions. Save it as a new deck.")
            now = time.time()
            row = (shelved.id, game, name, now, shelved.maker)
            version = (shelved.id, shelved.version, now, as_json(cards))
            await self._database.write(
                [
                    ("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, ?)", row),
                    ("INSERT INTO deck_versions VALUES (?, ?, ?, ?)", version),
                ]
            )
            return shelved

    async def make_private(self, deck: int) -> None:
        async with self._saving:
            sql = "UPDATE decks SET maker = ? WHERE id = ? AND maker IS NULL"
            await self._database.write([(sql, (OWNER, self.find(deck).id))])

    async def delete(self, deck: int) -> None:
        async with self._saving:
            values = (self.find(deck).id,)
            await self._database.write(
                [
                    ("DELETE FROM deck_versions WHERE deck = ?", values),
                    ("DELETE FROM decks WHERE id = ?", values),
                ]
            )

    def _holds(self, deck: Shelved) -> bool:
        return self.is_own(deck) or (self._lent is not None and deck.maker in (None, self._lent.get(deck.id)))

    def _own(self) -> tuple[str, Sequence[str]]:
        """`is_own` in SQL, with its values."""
        if self._makers is None:
            return "TRUE", ()
        unmarked = " OR maker IS NULL" if OWNER in self._makers else ""
        return f"(maker IN ({_slots(self._makers)}){unmarked})", self._makers

    def _blank(self, game: str) -> Shelved:
        """A new deck's place, if there is room. Guests cannot use up the owner's."""
        maker, read = OWNER if self._makers is None else self._makers[0], self._database.read
        if len(self.seen_by([maker]).decks()) >= limits.DECKS:
            raise TooMany(f"One person can keep at most {limits.DECKS} decks. Delete one first.")
        guests = read("SELECT count(*) FROM decks WHERE maker != ?", OWNER).fetchone()[0]
        if maker != OWNER and guests >= limits.GUESTS_DECKS:
            raise TooMany(f"This server keeps at most {limits.GUESTS_DECKS:,} decks for its guests.")
        made = read("SELECT seq FROM sqlite_sequence WHERE name = 'decks'").fetchone()
        return Shelved(made[0] + 1 if made else 1, game, "", 0, maker)


def _slots(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
