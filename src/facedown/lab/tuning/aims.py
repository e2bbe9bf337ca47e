"""The targets of all trials, and how far a version's figures are from them.

Figures are reckoned as levels: the log odds of a rate, and the logarithm of a mean. Changes add up better so.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import exp, inf, isfinite, log, sqrt
from typing import Final, NamedTuple, Self

from msgspec import structs

from facedown.core.study import Reading
from facedown.core.tuning import Target, Trial
from facedown.lab.simulation import Experiment, Figures, Setup
from facedown.lab.simulation.tally import Counts

INSIDE: Final = 0.75
"""How far inside its bounds a figure is aimed, in leeways, so that it still holds on other seeds."""
_EDGE: Final = 0.01
"""Keeps the level of never, and of always, finite."""


class Belief(NamedTuple):
    level: float
    variance: float

    def joined(self, other: "Belief") -> "Belief":
        weight = self.variance / (self.variance + other.variance)
        return Belief(self.level + weight * (other.level - self.level), (1 - weight) * self.variance)


UNKNOWN: Final = Belief(0, 1e6)


@dataclass(frozen=True)
class Aim:
    trial: int
    target: Target
    rate: bool

    def level(self, value: float) -> float:
        return log((value + _EDGE) / (1 - value + _EDGE) if self.rate else value + _EDGE)

    def value(self, level: float) -> float:
        odds = exp(min(level, 50))
        return max(0, min(1, (1 + 2 * _EDGE) * odds / (1 + odds) - _EDGE)) if self.rate else odds - _EDGE

    def slope(self, value: float) -> float:
        """How fast the value rises with its level."""
        return (value + _EDGE) * (1 - value + _EDGE) if self.rate else value + _EDGE

    def noise(self, value: float, games: float) -> float:
        """The variance of a level after so many games. A length is taken to vary by a third of itself."""
        return 1 / (self.slope(value) * games) if self.rate else 0.1 / games

    def miss(self, value: float) -> float:
        return max(0, self.target.low - value, value - self.target.high) if isfinite(value) else inf

    def distance(self, value: float) -> float:
        """It grows as a square while it is small, and then evenly, so that no one goal drowns the others."""
        low, high, leeway = self.target.low, self.target.high, self.target.leeway
        # No rate can pass 0 or 1, so a bound there needs no room.
        low, high = (-inf if low <= 0 else low), (inf if self.rate and high >= 1 else high)
        off = max(0, (low - value) / leeway + INSIDE, (value - high) / leeway + INSIDE)
        return off * off if off < 1 else 2 * off - 1

    def expected(self, level: float, variance: float) -> float:
        """The likely distance of a level that is not known for sure. A gamble counts against it."""
        error = sqrt(variance)
        return (self.distance(self.value(level - error)) + self.distance(self.value(level + error))) / 2

    def settled(self, original: float) -> Self:
        """With a bound that follows from the original's figure."""
        high = max(self.target.high, round(self.target.growth * original))
        return replace(self, target=replace(self.target, high=high, growth=0)) if self.target.growth else self


def aims_of(setup: Setup, trials: Sequence[Trial]) -> list[Aim]:
    measures = Figures(setup, Counts()).measures
    return [
        Aim(number, target, measures[target.measure].shows == "rate")
        for number, trial in enumerate(trials)
        for target in trial.targets
    ]


def distance(aims: Iterable[Aim], levels: Iterable[float]) -> float:
    return sum(aim.distance(aim.value(level)) for aim, level in zip(aims, levels, strict=True))


def experiment(setup: Setup, trial: Trial, bot: str) -> Experiment:
    """Its games are watched move by move only if a target needs that."""
    watched = {measure.key for measure in setup.study.measures}
    seated = structs.replace(setup, bots=(bot,) * (trial.players or len(setup.bots)))
    return Experiment((seated,), any(target.measure in watched for target in trial.targets))


def figures_of(played: Experiment, readings: Counter[Reading]) -> Figures:
    return Figures(played.setups[0], Counts(readings))
