"""A pack's adventures, and how their scenes become the Guide's plans and the lab's scenarios."""

from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import asdict, replace

from facedown.core import Data, Name, Notes, Words, option
from facedown.games.pocket_party import samples
from facedown.games.pocket_party.cards import FEARS, SHADOW, Card
from facedown.games.pocket_party.theme import Theme
from facedown.games.pocket_party.view import (
    MOST_DRAWS,
    MOST_PLANS,
    Assumed,
    FearCards,
    Plan,
    Scenario,
    StatedDraws,
    StatedSuccesses,
    WithShadow,
)

UNNAMED: Final = "Loose scenes"
"""The adventure of scenes that came from none."""


class PreparedScene(Data, frozen=True):
    goal: Annotated[Words, option("Goal", hint="The players see this when the Guide brings the scene in.")]
    notes: Annotated[Notes, option("Notes", hint="For the Guide alone.")] = ""
    fear: Annotated[FearCards, Meta(max_length=len(FEARS))] = ()
    shadow: WithShadow = False
    successes: StatedSuccesses = 0
    draws: StatedDraws = 0
    lab: Annotated[Assumed | None, option("What the lab assumes")] = None

    @classmethod
    def of_plan(cls, plan: Plan) -> Self:
        fear = tuple(fear for fear in FEARS if Card(fear) in plan.trouble)
        return cls(plan.goal, plan.notes, fear, SHADOW in plan.trouble, plan.successes, plan.draws, plan.lab)

    def as_plan(self, number: int, adventure: str) -> Plan:
        trouble = tuple(sorted([*map(Card, self.fear), *[SHADOW] * self.shadow]))
        adventure = "" if adventure == UNNAMED else adventure
        goal = self.goal.strip()
        return Plan(number, goal, self.notes, trouble, adventure, self.successes, self.draws, self.lab)

    def as_scenario(self, theme: Theme) -> Scenario:
        """What the scene leaves unsaid is as in the sample."""
        usual = replace(samples.SCENARIO, dice=theme.dice)
        lab = {name: value for name, value in asdict(self.lab or Assumed()).items() if value is not None}
        successes = self.successes or min(usual.successes, self.draws or usual.draws)
        draws = self.draws or min(successes + usual.draws - usual.successes, MOST_DRAWS)
        return replace(
            usual, name=self.goal, fear=self.fear, shadow=self.shadow, successes=successes, draws=draws, **lab
        )

    def with_scenario(self, scenario: Scenario, theme: Theme) -> Self:
        lab = Assumed(*(getattr(scenario, name) for name in Assumed.__struct_fields__))
        lab = replace(lab, dice=None) if lab.dice == theme.dice else lab
        return replace(
            self,
            fear=scenario.fear,
            shadow=scenario.shadow,
            successes=scenario.successes,
            draws=scenario.draws,
            lab=None if lab == Assumed() else lab,
        )


class Adventure(Data, frozen=True):
    name: Annotated[Name, option("Name")]
    scenes: Annotated[
        tuple[Annotated[PreparedScene, option("Scene")], ...], Meta(max_length=MOST_PLANS), option("Scenes")
    ] = ()
