"""Chance that can be wound back."""

from typing import Final, final

from mypy_extensions import i64

from facedown.core.chance import Chance, T

MODULUS: Final = 2**31 - 1


@final
class Luck(Chance):
    """Lehmer's generator. Give `state` a number from 1 to below `MODULUS`, and the same luck comes again."""

    def __init__(self) -> None:
        self.state: i64 = 1

    def draw(self, pile: list[T], stream: str = "") -> T:
        index = self._below(len(pile))
        card = pile[index]
        pile[index] = pile[-1]
        pile.pop()
        return card

    def roll(self, sides: int, stream: str = "") -> int:
        return self._below(sides) + 1

    def _below(self, count: i64) -> i64:
        self.state = self.state * 48271 % MODULUS
        return self.state * count >> 31
