"""How a game takes a deck from a sheet. It declares a `DeckFormat` as `FORMAT` in its `sheet.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import structs

from facedown.core.box import Box
from facedown.core.errors import Refusal
from facedown.core.options import Options
from facedown.core.packs import Pack

__all__ = ["Column", "DeckFormat", "Dial", "Face", "Resource", "Row", "deck_format", "find_format"]

DeckT = TypeVar("DeckT")
OptionsT = TypeVar("OptionsT", bound=Options)

Row: TypeAlias = Mapping[str, Any]
"""One card: its `name`, and a number under the key of each column and of each resource."""


@dataclass(frozen=True)
class Resource:
    """Something that cards cost. Each has a column, and a sheet may give it a name of its own."""

    key: str
    aliases: tuple[str, ...]
    colour: str
    """`#rrggbb`, dark enough to carry white text."""
    icon: str
    """An SVG path in a box of 24 by 24, to be stroked, of the commands M, L, C and Z only."""
    most: int
    """The highest cost."""


@dataclass(frozen=True)
class Column:
    """Something a sheet must say of each card, beyond its name and its costs."""

    key: str
    label: str
    holds: Literal["number", "resource", "words"]
    """A resource is written by name in a sheet, and is its place among the resources in a `Row`."""
    aliases: tuple[str, ...] = ()
    most: int = 0


@dataclass(frozen=True)
class Face:
    """What a card shows."""

    title: str
    resource: int
    score: int
    score_label: str
    costs: tuple[int, ...]


@dataclass(frozen=True)
class Dial:
    """A card that is turned to count a resource, from 0 to `most`."""

    title: str
    resource: int
    most: int


class _DeckAlone(Pack, frozen=True, kw_only=True):
    deck: Any

    def applied_to(self, options: Any) -> Any:
        return structs.replace(options, deck=self.deck)


class DeckFormat(ABC, Generic[DeckT, OptionsT]):
    """A game that has one keeps its deck in its options, under the name `deck`."""

    house: DeckT
    columns: tuple[Column, ...]
    resources: tuple[Resource, ...]
    texts: tuple[Column, ...] = ()
    """Columns of words that a sheet may have, of at `most` so many characters. A `Row` may lack them."""

    @abstractmethod
    def deck(self, name: str, rows: Sequence[Row], resource_names: Sequence[str]) -> DeckT: ...

    @abstractmethod
    def rows(self, deck: DeckT) -> list[Row]:
        """One for each card, so that `deck` makes the same deck of them."""

    @abstractmethod
    def name(self, deck: DeckT) -> str: ...

    @abstractmethod
    def resource_names(self, deck: DeckT) -> tuple[str, ...]: ...

    @abstractmethod
    def listing(self, row: Row) -> Mapping[str, object]:
        """A card as `deck check --json` gives it."""

    @abstractmethod
    def face(self, row: Row) -> Face: ...

    def warnings(self, options: OptionsT, players: int | None = None) -> list[str]:
        """What a designer should know before so many players, or any number, use these options and deck."""
        return []

    def marks(self, deck: DeckT) -> list[tuple[str, str]]:
        """Each resource's colour and `Icon`. One that is its key stands for the drawing in its `Resource`."""
        return [(resource.colour, resource.key) for resource in self.resources]

    def dials(self, options: OptionsT) -> list[Dial]:
        """Those that one player needs."""
        return []

    def pack_with(self, pack: Pack, deck: DeckT) -> Pack:
        """That pack with this deck, and under its name. A game whose `Pack` holds its deck says how."""
        return _DeckAlone(name=self.name(deck), about=pack.about, rules=pack.rules, deck=deck)

    def with_renamed(self, pack: Pack, was: Mapping[str, str]) -> Pack:
        """For `pack_with`: a card with a new name keeps what the pack had for the one that it `was`."""
        return pack

    def labels(self, deck: DeckT) -> dict[str, str]:
        """What this deck calls each of the `columns`, by its key."""
        return {column.key: column.label for column in self.columns}

    def with_labels(self, deck: DeckT, labels: Mapping[str, str]) -> DeckT:
        """For a game that lets a sheet's heading rename a column of numbers, such as its points."""
        return deck

    def deck_in(self, options: OptionsT) -> DeckT:
        deck: DeckT = structs.asdict(options)["deck"]
        return deck

    def with_deck(self, options: OptionsT, deck: DeckT) -> OptionsT:
        return structs.replace(options, deck=deck)


def find_format(box: Box) -> DeckFormat[Any, Any] | None:
    form: DeckFormat[Any, Any] | None = box.part("sheet", "FORMAT")
    return form


def deck_format(box: Box) -> DeckFormat[Any, Any]:
    if (form := find_format(box)) is None:
        raise Refusal(f"{box.title} does not take a deck from a sheet.")
    return form
