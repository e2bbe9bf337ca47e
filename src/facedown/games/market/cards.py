"""Resource cards, how they are put into words, and the deck that comes in the box."""

import csv
from importlib.resources import files
from typing import Annotated, Final, Literal, Self, TypeAlias

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from facedown.core import Data, Name
from facedown.core.text import listed
from facedown.core.validation import validated
from facedown.games.market.icons import icons_for
from facedown.games.market.look import HOUSE_LOOK, Look
from facedown.games.market.look import MOST_CARDS as MOST_CARDS

Kind: TypeAlias = Literal["compost", "fiddleheads", "synth_light"]
Amounts: TypeAlias = tuple[int, int, int]
"""So much of each resource, in the order of `KINDS`."""

KINDS: Final[tuple[Kind, Kind, Kind]] = ("compost", "fiddleheads", "synth_light")
RESOURCE_NAMES: Final = ("Compost", "Fiddleheads", "Synth Light")
LARGEST_NUMBER: Final = 99

Number: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]


class Card(Data, frozen=True):
    name: Name
    kind: Kind
    """The permanent resource that it counts as, once bought."""
    hope: Number
    cost: tuple[Number, Number, Number]
    """Also what it sells for in the solo game."""


class Deck(Data, frozen=True, cache_hash=True):
    name: Name
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=MOST_CARDS)]
    resources: tuple[Name, Name, Name] = RESOURCE_NAMES
    """What this deck calls the three resources."""
    own_look: Look | UnsetType = UNSET
    """Unset for the house's, which then takes no room in a view."""

    @property
    def look(self) -> Look:
        return HOUSE_LOOK if self.own_look is UNSET else self.own_look

    @property
    def icons(self) -> tuple[str, ...]:
        return icons_for(self.resources, self.look.icons)

    def with_look(self, look: Look) -> Self:
        return replace(self, own_look=UNSET if look == HOUSE_LOOK else look)


def amounts_text(amounts: Amounts, resources: tuple[str, str, str], more: bool = False) -> str:
    """`2 Compost and 1 Fiddlehead`, or `2 more Compost`. A deck's own names get no singular."""
    parts = (
        f"{count} {'more ' * more}{'Fiddlehead' if (count, name) == (1, 'Fiddleheads') else name}"
        for count, name in zip(amounts, resources, strict=True)
        if count
    )
    return listed(parts) or "nothing"


def card_text(card: Card, deck: Deck) -> str:
    kind, cost = deck.resources[KINDS.index(card.kind)], amounts_text(card.cost, deck.resources)
    return f"{card.name}: {card.hope} {deck.look.points}, counts as {kind}, costs {cost}"


def card_label(card: Card, deck: Deck) -> str:
    """Its name. A sheet may give unlike cards one name, and then it takes more to tell them apart."""
    unique = all(other == card for other in deck.cards if other.name == card.name)
    return card.name if unique else f"({card_text(card, deck)})"


def _house_deck() -> Deck:
    lines = files("facedown.games.market").joinpath("house_deck.csv").read_text("utf-8").splitlines()
    cards = [
        {"name": name, "kind": kind, "hope": hope, "cost": cost}
        for name, kind, hope, *cost in csv.reader(lines[1:])
    ]
    return validated({"name": "House deck", "cards": cards}, Deck, strict=False)


HOUSE_DECK: Final = _house_deck()
