"""What each change would do to each figure, from a regression on all the quick games so far.

Every game bears on several knobs at once, which makes this far cheaper than trying changes one by one.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from typing import Final, TypeAlias

from facedown.lab.tuning.evidence import Belief, Evidence
from facedown.lab.tuning.versions import Version, Versions

Term: TypeAlias = tuple[int, int]
"""A knob with 0 for its slope over all values, or with ±n for how its nth stride departs from that slope."""
_Terms: TypeAlias = dict[Term, float]

BEND: Final = 0.6
"""How large those departures are likely to be, beside a slope."""
MISFIT: Final = 0.1
"""The part of a change's effect, as a variance, that depends on what else has changed."""
_BASE: Final[Term] = (-1, 0)
_SWEEPS: Final = 12
_LEAST_SPREAD: Final = 0.03**2


class Forecast:
    """It holds near one version, its `centre`. Its levels are the quick bot's."""

    def __init__(self, evidence: Evidence, versions: Versions, centre: Version) -> None:
        self._evidence, self._versions, self.centre = evidence, versions, centre
        self._at = dict(centre)
        self._terms = cache(self._terms_of)
        self._weights: dict[Term, dict[int, float]] = defaultdict(dict)
        """By the aim."""
        self._spreads: list[float] = []
        self.base = [self._fit(aim) for aim in range(len(evidence.aims))]
        """The levels at the centre."""

    def effect(self, knob: int, step: int) -> dict[int, float]:
        """On each aim's level, of moving one knob from where it is at the centre."""
        effects: dict[int, float] = defaultdict(float)
        for term, amount in self._moving(knob, step).items():
            for aim, weight in self._weights.get(term, {}).items():
                effects[aim] += weight * amount
        return effects

    def beliefs(self, version: Version) -> list[Belief]:
        """The forecast, corrected by the games that this very version has had."""
        levels = list(self.base)
        for knob, step in self._differences(version):
            for aim, effect in self.effect(knob, step).items():
                levels[aim] += effect
        apart = self._versions.apart(version, self.centre)
        return [
            Belief(level, spread * (0.2 + 0.4 * apart)).joined(self._evidence.quick(aim, version))
            for aim, (level, spread) in enumerate(zip(levels, self._spreads, strict=True))
        ]

    def _differences(self, version: Version) -> Iterator[tuple[int, int]]:
        steps = dict.fromkeys(self._at, 0) | dict(version)
        return ((knob, step) for knob, step in steps.items() if step != self._at.get(knob, 0))

    def _moving(self, knob: int, step: int) -> _Terms:
        terms: _Terms = defaultdict(float)
        for sign, steps in ((1, step), (-1, self._at.get(knob, 0))):
            strides = steps / self._versions.knobs[knob].stride
            terms[knob, 0] += sign * strides
            for stride in range(ceil(abs(strides))):
                terms[knob, stride + 1 if steps > 0 else -stride - 1] += (
                    sign * BEND * min(1, abs(strides) - stride)
                )
        return terms

    def _terms_of(self, version: Version, owner: str) -> _Terms:
        knobs = self._versions.knobs
        return {
            term: amount
            for knob, step in self._differences(version)
            if not owner or owner in (knobs[knob].owner, *knobs[knob].groups)
            for term, amount in self._moving(knob, step).items()
            if amount
        }

    def _fit(self, aim: int) -> float:
        evidence = self._evidence
        tried = list(evidence.screened(aim))
        rows = [self._terms(version, evidence.aims[aim].target.owner) for version in tried]
        beliefs = [evidence.quick(aim, version) for version in tried]
        sizes = [sum(amount * amount for amount in row.values()) for row in rows]
        spread = _spread(beliefs, sizes)
        trust = [1 / (b.variance + MISFIT * spread * size) for b, size in zip(beliefs, sizes, strict=True)]
        weights = _ridge(rows, [belief.level for belief in beliefs], trust, spread)
        self._spreads.append(spread)
        base = weights.pop(_BASE)
        for term, weight in weights.items():
            self._weights[term][aim] = weight
        return base


def _spread(beliefs: Sequence[Belief], sizes: Sequence[float]) -> float:
    """The variance of one term's effect: how much more the versions differ than luck would make them."""
    if not any(sizes):
        return _LEAST_SPREAD
    mean = sum(belief.level for belief in beliefs) / len(beliefs)
    luck = sorted(belief.variance for belief in beliefs)[len(beliefs) // 2]
    seen = sum((belief.level - mean) ** 2 for belief in beliefs)
    return max(_LEAST_SPREAD, max(seen - luck * len(beliefs), seen / 10) / sum(sizes))


def _ridge(rows: Sequence[_Terms], levels: list[float], trust: Sequence[float], spread: float) -> _Terms:
    """Weighted least squares, one term at a time. Every weight but the base's is drawn towards 0."""
    columns: dict[Term, list[tuple[int, float, float]]] = {_BASE: []}
    for row, terms in enumerate(rows):
        for term, amount in (*terms.items(), (_BASE, 1)):
            columns.setdefault(term, []).append((row, amount, amount * trust[row]))
    weights = dict.fromkeys(columns, 0.0)
    masses = {term: sum(amount * pull for _, amount, pull in column) for term, column in columns.items()}
    left = levels
    for _ in range(_SWEEPS):
        for term, column in columns.items():
            prior = 1e-9 if term == _BASE else 1 / spread
            change = sum([left[row] * pull for row, _, pull in column]) - prior * weights[term]
            change /= masses[term] + prior
            weights[term] += change
            for row, amount, _ in column:
                left[row] -= change * amount
    return weights
