"""All that a player or the Judge can do."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from facedown.core import Move, MovePast, Name, Role, Words
from facedown.core.cards import Card
from facedown.core.piles import MoveCard, Reshuffle
from facedown.core.story import WriteNotes
from facedown.games.bonus_draws.view import Kind

Lines = Annotated[tuple[Name, ...], Meta(max_length=12)]


class Prepare(Move, frozen=True):
    """The Judge starts on a check for a character, or turns the one in preparation to them."""

    who: Role


class Describe(Move, frozen=True):
    task: Words


class Pose(Move, frozen=True):
    """The check takes its task and complications from one of the Judge's challenges."""

    name: str


class Add(Move, frozen=True):
    """The Judge names a Bonus or a Penalty, or a player offers one of their traits."""

    kind: Kind
    name: Name


class Strike(Move, frozen=True):
    kind: Kind
    name: str


class Call(Move, frozen=True):
    """The check is ready for its first card."""


class Repeat(Move, frozen=True):
    """The Judge calls the last check again, on the same character or another."""

    who: Role


class Draw(Move, frozen=True):
    pass


class Spend(Move, frozen=True):
    bonus: str


class Decline(Move, frozen=True):
    pass


class EditCharacter(Move, frozen=True):
    who: Role
    bonuses: Lines
    penalties: Lines
    always_spends: bool = False
    name: Name | None = None


class BringIn(Move, frozen=True):
    name: str
    copies: Annotated[int, Meta(ge=1, le=8)] = 1


class Dismiss(Move, frozen=True):
    who: Role


class SaveCharacter(Move, frozen=True):
    name: Name
    bonuses: Lines = ()
    penalties: Lines = ()


class SaveChallenge(Move, frozen=True):
    name: Name
    complications: Lines = ()


class ForgetCharacter(Move, frozen=True):
    name: str


class ForgetChallenge(Move, frozen=True):
    name: str


class CallOff(Move, frozen=True):
    pass


class Overrule(Move, frozen=True):
    outcome: Literal["success", "failure"]


class CorrectCard(Move, frozen=True):
    """The card last turned changes places with another."""

    card: Card


FolderEdit = SaveCharacter | SaveChallenge | ForgetCharacter | ForgetChallenge

MOVES: Final = (
    *(Prepare, Describe, Pose, Add, Strike, Call, Repeat, Draw, Spend, Decline),
    *(EditCharacter, BringIn, Dismiss),
    *(SaveCharacter, SaveChallenge, ForgetCharacter, ForgetChallenge, WriteNotes),
    *(MovePast, CallOff, Overrule, CorrectCard, MoveCard, Reshuffle),
)
