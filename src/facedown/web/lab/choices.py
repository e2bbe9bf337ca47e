"""What the lab's form offers."""

from collections.abc import Iterator
from typing import NamedTuple

from starlette.requests import Request

from facedown import registry
from facedown.core import GM, Box, Data
from facedown.core.decks import find_format
from facedown.lab.simulation.scenarios import as_toml
from facedown.table.storage.shelf import Shelf
from facedown.table.views import seat_view
from facedown.web.identity import my_tables
from facedown.web.lab.orders import HOUSE

VERSIONS_OFFERED = 10


class Offer(NamedTuple):
    value: str
    label: str
    chosen: bool = False


def games() -> list[Box]:
    """Those that come to an end."""
    return [box for box in registry.boxes() if box.scenarios or not box.story]


def decks(box: Box, shelf: Shelf, deck: int | None, version: int | None) -> list[Offer]:
    """Each deck with its latest versions. Unless one is asked for, the last one used is chosen."""
    form = find_format(box)
    if form is None:
        return []
    wanted = shelf.last_used(box.id) if deck is None else shelf.find(deck)
    chosen = (wanted.id, version or wanted.version) if wanted else None
    offers = [Offer(HOUSE, form.name(form.house))]
    for each in shelf.decks(box.id):
        for number in range(each.version, 0, -1):
            if number > each.version - VERSIONS_OFFERED or (each.id, number) == chosen:
                label = each.name if number == each.version else f"{each.name}, as it was in version {number}"
                offers.append(Offer(f"{each.id}:{number}", label, (each.id, number) == chosen))
    return offers


def scenarios(box: Box, request: Request) -> list[Offer]:
    """What this browser has prepared as a game master, and then the sample. Each value is a file's text."""
    if box.scenarios is None:
        return []
    found = [*_prepared(box, request), ("A sample", box.scenarios.sample)]
    return [Offer(as_toml(each), name) for name, each in found]


def _prepared(box: Box, request: Request) -> Iterator[tuple[str, Data]]:
    assert box.scenarios
    asked = request.query_params.get("table")
    for table, seat in sorted(my_tables(request), key=lambda each: each[0].id != asked):
        for match in table.state.matches:
            if match.game == box.id and match.is_held(GM, seat):
                yield from box.scenarios.prepared(seat_view(table, match, seat).sight).items()
