"""What the tuner may vary in a game, and what it aims for. A game declares a `Tuning` as `TUNING`.

It goes in the game's `tuning.py`. The thing that is tuned, its subject, is a story game's scenario, and any
other game's options.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Generic, Self, TypeVar

from msgspec import Meta

from facedown.core.box import Box
from facedown.core.errors import Refusal
from facedown.core.options import Options, option
from facedown.core.packs import Place
from facedown.core.text import listed, quoted
from facedown.core.validation import validated

__all__ = ["Goals", "Judge", "Knob", "Target", "Trial", "Tuning", "find_tuning", "per_cent", "points"]


class Goals(Options, frozen=True):
    """What a designer asks for. Mark each field with `option`, so that a form can be made of them."""

    @classmethod
    def parse(cls, rules: Mapping[str, object]) -> Self:
        for name in rules:
            if name not in cls.__struct_fields__:
                known = listed(cls.__struct_fields__, "or")
                raise Refusal(f"This game has no goal called {quoted(name)}. Choose {known}.")
        return validated(dict(rules), cls, strict=False)


def per_cent(label: str, hint: str = "") -> Meta:
    return option(label, hint=hint, least=0, most=100)


def points(label: str, hint: str = "") -> Meta:
    """How far a rate may be from its goal."""
    return option(label, hint=hint, least=1, most=50)


@dataclass(frozen=True)
class Knob:
    """One number that may be changed."""

    owner: str
    """Whose it is, such as a card's name. It may be empty."""
    trait: str
    """Which of the owner's numbers it is: `Hope`."""
    value: int
    values: Sequence[int]
    """All that it may become, in order, with `value` among them."""
    places: Sequence[Place]
    """Where it is kept in the subject. A card has a place for each copy."""
    stride: int = 1
    """How many of `values` make one small change."""
    usual: int | None = None
    """Give it if `value` is so far from this that it may be a slip. The way back is one small change."""
    groups: Sequence[str] = ()
    """More names that lock it, beside its owner's and its trait's."""
    locked: bool = False
    """Whether it stays as it is unless the designer unlocks it."""
    stored: Callable[[int], object] = int
    """What is kept in its places, if that is not the number itself."""
    told: Callable[[int], str] | None = None
    """The sentence for a change to this number, if `Fog Nets: Hope 2 to 1` will not do."""

    @property
    def name(self) -> str:
        return f"{self.owner}: {self.trait}" if self.owner else self.trait


@dataclass(frozen=True)
class Target:
    """Bounds for one figure of a simulation. Rates run from 0 to 1."""

    what: str
    """`Seat 1 wins`."""
    measure: str
    """`seats`, `endings`, `unfinished`, or the key of a measure in the game's study."""
    label: str
    leeway: float
    """A miss of this size counts the same for every target. The tuner aims most of it inside the bounds."""
    low: float = -inf
    high: float = inf
    growth: float = 0
    """If set, `high` is raised to this many times the original's figure, where that is more."""
    owner: str = ""
    """If set, only this owner's knobs are taken to move the figure."""
    quiet: bool = False
    """Whether it is worth showing only when it is missed, before or after."""

    @classmethod
    def around(cls, what: str, measure: str, label: str, per_cent: float, points: float) -> Self:
        low, high = max(0, per_cent - points), min(100, per_cent + points)
        return cls(what, measure, label, points / 100, low / 100, high / 100)


@dataclass(frozen=True)
class Judge:
    """A bot whose games steer the tuner."""

    bot: str
    games: float
    """How many it plays at the usual budget."""
    doubt: float = 0
    """How far its figures are likely to be from those of the judge before it, in log odds."""


@dataclass(frozen=True)
class Trial:
    """One way to play the subject, with the targets that hold there."""

    title: str
    """`With 3 players`. A lone trial needs none."""
    targets: Sequence[Target]
    judges: Sequence[Judge]
    """From a quick bot, which tries every change, to `search`. Each corrects those before it."""
    confirming: int
    """How many games `search` plays on fresh seeds, before and after."""
    players: int | None = None


SubjectT = TypeVar("SubjectT")
GoalsT = TypeVar("GoalsT", bound=Goals)


class Tuning(ABC, Generic[SubjectT, GoalsT]):
    goals: type[GoalsT]
    noun: str
    """What is tuned: `deck`."""
    beyond: str
    """What else a designer could change, when no knob will do: `the Hope to win`."""

    @abstractmethod
    def knobs(self, subject: SubjectT) -> Iterable[Knob]: ...

    @abstractmethod
    def trials(self, subject: SubjectT, goals: GoalsT) -> Iterable[Trial]:
        """All their judges' games together should take about ten minutes of one core."""

    def in_keeping(self, original: SubjectT, changed: SubjectT, goals: GoalsT) -> bool:
        """Whether a designer would know it for their own. If not, it is never proposed."""
        return True


def find_tuning(box: Box) -> Tuning[Any, Any] | None:
    tuning: Tuning[Any, Any] | None = box.part("tuning", "TUNING")
    return tuning
