"""Packs' pictures. Each is stored once, under its hash, for as long as a pack, a game or a draft uses it."""

import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

from facedown.core import Refusal
from facedown.core.text import quoted
from facedown.table import limits
from facedown.table.errors import NotFound, TooMany, Unavailable
from facedown.table.storage.database import Database, Statement

_AT_ONCE = 8
_UNUSED = (
    "SELECT name FROM pictures INDEXED BY pictures_by_time WHERE kept_until < ? "
    "AND name NOT IN (SELECT name FROM pack_pictures) AND name NOT IN (SELECT name FROM game_pictures)"
)
_PUT = "INSERT INTO pictures VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (name) DO "


class Pictures:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> bytes:
        row = self._database.read("SELECT content FROM pictures WHERE name = ?", name).fetchone()
        if row is None:
            raise NotFound("There is no such picture.")
        return bytes(row[0])

    def has(self, name: str) -> bool:
        return self._database.read("SELECT 1 FROM pictures WHERE name = ?", name).fetchone() is not None

    async def add(self, pictures: Mapping[str, bytes], *, guest: bool = False) -> None:
        """Keeps them a while, for a pack that is yet to be saved or played."""
        if pictures:
            until = time.time() + limits.DRAFT_PICTURE_DAYS * 86_400
            await self._database.write(self.put(pictures, guest=guest, kept_until=until))

    def put(self, pictures: Mapping[str, bytes], *, guest: bool, kept_until: float = 0) -> list[Statement]:
        """These are known to have their names' hashes, so they replace any that came with a table."""
        new = sum(size_of(content) for name, content in pictures.items() if not self.has(name))
        if guest and new and self._guests_bytes() + new > limits.GUESTS_PICTURE_BYTES:
            most = limits.GUESTS_PICTURE_BYTES // 2**20
            raise TooMany(f"This server keeps at most {most:,} MB of pictures for its guests.")
        sql = _PUT + "UPDATE SET kept_until = max(kept_until, ?3), size = ?4, content = ?5"
        return [(sql, (name, guest, kept_until, size_of(each), each)) for name, each in pictures.items()]

    def require(self, names: Iterable[str]) -> None:
        for name in sorted(names):
            if not self.has(name):
                raise Refusal(f"The picture {quoted(name)} is not on this server. Add it again.")

    async def sweep(self) -> None:
        """Drops those that nothing uses. If it fails, the next sweep tries again."""
        now = time.time()
        if self._database.read(f"{_UNUSED} LIMIT 1", now).fetchone():
            with suppress(Unavailable):
                sql = f"DELETE FROM pictures WHERE name IN ({_UNUSED} LIMIT {_AT_ONCE})"
                while await self._database.remove([(sql, (now,))]) == _AT_ONCE:
                    await self._database.checkpoint()
                await self._database.shrink()

    def _guests_bytes(self) -> int:
        return int(self._database.read("SELECT total(size) FROM pictures WHERE guest = 1").fetchone()[0])


def size_of(picture: bytes) -> int:
    """Even a dot counts for something, so that a limit on bytes is one on rows too."""
    return len(picture) + 4096


def put_imported(name: str, content: bytes) -> Statement:
    """Positions know it by a name that its new encoding does not hash to. So it never replaces another."""
    return _PUT + "NOTHING", (name, False, 0, size_of(content), content)


def used_by_pack(pack: int, names: Collection[str]) -> list[Statement]:
    return [("INSERT OR IGNORE INTO pack_pictures VALUES (?, ?)", (pack, name)) for name in names]


def used_by_game(table: int, match: int, names: Collection[str]) -> list[Statement]:
    return [("INSERT OR IGNORE INTO game_pictures VALUES (?, ?, ?)", (table, match, name)) for name in names]


def handed_on(table: int, match: int, to: int) -> Statement:
    return "UPDATE game_pictures SET match = ? WHERE number = ? AND match = ?", (to, table, match)


def given_up(table: int, match: int) -> Statement:
    return "DELETE FROM game_pictures WHERE number = ? AND match = ?", (table, match)
