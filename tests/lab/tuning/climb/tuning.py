from typing import Annotated

from facedown.core.tuning import Goals, Judge, Knob, Target, Trial, Tuning, per_cent


class ClimbGoals(Goals, frozen=True):
    win: Annotated[int, per_cent("Gets up, per cent")] = 70


class ClimbTuning(Tuning):
    goals, noun, beyond = ClimbGoals, "kit", "the wall"

    def knobs(self, subject):
        yield Knob("Climber", "Grip", subject.grip, range(11), [("grip",)])
        for thing in ("boots", "chalk", "hat"):
            value = getattr(subject, thing)
            yield Knob(thing.title(), "Quality", value, range(value - 1, value + 2), [(thing,)])

    def trials(self, subject, goals):
        wins = Target.around("climbs", "seats", "Seat 1", goals.win, 10)
        yield Trial("", [wins], [Judge("greedy", 3_000), Judge("search", 500, 0.8)], 200)


TUNING = ClimbTuning()
