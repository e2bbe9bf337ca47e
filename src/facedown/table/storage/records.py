"""A table's rows: its state, and its steps with their positions and log lines."""

import secrets
import time
from collections.abc import AsyncIterator, Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct, structs

from facedown.table import limits
from facedown.table.errors import NotFound, TooLarge
from facedown.table.position import Position
from facedown.table.real.pending import Pending
from facedown.table.state import Line, Match, Score, TableState, Undone
from facedown.table.storage import packing
from facedown.table.storage.database import Statement
from facedown.table.storage.packing import Unpacked, Unreadable
from facedown.table.storage.reader import Reader

LAST = 2**62
_PAGE = 100
_GAMES_KEPT = 4

Count = Annotated[int, Meta(ge=0, le=limits.LARGEST_COUNT)]


class Saved(Struct, omit_defaults=True):
    """What is packed of a position."""

    counters: dict[str, Count]
    save: Raw
    pending: Pending | None = None


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def table_ids(reader: Reader) -> list[tuple[str, float]]:
    """Each table with the time of its last step, latest first."""
    return reader.read("SELECT id, played FROM tables ORDER BY played DESC").fetchall()


def count_tables(reader: Reader) -> int:
    count: int = reader.read("SELECT count(*) FROM tables").fetchone()[0]
    return count


class Records:
    def __init__(self, reader: Reader, table: str) -> None:
        self._read, self._pace = reader.read, reader.pace
        self.table = table
        found = self._read("SELECT number FROM tables WHERE id = ?", table).fetchone()
        self.number: int = found[0] if found else 1 + secrets.randbits(46)
        """New at each import, so that a table's rows never mix with those of a copy that is being deleted."""
        self._last_read: dict[int, list[Unpacked]] = {}

    def exists(self) -> bool:
        return self._read("SELECT 1 FROM tables WHERE id = ?", self.table).fetchone() is not None

    def require_exists(self) -> None:
        if not self.exists():
            raise NotFound("There is no such table. It may have been deleted.")

    def state(self) -> TableState:
        self.require_exists()
        row = self._read("SELECT state FROM tables WHERE id = ?", self.table).fetchone()
        state = msgspec.json.decode(row[0], type=TableState)
        if notes := self._read("SELECT text FROM notes WHERE number = ?", self.number).fetchone():
            state.notes = msgspec.convert(notes[0], str)
        return state

    def position(self, match: Match, seq: int) -> Position:
        """The game as it stood once step `seq` was done. Damage to it shows when its game is asked for."""
        row = self._read(
            "SELECT seq, version FROM positions WHERE number = ? AND match = ? AND seq <= ? "
            "ORDER BY seq DESC LIMIT 1",
            *(self.number, match.id, seq),
        ).fetchone()
        if row is None:
            raise NotFound("The game had not begun by then.")
        try:
            saved = msgspec.json.decode(self._unpack(match.id, row[0])[-1].text, type=Saved)
        except (Unreadable, msgspec.DecodeError, RecursionError):
            saved = Saved({}, Raw())
        return Position(match.game, bytes(saved.save), saved.counters, version=row[1], pending=saved.pending)

    async def positions(self, match: Match) -> AsyncIterator[Position]:
        """Every one, oldest first."""
        sql = "SELECT seq FROM positions WHERE number = ? AND match = ? AND seq > ? ORDER BY seq"
        async for (seq,) in self._paced(sql, match.id, 0):
            yield self.position(match, seq)

    def has_position(self, match: Match, seq: int) -> bool:
        sql = "SELECT 1 FROM positions WHERE number = ? AND match = ? AND seq = ?"
        return self._read(sql, self.number, match.id, seq).fetchone() is not None

    def options(self, match: Match) -> Any:
        sql = "SELECT options FROM positions WHERE number = ? AND match = ? AND seq = ?"
        row = self._read(sql, self.number, match.id, match.began).fetchone()
        return msgspec.json.decode(row[0], type=match.box.options)

    def revealed_since(self, match: Match, seq: int) -> bool:
        sql = "SELECT 1 FROM positions WHERE number = ? AND match = ? AND seq > ? AND revealing LIMIT 1"
        return self._read(sql, self.number, match.id, seq).fetchone() is not None

    def reply(self, seat: int, key: str) -> dict[str, Any] | None:
        sql = "SELECT reply FROM steps INDEXED BY steps_by_key WHERE number = ? AND seat = ? AND key = ?"
        row = self._read(sql, self.number, seat, key).fetchone()
        return msgspec.json.decode(row[0], type=dict[str, Any]) if row else None

    def lines_before(self, seq: int = LAST) -> Iterator[Line]:
        """Newest first, and read only as far as the caller goes."""
        sql = "SELECT line FROM lines WHERE number = ? AND seq < ? ORDER BY seq DESC, place DESC"
        return (msgspec.json.decode(row[0], type=Line) for row in self._read(sql, self.number, seq))

    async def lines_between(self, first: int, last: int) -> AsyncIterator[Line]:
        """The lines of these steps and all between, oldest first. Other tables move meanwhile."""
        sql = (
            "SELECT seq, place, line FROM lines WHERE number = ? AND seq <= ? AND (seq, place) > (?, ?) "
            "ORDER BY seq, place"
        )
        async for _, _, line in self._paced(sql, last, first, -1, key=2):
            yield msgspec.json.decode(line, type=Line)

    async def sitting_began(self, pause: float) -> int:
        """The first step after the latest break of `pause` seconds."""
        sql = "SELECT seq, time FROM steps WHERE number = ? AND seq < ? ORDER BY seq DESC"
        later = None
        async for seq, when in self._paced(sql, LAST):
            if later is not None and later - when > pause:
                return int(seq) + 1
            later = when
        return 1

    def scores(self) -> list[Score]:
        """The latest game's first, and within a game the latest finish first."""
        sql = "SELECT score FROM scores WHERE number = ? ORDER BY match DESC, seq DESC"
        return [msgspec.json.decode(row[0], type=Score) for row in self._read(sql, self.number)]

    def undone(self, since: int = 0) -> list[Undone]:
        """The stretches that reach step `since` or a later one, in the order of their ends."""
        sql = "SELECT match, after, until, whole FROM undone WHERE number = ? AND until >= ? ORDER BY until"
        rows = self._read(sql, self.number, since)
        return [Undone(match, after, until, bool(whole)) for match, after, until, whole in rows]

    def put_state(self, state: TableState, played: float | None = None) -> Statement:
        """All but its notes, which `put_notes` stores when they change."""
        sql = (
            "INSERT INTO tables VALUES (?1, ?2, ?3, ?4) "
            "ON CONFLICT (number) DO UPDATE SET state = ?3, played = ?4"
        )
        played = time.time() if played is None else played
        return sql, (self.number, state.id, as_json(structs.replace(state, notes="")), played)

    def put_notes(self, notes: str) -> Statement:
        return "INSERT OR REPLACE INTO notes VALUES (?, ?)", (self.number, notes)

    def put_step(
        self,
        seq: int,
        seat: int | None,
        key: str | None,
        reply: object,
        record: object,
        at: float | None = None,
    ) -> Statement:
        packed = packing.pack_if_long(_within_limit(record))
        values = (self.number, seq, time.time() if at is None else at, seat, key, as_json(reply), packed)
        return "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", values

    def put_position(self, match: int, seq: int, position: Position, options: object) -> Statement:
        text = _within_limit(Saved(position.counters, Raw(position.save), position.pending))
        base, packed = packing.pack_against(self._bases_for(match, seq), text)
        return self.put_packed(match, seq, position.revealing, options, position.version, base, packed)

    def put_packed(
        self,
        match: int,
        seq: int,
        revealing: bool,
        options: object,
        version: int,
        base: int | None,
        packed: bytes,
    ) -> Statement:
        began_with = None if options is None else as_json(options)
        values = (self.number, match, seq, revealing, began_with, version, base, packed)
        return "INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values

    def put_line(self, place: int, line: Line) -> Statement:
        return "INSERT INTO lines VALUES (?, ?, ?, ?)", (self.number, line.seq, place, as_json(line))

    def put_score(self, score: Score) -> Statement:
        values = (self.number, score.match, score.seq, as_json(score))
        return "INSERT OR REPLACE INTO scores VALUES (?, ?, ?, ?)", values

    def put_undone(self, undone: Undone) -> Statement:
        return "INSERT OR IGNORE INTO undone VALUES (?, ?, ?, ?, ?)", (self.number, *structs.astuple(undone))

    def _unpack(self, match: int, seq: int | None) -> list[Unpacked]:
        """A stored position, after its bases. Its neighbours share most of them, so they are kept."""
        sql = "SELECT base, packed FROM positions WHERE number = ? AND match = ? AND seq = ?"
        kept = self._last_read.pop(match, [])
        depths = {each.seq: depth for depth, each in enumerate(kept, 1)}
        rows: list[tuple[int, bytes]] = []
        while seq is not None and seq not in depths:
            row = self._read(sql, self.number, match, seq).fetchone()
            if row is None or len(rows) > len(packing.RUNS):
                raise Unreadable
            rows.append((seq, row[1]))
            seq = row[0]
        chain = [] if seq is None else kept[: depths[seq]]
        for step, packed in reversed(rows):
            chain.append(Unpacked(step, packing.unpack(packed, chain[-1].text if chain else None)))
        if len(chain) > len(packing.RUNS) + 1:
            raise Unreadable
        self._last_read = dict([*self._last_read.items(), (match, chain)][-_GAMES_KEPT:])
        return chain

    def _bases_for(self, match: int, seq: int) -> list[Unpacked]:
        """Only what has been read back can be a base, since a step that is being made may yet fail."""
        bases = packing.bases_for(seq, self._last_read.get(match, []))
        if bases and packing.is_near(bases[-1], seq):
            return bases
        sql = "SELECT max(seq) FROM positions WHERE number = ? AND match = ?"
        try:
            last = self._unpack(match, self._read(sql, self.number, match).fetchone()[0])
        except Unreadable:  # After a damaged position, the next stands alone.
            return []
        return packing.bases_for(seq, last)

    async def _paced(self, sql: str, *values: int, key: int = 1) -> AsyncIterator[Any]:
        """Reads a page at a time. The last `key` values say where to begin, as each row's first columns do.

        No query stays open across a rest: it would keep every other read of this connection in the past.
        """
        while page := self._read(f"{sql} LIMIT {_PAGE}", self.number, *values).fetchall():
            for row in page:
                await self._pace.rest()
                yield row
            values = (*values[:-key], *page[-1][:key])


def _within_limit(value: object) -> bytes:
    """What play stores, an import must be able to take."""
    text = msgspec.json.encode(value)
    if len(text) >= limits.ROW_BYTES:
        raise TooLarge(f"This game has grown too large to save: the limit is {limits.ROW_BYTES // 2**20} MB.")
    return text
