"""Chance that is told its outcomes. A move stops at the first one not yet known, and is run again with it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from facedown.core.chance import Chance

T = TypeVar("T")


class Wanted(NamedTuple):
    """An outcome that a move needs."""

    stream: str
    pile: Sequence[Any]
    """The cards that it can be, sorted, or a die's faces as a `range`."""
    cards: int = 1
    """How many of the hand are still to come, counting this one."""


class Stopped(Exception):
    """The position that the move was changing is left half done, so run moves on a copy."""

    def __init__(self, wanted: Wanted) -> None:
        self.wanted = wanted


class Replay(Chance):
    def __init__(self, outcomes: Iterable[Any] = ()) -> None:
        self._known = iter(outcomes)

    def outcome(self, wanted: Wanted) -> Any:
        for known in self._known:
            return known
        raise Stopped(wanted)

    def draw(self, pile: list[T], stream: str = "") -> T:
        return self._take(pile, 1, stream)

    def deal(self, pile: list[T], count: int, stream: str = "") -> list[T]:
        if not 0 <= count <= len(pile):
            raise ValueError(f"Cannot deal {count} cards from a pile of {len(pile)}.")
        return [self._take(pile, left, stream) for left in range(count, 0, -1)]

    def roll(self, sides: int, stream: str = "") -> int:
        number: int = self.outcome(Wanted(stream, range(1, sides + 1)))
        return number

    def _take(self, pile: list[T], left: int, stream: str) -> T:
        cards: list[Any] = pile
        return pile.pop(pile.index(self.outcome(Wanted(stream, sorted(cards), left))))
