"""One game at a real table, for a caller that blocks on a keyboard. The table runs only during a call."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from facedown.cli.terminal.cast import Cast
from facedown.core.validation import validated
from facedown.odds.live import Figure
from facedown.packs import Bundle
from facedown.table.commands import AddLocalSeat, Command, StartGame
from facedown.table.state import Line, Match, Seat
from facedown.table.table import Table
from facedown.table.tables import Tables
from facedown.table.views import SeatView, log_page, seat_view


@contextmanager
def open_tables(folder: Path) -> Iterator[tuple[asyncio.Runner, Tables]]:
    with asyncio.Runner() as runner:
        tables = runner.run(Tables(folder).__aenter__())
        try:
            yield runner, tables
        finally:
            runner.run(tables.__aexit__())


class Sitting:
    def __init__(self, runner: asyncio.Runner, tables: Tables, table: str) -> None:
        self._run, self._tables = runner.run, tables
        self.table = self._run(self._open(table))

    @classmethod
    def begin(
        cls,
        runner: asyncio.Runner,
        tables: Tables,
        bundle: Bundle,
        rules: dict[str, object],
        cast: Cast,
        real: tuple[str, ...],
    ) -> Self:
        table, _ = runner.run(tables.create(cast.people[0]))
        sitting = cls(runner, tables, table.id)
        for name in cast.people[1:]:
            sitting.do(AddLocalSeat(name), sitting.host)
        runner.run(tables.shelf.pictures.add(bundle.pictures))
        start = {"game": bundle.box.id, "rules": rules, "bots": cast.bots, "real": real}
        pack = None if bundle.pack == bundle.box.pack() else bundle.pack
        sitting.do(replace(validated(start, StartGame), pack=pack), sitting.host)
        return sitting

    @property
    def match(self) -> Match:
        return self.table.state.matches[-1]

    @property
    def seats(self) -> list[Seat]:
        return self.table.state.seats

    @property
    def host(self) -> Seat:
        return self.table.state.seat(self.table.state.host)

    def do(self, command: Command, seat: Seat) -> dict[str, Any]:
        return self._run(self.table.do(command, seat))

    def seen(self, seat: Seat | None) -> SeatView:
        return seat_view(self.table, self.match, seat)

    def log(self, seat: Seat | None) -> list[Line]:
        return [line for line in log_page(self.table, seat) if line.seq >= self.match.began]

    def owes_a_move(self, seat: Seat) -> bool:
        seen = self.seen(seat)
        return seen.needed if seen.waiting else any(role not in self.match.bots for role in seen.sight.owed)

    def has_secrets(self, seat: Seat) -> bool:
        private = any(line.audience is not None for line in self.log(seat))
        return private or self.seen(seat).sight.view != self.seen(None).sight.view

    def hint(self, seat: Seat) -> dict[str, Any]:
        return self._run(self._tables.bots.hint(self.table, self.match, seat))

    def odds(self, seat: Seat) -> list[Figure]:
        return self._run(self._tables.odds.figures(self.table, self.match, seat))

    def is_moving_by_itself(self) -> bool:
        """Whether a bot owes a move, or a clock has run out."""
        seen = self.seen(None)
        if seen.waiting:
            return False
        return seen.seconds_left == 0 or any(role in self.match.bots for role in seen.waiting_on)

    def let_it_move(self) -> None:
        while self.is_moving_by_itself():
            self._run(asyncio.sleep(0.02))

    async def _open(self, table: str) -> Table:
        opened = self._tables.open(table)
        opened.listeners.add(lambda: None)  # A table that somebody watches is never put away as idle.
        return opened
