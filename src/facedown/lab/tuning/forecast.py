"""What each change would do to each figure, from a regression on all the quick games so far.

Every game bears on several knobs at once, which makes this far cheaper than trying changes one by one.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import Final, TypeAlias

from facedown.lab.tuning.aims import Belief
from facedown.lab.tuning.evidence import Evidence
from facedown.lab.tuning.versions import Version, Versions

Term: TypeAlias = tuple[int | str, int]
"""A trait's or a knob's slope, with 0. With ±n it is how the knob's nth stride departs from its slope."""
_Terms: TypeAlias = dict[Term, float]

BEND: Final = 0.6
"""How large those departures are likely to be, beside a slope."""
KINSHIP: Final = 0.7
"""How large the slope that all knobs of one trait share is likely to be."""
MISFIT: Final = 0.1
"""The part of a change's effect, as a variance, that depends on what else has changed."""
_BASE: Final[Term] = ("", 0)
_SWEEPS: Final = 12
_LEAST_SPREAD: Final = 0.02**2


class Forecast:
    """It holds near one version, its `centre`. Its levels are the quick bot's."""

    def __init__(self, evidence: Evidence, versions: Versions, centre: Version) -> None:
        self._evidence, self._versions, self.centre = evidence, versions, centre
        self._at = dict(centre)
        self._terms = cache(self._terms_of)
        self._fits = [self._fit(aim) for aim in range(len(evidence.aims))]
        self._moved_by = [
            [
                aim
                for aim, each in enumerate(evidence.aims)
                if each.target.owner in ("", knob.owner, *knob.groups)
            ]
            for knob in versions.knobs
        ]

    def effect(self, knob: int, step: int) -> dict[int, Belief]:
        """On each aim's level, of moving one knob from where it is at the centre."""
        terms = self._moving(knob, step)
        return {aim: self._fits[aim].of(terms) for aim in self._moved_by[knob]}

    def beliefs(self, version: Version) -> list[Belief]:
        """The forecast, corrected by the games that this very version has had."""
        evidence = self._evidence
        return [
            fit.of({_BASE: 1, **self._terms(version, aim.target.owner)}).joined(
                evidence.quick(place, version)
            )
            for place, (aim, fit) in enumerate(zip(evidence.aims, self._fits, strict=True))
        ]

    def _moving(self, knob: int, step: int) -> _Terms:
        terms: _Terms = defaultdict(float)
        for sign, steps in ((1, step), (-1, self._at.get(knob, 0))):
            strides = steps / self._versions.knobs[knob].stride
            terms[knob, 0] += sign * strides
            terms[self._versions.knobs[knob].trait, 0] += sign * KINSHIP * strides
            for stride in range(ceil(abs(strides))):
                part = min(1, abs(strides) - stride)
                terms[knob, stride + 1 if steps > 0 else -stride - 1] += sign * BEND * part
        return {term: amount for term, amount in terms.items() if amount}

    def _terms_of(self, version: Version, owner: str) -> _Terms:
        terms: _Terms = defaultdict(float)
        for number, step in (dict.fromkeys(self._at, 0) | dict(version)).items():
            knob = self._versions.knobs[number]
            if owner in ("", knob.owner, *knob.groups):
                for term, amount in self._moving(number, step).items():
                    terms[term] += amount
        return terms

    def _fit(self, aim: int) -> "_Fit":
        evidence = self._evidence
        tried = list(evidence.screened(aim))
        rows = [self._terms(version, evidence.aims[aim].target.owner) for version in tried]
        return _Fit(rows, [evidence.quick(aim, version) for version in tried])


class _Fit:
    """A ridge regression for one aim, solved one term at a time. All but the base are drawn towards 0."""

    def __init__(self, rows: Sequence[_Terms], beliefs: Sequence[Belief]) -> None:
        sizes = [sum(amount * amount for amount in row.values()) for row in rows]
        self._spread = _spread(beliefs, sizes)
        columns: dict[Term, list[tuple[int, float, float]]] = {_BASE: []}
        for row, terms in enumerate(rows):
            trust = 1 / (beliefs[row].variance + MISFIT * self._spread * sizes[row])
            for term, amount in (*terms.items(), (_BASE, 1)):
                columns.setdefault(term, []).append((row, amount, amount * trust))
        masses = {term: sum(amount * pull for _, amount, pull in column) for term, column in columns.items()}
        self._weights, self._variances = dict.fromkeys(columns, 0.0), dict.fromkeys(columns, self._spread)
        left = [belief.level for belief in beliefs]
        for _ in range(_SWEEPS):
            for term, column in columns.items():
                # A few changes matter far more than the rest. Student's t as the prior lets those stand out.
                size = self._weights[term] ** 2 + self._variances[term]
                prior = 1e-3 if term == _BASE else 4 / (2 * self._spread + size)
                self._variances[term] = 1 / (prior + masses[term])
                pulled = sum([left[row] * pull for row, _, pull in column])
                change = (pulled - prior * self._weights[term]) * self._variances[term]
                self._weights[term] += change
                for row, amount, _ in column:
                    left[row] -= change * amount

    def of(self, terms: _Terms) -> Belief:
        level = variance = 0.0
        for term, amount in terms.items():
            level += self._weights.get(term, 0) * amount
            variance += (self._variances.get(term, self._spread) + MISFIT * self._spread) * amount * amount
        return Belief(level, variance)


def _spread(beliefs: Sequence[Belief], sizes: Sequence[float]) -> float:
    """The variance of one term's effect: how much more the versions differ than luck would make them."""
    if not any(sizes):
        return _LEAST_SPREAD
    mean = sum(belief.level for belief in beliefs) / len(beliefs)
    luck = sorted(belief.variance for belief in beliefs)[len(beliefs) // 2]
    seen = sum((belief.level - mean) ** 2 for belief in beliefs)
    return max(_LEAST_SPREAD, max(seen - luck * len(beliefs), seen / 10) / sum(sizes))
