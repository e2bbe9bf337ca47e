"""What happens in The Market. `resources` are the deck's names for the three, so each can be told alone."""

from typing import ClassVar

from facedown.core import Private, Public, Role
from facedown.games.market.cards import Amounts, Card


class Gathered(Public, frozen=True):
    who: Role
    gained: Amounts
    """Less than was asked for, if a Building filled."""
    resources: tuple[str, str, str]


class Took(Public, frozen=True):
    who: Role
    gained: Amounts
    resources: tuple[str, str, str]


class Explored(Public, frozen=True):
    reveals: ClassVar[bool] = True
    who: Role
    card: Card
    second: bool


class Declined(Public, frozen=True):
    who: Role
    card: Card


class Bought(Public, frozen=True):
    who: Role
    card: Card
    paid: Amounts
    resources: tuple[str, str, str]
    hope: int
    """The buyer's Hope, with this card."""
    from_market: bool


class Discarded(Public, frozen=True):
    """A card left the solo market to make room."""

    who: Role
    card: Card


class Drew(Public, frozen=True):
    who: Role


class DrewCard(Private, frozen=True):
    """Follows `Drew`, for the player alone."""

    reveals: ClassVar[bool] = True
    card: Card


class Sold(Public, frozen=True):
    who: Role
    card: Card
    gained: Amounts
    resources: tuple[str, str, str]


class Sacrificed(Public, frozen=True):
    who: Role
    card: Card


class NightFell(Public, frozen=True):
    pass


class DayBroke(Public, frozen=True):
    pass


class Finished(Public, frozen=True):
    who: Role
