"""The versions that a forecast likes best, found by a beam search."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import Final

from facedown.lab.tuning.aims import Belief
from facedown.lab.tuning.evidence import Evidence
from facedown.lab.tuning.forecast import Forecast
from facedown.lab.tuning.versions import Version, Versions, moved

RUNNERS: Final = 12
BEAM: Final = 6
HOPEFUL: Final = 0.3
"""How much of the doubt about a version counts against it, while it can still be played to find out."""


def likeliest(
    forecast: Forecast, evidence: Evidence, versions: Versions, knobs: Sequence[int], reach: int
) -> Iterator[Version]:
    """Some for each number of knobs moved, up to `reach`."""
    aims, centre = evidence.aims, forecast.centre
    at = dict(centre)
    effects = {
        knob: {
            step: forecast.effect(knob, step)
            for step in versions.steps(knob)
            if 0 < abs(step - at.get(knob, 0)) <= (versions.knobs[knob].stride if reach == 1 else inf)
        }
        for knob in knobs
    }

    def added(beliefs: list[Belief], effect: Mapping[int, Belief]) -> dict[int, Belief]:
        return {
            aim: Belief(beliefs[aim].level + level, beliefs[aim].variance + HOPEFUL * variance)
            for aim, (level, variance) in effect.items()
        }

    start = enumerate(forecast.beliefs(centre))
    beam = [(centre, [Belief(level + evidence.gap(aim, centre).level, 0) for aim, (level, _) in start])]
    for _ in range(reach):
        reached: dict[Version, tuple[float, list[Belief], dict[int, Belief]]] = {}
        for version, beliefs in beam:
            parts = [aim.expected(*belief) for aim, belief in zip(aims, beliefs, strict=True)]
            whole, steps = sum(parts), dict(version)
            for knob in (knob for knob in knobs if steps.get(knob, 0) == at.get(knob, 0)):
                scores = {
                    step: versions.price(moved(version, knob, step))
                    + sum(
                        aims[aim].expected(*new) - parts[aim] for aim, new in added(beliefs, effect).items()
                    )
                    for step, effect in effects[knob].items()
                }
                for step in sorted(scores, key=scores.__getitem__)[:2]:
                    reached[moved(version, knob, step)] = whole + scores[step], beliefs, effects[knob][step]
        beam = []
        for version in sorted(reached, key=lambda each: reached[each][0]):
            if len(beam) < max(BEAM, RUNNERS // reach) and versions.may_propose(version):
                _, beliefs, effect = reached[version]
                new = added(beliefs, effect)
                beam.append((version, [new.get(aim, belief) for aim, belief in enumerate(beliefs)]))
                yield version
