"""Everything that anyone can do."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from facedown.core import Move, MovePast, Name, Role, Words
from facedown.core.cards import Card, Suit
from facedown.core.story import WriteNotes
from facedown.games.dramatic_action.options import LONGEST_CLOCK, Revealing
from facedown.games.dramatic_action.sheets import (
    MOST_NPCS,
    Copies,
    Effect,
    HandSize,
    MaxHp,
    Points,
    Reach,
    Soak,
)

# A character's choices in a fight. These are the only moves of an encounter.


class SetCard(Move, frozen=True):
    card: Card


class Attack(Move, frozen=True):
    target: Role


class Defend(Move, frozen=True):
    target: Role


class UsePower(Move, frozen=True):
    slot: int
    """Its place among the character's Powers, from 0."""
    target: Role | None = None
    """`None` where the Power leaves no choice of target."""


class Grasp(Move, frozen=True):
    pass


class Pass(Move, frozen=True):
    pass


class Pay(Move, frozen=True):
    """The extra card for a Power of another suit."""

    card: Card


class Discard(Move, frozen=True):
    """One card against incoming damage."""

    card: Card


class TakeDamage(Move, frozen=True):
    """Closes the discard window."""


Action: TypeAlias = Attack | Defend | UsePower | Grasp | Pass

# The course of a scene.


class OpenConflict(Move, frozen=True):
    pass


class StateGoal(Move, frozen=True):
    goal: Words = ""


class NoConflict(Move, frozen=True):
    pass


class Arbitrate(Move, frozen=True):
    pass


class Propose(Move, frozen=True):
    outcome: Words = ""


class Vote(Move, frozen=True):
    agree: bool


class SetClock(Move, frozen=True):
    seconds: Annotated[int, Meta(ge=0, le=LONGEST_CLOCK)]


class StartCombat(Move, frozen=True):
    pass


class SetForNpcs(Move, frozen=True):
    """Sets a random card for each NPC that has set none."""


class Reveal(Move, frozen=True):
    pass


class CarryOn(Move, frozen=True):
    """The Storyteller has resolved a Power that is only text."""


class EndScene(Move, frozen=True):
    pass


class Narrate(Move, frozen=True):
    words: Words = ""


# Characters.


class Enter(Move, frozen=True):
    who: Role


class SitOut(Move, frozen=True):
    who: Role


class StandingAnswer(Move, frozen=True):
    soak: Soak


class EditCharacter(Move, frozen=True):
    who: Role
    about: Words
    side: Name
    max_hp: MaxHp
    hand_size: HandSize


class NpcFields(Move, frozen=True):
    name: Name
    about: Words
    side: Name
    max_hp: MaxHp
    hand_size: HandSize
    soak: Soak
    hidden: bool


class EditNpc(NpcFields, frozen=True):
    who: Role


class PowerFields(Move, frozen=True):
    slot: int
    """One past the last adds a Power."""
    name: Name
    suit: Suit
    effect: Effect
    amount: Annotated[int, Meta(ge=0, le=99)]
    """0 stands for the value of the played card."""
    target: Reach
    text: Words
    remove: bool


class EditPower(PowerFields, frozen=True):
    who: Role


# The Storyteller overrules.

Gift: TypeAlias = Literal["damage", "block", "healing", "cards", "discards"]


class Deal(Move, frozen=True):
    targets: Annotated[tuple[Role, ...], Meta(min_length=1, max_length=100)]
    effect: Gift
    amount: Annotated[int, Meta(ge=1, le=999)]


class Correct(Move, frozen=True):
    who: Role
    hp: Points
    block: Points
    flinched: bool


class CorrectCard(Move, frozen=True):
    who: Role
    card: Card
    place: Literal["hand", "played"]


class NewHand(Move, frozen=True):
    who: Role


class Rest(Move, frozen=True):
    """Full HP and a full hand for everyone."""


class CancelDamage(Move, frozen=True):
    pass


class RestartRound(Move, frozen=True):
    pass


class SetRevealing(Move, frozen=True):
    reveal: Revealing


class Dismiss(Move, frozen=True):
    npcs: Annotated[tuple[Role, ...], Meta(min_length=1, max_length=MOST_NPCS)]


# Unseen preparation.


class SaveNpc(NpcFields, frozen=True):
    was: str
    """The saved NPC that this starts from, or nothing for a new one."""
    as_copy: bool


class SavePower(PowerFields, frozen=True):
    npc: str


class KeepNpc(Move, frozen=True):
    """Saves the sheet of an NPC who is in play."""

    who: Role


class SaveEncounter(Move, frozen=True):
    was: str
    name: Name
    npcs: Annotated[tuple[Words, ...], Meta(min_length=1, max_length=MOST_NPCS)]
    """Lines such as `Goblin x4`."""
    as_copy: bool


class ForgetNpc(Move, frozen=True):
    npc: str


class ForgetEncounter(Move, frozen=True):
    encounter: str


class BringIn(Move, frozen=True):
    npc: str
    count: Copies


class BringEncounter(Move, frozen=True):
    encounter: str


MOVES: tuple[type[Move], ...] = (
    *(SetCard, Attack, Defend, UsePower, Grasp, Pass, Pay, Discard, TakeDamage),
    *(OpenConflict, StateGoal, NoConflict, Arbitrate, Propose, Vote, SetClock, StartCombat),
    *(SetForNpcs, Reveal, CarryOn, EndScene, Narrate),
    *(Enter, SitOut, StandingAnswer, EditCharacter, EditNpc, EditPower),
    *(Deal, Correct, CorrectCard, NewHand, Rest, CancelDamage, RestartRound, SetRevealing, Dismiss),
    *(WriteNotes, SaveNpc, SavePower, KeepNpc, SaveEncounter, ForgetNpc, ForgetEncounter),
    *(BringIn, BringEncounter, MovePast),
)
