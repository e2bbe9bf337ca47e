"""What the lab's form offers."""

from typing import NamedTuple

from msgspec import inspect
from starlette.requests import Request

from facedown import registry
from facedown.core import Box, Data, Options
from facedown.core.forms import Input, annotation, describe, labelled
from facedown.lab.simulation.setup import sample_under
from facedown.packs.bundle import HOUSE
from facedown.packs.writing import as_toml
from facedown.web.exchange import query_number
from facedown.web.lab.origins import Origin, games_run
from facedown.web.pack_choices import first_choice, offered
from facedown.web.shelves import shelf_of

VERSIONS_OFFERED = 10


def games() -> list[Box]:
    """Those that come to an end."""
    return [box for box in registry.boxes() if box.scenarios or not box.story]


def asked_key(request: Request, box: Box) -> str:
    """That of the game that the link came from, or of the pack that it names. Version 0.1.0 said `deck`."""
    query, match_id = request.query_params, query_number(request, "match")
    for key, (table, _, match) in games_run(request, box).items():
        if table.id == query.get("table") and match_id in (None, match.id):
            return key
    if pack := query.get("pack") or query.get("deck"):
        version = query_number(request, "version")
        return f"{pack}:{version}" if pack.isdecimal() and version else pack
    # A scenario that is typed in should not join a saved pack that nobody chose.
    return HOUSE if box.scenarios else str(first_choice(box, shelf_of(request), None))


def packs(request: Request, box: Box, chosen: Origin) -> dict[str, str]:
    """Names by their keys. A saved pack comes with its latest versions."""
    shelf = shelf_of(request)
    names = {key: f"As at {running.where}" for key, running in games_run(request, box).items()}
    latest = {each.id: each.version for each in shelf.packs(box.id)}
    for pack, name in offered(box, shelf).items():
        if isinstance(pack, str):
            names[pack] = name
            continue
        for version in range(latest[pack], 0, -1):
            key, age = f"{pack}:{version}", latest[pack] - version
            if age < VERSIONS_OFFERED or key == chosen.key:
                names[key] = f"{name}, as it was in version {version}" if age else name
    return names


class Scenario(NamedTuple):
    label: str
    data: Data

    @property
    def text(self) -> str:
        return as_toml(self.data)


def scenarios(box: Box, origin: Origin, options: Options) -> list[Scenario]:
    """The first is chosen. Those of a running game are played by its own players' characters."""
    if box.scenarios is None:
        return []
    own = box.scenarios.prepared(origin.running.sight) if origin.running else origin.pack.scenarios()
    found = [Scenario(*each) for each in own.items()]
    sample = Scenario("A sample", sample_under(box.scenarios, options))
    return [sample, *found] if origin.key == HOUSE else [*found, sample]


def assumptions(scenario: Data, options: Options) -> list[Input]:
    """The parts of a scenario that its game has labelled with `option`. A row of numbers is typed as text."""
    found = []
    for field, _ in labelled(type(scenario)):
        if isinstance(annotation(type(scenario), field.name)[0], inspect.TupleType):
            row = ", ".join(map(str, getattr(scenario, field.name)))
            found.append(Input(field.name, field.label, "text", row, field.hint))
        else:
            found.append(describe(scenario, field))
    return list(map(options.worded, found))
