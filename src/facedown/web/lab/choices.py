"""What the lab's form offers."""

import re
from typing import NamedTuple

from msgspec import inspect
from starlette.requests import Request

from facedown import registry
from facedown.core import GM, Box, Data, Field, Options, Pack
from facedown.core.decks import find_format
from facedown.core.forms import Input, annotation, describe
from facedown.core.text import listed
from facedown.lab.simulation.setup import sample_under
from facedown.packs import shipped
from facedown.packs.writing import as_toml
from facedown.table.errors import NotFound
from facedown.table.state import Match, Seat
from facedown.table.storage.shelf import Shelf
from facedown.table.table import Table
from facedown.table.views import seat_view
from facedown.web.exchange import query_number
from facedown.web.identity import my_tables
from facedown.web.lab.orders import HOUSE
from facedown.web.pack_choices import offered
from facedown.web.shelves import shelf_of

VERSIONS_OFFERED = 10


class Offer(NamedTuple):
    value: str
    label: str
    chosen: bool = False


def games() -> list[Box]:
    """Those that come to an end."""
    return [box for box in registry.boxes() if box.scenarios or not box.story]


def decks(box: Box, shelf: Shelf, asked: str, version: int | None) -> list[Offer]:
    """Each deck with its latest versions. Unless one is asked for, the last one used is chosen."""
    form = find_format(box)
    if form is None:
        return []
    wanted = None if asked else shelf.last_used(box.id)
    if asked.isdecimal() and len(asked) < 16:
        wanted = shelf.find(int(asked))
    chosen = (wanted.id, version or wanted.version) if wanted else None
    offers = [Offer(HOUSE, form.name(form.house))]
    offers += [Offer(key, each.pack.name, key == asked) for key, each in shipped(box).items()]
    for each in shelf.packs(box.id):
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


def scenarios(box: Box, request: Request, key: str) -> list[Scenario]:
    """The first is chosen: it is from the game or the pack with this key, and never from another table."""
    if box.scenarios is None:
        return []
    here: list[Scenario] = []
    elsewhere: list[Scenario] = []
    in_play = _games_run(box, request)
    if key in in_play:
        table, _, match = in_play[key]
        options = table.records.options(match)
    else:
        pack = find_pack(box, request, key)
        options = box.options_for(pack)
        if key != HOUSE:
            here += (Scenario(*each, options) for each in pack.scenarios().items())
    for each, (table, seat, match) in in_play.items():
        rulings = table.records.options(match)
        where = "" if each == key else f"At the table of {listed(seat.name for seat in table.state.seats)}"
        prepared = box.scenarios.prepared(seat_view(table, match, seat).sight)
        (elsewhere if where else here).extend(Scenario(*one, rulings, where) for one in prepared.items())
    return [*here, Scenario("A sample", sample_under(box.scenarios, options), options), *elsewhere]


def asked_pack(box: Box, request: Request) -> str:
    """The key of the game that the link came from, or else of the pack that it names."""
    asked, match_id = request.query_params.get("table"), query_number(request, "match")
    for key, (table, _, match) in _games_run(box, request).items():
        if table.id == asked and match_id in (None, match.id):
            return key
    key, version = (
        (box.scenarios and request.query_params.get("pack")) or HOUSE,
        query_number(request, "version"),
    )
    return f"{key}.{version}" if key.isdecimal() and version else key


def packs(box: Box, request: Request) -> dict[str, str]:
    """Names by their keys. A game that takes a deck is offered `decks` instead."""
    names = offered(box, shelf_of(request)) if box.scenarios else {}
    return {str(key): name for key, name in names.items()}


def find_pack(box: Box, request: Request, key: str) -> Pack:
    if saved := re.fullmatch(r"([0-9]{1,15})(?:\.([0-9]{1,15}))?", key):
        return shelf_of(request).pack(box, int(saved[1]), int(saved[2]) if saved[2] else None)
    if ":" not in key:
        return shelf_of(request).chosen(box, key).pack
    if (found := _games_run(box, request).get(key)) is None:
        raise NotFound("That game is over, or you no longer run it.")
    table, seat, match = found
    return box.pack.prepared(seat_view(table, match, seat).sight)


def _games_run(box: Box, request: Request) -> dict[str, tuple[Table, Seat, Match]]:
    """Those in which this browser is the game master, by their keys."""
    return {
        f"{table.id}:{match.id}": (table, seat, match)
        for table, own in my_tables(request)
        for match in table.state.matches
        for seat in table.state.seats
        if match.game == box.id and seat.device == own.device and match.is_held(GM, seat)
    }


def fields(chosen: Scenario) -> list[Input]:
    """The parts of a scenario that its game has labelled with `option`. A row of numbers is typed as text."""
    scenario, found = chosen.data, []
    for name in scenario.__struct_fields__:
        shape, extra = annotation(type(scenario), name)
        if "label" in extra and isinstance(shape, inspect.TupleType):
            row = ", ".join(map(str, getattr(scenario, name)))
            found.append(Input(name, extra["label"], "text", row, extra["hint"]))
        elif "label" in extra:
            found.append(describe(scenario, Field(name, extra["label"], extra["choices"], extra["hint"])))
    return list(map(chosen.options.worded, found))
