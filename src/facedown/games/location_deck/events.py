"""What can happen."""

from typing import Literal

from facedown.core import Data, Private, Public, Role
from facedown.core.cards import Card
from facedown.games.location_deck.damage import Damage


class Shown(Data, frozen=True):
    """A card with the Damage Types that it carries at this table."""

    card: Card
    damage: tuple[Damage, ...]


class Entered(Public, frozen=True):
    reveals = True

    area: str
    cards: tuple[Shown, ...]


class MovedOn(Public, frozen=True):
    reveals = True

    location: str
    drawn: Shown


class Replaced(Public, frozen=True):
    old: Card
    new: Card


class Used(Public, frozen=True):
    reveals = True

    who: Role
    ability: str
    used: Shown
    drawn: Shown
    fixed: bool


class JokerNamed(Public, frozen=True):
    by: Role
    name: Shown


class Resolved(Public, frozen=True):
    ability: str
    discarded: Card | None
    """The new card, if the used one was Fixed."""


class SearchBegun(Public, frozen=True):
    damage: Damage


class Rejected(Public, frozen=True):
    reveals = True

    card: Card


class CardFixed(Public, frozen=True):
    card: Shown
    feature: str
    hand_picked: bool


class FeatureGone(Public, frozen=True):
    card: Card
    feature: str


class Refilled(Public, frozen=True):
    reveals = True

    drawn: Shown


class ReshuffledForArea(Public, frozen=True):
    pass


class Described(Public, frozen=True):
    area: str
    location: str
    feature: str


class AbilitiesEdited(Public, frozen=True):
    by: Role
    who: Role
    abilities: tuple[str, ...]


class NpcAbilitiesEdited(Private, frozen=True):
    pass


class Cancelled(Public, frozen=True):
    what: Literal["move", "use", "search"]


class NamesForgotten(Public, frozen=True):
    pass
