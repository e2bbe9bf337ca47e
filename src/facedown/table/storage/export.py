"""A whole table as one JSON file, secrets and all. It is a stored format, like the database."""

import json
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from facedown.core import Refusal
from facedown.core.text import printable
from facedown.table import limits
from facedown.table.errors import TooLarge
from facedown.table.state import Line, Score, TableState
from facedown.table.storage.database import FORMAT, Reader, Statement
from facedown.table.storage.records import Records, as_json

Count = Annotated[int, Meta(ge=0, le=limits.LARGEST_COUNT)]
Time = Annotated[float, Meta(ge=0, le=2**35)]

_STEP = "seq, time, seat, key, reply, record"
_POSITION = "match, seq, revealing, counters, options, save"


class StepRow(Struct, forbid_unknown_fields=True):
    seq: Count
    time: Time
    seat: Count | None
    key: str | None
    reply: dict[str, Count | str]
    record: Raw


class PositionRow(Struct, forbid_unknown_fields=True):
    match: Count
    seq: Count
    revealing: bool
    counters: dict[str, Count]
    options: Raw
    save: Raw


class Export(Struct, forbid_unknown_fields=True):
    format: int
    kind: Literal["table"]
    played: Time
    state: TableState
    steps: list[StepRow]
    positions: list[PositionRow]
    lines: list[Line]
    scores: list[Score]

    def statements(self) -> list[Statement]:
        rows: dict[str, list[tuple[object, ...]]] = {
            "tables": [(as_json(self.state), self.played)],
            "steps": [(s.seq, s.time, s.seat, s.key, as_json(s.reply), _text(s.record)) for s in self.steps],
            "positions": [
                (p.match, p.seq, p.revealing, as_json(p.counters), _text(p.options), _text(p.save))
                for p in self.positions
            ],
            "lines": [(line.seq, place, as_json(line)) for place, line in enumerate(self.lines)],
            "scores": [(score.match, as_json(score)) for score in self.scores],
        }
        return [
            (f"INSERT INTO {name} VALUES (?{', ?' * len(row)})", (self.state.id, *row))
            for name in rows
            for row in rows[name]
        ]


class _Heading(Struct):
    format: Annotated[int, Meta(ge=1)]
    kind: Literal["table", "seat"]


def export_table(reader: Reader, table: str) -> bytes:
    """It is of one instant, even while a server plays on."""
    records = Records(reader, table)
    with reader.snapshot():
        state = records.state()

        def rows(columns: str, name: str) -> list[Any]:
            return reader.read(f"SELECT {columns} FROM {name} WHERE table_id = ?", table).fetchall()

        export = Export(
            FORMAT,
            "table",
            reader.read("SELECT played FROM tables WHERE id = ?", table).fetchone()[0],
            state,
            [
                StepRow(seq, time, seat, key, msgspec.json.decode(reply), Raw(record))
                for seq, time, seat, key, reply, record in rows(_STEP, "steps")
            ],
            [
                PositionRow(
                    match, seq, bool(shown), msgspec.json.decode(counts), Raw(rules or "null"), Raw(save)
                )
                for match, seq, shown, counts, rules, save in rows(_POSITION, "positions")
            ],
            list(records.lines_before())[::-1],
            records.scores(),
        )
    return msgspec.json.encode(export) + b"\n"


def read_export(data: bytes) -> Export:
    """Checks its shape. `facedown.table.soundness` checks its sense."""
    if len(data) > limits.EXPORT_BYTES:
        raise TooLarge(f"That export is too large: the limit is {limits.EXPORT_BYTES // 2**20} MB.")
    try:
        text = data.decode(json.detect_encoding(data))  # An editor or a shell may have saved it as UTF-16.
        heading = msgspec.json.decode(text, type=_Heading)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"That is not a whole export of a Facedown table: {_briefly(error)}.") from None
    if heading.format > FORMAT:
        raise Refusal(
            f"That export has format {heading.format}, from a newer Facedown; this one reads up to {FORMAT}."
        )
    if heading.kind == "seat":
        raise Refusal(
            "That is one seat's export, which lacks the others' cards. "
            "The server's owner makes a whole one with: facedown tables export TABLE"
        )
    try:
        return msgspec.json.decode(text, type=Export)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"That export is damaged: {_briefly(error)}.") from None


def _briefly(error: Exception) -> str:
    return printable(str(error))[:200]


def _text(raw: Raw) -> str | None:
    text = msgspec.json.format(bytes(raw), indent=-1).decode()
    return None if text == "null" else text
