"""The table's chance: unpredictable without its secret, and the same again after a rewind."""

import hmac
from typing import Any, TypeVar

from facedown.core import Chance

T = TypeVar("T")


class KeyedChance(Chance):
    def __init__(self, secret: str, match: int, counters: dict[str, int]) -> None:
        self._key = bytes.fromhex(secret)
        self._match = match
        self.counters = dict(counters)
        self.outcomes: list[object] = []

    def draw(self, pile: list[T], stream: str = "") -> T:
        # Sorted, so that the card does not depend on how the pile happens to lie in memory.
        cards: list[Any] = pile
        cards.sort()
        card = pile.pop(self._below(len(pile), stream))
        self.outcomes.append(card)
        return card

    def roll(self, sides: int, stream: str = "") -> int:
        number = self._below(sides, stream) + 1
        self.outcomes.append(number)
        return number

    def _below(self, bound: int, stream: str) -> int:
        count = self.counters.get(stream, 0)
        self.counters[stream] = count + 1
        digest = hmac.digest(self._key, f"chance {self._match} {count} {stream}".encode(), "sha256")
        return int.from_bytes(digest) % bound
