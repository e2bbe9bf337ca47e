"""What the tuner may change in an encounter, and what makes a fight good."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Final

from msgspec.structs import replace

from facedown.core import option
from facedown.core.packs import Place
from facedown.core.tuning import Goals, Judge, Knob, Target, Trial, Tuning, per_cent, points
from facedown.games.dramatic_action.scenario import Encounter, Fighter
from facedown.games.dramatic_action.sheets import MOST_NPCS, Power

USUAL_ROUNDS: Final = 8
GROWTH: Final = 1.25
_STEPS_TO_DOUBLE: Final = 16


class FightGoals(Goals, frozen=True):
    win: Annotated[int, per_cent("The first side wins, per cent")] = 70
    within: Annotated[int, points("Give or take", "In points, either side of that.")] = 5
    rounds: (
        Annotated[
            int,
            option(
                "Rounds at most",
                hint=f"On average. Left empty, it is {USUAL_ROUNDS}, and a long fight may grow by a quarter.",
                least=1,
                most=1_000,
            ),
        ]
        | None
    ) = None


class FightTuning(Tuning[Encounter, FightGoals]):
    goals = FightGoals
    noun = "encounter"
    beyond = "who is in the fight, or which Powers they have"

    def knobs(self, subject: Encounter) -> Iterator[Knob]:
        names = [fighter.name for side in subject.sides for fighter in side.characters]
        for order, side in enumerate(subject.sides):
            for place, fighter in enumerate(side.characters):
                owner = fighter.name if names.count(fighter.name) == 1 else f"{fighter.name} ({side.name})"
                # The first side is the players', whose characters are their own.
                knob = partial(Knob, owner, groups=[fighter.name, side.name], locked=order == 0)
                yield from _knobs(knob, fighter, ("sides", order, "characters", place))

    def trials(self, subject: Encounter, goals: FightGoals) -> Iterator[Trial]:
        first, rounds = subject.sides[0].name, goals.rounds or USUAL_ROUNDS
        targets = [
            Target.around(f"wins for {first}", "seats", first, goals.win, goals.within),
            Target("rounds", "rounds", "", rounds / 12, high=rounds, growth=0 if goals.rounds else GROWTH),
            # The other figures leave out a fight that reaches its limit of rounds.
            Target("unfinished fights", "unfinished", "", 0.04, high=0.05, quiet=True),
        ]
        # Each character adds turns to a fight, and playouts to each of a search's decisions.
        few, brief = 4 / len(subject.sheets()), min(2, USUAL_ROUNDS / rounds)
        judges = [
            Judge("greedy", 16_000 * few * brief),
            Judge("search:30", 250 * few * brief, 0.8),
            Judge("search", 260 * few**2 * brief, 0.5),
        ]
        yield Trial("", targets, judges, round(max(50, min(400, 200 * few**2 * brief))))


def _knobs(knob: partial[Knob], fighter: Fighter, at: Place) -> Iterator[Knob]:
    yield knob("HP", fighter.hp, _scaled(fighter.hp, 999), [(*at, "hp")], stride=_STEPS_TO_DOUBLE // 2)
    yield knob("hand size", fighter.hand_size, _near(fighter.hand_size, 13), [(*at, "hand_size")])
    if fighter.count > 1:  # One of a kind stays so.
        yield knob("count", fighter.count, _near(fighter.count, MOST_NPCS), [(*at, "count")])
    for place, power in enumerate(fighter.all_powers()):
        if power.amount and power.effect != "story":
            amounts = _scaled(power.amount, 99)
            stride, stored = max(1, len(amounts) // 8), partial(_with_amount, power)
            yield knob(power.name, power.amount, amounts, [(*at, "powers", place)], stride, stored=stored)


def _scaled(value: int, most: int) -> list[int]:
    """From a quarter to four times as much."""
    steps = range(-2 * _STEPS_TO_DOUBLE, 2 * _STEPS_TO_DOUBLE + 1)
    return sorted({max(1, min(most, round(value * 2 ** (step / _STEPS_TO_DOUBLE)))) for step in steps})


def _near(value: int, most: int) -> range:
    return range(max(1, value - 3), min(most, value + 3) + 1)


def _with_amount(power: Power, amount: int) -> Power:
    return replace(power, amount=amount)


TUNING: Final = FightTuning()
