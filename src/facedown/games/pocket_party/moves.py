"""All that the Adventurers and the Guide can do."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from facedown.core import Move, MovePast, Notes, Role, Words
from facedown.core.story import WriteNotes
from facedown.games.pocket_party.cards import Card, Fear, Kind
from facedown.games.pocket_party.view import Counter

Subject: TypeAlias = Literal["goal", "threat", "action", "reason", "opportunity", "spark"]
Topic: TypeAlias = Literal[
    "showdown", "success", "failure", "opportunity", "escalation", "friendship", "spark", "fate", "defeat"
]
Dice: TypeAlias = Literal["8,6,4", "8,4,6", "6,8,4", "6,4,8", "4,8,6", "4,6,8"]


# An Action draw


class Call(Move, frozen=True):
    dealer: Role
    action: Words = ""


class Add(Move, frozen=True):
    card: Card


class Remove(Move, frozen=True):
    """Takes one's own card back. The Guide may send anybody's back."""

    card: Card


class Ready(Move, frozen=True):
    """The Dealer passes the Stack to the Guide."""


class AddPlanned(Move, frozen=True):
    """The Guide adds all the Trouble cards that were prepared for this scene."""


class Turn(Move, frozen=True):
    """Shuffles the Stack and turns two cards."""


class Pick(Move, frozen=True):
    """Says which counter the Tension raises."""

    fear: Fear


class Face(Move, frozen=True):
    pass


class BackDown(Move, frozen=True):
    pass


class Befriend(Move, frozen=True):
    ally: Role


# Between draws


class Grant(Move, frozen=True):
    """Success with no draw."""

    who: Role
    action: Words = ""


class UseOpportunity(Move, frozen=True):
    """Uses it with no draw."""


class Keep(Move, frozen=True):
    card: Literal["opportunity", "spark"]
    which: Literal["old", "new"]


class EndScene(Move, frozen=True):
    won: bool


class EndEpisode(Move, frozen=True):
    reset: bool = True


# Words, which never hold up play


class Narrate(Move, frozen=True):
    topic: Topic
    words: Words = ""


class Swap(Move, frozen=True):
    """Changes which of the two cards inspires what."""


class Describe(Move, frozen=True):
    subject: Subject
    words: Words = ""


class EditSheet(Move, frozen=True):
    who: Role
    character_1: Words
    character_2: Words
    character_3: Words
    backpack: Words
    avatar: Words
    dice: Dice


# The Guide's overrides


class Cancel(Move, frozen=True):
    pass


class PutIn(Move, frozen=True):
    """Adds a Hero card on its owner's behalf."""

    card: str


class ChooseCards(Move, frozen=True):
    first: str
    second: str


class Correct(Move, frozen=True):
    who: Role
    skull: Counter = 0
    puzzle: Counter = 0
    heart: Counter = 0
    grim: tuple[Fear, ...] = ()
    spark: bool = False


class CorrectScene(Move, frozen=True):
    escalation: Annotated[int, Meta(ge=0, le=2)]
    opportunity: bool
    failed: Annotated[tuple[Words, ...], Meta(max_length=12)] = ()


class ResetFear(Move, frozen=True):
    """Clears everyone's counters, Grim cards and defeat."""


# The Guide's preparation


class Prepare(Move, frozen=True):
    plan: int | None
    """The plan to rewrite, or `None` for a new one."""
    goal: Words
    notes: Notes = ""
    trouble: tuple[Kind, ...] = ()


class UsePlan(Move, frozen=True):
    plan: int
    how: Literal["play", "copy", "delete"]


GUIDE_ONLY: Final = (
    *(Call, AddPlanned, Turn, Grant, EndScene, EndEpisode),
    *(MovePast, Cancel, PutIn, ChooseCards, Correct, CorrectScene, ResetFear),
    *(WriteNotes, Prepare, UsePlan),
)
MOVES: Final = (
    *(Add, Remove, Ready, Pick, Face, BackDown, Befriend, UseOpportunity, Keep),
    *(Narrate, Swap, Describe, EditSheet),
    *GUIDE_ONLY,
)
