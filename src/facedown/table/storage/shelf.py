"""Saved packs, each with its earlier versions. They belong to whoever made them, not to a table."""

import asyncio
import copy
import time
from collections.abc import Mapping, Sequence
from typing import Any, Final, Self, TypeAlias

import msgspec
from msgspec import Struct

from facedown import packs
from facedown.core import Box, Refusal
from facedown.core.decks import deck_format
from facedown.core.packs import Pack
from facedown.core.text import listed, quoted
from facedown.packs import Bundle
from facedown.packs.bundle import FORMAT, HOUSE
from facedown.packs.reading import built_in
from facedown.table import limits
from facedown.table.errors import NotFound, Stale, TooMany
from facedown.table.storage.database import Database, Statement
from facedown.table.storage.pictures import Pictures, used_by_pack
from facedown.table.storage.records import LAST, as_json

OWNER: Final = "owner"
"""The maker of the owner's packs. Any other is the hash of a browser's secret."""

Choice: TypeAlias = int | str | dict[str, Any] | Pack
"""A saved pack's number, a shipped pack's id or `HOUSE`, or a whole pack, which may be as JSON."""

_DECK_ALONE = 0
"""In place of a pack's format: a deck from format 1, or of a game whose pack holds no deck."""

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
    """Every pack, until `seen_by` narrows it. What it does not hold looks like what never existed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.pictures = Pictures(database)
        self._saving = asyncio.Lock()
        self._makers: Sequence[str] | None = None
        self._lent: Mapping[int, str] | None = None
        self._shared: Sequence[str] = ()

    def seen_by(
        self, makers: Sequence[str], lent: Mapping[int, str] | None = None, shared: Sequence[str] = ()
    ) -> Self:
        """These makers' packs, of whom the first gets new ones. At a table, also those that it was `lent`.

        Every pack of the `shared` games is everyone's.
        """
        narrowed = copy.copy(self)
        narrowed._makers, narrowed._lent, narrowed._shared = makers, lent, shared
        return narrowed

    def packs(self, game: str | None = None) -> list[Shelved]:
        """The last one used or saved comes first."""
        own, values = self._own()
        lent = list(self._lent or ())
        sql = f"{_SHELVED} WHERE {own} OR id IN ({_slots(lent)}) ORDER BY abs(used) DESC, id DESC"
        found = (Shelved(*row) for row in self._database.read(sql, *values, *lent))
        return [each for each in found if game in (None, each.game) and self._holds(each)]

    def find(self, number: int) -> Shelved:
        row = (
            self._database.read(f"{_SHELVED} WHERE id = ?", number).fetchone() if 0 < number < LAST else None
        )
        if row is None or not self._holds(Shelved(*row)):
            raise NotFound("There is no such deck or pack. It may have been deleted, or be someone else's.")
        return Shelved(*row)

    def is_own(self, shelved: Shelved) -> bool:
        return (
            self._makers is None or (shelved.maker or OWNER) in self._makers or shelved.game in self._shared
        )

    def versions(self, number: int) -> list[tuple[int, float]]:
        """Each version with the time that it was saved, latest first."""
        sql = "SELECT version, saved FROM deck_versions WHERE deck = ? ORDER BY version DESC"
        return self._database.read(sql, self.find(number).id).fetchall()

    def pack(self, box: Box, number: int, version: int | None = None) -> Pack:
        content, stored_format = self._stored(box, number, version)
        if stored_format == _DECK_ALONE:
            return deck_format(box).pack_with(box.pack(), _read_deck(box, content))
        if stored_format > FORMAT:
            raise Refusal("That pack is from a newer Facedown. Upgrade to open it.")
        return msgspec.json.decode(content, type=box.pack)

    def deck(self, box: Box, number: int, version: int | None = None) -> Any:
        """A pack's deck, as the game's options hold it."""
        pack = self.pack(box, number, version)
        return deck_format(box).deck_in(box.options_for(pack))

    def bundle(self, box: Box, pack: Pack) -> Bundle:
        """With the stored pictures that it names."""
        names = packs.pictures_in(pack)
        self.pictures.require(names)
        return Bundle(box, pack, {name: self.pictures.get(name) for name in names})

    def chosen(self, box: Box, choice: Choice) -> Bundle:
        """Its `pictures` are only those that may not be stored yet."""
        if isinstance(choice, Pack):
            return Bundle(box, choice)
        if isinstance(choice, int):
            return Bundle(box, self.pack(box, choice))
        if isinstance(choice, dict):
            return Bundle(box, packs.pack_from_data(box, choice))
        if choice == HOUSE:  # Most games begin so, and need not read the others' files.
            return Bundle(box, box.pack())
        if choice not in (known := built_in(box)):
            raise NotFound(f"{box.title} has no pack called {quoted(choice)}. Choose {listed(known, 'or')}.")
        return known[choice]

    def last_used(self, game: str) -> Shelved | None:
        """The pack to offer first, or `None` for one that comes with the game."""
        own, values = self._own()
        sql = f"{_SHELVED} WHERE {own} AND game = ? AND used > 0 ORDER BY used DESC LIMIT 1"
        row = self._database.read(sql, *values, game).fetchone()
        return Shelved(*row) if row else None

    def mark_used(self, game: str, number: int | None) -> list[Statement]:
        """Using one that comes with the game makes the times negative, which keeps the saved packs' order."""
        own, values = self._own()
        if number is None:
            return [(f"UPDATE decks SET used = -used WHERE {own} AND game = ? AND used > 0", (*values, game))]
        return [(f"UPDATE decks SET used = ? WHERE {own} AND id = ?", (time.time(), *values, number))]

    async def save_pack(self, bundle: Bundle, number: int | None = None, after: int | None = None) -> Shelved:
        """A new pack, or a new version of one: with `after`, only if that version is still its latest."""
        box, pack = bundle.box, bundle.pack
        async with self._saving:
            before = self._blank(box.id) if number is None else self._find_for(box, number)
            if number is not None and after not in (None, before.version):
                raise Stale("That pack has a later version.")
            shelved = msgspec.structs.replace(before, name=pack.name, version=before.version + 1)
            if shelved.version > limits.DECK_VERSIONS:
                raise TooMany(f"A pack keeps at most {limits.DECK_VERSIONS} versions. Save it as a new one.")
            names = packs.pictures_in(pack)
            self.pictures.require(names - bundle.pictures.keys())
            now = time.time()
            row = (shelved.id, box.id, pack.name, now, shelved.maker)
            version = (shelved.id, shelved.version, now, *_as_stored(box, pack))
            await self._database.write(
                [
                    ("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, ?)", row),
                    ("INSERT INTO deck_versions VALUES (?, ?, ?, ?, ?)", version),
                    *self.pictures.put(bundle.pictures, guest=shelved.maker not in (None, OWNER)),
                    *used_by_pack(shelved.id, names),
                ]
            )
            return shelved

    async def make_private(self, number: int) -> None:
        async with self._saving:
            sql = "UPDATE decks SET maker = ? WHERE id = ? AND maker IS NULL"
            await self._database.write([(sql, (OWNER, self.find(number).id))])

    async def delete(self, number: int) -> None:
        async with self._saving:
            values = (self.find(number).id,)
            await self._database.write(
                [
                    ("DELETE FROM pack_pictures WHERE deck = ?", values),
                    ("DELETE FROM deck_versions WHERE deck = ?", values),
                    ("DELETE FROM decks WHERE id = ?", values),
                ]
            )
        await self.pictures.sweep()

    def _find_for(self, box: Box, number: int) -> Shelved:
        shelved = self.find(number)
        if shelved.game != box.id:
            raise NotFound(f"That is not a deck or pack for {box.title}.")
        return shelved

    def _stored(self, box: Box, number: int, version: int | None) -> tuple[str, int]:
        latest = self._find_for(box, number).version
        version = latest if version is None else version
        if not 1 <= version <= latest:
            raise NotFound("It has no such version.")
        sql = "SELECT content, format FROM deck_versions WHERE deck = ? AND version = ?"
        content, stored_format = self._database.read(sql, number, version).fetchone()
        return content, stored_format

    def _holds(self, shelved: Shelved) -> bool:
        lent = self._lent
        return self.is_own(shelved) or (lent is not None and shelved.maker in (None, lent.get(shelved.id)))

    def _own(self) -> tuple[str, Sequence[str]]:
        """`is_own` in SQL, with its values."""
        if self._makers is None:
            return "TRUE", ()
        unmarked = " OR maker IS NULL" if OWNER in self._makers else ""
        sql = f"(maker IN ({_slots(self._makers)}) OR game IN ({_slots(self._shared)}){unmarked})"
        return sql, [*self._makers, *self._shared]

    def _blank(self, game: str) -> Shelved:
        """A new pack's place, if there is room. Guests cannot use up the owner's."""
        maker = OWNER if self._makers is None or game in self._shared else self._makers[0]
        read = self._database.read
        if len(self.seen_by([maker]).packs()) >= limits.DECKS:
            raise TooMany(f"One person can keep at most {limits.DECKS} decks and packs. Delete one first.")
        guests = read("SELECT count(*) FROM decks WHERE maker != ?", OWNER).fetchone()[0]
        if maker != OWNER and guests >= limits.GUESTS_DECKS:
            raise TooMany(
                f"This server keeps at most {limits.GUESTS_DECKS:,} decks and packs for its guests."
            )
        made = read("SELECT seq FROM sqlite_sequence WHERE name = 'decks'").fetchone()
        return Shelved(made[0] + 1 if made else 1, game, "", 0, maker)


def _as_stored(box: Box, pack: Pack) -> tuple[str, int]:
    if type(pack) is box.pack:
        return as_json(pack), FORMAT
    return as_json(deck_format(box).deck_in(box.options_for(pack))), _DECK_ALONE


def _read_deck(box: Box, content: str) -> Any:
    kind = next(field.type for field in msgspec.structs.fields(box.options) if field.name == "deck")
    return msgspec.json.decode(content, type=kind)


def _slots(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
