"""What the lab's form asks for, and the work that it comes to."""

import re
from typing import Annotated, Final, Literal

from msgspec import Meta

from facedown.bots import bot_names
from facedown.core import Box, Data, Pack, Refusal
from facedown.core.decks import find_format
from facedown.core.text import listed, quoted
from facedown.lab.job import Work
from facedown.lab.reports import balance_experiment
from facedown.lab.simulation import Experiment, Setup, arrange
from facedown.packs import shipped
from facedown.packs.scenarios import read_scenario
from facedown.table.storage.shelf import Shelf

HOUSE: Final = "house"
DURATIONS: Final = {30: "Half a minute", 120: "Two minutes", 600: "Ten minutes"}
USUAL_GAMES: Final = 20_000
MOST_GAMES: Final = 1_000_000


class Order(Data, frozen=True):
    """In a comparison, what is left unsaid of the other setup is as in the first."""

    game: str
    kind: Literal["report", "compare"] = "report"
    deck: str = HOUSE
    """`house`, a shipped pack's id, a saved one's `ID`, or `ID:VERSION`."""
    other_deck: str | None = None
    pack: str = HOUSE
    """For both setups: a shipped pack's id, a saved one's `ID` or `ID.VERSION`, or a game's `TABLE:GAME`."""
    rules: dict[str, object] = {}  # noqa: RUF012
    other_rules: dict[str, object] | None = None
    scenario: str | None = None
    """The text of a scenario file."""
    other_scenario: str | None = None
    bot: str | None = None
    players: int | None = None
    seed: Annotated[int, Meta(ge=0, le=10**15)] = 1
    games: Annotated[int, Meta(ge=10, le=MOST_GAMES)] = USUAL_GAMES
    seconds: Annotated[int, Meta(ge=1, le=max(DURATIONS))] = min(DURATIONS)


def plan(box: Box, order: Order, shelf: Shelf, pack: Pack) -> Work:
    # Any other name could ask for a module to be imported, or for a search without end.
    if order.bot not in (None, *bot_names(box)):
        raise Refusal(f"The bots can be {listed(bot_names(box), 'or')}, not {quoted(order.bot)}.")
    name, first = _setup(box, order, shelf, pack, order.deck, order.rules, order.scenario)
    if order.kind == "report":
        return Work(balance_experiment(first), False, order.games, order.seconds, f"Report on {name}")
    rules = order.rules if order.other_rules is None else order.other_rules
    scenario = order.scenario if order.other_scenario is None else order.other_scenario
    other_name, second = _setup(box, order, shelf, pack, order.other_deck or order.deck, rules, scenario)
    if first == second and name == other_name:
        raise Refusal("Before and After are set up alike. Change something in After.")
    experiment = Experiment((first, second), observed=2)
    return Work(experiment, True, order.games, order.seconds, _title(name, other_name))


def _title(before: str, after: str) -> str:
    if before == after:
        return f"{before}, before and after"
    versions = re.fullmatch(r"(.*) \((version \d+)\)\n\1 \((version \d+)\)", f"{before}\n{after}")
    return "{}: {} against {}".format(*versions.groups()) if versions else f"{before} against {after}"


def pack_of_deck(box: Box, shelf: Shelf, deck: str) -> tuple[Pack, int | None]:
    """The pack that holds a deck, and its version if it is a saved one."""
    if deck == HOUSE:
        return box.pack(), None
    if find_format(box):
        if deck in shipped(box):
            return shipped(box)[deck].pack, None
        if saved := re.fullmatch(r"([0-9]{1,15})(?::([0-9]{1,15}))?", deck):
            version = int(saved[2]) if saved[2] else shelf.find(int(saved[1])).version
            return shelf.pack(box, int(saved[1]), version), version
    raise Refusal(f"{box.title} has no deck {quoted(deck)}.")


def _setup(
    box: Box, order: Order, shelf: Shelf, pack: Pack, deck: str, rules: dict[str, object], text: str | None
) -> tuple[str, Setup]:
    """A deck comes with the rest of its pack, and `rules` go over that."""
    pack, version = (pack, None) if deck == HOUSE else pack_of_deck(box, shelf, deck)
    options, form = box.options_for(pack, rules), find_format(box)
    name = form.name(form.deck_in(options)) if form else box.title
    name += f" (version {version})" if version else ""
    scenario = None if text is None else read_scenario(box, text.encode(errors="replace"), options)
    bots = [order.bot] if order.bot else []
    setup = arrange(box, options, bots=bots, players=order.players, scenario=scenario, seed=order.seed)
    return getattr(scenario, "name", "") or name, setup
