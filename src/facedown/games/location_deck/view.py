"""A position as plain data. Only the game master's notes and their NPCs' Abilities are secret."""

from typing import Final, Literal, Self, TypeAlias

from msgspec.structs import replace

from facedown.core import Data, Role
from facedown.core.cards import JOKER, Card, card_name
from facedown.games.location_deck.options import LocationOptions
from facedown.games.location_deck.setting import Damage

Place: TypeAlias = Literal[0, 1]
"""Where a Location card lies: on the left or on the right."""
PLACES: Final[tuple[Place, ...]] = (0, 1)
SIDES: Final = ("left", "right")


class Character(Data, frozen=True):
    abilities: tuple[str, ...]
    present: bool = True

    def with_sheet_of(self, other: Self) -> Self:
        return replace(self, abilities=other.abilities)


class Library(Data, frozen=True):
    abilities: tuple[str, ...] = ()
    """Of the NPCs."""


class Folder(Data, frozen=True):
    """The game master's notes and library, as the game master sees them."""

    notes: str = ""
    abilities: tuple[str, ...] = ()


class Fixed(Data, frozen=True):
    place: Place
    feature: str


class Arrival(Data, frozen=True, tag="arrival"):
    """The party has moved, and the new card waits for its place."""

    drawn: Card
    location: str = ""


class Use(Data, frozen=True, tag="use"):
    """An Ability is being resolved."""

    who: Role
    ability: str
    place: Place
    used: Card
    drawn: Card
    fixed: bool = False
    """Whether `used` is the Fixed card. Then `drawn` lies beside it, and not in its place."""
    used_as: Card | None = None
    drawn_as: Card | None = None

    @property
    def counts_as(self) -> tuple[Card, Card]:
        """The used and the new card, with Jokers as they have been named so far."""
        return self.used_as or self.used, self.drawn_as or self.drawn

    @property
    def has_unnamed_joker(self) -> bool:
        return JOKER in self.counts_as


class Search(Data, frozen=True, tag="search"):
    """Cards are being turned to find one for a player's feature."""

    damage: Damage
    place: Place
    feature: str
    rejected: tuple[Card, ...] = ()


Pending: TypeAlias = Arrival | Use | Search


class LocationView(Data, frozen=True):
    options: LocationOptions
    deck: tuple[Card, ...]
    """No secret: a card is chosen as it is drawn, and anyone can count what has gone."""
    discards: tuple[Card, ...]
    showing: tuple[Card, ...]
    """The two Location cards, or none before the first area."""
    fixed: Fixed | None
    pending: Pending | None
    area: str
    location: str
    characters: dict[Role, Character]
    folder: Folder | None
    question: int
    """Goes up whenever the cards on the table change, or what is being done with them."""

    def card_at(self, place: Place) -> str:
        left, right = self.showing
        return f"the {SIDES[place]} Joker" if left == right else f"the {card_name(self.showing[place])}"


def where(area: str, location: str) -> str:
    return ", ".join(filter(None, (location, area)))
