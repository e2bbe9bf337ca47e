"""What happens. An `hp` of `None` belongs to an NPC whose HP is hidden."""

from typing import ClassVar, Literal

from facedown.core import Private, Public, Role
from facedown.core.cards import Card
from facedown.games.dramatic_action.moves import Gift
from facedown.games.dramatic_action.options import Revealing
from facedown.games.dramatic_action.sheets import Power, Soak

# A fight.


class RoundBegan(Public, frozen=True):
    round: int


class Revealed(Public, frozen=True):
    reveals: ClassVar[bool] = True
    cards: tuple[tuple[Role, Card | None], ...]
    """In initiative order."""


class Disclosed(Public, frozen=True):
    """Tied actions are made known, or something is learnt of hidden HP or Powers."""

    reveals: ClassVar[bool] = True
    who: tuple[Role, ...]


class Attacked(Public, frozen=True):
    who: Role
    target: Role
    amount: int


class Defended(Public, frozen=True):
    who: Role
    target: Role
    amount: int


class UsedPower(Public, frozen=True):
    who: Role
    power: Power
    targets: tuple[Role, ...]
    amount: int
    off_suit: bool


class Grasped(Public, frozen=True):
    who: Role


class Passed(Public, frozen=True):
    who: Role


class Paid(Public, frozen=True):
    reveals: ClassVar[bool] = True
    who: Role
    card: Card


class Fizzled(Public, frozen=True):
    """A Power of another suit was not paid for."""

    who: Role


class Blocked(Public, frozen=True):
    who: Role
    amount: int


class Discarded(Public, frozen=True):
    reveals: ClassVar[bool] = True
    who: Role
    card: Card
    damage_left: int


class Hurt(Public, frozen=True):
    who: Role
    amount: int
    hp: int | None


class Flinched(Public, frozen=True):
    who: Role


class Defeated(Public, frozen=True):
    who: Role


class Healed(Public, frozen=True):
    who: Role
    hp: int | None


class Drew(Public, frozen=True):
    reveals: ClassVar[bool] = True
    who: Role
    count: int


class LostCards(Public, frozen=True):
    reveals: ClassVar[bool] = True
    who: Role
    cards: tuple[Card, ...]


class FightEnded(Public, frozen=True):
    winner: str | None


# The course of a scene.


class ConflictOpened(Public, frozen=True):
    pass


class GoalStated(Public, frozen=True):
    who: Role
    goal: str


class ConflictDropped(Public, frozen=True):
    pass


class ArbitrationOpened(Public, frozen=True):
    seconds: int


class Proposed(Public, frozen=True):
    who: Role
    outcome: str


class Voted(Public, frozen=True):
    who: Role
    agree: bool


class Agreed(Public, frozen=True):
    outcome: str


class ClockSet(Public, frozen=True):
    seconds: int


class CombatBegan(Public, frozen=True):
    after_arbitration: bool


class PowerResolved(Public, frozen=True):
    pass


class SceneEnded(Public, frozen=True):
    scene: int
    recovered: tuple[Role, ...]


class Narrated(Public, frozen=True):
    who: Role
    words: str


# Characters.


class Entered(Public, frozen=True):
    who: tuple[Role, ...]
    next_round: bool


class Withdrew(Public, frozen=True):
    who: Role
    for_now: bool
    """They sit out, rather than leave the story."""


class Dismissed(Public, frozen=True):
    names: tuple[str, ...]


class Edited(Public, frozen=True):
    by: Role
    who: Role
    change: str
    """Empty where the details are hidden."""


class StandingAnswerSet(Public, frozen=True):
    who: Role
    soak: Soak


# The Storyteller overrules, and prepares.


class MovedPast(Public, frozen=True):
    who: Role
    choice: Literal["set", "pass", "pay", "discard", "vote"]


class Dealt(Public, frozen=True):
    targets: tuple[Role, ...]
    effect: Gift
    amount: int


class Corrected(Public, frozen=True):
    who: Role
    hp: int | None
    block: int
    flinched: bool


class CardCorrected(Public, frozen=True):
    who: Role
    played: Card | None
    """`None` for a card in the hand, which only `CardGiven` names."""


class CardGiven(Private, frozen=True):
    who: Role
    card: Card


class HandReplaced(Public, frozen=True):
    reveals: ClassVar[bool] = True
    who: Role


class Rested(Public, frozen=True):
    pass


class DamageCancelled(Public, frozen=True):
    pass


class RoundRestarted(Public, frozen=True):
    pass


class RevealingSet(Public, frozen=True):
    reveal: Revealing


class Prepared(Private, frozen=True):
    name: str
    forgotten: bool = False
