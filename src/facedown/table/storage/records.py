"""A table's rows: its state, and its steps with their positions and log lines."""

import time
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import msgspec

from facedown.table.errors import NotFound
from facedown.table.position import Position
from facedown.table.state import Line, Match, Score, TableState
from facedown.table.storage.database import Reader, Statement

HISTORY = ("steps", "positions", "lines", "scores")
"""The SQL tables whose rows belong to one of our tables."""

LAST = 2**62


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
        self._read = reader.read
        self.table = table

    def exists(self) -> bool:
        return self._read("SELECT 1 FROM tables WHERE id = ?", self.table).fetchone() is not None

    def require_exists(self) -> None:
        if not self.exists():
            raise NotFound("There is no such table. It may have been deleted.")

    def state(self) -> TableState:
        self.require_exists()
        row = self._read("SELECT state FROM tables WHERE id = ?", self.table).fetchone()
        return msgspec.json.decode(row[0], type=TableState)

    def position(self, match: Match, seq: int) -> Position:
        """The game as it stood once step `seq` was done."""
        row = self._read(
            "SELECT save, counters FROM positions WHERE table_id = ? AND match = ? AND seq <= ? "
            "ORDER BY seq DESC LIMIT 1",
            *(self.table, match.id, seq),
        ).fetchone()
        if row is None:
            raise NotFound("The game had not begun by then.")
        return Position(match.game, row[0].encode(), msgspec.json.decode(row[1], type=dict[str, int]))

    def options(self, match: Match) -> Any:
        sql = "SELECT options FROM positions WHERE table_id = ? AND match = ? AND seq = ?"
        row = self._read(sql, self.table, match.id, match.began).fetchone()
        return msgspec.json.decode(row[0], type=match.box.options)

    def revealed_since(self, match: Match, seq: int) -> bool:
        sql = "SELECT 1 FROM positions WHERE table_id = ? AND match = ? AND seq > ? AND revealing LIMIT 1"
        return self._read(sql, self.table, match.id, seq).fetchone() is not None

    def reply(self, seat: int, key: str) -> dict[str, Any] | None:
        sql = "SELECT reply FROM steps INDEXED BY steps_by_key WHERE table_id = ? AND seat = ? AND key = ?"
        row = self._read(sql, self.table, seat, key).fetchone()
        return msgspec.json.decode(row[0], type=dict[str, Any]) if row else None

    def lines_before(self, seq: int = LAST) -> Iterator[Line]:
        """Newest first, and read only as far as the caller goes."""
        sql = "SELECT line FROM lines WHERE table_id = ? AND seq < ? ORDER BY seq DESC, place DESC"
        return (msgspec.json.decode(row[0], type=Line) for row in self._read(sql, self.table, seq))

    def sitting_began(self, pause: float) -> int:
        """The first step after the latest break of `pause` seconds."""
        steps = self._read("SELECT seq, time FROM steps WHERE table_id = ? ORDER BY seq DESC", self.table)
        return next((later[0] for later, earlier in pairwise(steps) if later[1] - earlier[1] > pause), 1)

    def scores(self) -> list[Score]:
        rows = self._read("SELECT score FROM scores WHERE table_id = ? ORDER BY match DESC", self.table)
        return [msgspec.json.decode(row[0], type=Score) for row in rows]

    def put_state(self, state: TableState) -> Statement:
        sql = "INSERT INTO tables VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET state = ?2, played = ?3"
        return sql, (self.table, as_json(state), time.time())

    def put_step(
        self, seq: int, seat: int | None, key: str | None, reply: object, record: object
    ) -> Statement:
        values = (self.table, seq, time.time(), seat, key, as_json(reply), as_json(record))
        return "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", values

    def put_position(self, match: int, seq: int, position: Position, options: object) -> Statement:
        began_with = None if options is None else as_json(options)
        values = (position.revealing, as_json(position.counters), began_with, position.save.decode())
        return "INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?, ?)", (self.table, match, seq, *values)

    def put_line(self, place: int, line: Line) -> Statement:
        return "INSERT INTO lines VALUES (?, ?, ?, ?)", (self.table, line.seq, place, as_json(line))

    def put_score(self, score: Score) -> Statement:
        return "INSERT OR REPLACE INTO scores VALUES (?, ?, ?)", (self.table, score.match, as_json(score))

    def delete(self) -> list[Statement]:
        history: list[Statement] = [
            (f"DELETE FROM {name} WHERE table_id = ?", (self.table,)) for name in HISTORY
        ]
        return [*history, ("DELETE FROM tables WHERE id = ?", (self.table,))]
