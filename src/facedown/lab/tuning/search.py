"""Looks for the version with the least distance from the goals plus price.

In each round the quick bot surveys versions near the best so far, a forecast picks the likeliest, and those
race. The slower bots then play the winner, to learn how the quick bot misjudges versions like it.
"""

from collections.abc import Sequence
from math import sqrt
from typing import Final

from facedown.core import SeededChance
from facedown.lab.tuning.aims import distance
from facedown.lab.tuning.evidence import UNKNOWN, Evidence
from facedown.lab.tuning.forecast import Forecast
from facedown.lab.tuning.versions import ORIGINAL, Version, Versions, moved

REACHES: Final = (3, 3, 3, 2, 2, 1)
"""How many knobs each round may move. The last stay near to what the slower bots have played."""
LOOKS: Final = (0.1, 0.12, 0.18)
"""The shares of the slower bots' games that go to the original, until it is clear that it misses a goal."""

# Shares of the quick bot's games.
FOR_A_LOOK: Final = 0.015
FOR_PRUNING: Final = 0.1
FOR_ADVICE: Final = 0.1

MOST_PROBES: Final = 160
RUNNERS: Final = 12
BEAM: Final = 6


class Search:
    def __init__(self, evidence: Evidence, versions: Versions, seed: int) -> None:
        self._evidence, self._versions = evidence, versions
        self._chance = SeededChance(f"tuning {seed}")
        self._aims = evidence.aims
        self._quick_left = 1 - FOR_ADVICE * (versions.free != versions.movable)
        self._slow_left = 1.0
        self.best = ORIGINAL

    def run(self) -> None:
        if self._original_will_do() or not self._versions.free:
            return
        leaders = [ORIGINAL]
        quick = (self._quick_left - FOR_PRUNING) / len(REACHES)
        for reach in REACHES:
            self.best = self._round(self.best, self._versions.free, reach, quick, leaders)
            leaders.append(self.best)
            self._evidence.check(self.best, self._slow_left / len(REACHES))
        # With all that the slower bots have said, one last small step, and then only steps back.
        self.best = self._round(self.best, self._versions.free, 1, FOR_PRUNING / 2, leaders, survey=0)
        self._prune(FOR_PRUNING / 2)

    def wanted_locks(self) -> list[int]:
        """The locked knobs that it would move, if moving them would halve the distance from the goals."""
        versions, freed = self._versions, self.best
        if versions.free == versions.movable:
            return []
        for _ in range(2):
            freed = self._round(freed, versions.movable, max(REACHES), FOR_ADVICE / 2, [self.best])
        helps = self._distance(freed) < self._distance(self.best) / 2
        return [knob for knob, _ in freed if helps and knob not in versions.free]

    def _original_will_do(self) -> bool:
        evidence = self._evidence
        for share in LOOKS:
            evidence.screen([ORIGINAL], FOR_A_LOOK)
            evidence.check(ORIGINAL, share)
            self._quick_left -= FOR_A_LOOK
            self._slow_left -= share
            for place, aim in enumerate(self._aims):
                if evidence.quick(place, ORIGINAL) != UNKNOWN:
                    self._aims[place] = aim.settled(aim.value(evidence.belief(place, ORIGINAL).level))
            if self._misses(ORIGINAL) > 2:
                return False
        return self._misses(ORIGINAL) < 0.5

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
        self,
        centre: Version,
        knobs: Sequence[int],
        reach: int,
        share: float,
        rivals: Sequence[Version],
        survey: float = 0.5,
    ) -> Version:
        self._survey(centre, knobs, share * survey)
        forecast = Forecast(self._evidence, self._versions, centre)
        runners = [centre, *rivals, *self._likeliest(forecast, knobs, reach)]
        return self._race(forecast, runners, share * (1 - survey))

    def _survey(self, centre: Version, knobs: Sequence[int], share: float) -> None:
        # A figure that misses its goal points at its owner, as a dead card does at itself.
        suspects = {
            aim.target.owner
            for place, aim in enumerate(self._aims)
            if aim.target.owner and aim.distance(aim.value(self._evidence.belief(place, centre).level))
        }
        all_knobs = self._versions.knobs
        pointed_at = [k for k in knobs if suspects & {all_knobs[k].owner, *all_knobs[k].groups}]
        pile: list[int] = []
        probes: dict[Version, None] = {}
        for _ in range(min(MOST_PROBES, self._evidence.quick_games(share) // 12)):
            probe = centre
            for _ in range(self._chance.roll(max(2, min(6, len(knobs) // 8)))):
                pile = pile or [*knobs, *pointed_at * 4]
                probe = self._nudged(probe, self._chance.draw(pile))
            probes[probe] = None
        self._evidence.screen(list(filter(self._versions.is_playable, probes)), share, alike=False)

    def _nudged(self, version: Version, knob: int) -> Version:
        """Mostly by one small change. A knob with far to go often leaps, since a step may show nothing."""
        now, stride = dict(version).get(knob, 0), self._versions.knobs[knob].stride
        others = [step for step in self._versions.steps(knob) if step != now]
        near = [step for step in others if stride / 2 < abs(step - now) <= stride]
        leaps = self._chance.roll(10) <= min(6, len(others) // stride - 2)
        return moved(version, knob, self._chance.draw(others if leaps or not near else near))

    def _likeliest(self, forecast: Forecast, knobs: Sequence[int], reach: int) -> list[Version]:
        """A beam search on the forecast. It gives some for each number of knobs moved."""
        aims, versions, centre = self._aims, self._versions, forecast.centre
        at = dict(centre)
        effects = {
            knob: {
                step: forecast.effect(knob, step) for step in versions.steps(knob) if step != at.get(knob, 0)
            }
            for knob in knobs
        }
        start = [
            b.level + self._evidence.gap(aim, centre).level for aim, b in enumerate(forecast.beliefs(centre))
        ]
        beam: list[tuple[Version, list[float]]] = [(centre, start)]
        found: list[Version] = []
        for _ in range(reach):
            reached: dict[Version, tuple[float, list[float], dict[int, float]]] = {}
            for version, levels in beam:
                parts = [aim.distance(aim.value(level)) for aim, level in zip(aims, levels, strict=True)]
                whole, steps = sum(parts), dict(version)
                for knob in (knob for knob in knobs if steps.get(knob, 0) == at.get(knob, 0)):
                    scores = {
                        step: versions.price(moved(version, knob, step))
                        + sum(
                            aims[a].distance(aims[a].value(levels[a] + e)) - parts[a]
                            for a, e in effect.items()
                        )
                        for step, effect in effects[knob].items()
                    }
                    for step in sorted(scores, key=scores.__getitem__)[:2]:
                        reached[moved(version, knob, step)] = (
                            whole + scores[step],
                            levels,
                            effects[knob][step],
                        )
            beam = []
            for version in sorted(reached, key=lambda each: reached[each][0]):
                if len(beam) < max(BEAM, RUNNERS // reach) and versions.is_playable(version):
                    _, levels, effect = reached[version]
                    beam.append((version, [level + effect.get(a, 0) for a, level in enumerate(levels)]))
            found += [version for version, _ in beam]
        return found

    def _race(self, forecast: Forecast, runners: Sequence[Version], share: float) -> Version:
        """Successive halving, on the same seeds."""
        aims = range(len(self._aims))
        gaps = [self._evidence.gap(aim, forecast.centre).level for aim in aims]

        def score(version: Version) -> float:
            levels = (belief.level + gap for belief, gap in zip(forecast.beliefs(version), gaps, strict=True))
            return distance(self._aims, levels) + self._versions.price(version)

        left = sorted(dict.fromkeys(runners), key=score)
        for places in (RUNNERS, RUNNERS // 2, RUNNERS // 4):
            left = left[:places]
            self._evidence.screen(left, share / 3)
            left = sorted(dict.fromkeys([*left, forecast.centre]), key=score)
        return left[0]

    def _prune(self, share: float) -> None:
        """Takes back each change that does not pay its price."""
        while self.best:
            share /= 2
            fewer = filter(self._versions.is_playable, (moved(self.best, knob, 0) for knob, _ in self.best))
            forecast = Forecast(self._evidence, self._versions, self.best)
            self.best = self._race(forecast, [self.best, *fewer], share)
            if self.best == forecast.centre:
                return
