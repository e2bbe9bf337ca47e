"""Exact odds beside icepool: `python benchmarks/odds.py`.

Each side builds its question and answers it from nothing, in turn, and the two answers must be equal.
icepool gets the smallest deck that tells the question's cards apart. Facedown runs the games' own rules.
Each time is the median of `ROUNDS` runs, with every cache on both sides emptied before each.
"""

import gc
from collections.abc import Callable
from fractions import Fraction
from functools import _lru_cache_wrapper
from statistics import median
from time import perf_counter
from typing import Any

import icepool
from icepool.evaluator.multiset_evaluator_base import MultisetEvaluatorBase
from report import at_least, at_most, report

from facedown import registry
from facedown.odds import exact, solve
from facedown.odds.topics import find_topic

ROUNDS = 300


def ours(topic_id: str, **inputs: object) -> Callable[[], Any]:
    box, topic = find_topic(registry.boxes(), topic_id)
    return lambda: solve(topic.ask(topic.inputs(**inputs), box.options()))


def chances(die: Any, names: dict[Any, Any] | None = None) -> dict[Any, Fraction]:
    total = die.denominator()
    return {names[each] if names else each: Fraction(ways, total) for each, ways in die.items()}


def icepool_check() -> dict[Any, Fraction]:
    reds = icepool.Deck({1: 26, 0: 26}).deal(7).sum()
    return chances(reds >= 4, {True: "success", False: "failure"})


def icepool_stack() -> dict[Any, Fraction]:
    heroes = icepool.Deck({1: 5, 0: 3}).deal(2).sum()
    return chances(heroes, {2: "triumph", 1: "showdown", 0: "fiasco"})


def icepool_search() -> dict[Any, Fraction]:
    """Built from the last possible card backwards."""
    turned = icepool.Die([42])
    for number in range(41, 0, -1):
        turned = icepool.Die({number: 13, turned: 42 - number})
    return chances(turned)


def icepool_initiative() -> dict[Any, Fraction]:
    lowest = icepool.Deck({-1: 4, 0: 4, 1: 44}).deal(5).lowest(1).sum()
    return chances(icepool.lowest(lowest, lowest), {1: "first", 0: "tied", -1: "later"})


def icepool_marked() -> dict[Any, Fraction]:
    return chances(icepool.Deck({1: 12, 0: 48}).deal(7).sum() >= 2)


def our_marked() -> dict[Any, Fraction]:
    return exact(lambda chance: sum(chance.deal([1] * 12 + [0] * 48, 7)) >= 2)


def caches() -> list[Callable[[], None]]:
    """Ways to empty each of both libraries' caches."""
    clears: list[Callable[[], None]] = [icepool.math.comb_row_cache.clear]
    for each in gc.get_objects():
        if type(each) is _lru_cache_wrapper and each.__module__.startswith(("icepool", "facedown")):
            clears.append(each.cache_clear)
        elif isinstance(each, MultisetEvaluatorBase) and hasattr(each, "_cache"):
            clears.append(each._cache.clear)
    return clears


def race(*sides: Callable[[], Any]) -> list[float]:
    """The median seconds of each side."""
    first, second = (side() for side in sides)
    if first != second:
        raise SystemExit(f"The answers differ: {first} and {second}")
    clears = caches()
    times: list[list[float]] = [[] for _ in sides]
    for _ in range(ROUNDS):
        for side, taken in zip(sides, times, strict=True):
            for clear in clears:
                clear()
            began = perf_counter()
            side()
            taken.append(perf_counter() - began)
    return [median(taken) for taken in times]


def main() -> None:
    races = {
        "check, 3 Bonuses and 3 Penalties": (ours("bonus-draws", bonuses=3, penalties=3), icepool_check),
        "Stack, 5 Hero and 3 Trouble": (ours("pocket-party", hero=5, trouble=3), icepool_stack),
        "Location search for Fire": (ours("location-deck-search", type="fire"), icepool_search),
        "a 2 against two hands": (ours("dramatic-action", card=2, against=2), icepool_initiative),
    }
    times = {what: race(*sides) for what, sides in races.items()}
    rows = [at_most(f"{what}: time / icepool's", 5, mine / theirs) for what, (mine, theirs) in times.items()]
    what = "2 of 12 marked in 7 from 60"
    mine, theirs = times[what] = race(our_marked, icepool_marked)
    rows.append(at_least(f"{what}: speed / icepool's", 1, theirs / mine))
    figures = [f"{what}: {a * 1e3:.3f} ms, icepool {b * 1e3:.3f} ms" for what, (a, b) in times.items()]
    report("Exact odds", rows, *figures, f"Medians of {ROUNDS} runs, with every cache emptied before each.")


if __name__ == "__main__":
    main()
