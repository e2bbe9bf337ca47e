"""A table in memory. Each step is stored before anybody hears of it."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from facedown.core import Refusal
from facedown.table import access, lessons, limits
from facedown.table.commands import Command
from facedown.table.errors import NotFound, Unavailable, report_fault
from facedown.table.position import Position
from facedown.table.state import Line, Seat, TableState
from facedown.table.step import Step
from facedown.table.storage import strays
from facedown.table.storage.database import Database
from facedown.table.storage.records import Records
from facedown.table.storage.shelf import Shelf
from facedown.table.undoing import marked

DAMAGED = "This table's save is damaged. Restore it from a backup."


class Table:
    def __init__(self, database: Database, shelf: Shelf, table: str, new: TableState | None = None) -> None:
        self.id = table
        self.records = Records(database, table)
        self.listeners: set[Callable[[], None]] = set()
        """Called after each step."""
        self.deleted = False
        self._database = database
        self._shelf = shelf
        self._turn = asyncio.Lock()
        self.positions: dict[int, Position] = {}
        self.recent: list[Line] = []
        """The end of the log, oldest first: a page of public lines, with the private ones between them."""
        if new:
            self.state = new
        else:
            self._load()

    def seat_for(self, token: str, playing_as: int | None = None) -> Seat:
        self._check_exists()
        return access.seat_for(self.state, token, playing_as)

    async def do(
        self, command: Command, seat: Seat | None = None, shelf: Shelf | None = None
    ) -> dict[str, Any]:
        """Takes one step for `seat`, or for nobody yet, and gives its reply. A refusal changes nothing.

        `shelf` narrows the saved decks that it may use.
        """
        # Once the disk has a step, memory must get it too, even if the caller has gone.
        return await asyncio.shield(self._do(command, seat, shelf or self._shelf))

    async def delete(self) -> None:
        """Its history is left for `Tables.delete` to sweep away."""
        async with self._turn:
            await self._database.remove(strays.disown(self.records))
            self.deleted = True
            self._announce()

    async def _do(self, command: Command, seat: Seat | None, shelf: Shelf) -> dict[str, Any]:
        async with self._turn:
            self._check_exists()
            key = None if seat is None or command.key is None else str(command.key)
            if seat and key is not None and (reply := self.records.reply(seat.id, key)):
                return reply
            step = Step(self.state, self.positions, self.records, shelf, seat.id if seat else None)
            try:
                command.run(step)
                lessons.carry_on(step)
                statements = step.statements(key)
                if step.state.notes != self.state.notes:
                    statements.append(self.records.put_notes(step.state.notes))
            except Refusal:
                raise
            except Exception as fault:
                raise report_fault(self.id, fault) from None
            try:
                await self._database.write(statements)
            except Unavailable:
                if self.state.seq:
                    self._load()  # A commit can fail after it has reached the disk. The disk is right.
                    self._announce()
                raise
            self.state = step.state
            self.positions = {match.id: step.positions[match.id] for match in step.state.matches}
            self.recent = _last_page(reversed(self.recent + step.lines))
            if step.undone:
                self.recent = marked(self.records, self.recent)
            self._announce()
            return step.reply | ({"token": step.token} if step.token else {})

    def _load(self) -> None:
        self.records.require_exists()
        try:
            state = self.records.state()
            positions = {match.id: self.records.position(match, match.step) for match in state.matches}
            recent = marked(self.records, _last_page(self.records.lines_before()))
        except Exception as fault:
            report_fault(self.id, fault)
            raise Unavailable(DAMAGED) from None
        self.state, self.positions, self.recent = state, positions, recent

    def _check_exists(self) -> None:
        if self.deleted:
            raise NotFound("This table has been deleted.")

    def _announce(self) -> None:
        for listener in list(self.listeners):
            listener()


def _last_page(newest_first: Iterable[Line]) -> list[Line]:
    """Counts only public lines, so that the length of a seat's page says nothing of others' private ones."""
    lines: list[Line] = []
    public = 0
    for line in newest_first:
        full = public >= limits.LOG_PAGE or len(lines) >= 20 * limits.LOG_PAGE
        if full and line.seq != lines[-1].seq:  # A page begins with a whole step.
            break
        lines.append(line)
        public += line.audience is None
    return lines[::-1]
