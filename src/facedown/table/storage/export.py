"""A whole table as one JSON file, secrets and all. It is a stored format, like the database."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from facedown.core.icons import PICTURE_NAME
from facedown.table import limits
from facedown.table.state import Line
from facedown.table.storage.packing import Packer, Unreadable, unpack
from facedown.table.storage.reader import FORMAT, Reader
from facedown.table.storage.records import Count, Records

Time = Annotated[float, Meta(ge=0, le=2**35)]


class StepRow(Struct, forbid_unknown_fields=True):
    seq: Count
    time: Time
    seat: Count | None
    key: str | None
    reply: dict[str, Count | str]
    record: Raw


class _Place(Struct, forbid_unknown_fields=True):
    match: Count
    seq: Count
    revealing: bool
    options: Raw


class PositionRow(_Place):
    """As the database holds it. `packed` is in base64."""

    version: Count
    base: Count | None
    packed: bytes


class WholePositionRow(_Place):
    """As format 1 holds it."""

    counters: dict[str, Count]
    save: Raw


class PictureRow(Struct, forbid_unknown_fields=True):
    """`content` is in base64."""

    name: Annotated[str, Meta(pattern=rf"\A{PICTURE_NAME}\Z")]
    matches: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=limits.GAMES)]
    content: bytes


def export_table(reader: Reader, table: str) -> Iterator[bytes]:
    """The file in pieces, a row to a line. It is of one instant, even while a server plays on."""
    with reader.snapshot():
        records = Records(reader, table)
        state = records.state()
        played = reader.read("SELECT played FROM tables WHERE id = ?", table).fetchone()[0]
        yield msgspec.json.encode({"format": FORMAT, "kind": "table", "played": played, "state": state})[:-1]

        def rows(columns: str, name: str, order: str) -> Iterator[Any]:
            sql = f"SELECT {columns} FROM {name} WHERE number = ? ORDER BY {order}"
            return reader.read(sql, records.number)

        steps = rows("seq, time, seat, key, reply, record", "steps", "seq")
        positions = rows("match, seq, revealing, options, version, base, packed", "positions", "match, seq")
        live = {match.id: match for match in state.matches}
        packer = Packer()

        def position(match: int, seq: int, *rest: Any) -> PositionRow:
            if match in live and not records.position(live[match], seq).save:
                raise Unreadable  # Better now than at the import, when the table may be gone.
            return _position(packer, match, seq, *rest)

        yield from _array("steps", (_step(*row) for row in steps))
        yield from _array("positions", (position(*row) for row in positions))
        lines = rows("line", "lines", "seq, place")
        yield from _array("lines", (msgspec.json.decode(line, type=Line) for (line,) in lines))
        yield from _array("scores", records.scores())
        yield from _array("undone", records.undone())
        yield from _array("pictures", _pictures(reader, records.number))
    yield b"}\n"


def _step(seq: int, time: float, seat: int | None, key: str | None, reply: str, record: bytes) -> StepRow:
    return StepRow(seq, time, seat, key, msgspec.json.decode(reply), _checked(unpack(record)))


def _position(
    packer: Packer,
    match: int,
    seq: int,
    revealing: int,
    options: str | None,
    version: int,
    base: int | None,
    packed: bytes | str,
) -> PositionRow:
    if isinstance(packed, str):  # It is from a folder of format 1.
        base, packed = packer.pack(match, seq, packed.encode())
    return PositionRow(match, seq, bool(revealing), _checked(options or "null"), version, base, packed)


def _pictures(reader: Reader, table: int) -> Iterator[PictureRow]:
    used: dict[str, list[int]] = {}
    for name, match in reader.read("SELECT name, match FROM game_pictures WHERE number = ?", table):
        used.setdefault(name, []).append(match)
    for name, matches in used.items():
        for (content,) in reader.read("SELECT content FROM pictures WHERE name = ?", name).fetchall():
            yield PictureRow(name, tuple(matches), content)


def _checked(json: bytes | str) -> Raw:
    return msgspec.json.decode(json, type=Raw)


def _array(name: str, rows: Iterable[Struct]) -> Iterator[bytes]:
    yield f',\n"{name}":['.encode()
    for place, row in enumerate(rows):
        yield (b",\n" if place else b"\n") + msgspec.json.encode(row)
    yield b"]"
