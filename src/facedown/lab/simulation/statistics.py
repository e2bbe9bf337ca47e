"""Intervals for figures, and for the differences between figures from paired games.

Every figure is a ratio of two sums over games. Things that happen in one game are not independent, so errors
are worked out from whole games (the delta method), never from single cards or moves.
"""

from collections.abc import Mapping
from functools import cached_property
from math import fsum, inf, sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

from facedown.core.intervals import RISK, around_average, student, wilson
from facedown.core.study import Estimate

POWER: Final = 0.8
FEWEST_GAMES: Final = 30
"""With fewer on either side, no difference is judged."""


class Sample:
    """How many games gave each amount and out-of."""

    def __init__(self, counts: Mapping[tuple[float, int], int]) -> None:
        self.counts = counts
        self.games = sum(counts.values())
        # `fsum` is exact, so the order in which the readings came cannot change the last digit.
        self.amount = fsum(amount * games for (amount, _), games in counts.items())
        self.out_of = sum(out_of * games for (_, out_of), games in counts.items())
        self.value = self.amount / self.out_of

    def pull(self, amount: float, out_of: int) -> float:
        """How far one game's reading pulls the figure."""
        return (amount - self.value * out_of) / self.out_of

    @cached_property
    def variance(self) -> float:
        return fsum(self.pull(*reading) ** 2 * games for reading, games in self.counts.items())

    def estimate(self, rate: bool, risk: float = RISK) -> Estimate:
        low, high = self._wilson(risk) if rate else self._student(risk)
        return Estimate(self.value, low, high, self.games, rate)

    def _wilson(self, risk: float) -> tuple[float, float]:
        """On as many independent trials as would give this variance."""
        rate = self.value
        trials = min(rate * (1 - rate) / self.variance, self.out_of) if self.variance > 1e-24 else self.games
        return wilson(rate, trials, risk)

    def _student(self, risk: float) -> tuple[float, float]:
        if self.games < 5:
            return -inf, inf
        margin = student(self.games, risk) * sqrt(self.variance * self.games / (self.games - 1))
        amounts = ((amount, games) for (amount, _), games in self.counts.items())
        return around_average(amounts, self.out_of, margin, risk)


def share(hits: int, games: int) -> Sample:
    return Sample({(1, 1): hits, (0, 1): games - hits})


class Difference(NamedTuple):
    """The second figure less the first."""

    value: float
    margin: float
    detectable: float
    """A true difference of this size would be found four times in five."""

    @property
    def real(self) -> bool:
        return abs(self.value) > self.margin


def difference(
    first: Sample, second: Sample, pairs: Mapping[tuple[float, int, float, int], int], risk: float
) -> Difference:
    """`pairs` counts the readings that both gave in one game. Luck that the two share cancels out."""
    change = second.value - first.value
    games = min(first.games, second.games)
    if games < FEWEST_GAMES:
        return Difference(change, inf, inf)
    shared = fsum(first.pull(*pair[:2]) * second.pull(*pair[2:]) * count for pair, count in pairs.items())
    # Four imagined games that disagree: seeing no disagreement does not prove that there is none.
    unseen = 4 / (first.games * second.games)
    error = sqrt(max(0.0, first.variance + second.variance - 2 * shared) + unseen)
    bar = student(games, risk)
    return Difference(change, bar * error, (bar + NormalDist().inv_cdf(POWER)) * error)


def risk_at(look: int) -> float:
    """The share of the risk that a comparison spends on each look: 1/2, 1/6, 1/12... They add up to 1."""
    return RISK / (look * (look + 1))
