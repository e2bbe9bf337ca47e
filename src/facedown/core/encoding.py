"""How a game is put into numbers, for programs that learn to play it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, TypeVar

from facedown.core.messages import Move, Role

ViewT = TypeVar("ViewT")


class Encoding(ABC, Generic[ViewT]):
    """A game's `encoding` module names a subclass of this `ENCODING`."""

    payoffs: tuple[float, float] = (0.0, 1.0)
    """The least and the most that a role can end with."""
    has_secrets: bool = True
    """Whether one role may know what another does not."""

    def __init__(self, opening: ViewT) -> None:
        """`opening` is the save of a new game. Read its options and its cast from it, never its deal."""
        self.opening = opening

    @abstractmethod
    def all_moves(self) -> list[Move]:
        """Every move that could ever be listed, once each. A move's number is its place here."""

    @abstractmethod
    def observe(self, view: ViewT, role: Role) -> list[float]:
        """`role`'s own view as numbers from 0 to 1, always equally many."""


def one_hot(value: object, among: Iterable[object]) -> list[float]:
    return [float(value == each) for each in among]


def share(amount: int, most: int) -> float:
    return min(amount / most, 1.0) if most else 0.0
