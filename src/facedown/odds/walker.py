"""Runs ordinary code once for each way that its draws, deals and rolls can fall."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import partial
from itertools import accumulate, repeat
from math import comb
from typing import Any, TypeAlias, TypeVar

from facedown.core import Chance, Refusal
from facedown.odds.limits import BRANCHES, DEPTH, Budget, TooLarge
from facedown.odds.spread import Spread, fractions, mix

T = TypeVar("T")

Kind: TypeAlias = Callable[[Any], Hashable]
RollKind: TypeAlias = Callable[[int, int], Hashable]
_Picks: TypeAlias = Iterator[tuple[Any, int]]
"""What chance may pick, each with the number of ways in which it can."""

_UNREPEATABLE = (
    "The function did something else when it was run again with the same cards and rolls. "
    "Build its piles inside it, and use no randomness but its chance."
)


def exact(
    mechanic: Callable[[Chance], T], *, kind: Kind | None = None, budget: Budget | None = None
) -> dict[T, Fraction]:
    """The chance of each result of `mechanic`, which takes all its randomness from the `Chance` it is given.

    Equal cards are one branch, and so are cards of one `kind`. Raises `TooLarge` past the limits.
    """
    budget = budget or Budget()
    by_denominator: dict[int, Spread] = {}
    held = 0
    for result, ways, out_of in branches(mechanic, budget, kind):
        weights = by_denominator.setdefault(out_of, {})
        try:
            before = weights.get(result, 0)
        except TypeError:
            name = type(result).__name__
            raise Refusal(
                f"A result must be hashable, as a tuple or a number is. This {name} is not."
            ) from None
        weights[result] = before + ways
        if not before:
            held += 1
            budget.hold(held)
    chances: dict[Any, Fraction] = fractions(
        mix((sum(weights.values()), out_of, weights) for out_of, weights in by_denominator.items())
    )
    try:
        return {result: chances[result] for result in sorted(chances)}
    except TypeError:
        return chances


def branches(
    step: Callable[[Chance], T], budget: Budget, kind: Kind | None = None, roll_kind: RollKind | None = None
) -> Iterator[tuple[T, int, int]]:
    """Each result of `step`, with its chance as so many ways out of so many."""
    chance = _Branching(kind, roll_kind)
    forks = chance.forks
    while True:
        budget.step()
        chance.depth = 0
        result = step(chance)
        if chance.depth != len(forks):
            raise Refusal(_UNREPEATABLE)
        yield (result, forks[-1].ways, forks[-1].out_of) if forks else (result, 1, 1)
        while forks and not forks[-1].turn():
            forks.pop()
        if not forks:
            return


class _Fork:
    """One use of chance on the path being walked, with the chance of the path up to and including it."""

    __slots__ = ("_picks", "_ways_before", "asked", "out_of", "pick", "ways")

    def __init__(self, asked: object, picks: _Picks, out_of: int, before: "_Fork | None") -> None:
        self.asked = asked
        self._picks = picks
        self._ways_before: int = before.ways if before else 1
        self.out_of: int = out_of * before.out_of if before else out_of
        self.turn()

    def turn(self) -> bool:
        """Goes on to the next pick, if there is one."""
        for self.pick, ways in self._picks:  # noqa: B020
            self.ways = ways * self._ways_before
            return True
        return False


class _Branching(Chance):
    """Repeats the picks of the path so far, and takes the first pick at each fork beyond it."""

    def __init__(self, kind: Kind | None, roll_kind: RollKind | None) -> None:
        self.kind = kind
        self.roll_kind = roll_kind
        self.forks: list[_Fork] = []
        self.depth = 0

    def draw(self, pile: list[T], stream: str = "") -> T:
        size = len(pile)
        fork = self._passed(size)
        if fork is None:
            if not size:
                raise ValueError("Cannot draw from an empty pile.")
            fork = self._open(size, _one_of_each(_sort(pile, self.kind)), size)
        card: T = fork.pick
        _take(pile, card)
        return card

    def deal(self, pile: list[T], count: int, stream: str = "") -> list[T]:
        asked = (len(pile), count)
        fork = self._passed(asked)
        if fork is None:
            if not 0 <= count <= len(pile):
                raise ValueError(f"Cannot deal {count} cards from a pile of {len(pile)}.")
            kinds, out_of = _sort(pile, self.kind), comb(len(pile), count)
            if out_of > BRANCHES and _count_hands(kinds, count) > BRANCHES:
                raise TooLarge(f"{BRANCHES:,} different hands in one deal")
            fork = self._open(asked, _hands(kinds, count), out_of)
        for card in fork.pick:
            _take(pile, card)
        return list(fork.pick)

    def roll(self, sides: int, stream: str = "") -> int:
        fork = self._passed(-sides)
        if fork is None:
            if sides < 1:
                raise ValueError(f"A die needs at least one side, not {sides}.")
            if sides > BRANCHES:
                raise TooLarge(f"{BRANCHES:,} sides on one die")
            numbers = range(1, sides + 1)
            picks: _Picks = zip(numbers, repeat(1))
            if self.roll_kind is not None:
                picks = _one_of_each(_sort(list(numbers), partial(self.roll_kind, sides)))
            fork = self._open(-sides, picks, sides)
        number: int = fork.pick
        return number

    def _passed(self, asked: object) -> _Fork | None:
        depth = self.depth
        self.depth = depth + 1
        if depth == len(self.forks):
            return None
        fork = self.forks[depth]
        if fork.asked != asked:
            raise Refusal(_UNREPEATABLE)
        return fork

    def _open(self, asked: object, picks: _Picks, out_of: int) -> _Fork:
        if self.depth > DEPTH:
            raise TooLarge(f"{DEPTH:,} draws and rolls in a row")
        fork = _Fork(asked, picks, out_of, self.forks[-1] if self.forks else None)
        self.forks.append(fork)
        return fork


def _sort(pile: list[T], kind: Kind | None) -> list[list[T]]:
    """The pile in heaps, one of each kind."""
    if kind is None:
        return [[card] * copies for card, copies in Counter(pile).items()]
    heaps: defaultdict[Hashable, list[T]] = defaultdict(list)
    for card in pile:
        heaps[kind(card)].append(card)
    return list(heaps.values())


def _one_of_each(kinds: list[list[T]]) -> _Picks:
    return iter([(cards[0], len(cards)) for cards in kinds])


def _take(pile: list[T], card: T) -> None:
    try:
        pile.remove(card)
    except ValueError:
        raise Refusal(_UNREPEATABLE) from None


def _hands(kinds: list[list[T]], count: int) -> Iterator[tuple[list[T], int]]:
    """Each hand that differs in how many cards it has of some kind."""
    beyond = list(accumulate((len(cards) for cards in reversed(kinds)), initial=0))[-2::-1]
    unfinished: list[tuple[int, list[T], int]] = [(0, [], 1)]
    while unfinished:
        place, hand, ways = unfinished.pop()
        wanted = count - len(hand)
        if not wanted:
            yield hand, ways
            continue
        cards = kinds[place]
        for taken in range(max(0, wanted - beyond[place]), min(wanted, len(cards)) + 1):
            unfinished.append((place + 1, hand + cards[:taken], ways * comb(len(cards), taken)))


def _count_hands(kinds: list[list[T]], count: int) -> int:
    """How many `_hands` would give, or some number past the limit."""
    count = min(count, sum(map(len, kinds)) - count)
    hands = [1] + [0] * count
    for cards in kinds:
        up_to = list(accumulate(hands, initial=0))
        hands = [up_to[size + 1] - up_to[max(0, size - len(cards))] for size in range(count + 1)]
        if max(hands) > BRANCHES:
            return max(hands)
    return hands[count]
