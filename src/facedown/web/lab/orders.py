"""What the lab's forms ask for, and the work that it comes to."""

import re
from collections.abc import Callable
from typing import Annotated, Final, Literal

from msgspec import Meta

from facedown.bots import bot_names
from facedown.core import Box, Data, Refusal
from facedown.core.decks import find_format
from facedown.core.text import listed, quoted
from facedown.lab.job import Work
from facedown.lab.mending import Mending
from facedown.lab.reports import balance_experiment
from facedown.lab.simulation import Experiment, Setup, arrange
from facedown.lab.tuning import ask, lockable
from facedown.lab.tuning.request import LEAST_BUDGET
from facedown.packs.bundle import HOUSE
from facedown.packs.scenarios import read_scenario
from facedown.web.lab.jobs import Subject
from facedown.web.lab.origins import Origin

DURATIONS: Final = {30: "Half a minute", 120: "Two minutes", 600: "Ten minutes"}
MENDING_DURATIONS: Final = {120: "Two minutes", 300: "Five minutes", 600: "Ten minutes"}
USUAL_GAMES: Final = 20_000
MOST_GAMES: Final = 1_000_000
EVERY_NUMBER: Final = 0

Seconds = Annotated[int, Meta(ge=1, le=max(DURATIONS))]


class Order(Data, frozen=True):
    """In a comparison, what is left unsaid of the other setup is as in the first."""

    game: str
    kind: Literal["report", "compare"] = "report"
    pack: str | None = None
    """An `Origin`'s key."""
    other_pack: str | None = None
    deck: str = HOUSE
    """What version 0.1.0 called `pack`."""
    other_deck: str | None = None
    rules: dict[str, object] = {}  # noqa: RUF012
    """They go over the pack's."""
    other_rules: dict[str, object] | None = None
    scenario: str | None = None
    """The text of a scenario file."""
    other_scenario: str | None = None
    bot: str | None = None
    players: int | None = None
    """A report can be for `EVERY_NUMBER`."""
    seed: Annotated[int, Meta(ge=0, le=10**15)] = 1
    games: Annotated[int, Meta(ge=10, le=MOST_GAMES)] = USUAL_GAMES
    seconds: Seconds = min(DURATIONS)


class MendingOrder(Data, frozen=True):
    goals: dict[str, object] = {}  # noqa: RUF012
    locked: Annotated[tuple[str, ...], Meta(max_length=2_000)] | None = None
    """All that is locked, in place of what the game locks to begin with."""
    games: Annotated[int, Meta(ge=LEAST_BUDGET, le=MOST_GAMES)] | None = None
    seconds: Seconds = 300


def plan(box: Box, order: Order, find: Callable[[str], Origin]) -> tuple[Work, Subject]:
    """The subject of a comparison is its After."""
    # Any other name could ask for a module to be imported, or for a search without end.
    if order.bot not in (None, *bot_names(box)):
        raise Refusal(f"The bots can be {listed(bot_names(box), 'or')}, not {quoted(order.bot)}.")
    origin, counts = find(order.pack or order.deck), [order.players]
    if order.players == EVERY_NUMBER:
        if order.kind == "compare":
            raise Refusal("A comparison is for one number of players. Choose one.")
        counts = list(range(box.players[0], box.players[1] + 1))
    first, *others = (_subject(box, order, origin, order.rules, order.scenario, each) for each in counts)
    if order.kind == "report":
        experiment = balance_experiment(first.setup, *(each.setup for each in others))
        return Work(experiment, False, order.games, order.seconds, f"Report on {first.name}"), first
    rules = order.rules if order.other_rules is None else order.other_rules
    scenario = order.scenario if order.other_scenario is None else order.other_scenario
    other = find(order.other_pack or order.other_deck or origin.key)
    second = _subject(box, order, other, rules, scenario, order.players)
    if (first.name, first.setup) == (second.name, second.setup):
        raise Refusal("Before and After are set up alike. Change something in After.")
    experiment = Experiment((first.setup, second.setup), observed=2)
    return Work(experiment, True, order.games, order.seconds, _title(first.name, second.name)), second


def plan_mending(subject: Subject, order: MendingOrder) -> Mending:
    box, setup = subject.setup.box, subject.setup
    usual = locked_at_first(setup)
    locked = usual if order.locked is None else order.locked
    request = ask(
        box,
        setup.options,
        setup.scenario,
        goals=order.goals,
        lock=locked,
        unlock=usual,
        seed=setup.seed,
        budget=order.games,
    )
    return Mending(request, order.seconds, f"Mending {subject.name}")


def locked_at_first(setup: Setup) -> list[str]:
    return [name for name, locked in lockable(setup.box, setup.options, setup.scenario).items() if locked]


def _title(before: str, after: str) -> str:
    if before == after:
        return f"{before}, before and after"
    versions = re.fullmatch(r"(.*) \((version \d+)\)\n\1 \((version \d+)\)", f"{before}\n{after}")
    return "{}: {} against {}".format(*versions.groups()) if versions else f"{before} against {after}"


def _subject(
    box: Box, order: Order, origin: Origin, rules: dict[str, object], text: str | None, players: int | None
) -> Subject:
    options, form = box.options_for(origin.pack, rules), find_format(box)
    scenario = None if text is None else read_scenario(box, text.encode(errors="replace"), options)
    name = form.name(form.deck_in(options)) if form else origin.pack.name if origin.number else box.title
    name = getattr(scenario, "name", "") or name
    bots = [order.bot] if order.bot else []
    setup = arrange(box, options, bots=bots, players=players, scenario=scenario, seed=order.seed)
    return Subject(
        f"{name} (version {origin.version})" if origin.version else name, setup, origin.key, origin.latest
    )
