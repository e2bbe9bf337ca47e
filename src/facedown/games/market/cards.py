"""Resource cards, and the deck that comes in the box."""

import csv
from importlib.resources import files
from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from facedown.core import Data, Name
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


def resource_name(name: str, count: int) -> str:
    """`1 Fiddlehead`, `2 Fiddleheads`. A deck's own names are left as they are."""
    return "Fiddlehead" if (name, count) == ("Fiddleheads", 1) else name


def _house_deck() -> Deck:
    lines = files("facedown.games.market").joinpath("house_deck.csv").read_text("utf-8").splitlines()
    cards = [
        {"name": name, "kind": kind, "hope": hope, "cost": cost}
        for name, kind, hope, *cost in csv.reader(lines[1:])
    ]
    return validated({"name": "House deck", "cards": cards}, Deck, strict=False)


HOUSE_DECK: Final = _house_deck()
