"""The cards that a pack prints. A game declares a `Printing` as `PRINTING` in its `printing.py`."""

from facedown.core.box import Box
from facedown.core.decks import find_format
from facedown.core.errors import Refusal
from facedown.core.printing.decks import DeckPrinting
from facedown.core.printing.marks import (
    HEIGHT,
    WIDTH,
    Group,
    Mark,
    Photo,
    Shape,
    Symbol,
    Text,
    circle,
    mixed,
    rectangle,
)
from facedown.core.printing.piles import Card, Pile, Printing, Side

__all__ = [
    "HEIGHT",
    "WIDTH",
    "Card",
    "Group",
    "Mark",
    "Photo",
    "Pile",
    "Printing",
    "Shape",
    "Side",
    "Symbol",
    "Text",
    "circle",
    "find_printing",
    "mixed",
    "printing_of",
    "rectangle",
]


def find_printing(box: Box) -> Printing | None:
    """A game that takes its deck from a sheet need not declare one."""
    own: Printing | None = box.part("printing", "PRINTING")
    return own or (DeckPrinting(box) if find_format(box) else None)


def printing_of(box: Box) -> Printing:
    if (printing := find_printing(box)) is None:
        raise Refusal(f"{box.title} has no cards of its own to print.")
    return printing
