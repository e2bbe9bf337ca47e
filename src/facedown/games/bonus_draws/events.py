"""What can happen."""

from typing import Literal

from facedown.core import Private, Public, Role
from facedown.core.cards import Card
from facedown.games.bonus_draws.view import Character, Check, Modifier


class Called(Public, frozen=True):
    check: Check


class Described(Public, frozen=True):
    task: str


class Added(Public, frozen=True):
    by: Role
    modifier: Modifier
    reopens: bool


class Struck(Public, frozen=True):
    modifier: Modifier


class Cancelled(Public, frozen=True):
    bonus: str
    penalty: str


class Drew(Public, frozen=True):
    reveals = True

    who: Role
    card: Card


class Spent(Public, frozen=True):
    who: Role
    modifier: Modifier


class Ended(Public, frozen=True):
    who: Role
    task: str
    success: bool
    how: Literal["cards", "declined", "overruled"]


class OwnCardsReshuffled(Public, frozen=True):
    """No other card was left, so those of this check became the deck."""


class CalledOff(Public, frozen=True):
    pass


class Edited(Public, frozen=True):
    by: Role
    who: Role
    character: Character


class BroughtIn(Public, frozen=True):
    reveals = True

    names: tuple[str, ...]


class Dismissed(Public, frozen=True):
    name: str


class Filed(Private, frozen=True):
    """The Judge saved or forgot a character or a challenge."""

    name: str
    kept: bool
