"""What the tuner may change in a scene, and what makes a scene good."""

from collections.abc import Iterator
from typing import Annotated, Final

from facedown.core.text import listed
from facedown.core.tuning import Goals, Judge, Knob, Target, Trial, Tuning, per_cent, points
from facedown.games.pocket_party.cards import COLLECTION, FEARS
from facedown.games.pocket_party.view import Scenario


class SceneGoals(Goals, frozen=True):
    win: Annotated[int, per_cent("The party wins, per cent")] = 70
    within: Annotated[int, points("Give or take", "In points, either side of that.")] = 5


class SceneTuning(Tuning[Scenario, SceneGoals]):
    goals = SceneGoals
    noun = "scene"
    beyond = "the size of the party, or its counters and dice"

    def knobs(self, subject: Scenario) -> Iterator[Knob]:
        yield Knob("", "Successes needed", subject.successes, _near(subject.successes), [("successes",)])
        yield Knob("", "Draws allowed", subject.draws, _near(subject.draws), [("draws",)])
        yield _fear_cards(subject)
        yield Knob(
            "",
            "Shadow",
            int(subject.shadow),
            (0, 1),
            [("shadow",)],
            stored=bool,
            told=lambda shadow: "Add the Shadow" if shadow else "Take out the Shadow",
        )
        # What goes into the Stack from the party is the players' choice, and not the Guide's.
        heroes = range(max(subject.hero, len(COLLECTION)) + 1)
        yield Knob("", "Hero cards", subject.hero, heroes, [("hero",)], locked=True)
        helpers = range(max(0, subject.helpers - 3), min(subject.party, subject.helpers + 4))
        yield Knob("", "Helpers", subject.helpers, helpers, [("helpers",)], locked=True)

    def trials(self, subject: Scenario, goals: SceneGoals) -> Iterator[Trial]:
        wins = Target.around("wins for the party", "seats", "party", goals.win, goals.within)
        brevity = min(1, 4 / subject.draws)
        judges = [
            Judge("greedy", 100_000 * brevity),
            Judge("search:30", 6_000 * brevity**2, 0.3),
            Judge("search", 400 * brevity**2, 0.1),
        ]
        yield Trial("", [wins], judges, round(max(100, 400 * brevity**2)))


def _near(value: int) -> range:
    reach = max(4, value // 2)
    return range(max(1, value - reach), min(100, value + reach) + 1)


def _fear_cards(scene: Scenario) -> Knob:
    """The scene's own come first, so that they are the last to go."""
    fears, had = tuple(dict.fromkeys((*scene.fear, *FEARS))), len(scene.fear)

    def told(count: int) -> str:
        if count > had:
            return f"Fear cards: add {listed(fears[had:count])}"
        return f"Fear cards: take out {listed(fears[count:had])}"

    counts = range(len(fears) + 1)
    return Knob("", "Fear cards", had, counts, [("fear",)], stored=lambda count: fears[:count], told=told)


TUNING: Final = SceneTuning()
