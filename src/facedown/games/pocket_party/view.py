"""A position as plain data. All of it is public, apart from the Guide's `Secrets`."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Final, Literal, Self, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import Data, Names, Role, Words, option
from facedown.core.text import counted
from facedown.games.pocket_party.cards import COLLECTION, FEARS, VIRTUES, Card, Fear, Outcome, outcome_of
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.theme import HOUSE_DICE, Die, Theme

MOST_PLAYERS: Final = 8
MOST_TYPED: Final = 999
"""The highest counter that anyone can type in."""
MOST_PLANS: Final = 20
MOST_DRAWS: Final = 100

Step: TypeAlias = Literal["heroes", "fear", "tension", "showdown", "friendship", "verdict"]
"""What a draw waits for: the Dealer's Hero cards, the Guide's Fear cards, the Tension's picks, the Dealer's
choice in a Showdown or between two friends, or the Guide's word on whether a last success won the scene."""
Ending: TypeAlias = Literal["won", "escalated", "defeated", "given_up"]
Counter: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_TYPED)]


class Fate(Data, frozen=True):
    fear: Fear
    die: int
    counter: int | None = 0
    """A card that has flipped to Grim has no counter."""

    def __str__(self) -> str:
        return f"{self.fear} {'Grim' if self.counter is None else self.counter}"


class Inscription(Data, frozen=True):
    """What is written on the Opportunity or a Spark."""

    by: Role
    """Who made the Opportunity, or the ally who inspired the Spark."""
    words: str = ""

    def caption(self, card: Literal["opportunity", "spark"], names: Names) -> str:
        """Its words, or whom it came from while it is still blank."""
        return self.words or f"{'Made' if card == 'opportunity' else 'Inspired'} by {names[self.by]}"


class Adventurer(Data, frozen=True):
    role: Role
    words: tuple[str, ...]
    """What is written on each card of the collection."""
    fates: tuple[Fate, ...]
    spark: Inscription | None = None
    new_spark: Inscription | None = None
    """A second Spark, on offer in place of the first."""
    present: bool = True

    @property
    def collection(self) -> list[Card]:
        return [Card(kind, self.role) for kind in COLLECTION]

    @property
    def bright(self) -> list[Fate]:
        return [fate for fate in self.fates if fate.counter is not None]

    @property
    def grim(self) -> tuple[Fear, ...]:
        return tuple(fate.fear for fate in self.fates if fate.counter is None)

    @property
    def typed_counters(self) -> tuple[int, int, int]:
        """As a form or a file holds them, with 0 for a Grim card."""
        skull, puzzle, heart = (min(fate.counter or 0, MOST_TYPED) for fate in self.fates)
        return skull, puzzle, heart

    @property
    def defeated(self) -> bool:
        return not self.bright

    @property
    def standing(self) -> bool:
        """Whether they can take part in a draw."""
        return self.present and not self.defeated

    @property
    def strongest(self) -> Fear:
        return max(self.fates, key=lambda fate: fate.die).fear

    @property
    def dice(self) -> tuple[int, ...]:
        return tuple(fate.die for fate in self.fates)

    def fate(self, fear: Fear) -> Fate:
        return next(fate for fate in self.fates if fate.fear == fear)

    def with_sheet(self, words: tuple[str, ...], dice: Iterable[int]) -> Self:
        fates = (replace(fate, die=die) for fate, die in zip(self.fates, dice, strict=True))
        return replace(self, words=words, fates=tuple(fates))

    def with_sheet_of(self, other: Self) -> Self:
        return self.with_sheet(other.words, other.dice)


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
    opportunity: str = ""
    """What was written on the Opportunity that this draw used up."""
    overruled: tuple[tuple[Role, Fear], ...] = ()
    """Those of `raised` whose counters the Guide has corrected since."""

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.shown) if self.shown else None

    @property
    def succeeded(self) -> bool:
        return self.faced or self.outcome == "triumph"

    @property
    def allies(self) -> list[Role]:
        """The helpers whose cards were turned."""
        return [card.owner for card in self.shown if card.is_hero and card.owner != self.dealer]

    def cards_of(self, role: Role) -> list[Card]:
        return [card for card in self.cards if card.owner == role]


# A scenario's parts, which the odds of a scene ask for too.
HeroCards: TypeAlias = Annotated[
    int, option("Hero cards", hint="The Dealer’s own. A sixth is a Spark.", least=0, most=len(COLLECTION) + 1)
]
FearCards: TypeAlias = Annotated[tuple[Fear, ...], option("Fear cards", {f: f.title() for f in FEARS})]
WithShadow: TypeAlias = Annotated[bool, option("The Shadow is in every Stack")]
Successes: TypeAlias = Annotated[int, option("Successes needed", least=1, most=MOST_DRAWS)]
Draws: TypeAlias = Annotated[int, option("Draws allowed", least=1, most=MOST_DRAWS)]
PartySize: TypeAlias = Annotated[int, option("Adventurers", hint="They deal in turn.", least=1, most=100)]
Helpers: TypeAlias = Annotated[
    int, option("Helpers", hint="Each lends a card to every Stack.", least=0, most=99)
]

_FOR_THE_REST: Final = "For skull, puzzle and heart. Adventurers who come from a table bring their own."
Counters: TypeAlias = Annotated[tuple[Counter, Counter, Counter], option("Counters", hint=_FOR_THE_REST)]
OwnDice: TypeAlias = Annotated[tuple[Die, Die, Die] | None, option("Dice", hint="If not the pack’s own.")]

# A prepared scene need not say what wins it.
LEFT_OPEN: Final = "0 leaves it to the Guide."
StatedSuccesses: TypeAlias = Annotated[
    int, option("Successes needed", hint=LEFT_OPEN, least=0, most=MOST_DRAWS)
]
StatedDraws: TypeAlias = Annotated[int, option("Draws allowed", hint=LEFT_OPEN, least=0, most=MOST_DRAWS)]


class StartingFates(Data, frozen=True):
    """One Adventurer's Fate cards as a scenario begins, in the order skull, puzzle, heart."""

    counters: Annotated[tuple[Counter, Counter, Counter], option("Counters")] = (0, 0, 0)
    dice: OwnDice = None
    grim: Annotated[tuple[Fear, ...], Meta(max_length=len(FEARS)), option("Grim cards", VIRTUES)] = ()

    @classmethod
    def of(cls, adventurer: Adventurer) -> Self:
        skull, puzzle, heart = adventurer.fates
        return cls(adventurer.typed_counters, (skull.die, puzzle.die, heart.die), adventurer.grim)

    def fates(self, theme: Theme) -> tuple[Fate, ...]:
        parts = zip(FEARS, self.dice or theme.dice, self.counters, strict=True)
        return tuple(Fate(fear, die, None if fear in self.grim else counter) for fear, die, counter in parts)


Party: TypeAlias = Annotated[tuple[Annotated[StartingFates, option("Adventurer")], ...], Meta(max_length=100)]


class Scenario(Data, frozen=True):
    """A scene with a stated end: `successes` are needed within `draws` draws."""

    later_fields: ClassVar = ("adventurers", "name")

    hero: HeroCards = 3
    fear: FearCards = ("skull", "puzzle")
    shadow: WithShadow = False
    successes: Successes = 2
    draws: Draws = 3
    counters: Counters = (0, 0, 0)
    dice: Annotated[tuple[Die, Die, Die], option("Dice", hint=_FOR_THE_REST)] = HOUSE_DICE
    """Each further Adventurer has the counters and the dice one place along."""
    party: PartySize = 1
    helpers: Helpers = 0
    adventurers: Party = ()
    """The first of the party, each as they are. `counters` and `dice` are for the rest."""
    name: Annotated[Words, option("Name")] = ""


class Assumed(Data, frozen=True):
    """What a prepared scene tells the lab besides its Trouble and its target: the rest of a `Scenario`."""

    hero: HeroCards = 3
    party: PartySize = 3
    helpers: Helpers = 1
    counters: Counters = (0, 0, 0)
    dice: OwnDice = None
    adventurers: Annotated[Party, option("Adventurers with fear and dice of their own")] = ()


class Plan(Data, frozen=True):
    """A scene that the Guide has prepared."""

    number: int
    goal: str
    notes: str = ""
    trouble: tuple[Card, ...] = ()
    adventure: str = ""
    """The name of the pack's adventure that it came from."""
    successes: int = 0
    draws: int = 0
    lab: Assumed | None = None

    @property
    def target(self) -> str:
        """`3 successes within 5 draws`, or as much of that as is stated."""
        needed = counted(self.successes, "success", "successes") if self.successes else ""
        return f"{needed} within {counted(self.draws, 'draw')}".strip() if self.draws else needed

    def __str__(self) -> str:
        return f"{self.number}. {self.goal}"


class Library(Data, frozen=True):
    plans: tuple[Plan, ...] = ()
    highest_deleted: int = 0
    """No number is given out twice, or a rewind could put a new plan in play in place of an old one."""

    def plan(self, number: int | None) -> Plan | None:
        return next((plan for plan in self.plans if plan.number == number), None)


class Secrets(Data, frozen=True):
    """The Guide's notes and library, as the Guide sees them."""

    notes: str = ""
    plans: tuple[Plan, ...] = ()
    in_play: int | None = None
    """The number of the plan that the scene came from."""
    played: tuple[int, ...] = ()
    """The plans whose scenes have ended."""
    highest_deleted: int = 0

    def status(self, plan: Plan) -> str:
        return "In play" if plan.number == self.in_play else "Played" if plan.number in self.played else ""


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
    opportunity: Inscription | None
    new_opportunity: Inscription | None
    """A second Opportunity, on offer in place of the first."""
    draw: Draw | None
    last: Draw | None
    """The draw before, which can be narrated until two more cards are turned."""
    asked: tuple[tuple[Role, int], ...]
    """How many questions each role has been asked."""
    secrets: Secrets | None
    script: Script | None = None
