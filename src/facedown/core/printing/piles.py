"""A game's cards, sorted into piles."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct

from facedown.core.printing.marks import HEIGHT, WIDTH, Group, Mark, Photo, rectangle


class Side(Struct, frozen=True, cache_hash=True):
    ground: str
    """Its colour, which runs on past the cut. Keep the marks 7 points clear of the edge."""
    marks: tuple[Mark, ...]

    @classmethod
    def showing(cls, picture: str) -> Self:
        """For a back. Its edge is plain, so that a cut that strays does not mark a card."""
        box = 9, 9, WIDTH - 18, HEIGHT - 18
        return cls("#fffaf0", (Group((Photo(picture, *box),), rectangle(*box, 9)),))


class Card(Struct, frozen=True):
    name: str
    front: Side
    reverse: Side | None = None
    """For a card that is turned over in play. Any other has its pile's back."""


class Pile(Struct, frozen=True):
    """Cards that may be shuffled together go in one pile, so that their backs cannot tell them apart."""

    name: str
    back: Side
    cards: Sequence[Card]
    """One for each copy."""


class Printing(ABC):
    players = 2
    """How many to print for, if nobody says."""
    drawings: Mapping[str, str] = {}
    """Any icons that the game has beyond those in its `icons.py`."""

    @abstractmethod
    def piles(self, pack: Any, options: Any, players: int) -> Sequence[Pile]:
        """All that so many players need. `options` are those that the pack gives."""
