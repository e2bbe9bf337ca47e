"""Resource cards, how they are put into words, and the deck that comes in the box."""

import csv
from importlib.resources import files
from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from facedown.core import Data, Name
from facedown.core.text import listed
from facedown.core.validation import validated

Kind: TypeAlias = Literal["compost", "fiddleheads", "synth_light"]
Amounts: TypeAlias = tuple[int, int, int]
"""So much of each resource, in the order of `KINDS`."""

KINDS: Final[tuple[Kind, Kind, Kind]] = ("compost", "fiddleheads", "synth_light")
RESOURCE_NAMES: Final = ("Compost", "Fiddleheads", "Synth Light")
MOST_CARDS: Final = 2_000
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


def amounts_text(amounts: Amounts, resources: tuple[str, str, str], more: bool = False) -> str:
    """`2 Compost and 1 Fiddlehead`, or `2 more Compost`. A deck's own names get no singular."""
    parts = (
        f"{count} {'more ' * more}{'Fiddlehead' if (count, name) == (1, 'Fiddleheads') else name}"
        for count, name in zip(amounts, resources, strict=True)
        if count
    )
    return listed(parts) or "nothing"


def card_text(card: Card, resources: tuple[str, str, str]) -> str:
    kind = resources[KINDS.index(card.kind)]
    return f"{card.name}: {card.hope} Hope, counts as {kind}, costs {amounts_text(card.cost, resources)}"


def card_label(card: Card, deck: Deck) -> str:
    """Its name. A sheet may give unlike cards one name, and then it takes more to tell them apart."""
    unique = all(other == card for other in deck.cards if other.name == card.name)
    return card.name if unique else f"({card_text(card, deck.resources)})"


def _house_deck() -> Deck:
    lines = files("facedown.games.market").joinpath("house_deck.csv").read_text("utf-8").splitlines()
    cards = [
        {"name": name, "kind": kind, "hope": hope, "cost": cost}
        for name, kind, hope, *cost in csv.reader(lines[1:])
    ]
    return validated({"name": "House deck", "cards": cards}, Deck, strict=False)


HOUSE_DECK: Final = _house_deck()
