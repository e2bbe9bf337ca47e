"""Adds an exported table as it is read, a few rows at a time. Nobody sees it until all of it has passed."""

from collections.abc import AsyncIterable, Awaitable, Callable
from itertools import count
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Raw

from facedown.core import Refusal
from facedown.core.text import printable, quoted
from facedown.table import limits
from facedown.table.errors import TooLarge
from facedown.table.soundness import Inspection, check_state, damaged
from facedown.table.state import Line, Score, TableState, Undone
from facedown.table.storage import pictures, strays
from facedown.table.storage.database import Database, Statement
from facedown.table.storage.export import PictureRow, PositionRow, StepRow, Time, WholePositionRow
from facedown.table.storage.json_stream import JsonStream, Malformed, TooLong
from facedown.table.storage.packing import Packer, unpacked_size
from facedown.table.storage.reader import FORMAT
from facedown.table.storage.records import Records, Saved

T = TypeVar("T")

_ROWS_AT_ONCE = 64

_HEADING: dict[str, Any] = {
    "format": Annotated[int, Meta(ge=1)],
    "kind": Literal["table", "seat"],
    "played": Time,
    "state": TableState,
}
_LISTS = ("steps", "positions", "lines", "scores", "undone", "pictures")
_SINCE_FORMAT_2 = ("undone", "pictures")

Redraw = Callable[[bytes], Awaitable[bytes]]
"""Decodes a stranger's picture and encodes it again, or refuses it."""


async def import_table(database: Database, export: AsyncIterable[bytes], redraw: Redraw) -> str:
    """All of it or none. Gives its id."""
    incoming = _Import(database, redraw)
    await database.write(strays.disown(incoming.records))
    try:
        return await incoming.run(JsonStream(export, limits.ROW_BYTES))
    except Exception:
        await strays.sweep(database, incoming.records.number)
        raise


class _Import:
    def __init__(self, database: Database, redraw: Redraw) -> None:
        self.records = Records(database, "")
        self._database = database
        self._redraw = redraw
        self._inspection = Inspection(self.records)
        self._packer = Packer()
        self._found: dict[str, Any] = {}

    async def run(self, stream: JsonStream) -> str:
        try:
            async for name in stream.members():  # In any order: a tool may have sorted them.
                await self._take(name, stream)
        except Malformed as error:
            raise _not_an_export(str(error)) from None
        except TooLong:
            raise _too_large() from None
        self._check_complete()
        state, records = self._found["state"], self.records
        await self._inspection.conclude(state)
        owning = [records.put_state(state, self._found["played"]), records.put_notes(state.notes)]
        await self._database.write([*owning, strays.forget(records.number)])
        return str(state.id)

    async def _take(self, name: str, stream: JsonStream) -> None:
        if name in self._found:
            raise damaged(f"it has {quoted(name)} twice")
        if name in _HEADING:
            self._found[name] = _decode(await stream.value(), _HEADING[name], name)
            self._check_heading(name, self._found[name])
        elif name in _LISTS:
            self._found[name] = True
            await self._store(name, stream)
        elif name == "games":  # Sorted by name, it comes before the kind.
            self._check_heading("kind", "seat")
        else:
            raise _not_an_export(f"it has an unknown field, {quoted(name)}")

    def _check_heading(self, name: str, value: Any) -> None:
        if name == "format" and value > FORMAT:
            raise Refusal(
                f"That export has format {value}, from a newer Facedown; this one reads up to {FORMAT}."
            )
        if name == "kind" and value == "seat":
            raise Refusal(
                "That is one seat's export, which lacks the others' cards. "
                "The server's owner makes a whole one with: facedown tables export TABLE"
            )
        if name == "state":
            check_state(value)
            if Records(self._database, value.id).exists():
                raise Refusal(f"The table {value.id} is already here. To replace it, delete it first.")

    def _check_complete(self) -> None:
        for name in (*_HEADING, *_LISTS):
            if name not in self._found and not (name in _SINCE_FORMAT_2 and self._found["format"] == 1):
                raise _not_an_export(f"it has no {quoted(name)}")

    async def _store(self, name: str, stream: JsonStream) -> None:
        if await stream.peek() != "[":
            raise damaged(f"{quoted(name)} is not a list")
        batch: list[Statement] = []
        places, characters = count(), 0
        async for text in stream.elements():
            await self._database.pace.rest()
            if name == "pictures":
                batch += await self._picture(text, f"{name}[{next(places)}]")
            else:
                batch.append(self._statement(name, next(places), text))
            characters += len(text)
            if len(batch) >= _ROWS_AT_ONCE or characters > limits.ROW_BYTES:
                await self._database.write(batch)
                await self._database.checkpoint()
                batch, characters = [], 0
        await self._database.write(batch)

    def _statement(self, name: str, place: int, text: str) -> Statement:
        records, inspect, where = self.records, self._inspection, f"{name}[{place}]"
        if name == "steps":
            step = inspect.step(_decode(text, StepRow, where))
            return records.put_step(
                step.seq, step.seat, step.key, step.reply, _compact(step.record), step.time
            )
        if name == "positions":
            row = inspect.position(self._position(text, where))
            options = None if bytes(row.options) == b"null" else _compact(row.options)
            return records.put_packed(
                row.match, row.seq, row.revealing, options, row.version, row.base, row.packed
            )
        if name == "lines":
            return records.put_line(place, inspect.line(_decode(text, Line, where)))
        if name == "scores":
            return records.put_score(inspect.score(_decode(text, Score, where)))
        return records.put_undone(inspect.undone(_decode(text, Undone, where)))

    async def _picture(self, text: str, where: str) -> list[Statement]:
        row = self._inspection.picture(_decode(text, PictureRow, where))
        statements = [pictures.put_imported(row.name, await self._redraw(row.content))]
        for match in row.matches:
            statements += pictures.used_by_game(self.records.number, match, [row.name])
        return statements

    def _position(self, text: str, where: str) -> PositionRow:
        if "packed" in _decode(text, dict[str, Raw], where):
            packed_row = _decode(text, PositionRow, where)
            if unpacked_size(packed_row.packed) >= limits.ROW_BYTES:
                raise _too_large()
            return packed_row
        row = _decode(text, WholePositionRow, where)
        saved = msgspec.json.encode(Saved(row.counters, _compact(row.save)))
        if len(saved) >= limits.ROW_BYTES:
            raise _too_large()
        base, packed = self._packer.pack(row.match, row.seq, saved)
        return PositionRow(row.match, row.seq, row.revealing, row.options, 1, base, packed)


def _decode(text: str, kind: type[T], where: str) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise damaged(f"{printable(str(error))[:200]}, in {where}") from None


def _compact(raw: Raw) -> Raw:
    return Raw(msgspec.json.format(bytes(raw), indent=-1))


def _not_an_export(why: str) -> Refusal:
    return Refusal(f"That is not a whole export of a Facedown table: {why}.")


def _too_large() -> TooLarge:
    limit = limits.ROW_BYTES // 2**20
    return TooLarge(f"That export has a step or a position that is too large: the limit is {limit} MB.")
