"""What the lab's form offers."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import inspect
from starlette.requests import Request

from facedown import registry
from facedown.core import GM, Box, Data, Field, Options
from facedown.core.decks import find_format
from facedown.core.forms import Input, annotation, describe
from facedown.core.text import listed
from facedown.packs.writing import as_toml
from facedown.table.state import Match, Seat
from facedown.table.storage.shelf import Shelf
from facedown.table.table import Table
from facedown.table.views import seat_view
from facedown.web.exchange import query_number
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


class Scenario(NamedTuple):
    """One to pick, with the rulings of the table where it was prepared."""

    label: str
    data: Data
    options: Options
    table: str = ""

    @property
    def text(self) -> str:
        return as_toml(self.data)

    @property
    def rules(self) -> dict[str, object]:
        return {name: each.value for name, each in self.options.offered().items()}


def scenarios(box: Box, request: Request) -> list[Scenario]:
    """The first is chosen: it is from the game that the link came from, and never from another table."""
    if box.scenarios is None:
        return []
    asked, asked_match = request.query_params.get("table"), query_number(request, "match")
    here: list[Scenario] = []
    elsewhere: list[Scenario] = []
    options = box.options()
    for table, seat, match in _games_run(box, request):
        is_asked = table.id == asked and asked_match in (None, match.id)
        rulings = table.records.options(match)
        options = rulings if is_asked else options
        where = "" if is_asked else f"At the table of {listed(each.name for each in table.state.seats)}"
        prepared = box.scenarios.prepared(seat_view(table, match, seat).sight)
        (here if is_asked else elsewhere).extend(Scenario(*each, rulings, where) for each in prepared.items())
    return [*here, Scenario("A sample", box.scenarios.sample, options), *elsewhere]


def _games_run(box: Box, request: Request) -> Iterator[tuple[Table, Seat, Match]]:
    """Those in which this browser is the game master."""
    for table, own in my_tables(request):
        for match in table.state.matches:
            for seat in table.state.seats:
                if match.game == box.id and seat.device == own.device and match.is_held(GM, seat):
                    yield table, seat, match


def fields(scenario: Data) -> list[Input]:
    """The parts of a scenario that its game has labelled with `option`. A row of numbers is typed as text."""
    found = []
    for name in scenario.__struct_fields__:
        shape, extra = annotation(type(scenario), name)
        if "label" in extra and isinstance(shape, inspect.TupleType):
            row = ", ".join(map(str, getattr(scenario, name)))
            found.append(Input(name, extra["label"], "text", row, extra["hint"]))
        elif "label" in extra:
            found.append(describe(scenario, Field(name, extra["label"], extra["choices"], extra["hint"])))
    return found
