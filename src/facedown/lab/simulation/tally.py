"""What a run has seen so far, as whole-number counts, so that neither order nor grouping can change it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Final, TypeAlias

from facedown.core.study import Reading

# The measures that are read from every game.
BOTS: Final = "bots"
PAYOFFS: Final = "payoffs"
SEATS: Final = "seats"
ENDINGS: Final = "endings"
SCORES: Final = "scores"
DECISIONS: Final = "decisions"
UNFINISHED: Final = "unfinished"

Pair: TypeAlias = tuple[str, str, float, int, float, int]
"""A reading of the first setup, followed by the amount and the out-of that another had in the same game."""


@dataclass
class Counts:
    """For one setup."""

    readings: Counter[Reading] = field(default_factory=Counter)
    pairs: Counter[Pair] = field(default_factory=Counter)
    decisions: int = 0

    def pair_up(self, first: list[Reading], own: list[Reading]) -> None:
        mine = {reading[:2]: reading[2:] for reading in own}
        self.pairs.update([reading + mine[reading[:2]] for reading in first if reading[:2] in mine])
        endings = [reading[1] for reading in (*first, *own) if reading[0] == ENDINGS]
        if len(set(endings)) == 2:
            self.pairs.update([(ENDINGS, endings[0], 1, 1, 0, 1), (ENDINGS, endings[1], 0, 1, 1, 1)])

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.readings + other.readings, self.pairs + other.pairs, self.decisions + other.decisions
        )


@dataclass
class Tally:
    """It grows with the variety of the readings, and not with the number of games."""

    games: int = 0
    """Of each setup."""
    setups: list[Counts] = field(default_factory=list)

    def __add__(self, other: "Tally") -> "Tally":
        if not (self.games and other.games):
            return other if other.games else self
        sums = [mine + theirs for mine, theirs in zip(self.setups, other.setups, strict=True)]
        return Tally(self.games + other.games, sums)
