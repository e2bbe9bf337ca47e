"""Gathers the cards that a pack prints, and makes sure that they can be, before anything is drawn."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from facedown.core import Box
from facedown.core.printing import Group, Mark, Pile, Side, Text, printing_of
from facedown.lab.printing.lettering import Lettering
from facedown.packs import Bundle


@dataclass(frozen=True)
class CardSet:
    box: Box
    name: str
    piles: list[Pile]
    pictures: Mapping[str, bytes]
    drawings: Mapping[str, str]
    lettering: Lettering

    @property
    def count(self) -> int:
        return sum(len(pile.cards) for pile in self.piles)


def card_set(
    bundle: Bundle,
    *,
    rules: Mapping[str, object] | None = None,
    players: int | None = None,
    font: Path | None = None,
) -> CardSet:
    """Any `rules` go over the pack's own."""
    box, pack = bundle.box, bundle.pack
    printing = printing_of(box)
    players = printing.players if players is None else players
    box.check_players(players)
    piles = [pile for pile in printing.piles(pack, box.options_for(pack, rules), players) if pile.cards]
    lettering = Lettering(font)
    lettering.check(text for side in _sides(piles) for text in _texts(side.marks))
    return CardSet(box, pack.name, piles, bundle.pictures, {**printing.drawings, **box.drawings}, lettering)


def _sides(piles: Iterable[Pile]) -> Iterator[Side]:
    for pile in piles:
        for card in pile.cards:
            yield from (card.front, card.reverse or pile.back)


def _texts(marks: Iterable[Mark]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Text):
            yield mark.words
        elif isinstance(mark, Group):
            yield from _texts(mark.marks)
