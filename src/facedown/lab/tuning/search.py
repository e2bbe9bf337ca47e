"""Looks for the version with the least distance from the goals plus price.

In each round the quick bot surveys versions near the best so far, a forecast picks the likeliest, and those
race. The slower bots then play the winner, to learn how the quick bot misjudges versions like it.
"""

from collections.abc import Sequence
from math import sqrt
from typing import Final, NamedTuple

from facedown.core import SeededChance
from facedown.lab.tuning.aims import distance
from facedown.lab.tuning.evidence import Evidence
from facedown.lab.tuning.forecast import Forecast
from facedown.lab.tuning.shortlist import HOPEFUL, RUNNERS, likeliest
from facedown.lab.tuning.versions import ORIGINAL, Version, Versions, moved


class Round(NamedTuple):
    reach: int
    """How many knobs it may move. With 1 it is one small change, near to what the slower bots have seen."""
    survey: float
    race: float
    """These two are shares of the quick bot's games."""
    check: float = 0
    """A share of the games that the slower bots have left. Later ones say more about the final version."""


ROUNDS: Final = (
    Round(3, 0.13, 0.04, 0.06),
    Round(3, 0.10, 0.05, 0.08),
    Round(3, 0.08, 0.06, 0.13),
    Round(2, 0.07, 0.07, 0.20),
    Round(2, 0.06, 0.07, 0.26),
    Round(1, 0.04, 0.06, 0.27),
    Round(1, 0, 0.04),
)
ADVISING: Final = (Round(3, 0.015, 0.01),) * 2
"""With nothing locked, to see what is in the way of a goal that was missed."""
LOOKS: Final = (0.03, 0.07, 0.12, 0.18)
"""The shares of the slower bots' games that go to a version, until it is clear that it misses a goal."""

FOR_A_LOOK: Final = 0.01
FOR_PRUNING: Final = 0.04
"""These two are shares of the quick bot's games."""
FOR_SLIPS: Final = 0.09
"""What the rounds give up, so that putting right a slip can be tried first."""

MOST_PROBES: Final = 120
MIXED: Final = 0.35
"""The most of the knobs that one probe of a survey moves."""
MOST_AT_ONCE: Final = 24


class Search:
    def __init__(self, evidence: Evidence, versions: Versions, seed: int) -> None:
        self._evidence, self._versions = evidence, versions
        self._chance = SeededChance(f"tuning {seed}")
        self._aims = evidence.aims
        self._slow_left = 1.0
        self.best = ORIGINAL

    def run(self) -> None:
        if self._will_do(ORIGINAL) or not self._versions.free:
            return
        scale = 1.0
        if self._versions.without_slips():
            scale -= FOR_SLIPS
            if self._is_mended_by(self._versions.without_slips()):
                return
        leaders = [ORIGINAL]
        for each in ROUNDS:
            each = each._replace(survey=scale * each.survey, race=scale * each.race)
            self.best = self._round(each, self.best, self._versions.free, leaders)
            leaders.append(self.best)
            self._evidence.check(self.best, self._slow_left * each.check)
        self._prune(FOR_PRUNING)

    def wanted_locks(self) -> list[int]:
        """The locked knobs that it would move, if moving them would halve the distance from the goals."""
        versions, freed = self._versions, self.best
        if versions.free == versions.movable:
            return []
        for each in ADVISING:
            freed = self._round(each, freed, versions.movable, [self.best])
        helps = self._distance(freed) < self._distance(self.best) / 2
        return [knob for knob, _ in freed if helps and knob not in versions.free]

    def _will_do(self, version: Version) -> bool:
        evidence, slow = self._evidence, self._slow_left
        for share in LOOKS:
            evidence.screen([version], FOR_A_LOOK)
            evidence.check(version, slow * share)
            self._slow_left -= slow * share
            evidence.settle()
            if self._misses(version) > 2:
                return False
        return self._misses(version) < (1 if version else 0.5)

    def _is_mended_by(self, version: Version) -> bool:
        """It starts from this version if that is the better one, and says whether nothing more is needed."""
        self._evidence.screen([ORIGINAL, version], FOR_A_LOOK * 3)
        if self._distance(version) + self._versions.price(version) >= self._distance(ORIGINAL):
            return False
        self.best = version
        return self._will_do(version)

    def _misses(self, version: Version) -> float:
        """By how many standard errors it misses its goals, all told."""
        total = 0.0
        for place, aim in enumerate(self._aims):
            level, variance = self._evidence.belief(place, version)
            total += (aim.miss(aim.value(level)) / aim.slope(aim.value(level))) ** 2 / variance
        return sqrt(total)

    def _distance(self, version: Version) -> float:
        levels = (self._evidence.belief(aim, version).level for aim in range(len(self._aims)))
        return distance(self._aims, levels)

    def _round(
        self, plan: Round, centre: Version, knobs: Sequence[int], rivals: Sequence[Version]
    ) -> Version:
        self._survey(centre, knobs, plan.survey, bold=len(rivals) > 1 and self._is_lopsided(centre))
        forecast = Forecast(self._evidence, self._versions, centre)
        rivals = [each for each in rivals if plan.reach > 1 or self._versions.apart(each, centre) <= 1]
        runners = [centre, *rivals, *likeliest(forecast, self._evidence, self._versions, knobs, plan.reach)]
        return self._race(forecast, runners, plan.race)

    def _is_lopsided(self, version: Version) -> bool:
        """Whether it wrongly goes one way every time. It may then take several changes to show any effect."""
        values = (
            aim.value(self._evidence.quick(place, version).level) for place, aim in enumerate(self._aims)
        )
        return any(
            aim.rate and not aim.target.owner and aim.miss(value) and not 0.02 < value < 0.98
            for aim, value in zip(self._aims, values, strict=True)
        )

    def _survey(self, centre: Version, knobs: Sequence[int], share: float, *, bold: bool) -> None:
        # A figure that misses its goal points at its owner, as a dead card does at itself.
        suspects = {
            aim.target.owner
            for place, aim in enumerate(self._aims)
            if aim.target.owner and aim.distance(aim.value(self._evidence.belief(place, centre).level))
        }
        all_knobs = self._versions.knobs
        pointed_at = [k for k in knobs if suspects & {all_knobs[k].owner, *all_knobs[k].groups}]
        # One change moves a figure far less than luck does, so each game is made to bear on many.
        most = max(1, min(MOST_AT_ONCE, len(knobs) if bold else round(MIXED * len(knobs))))
        pile: list[int] = []
        probes: dict[Version, None] = {}
        for _ in range(min(MOST_PROBES, self._evidence.quick_games(share) // (4 if bold else 16))):
            probe = centre
            for _ in range(most // 2 + self._chance.roll(most - most // 2)):
                pile = pile or [*knobs, *pointed_at * 4]
                probe = self._nudged(probe, self._chance.draw(pile))
            probes[probe] = None
        self._evidence.screen(list(filter(self._versions.is_playable, probes)), share, alike=False)

    def _nudged(self, version: Version, knob: int) -> Version:
        """A small change may show nothing, so it often leaps: the more so, the further the knob can go."""
        now, stride = dict(version).get(knob, 0), self._versions.knobs[knob].stride
        others = [step for step in self._versions.steps(knob) if step != now]
        near = [step for step in others if stride / 2 < abs(step - now) <= stride]
        leaps = self._chance.roll(10) <= min(7, 1 + len(others) // stride)
        return moved(version, knob, self._chance.draw(others if leaps or not near else near))

    def _race(self, forecast: Forecast, runners: Sequence[Version], share: float) -> Version:
        """Successive halving, on the same seeds."""
        gaps = [self._evidence.gap(aim, forecast.centre).level for aim in range(len(self._aims))]

        def score(version: Version, caution: float) -> float:
            parts = zip(self._aims, forecast.beliefs(version), gaps, strict=True)
            expected = sum(
                aim.expected(level + gap, caution * variance) for aim, (level, variance), gap in parts
            )
            return expected + self._versions.price(version)

        left = list(dict.fromkeys(runners))
        for places in (RUNNERS, RUNNERS // 2, RUNNERS // 4):
            # Doubt is no reason to drop a runner, as more games will lessen it.
            left = sorted(left, key=lambda version: score(version, HOPEFUL))[:places]
            self._evidence.screen(left, share / 3)
        return min([forecast.centre, *left], key=lambda version: score(version, 1))

    def _prune(self, share: float) -> None:
        """Takes back each change that does not pay its price."""
        while self.best:
            share /= 2
            fewer = filter(self._versions.may_propose, (moved(self.best, knob, 0) for knob, _ in self.best))
            forecast = Forecast(self._evidence, self._versions, self.best)
            self.best = self._race(forecast, [self.best, *fewer], share)
            if self.best == forecast.centre:
                return
