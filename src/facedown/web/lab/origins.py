"""Which pack the lab plays under. It goes by one key, whether it is saved, shipped or at a table."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from starlette.requests import Request

from facedown.core import GM, Box, Pack, Sight
from facedown.core.text import listed
from facedown.table.errors import NotFound
from facedown.table.state import Match, Seat
from facedown.table.table import Table
from facedown.table.views import seat_view
from facedown.web.identity import my_tables
from facedown.web.shelves import shelf_of


class Running(NamedTuple):
    """A game in which this browser is the game master."""

    table: Table
    seat: Seat
    match: Match

    @property
    def where(self) -> str:
        return f"the table of {listed(seat.name for seat in self.table.state.seats)}"

    @property
    def sight(self) -> Sight[Any, Any]:
        return seat_view(self.table, self.match, self.seat).sight


class Origin(NamedTuple):
    key: str
    """`house`, a shipped pack's id, a saved one's `ID:VERSION`, or a running game's `GAME@TABLE`."""
    pack: Pack
    number: int | None = None
    version: int | None = None
    latest: int | None = None
    """These three are a saved pack's."""
    pictures: Mapping[str, bytes] = {}
    """Those that may not be stored yet."""
    running: Running | None = None


def find_origin(request: Request, box: Box, key: str) -> Origin:
    """Only one that the asker may reach. A saved pack's `ID` alone means its latest version."""
    shelf = shelf_of(request)
    if saved := re.fullmatch(r"([0-9]{1,15})(?::([0-9]{1,15}))?", key):
        number, latest = int(saved[1]), shelf.find(int(saved[1])).version
        version = int(saved[2] or latest)
        return Origin(f"{number}:{version}", shelf.pack(box, number, version), number, version, latest)
    if "@" not in key:
        bundle = shelf.chosen(box, key)
        return Origin(key, bundle.pack, pictures=bundle.pictures)
    if (running := games_run(request, box).get(key)) is None:
        raise NotFound("That game is over, or you no longer run it.")
    pack = box.pack_under(box.pack.prepared(running.sight), running.table.records.options(running.match))
    return Origin(key, pack, running=running)


def games_run(request: Request, box: Box) -> dict[str, Running]:
    return {
        f"{match.id}@{table.id}": Running(table, seat, match)
        for table, own in my_tables(request)
        for match in table.state.matches
        for seat in table.state.seats
        if box.scenarios and match.game == box.id and seat.device == own.device and match.is_held(GM, seat)
    }
