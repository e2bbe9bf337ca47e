"""The only source of randomness that rules may use."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

from mypy_extensions import mypyc_attr

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance:
    """Each draw picks from the whole pile, so nothing needs shuffling.

    Cards must be hashable and sortable. Give each deck and each roller a `stream` of its own, so that
    after a rewind nobody is dealt the cards that were meant for somebody else.
    """

    def draw(self, pile: list[T], stream: str = "") -> T:
        """Takes one card out of `pile`, and may reorder the rest."""
        raise NotImplementedError

    def deal(self, pile: list[T], count: int, stream: str = "") -> list[T]:
        """Takes a hand out of `pile`. The order of the hand means nothing."""
        if not 0 <= count <= len(pile):
            raise ValueError(f"Cannot deal {count} cards from a pile of {len(pile)}.")
        return [self.draw(pile, stream) for _ in range(count)]

    def roll(self, sides: int, stream: str = "") -> int:
        """A number from 1 to `sides`."""
        raise NotImplementedError


class SeededChance(Chance):
    """Fast and repeatable, for simulations and bots. It is not for secrets, and has one stream."""

    def __init__(self, seed: int | str) -> None:
        # Of all that `random` offers, only `random()` is the same in every version of Python.
        self._source = Random(seed)
        self._random: Callable[[], float] = self._source.random

    def __reduce__(self) -> tuple[Any, ...]:
        return _resumed, (self._source.getstate(),)

    def draw(self, pile: list[T], stream: str = "") -> T:
        index = int(self._random() * len(pile))
        card = pile[index]
        pile[index] = pile[-1]
        pile.pop()
        return card

    def roll(self, sides: int, stream: str = "") -> int:
        return int(self._random() * sides) + 1


def _resumed(state: Any) -> SeededChance:
    chance = SeededChance(0)
    chance._source.setstate(state)
    return chance


class ScriptedChance(Chance):
    """Gives the stated cards and rolls in order, for tests. With none stated, it forbids chance."""

    def __init__(self, *outcomes: object) -> None:
        self.outcomes: list[Any] = list(outcomes)

    def draw(self, pile: list[T], stream: str = "") -> T:
        card = self._next()
        if card not in pile:
            raise LookupError(f"The script draws {card!r}, which is not in the pile.")
        return pile.pop(pile.index(card))

    def roll(self, sides: int, stream: str = "") -> int:
        number: int = self._next()
        if not 1 <= number <= sides:
            raise LookupError(f"The script rolls {number} on a d{sides}.")
        return number

    def _next(self) -> Any:
        if not self.outcomes:
            raise LookupError("Chance was used where the script has no outcome left.")
        return self.outcomes.pop(0)
