"""What is to be played. It is plain data, so that it can be sent to any worker."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

from msgspec import Struct, structs

from facedown.bots import bot_names, make_bot
from facedown.core import Box, Chance, Data, Game, Options, Refusal, Role, Scenarios, SeededChance
from facedown.core.study import Study
from facedown.core.text import counted, listed

# A prime, so that seats rotate evenly, and a large one, so that runs from nearby seeds share no games.
SEED_STRIDE = 1_000_000_007


class Setup(Struct, frozen=True):
    """One way to play one game."""

    package: str
    options: Options
    scenario: Data | None
    bots: tuple[str, ...]
    """One for each seat. In a scenario, a seat is a whole side."""
    seed: int
    rotate: bool = True

    @property
    def box(self) -> Box:
        box: Box = import_module(self.package).box
        return box

    @property
    def study(self) -> Study[Any]:
        return _study(self.box).under(self.options)

    def seed_of(self, number: int) -> int:
        """A game's own seed. A run from that seed begins with that very game."""
        return self.seed + number * SEED_STRIDE

    def seat_names(self) -> list[str]:
        return list(self._sides()) or [f"Seat {seat + 1}" for seat in range(len(self.bots))]

    def bot_names(self) -> list[str]:
        """Bots of one name are numbered."""
        return [
            f"{name} {self.bots[: place + 1].count(name)}" if self.bots.count(name) > 1 else name
            for place, name in enumerate(self.bots)
        ]

    def start(self, chance: Chance) -> tuple[Game[Any, Any], list[list[Role]]]:
        """A new game, and the roles in each seat."""
        box = self.box
        if box.scenarios and self.scenario is not None:
            return box.scenarios.start(self.scenario, self.options, chance), list(self._sides().values())
        game = box.start(self.options, len(self.bots), chance)
        return game, [[role] for role in _study(box).seating(game)]

    def _sides(self) -> dict[str, list[Role]]:
        scenarios = self.box.scenarios
        return dict(scenarios.sides(self.scenario)) if scenarios and self.scenario is not None else {}


class Experiment(Struct, frozen=True):
    """Setups that are played game for game. Each of the others is set against the first."""

    setups: tuple[Setup, ...]
    observed: int = 0
    """In how many of them, from the first, the game's study watches every move. That takes longer."""


def arrange(
    box: Box,
    options: Options | None = None,
    *,
    bots: Sequence[str] = (),
    players: int | None = None,
    scenario: Data | None = None,
    seed: int = 1,
    rotate: bool = True,
) -> Setup:
    """Fills in what was left unsaid, and refuses what cannot be played before any worker starts."""
    if box.story and not box.scenarios:
        raise Refusal(f"{box.title} has no end and no scenarios, so there is nothing to simulate.")
    if scenario is not None and not box.scenarios:
        raise Refusal(f"{box.title} is not played from a scenario.")
    if box.scenarios:
        if players is not None:
            raise Refusal(f"In {box.title} the scenario says who plays, so leave out the number of players.")
        scenario = sample_under(box.scenarios, options or box.options()) if scenario is None else scenario
        sides = box.scenarios.sides(scenario)
        seats, places = len(sides), f"{counted(len(sides), 'side')} ({listed(sides)})"
    else:
        fewest, most = box.players
        usual = len(bots) if len(bots) > 1 else max(fewest, len(bots) or min(2, most))
        seats = usual if players is None else players
        box.start(options or box.options(), seats, SeededChance(seed))
        places = counted(seats, "player")
    names = tuple(bots) or (usual_bot(box),)
    if len(names) not in (1, seats):
        raise Refusal(f"{len(names)} bots cannot play {places}. Name one for each, or one for all.")
    for name in dict.fromkeys(names):
        make_bot(name, box)
    setup = Setup(
        box.package, options or box.options(), scenario, names * (seats // len(names)), seed, rotate
    )
    setup.start(SeededChance(seed))
    return setup


def sample_under(scenarios: Scenarios, options: Options) -> Data:
    return structs.replace(scenarios.sample, **options.scenario_defaults())


def usual_bot(box: Box) -> str:
    """Quick, and as sensible as a quick bot gets."""
    return "greedy" if "greedy" in bot_names(box) else "random"


@cache
def _study(box: Box) -> Study[Any]:
    return box.part("study", "STUDY") or Study()
