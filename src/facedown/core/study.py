"""What a balance report measures in a game. It declares a `Study` as `STUDY` in its `study.py`.

Wins, endings and decisions are counted for every game, so a game needs no study to be simulated.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from facedown.core.game import Game
from facedown.core.messages import Event, Move, Result, Role
from facedown.core.numbers import percent
from facedown.core.text import spoken

__all__ = ["Estimate", "Figures", "Finding", "Measure", "Observer", "Reading", "Study", "Sweep"]

GameT = TypeVar("GameT", bound=Game[Any, Any])

Reading: TypeAlias = tuple[str, str, float, int]
"""From one game: a measure's key, a label, an amount, and what the amount is out of.

`("bought", "Fog Nets", 1, 2)` says that one of two copies was bought. A figure is the sum of the amounts over
the sum of what they are out of. Equal readings are stored once, so keep to few distinct values.
"""


@dataclass(frozen=True)
class Measure:
    """A family of figures, one for each label: a chart in a report."""

    key: str
    title: str
    subject: str
    """One figure as the subject of a sentence, with `{}` for its label: `how often {} is bought`."""
    shows: Literal["rate", "mean", "spread"] = "rate"
    """A `spread` is a mean whose whole distribution is worth a chart. Its readings are out of 1."""
    note: str = ""
    ranked: bool = False
    """Whether to list the figures from high to low, rather than by label."""


class Estimate(NamedTuple):
    """A figure and its interval. After too few games the interval is endless."""

    value: float
    low: float
    high: float
    games: int
    """How many games it rests on."""
    rate: bool

    def show(self, number: float) -> str:
        if abs(number) == float("inf"):
            return "?"
        if self.rate:
            return percent(number)
        return "<0.01" if 0 < number < 0.005 else f"{number:.2f}"

    def __str__(self) -> str:
        return f"{self.show(self.value)} ({self.show(self.low)} to {self.show(self.high)})"


class Figures(Protocol):
    """What a run found."""

    def of(self, measure: str, *, together: bool = False) -> Mapping[str, Estimate]:
        """Each label's figure with its 95% interval.

        With `together`, the intervals are widened until all of them hold at once. Use those to single
        something out: among twenty cards, one lies outside its own interval by luck alone.
        """


class Finding(NamedTuple):
    sentence: str
    alert: bool = False
    """Whether it is something that a designer would want to mend."""


@dataclass(frozen=True)
class Sweep:
    """Versions of a scenario that differ in one thing. Each is played on the same seeds as the scenario."""

    title: str
    versions: Mapping[str, Any]
    """By a short label: `4 Hero cards`."""
    note: str = ""


class Observer(Generic[GameT]):
    """Watches one game from its start. It sees everything, and tells the bots nothing."""

    def see(self, game: GameT, role: Role, move: Move, events: list[Event]) -> None:
        """Called after each move."""

    def readings(self, game: GameT, result: Result) -> Iterable[Reading]:
        """At most one for each measure and label. Only finished games are asked."""
        return ()


class Study(Generic[GameT]):
    measures: tuple[Measure, ...] = ()
    endings: Mapping[str, str] = MappingProxyType({})
    """Words for endings whose names will not do. A win goes first."""
    score = "score"
    """What the game calls the points in `Result.scores`."""

    def under(self, options: Any) -> "Study[GameT]":
        """The study of a game with these options, if a pack changes its words."""
        return self

    def seating(self, game: GameT) -> list[Role]:
        """The players of a game that has just started, in the order of their turns."""
        return game.roles()

    def ending(self, name: str) -> str:
        return self.endings.get(name) or spoken(name)

    def observer(self, game: GameT) -> Observer[GameT]:
        return Observer()

    def findings(self, figures: Figures) -> Iterable[Finding]:
        return ()

    def sweeps(self, scenario: Any) -> Iterable[Sweep]:
        return ()

    def further(self, scenario: Any, harder: bool) -> Sweep | None:
        """Ever harder versions for the first side, or ever easier ones, for when a sweep shows no doubt.

        They are added to the sweep that has the same title, if there is one.
        """
        return None

    def describe(self, scenario: Any) -> Iterable[str]:
        """A scenario in a few lines, so that a report says what it is about."""
        return ()
