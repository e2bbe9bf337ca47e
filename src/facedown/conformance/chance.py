"""Chance that gives two copies of a position the same cards, however their piles happen to lie."""

from typing import Any, TypeVar

from facedown.core import Chance, SeededChance

T = TypeVar("T")


class SortedChance(Chance):
    def __init__(self, seed: int | str) -> None:
        self._seeded = SeededChance(seed)

    def draw(self, pile: list[T], stream: str = "") -> T:
        cards: list[Any] = pile
        return pile.pop(pile.index(sorted(cards)[self.roll(len(pile)) - 1]))

    def roll(self, sides: int, stream: str = "") -> int:
        return self._seeded.roll(sides)


class UntidyChance(SortedChance):
    """Gives the same cards, but leaves each pile and each dealt hand in another order."""

    def draw(self, pile: list[T], stream: str = "") -> T:
        card = super().draw(pile)
        pile[:] = pile[1::2] + pile[::2]
        return card

    def deal(self, pile: list[T], count: int, stream: str = "") -> list[T]:
        return super().deal(pile, count)[::-1]
