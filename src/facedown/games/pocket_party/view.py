"""The position as data. All of it is public, apart from the Guide's `Secrets`."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from facedown.core import Data, Role
from facedown.games.pocket_party.cards import Card, Fear, Outcome, outcome_of
from facedown.games.pocket_party.options import PartyOptions

Step: TypeAlias = Literal["heroes", "fear", "tension", "showdown", "friendship", "verdict"]
Ending: TypeAlias = Literal["won", "escalated", "defeated", "given_up"]
Counter: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Die: TypeAlias = Annotated[int, Meta(ge=2, le=20)]

MOST_PLAYERS = 8


class Fate(Data, frozen=True):
    fear: Fear
    die: int
    counter: int | None = 0
    """A card that has flipped to Grim has no counter."""


class Gift(Data, frozen=True):
    """What is written on the Opportunity or a Spark."""

    by: Role
    """Who made the Opportunity, or the ally who inspired the Spark."""
    words: str = ""


class Adventurer(Data, frozen=True):
    role: Role
    words: tuple[str, ...]
    """What is written on each card of the collection."""
    fates: tuple[Fate, ...]
    spark: Gift | None = None
    new_spark: Gift | None = None
    """A second Spark, on offer in place of the first."""
    present: bool = True

    @property
    def bright(self) -> list[Fate]:
        return [fate for fate in self.fates if fate.counter is not None]

    @property
    def defeated(self) -> bool:
        return not self.bright

    @property
    def strongest(self) -> Fear:
        return max(self.fates, key=lambda fate: fate.die).fear

    def fate(self, fear: Fear) -> Fate:
        return next(fate for fate in self.fates if fate.fear == fear)


class Scene(Data, frozen=True):
    number: int = 1
    goal: str = ""
    escalation: int = 0
    threat: str = ""
    """What the Tension or the Crisis is."""
    failed: tuple[str, ...] = ()
    """The latest immediate goals that failed, and cannot be tried again."""


class Roll(Data, frozen=True):
    fear: Fear
    die: int
    counter: int
    number: int
    flipped: bool


class Draw(Data, frozen=True):
    dealer: Role
    scene: int
    action: str = ""
    step: Step = "heroes"
    cards: tuple[Card, ...] = ()
    """The Stack. The forced cards are listed here only once two cards are turned."""
    reasons: tuple[tuple[Role, str], ...] = ()
    shown: tuple[Card, ...] = ()
    """The two cards turned, in the order in which they inspire the story."""
    raised: tuple[tuple[Role, Fear], ...] = ()
    picking: tuple[Role, ...] = ()
    """Who has still to say which counter the Tension raises."""
    faced: bool = False
    rolls: tuple[Roll, ...] = ()
    ally: Role | None = None
    """Whose card brought a friendship moment or a Spark."""
    escalation: int = 0
    """The step of the ladder that this draw brought, if any."""
    told: tuple[str, ...] = ()
    """The cues that have been narrated."""

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.shown) if self.shown else None

    @property
    def succeeded(self) -> bool:
        return self.faced or self.outcome == "triumph"


class Plan(Data, frozen=True):
    """A scene that the Guide has prepared."""

    number: int
    goal: str
    notes: str = ""
    trouble: tuple[Card, ...] = ()


class Secrets(Data, frozen=True):
    notes: str = ""
    plans: tuple[Plan, ...] = ()
    in_play: int | None = None
    """The number of the plan that the scene came from."""

    def plan(self, number: int | None) -> Plan | None:
        return next((plan for plan in self.plans if plan.number == number), None)


class Scenario(Data, frozen=True):
    """A scene with a stated end: `successes` are needed within `draws` draws."""

    hero: Annotated[int, Meta(ge=0, le=6)] = 3
    """How many of their own cards the Dealer puts in. A sixth is a Spark that they begin with."""
    fear: tuple[Fear, ...] = ("skull", "puzzle")
    shadow: bool = False
    successes: Annotated[int, Meta(ge=1, le=100)] = 2
    draws: Annotated[int, Meta(ge=1, le=100)] = 3
    counters: tuple[Counter, Counter, Counter] = (0, 0, 0)
    dice: tuple[Die, Die, Die] = (8, 6, 4)
    """Both are in the order skull, puzzle, heart. Each further Adventurer has them one place along."""
    party: Annotated[int, Meta(ge=1, le=100)] = 1
    """How many Adventurers take turns as Dealer."""
    helpers: Annotated[int, Meta(ge=0, le=99)] = 0
    """How many of the others lend a card, while so many are standing."""


class Script(Data, frozen=True):
    """How far a scenario has come."""

    scenario: Scenario
    dealer: Role = 0
    draws: int = 0
    successes: int = 0


class PartyView(Data, frozen=True):
    options: PartyOptions
    party: tuple[Adventurer, ...]
    episode: int
    scene: Scene
    ended: Ending | None
    """How the scene before this one ended, until the next draw is called."""
    opportunity: Gift | None
    new_opportunity: Gift | None
    """A second Opportunity, on offer in place of the first."""
    draw: Draw | None
    last: Draw | None
    """The draw before, which can be narrated until two more cards are turned."""
    asked: tuple[tuple[Role, int], ...]
    secrets: Secrets | None
    script: Script | None = None
