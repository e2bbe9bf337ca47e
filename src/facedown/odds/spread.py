"""Exact chances as whole-number weights, which add far faster than fractions."""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from math import gcd, lcm
from typing import Any, TypeAlias

Spread: TypeAlias = dict[Any, int]
"""Each outcome's weight. Its chance is its share of the sum."""


def mix(parts: Iterable[tuple[int, int, Spread]]) -> Spread:
    """One spread from several, each of which comes about in so many ways out of so many."""
    scaled = [(ways, out_of * sum(spread.values()), spread) for ways, out_of, spread in parts]
    if len(scaled) == 1:
        return scaled[0][2]
    common = lcm(*[out_of for _, out_of, _ in scaled])
    mixed: Spread = {}
    for ways, out_of, spread in scaled:
        scale = ways * (common // out_of)
        for outcome, weight in spread.items():
            mixed[outcome] = mixed.get(outcome, 0) + scale * weight
    divisor = gcd(*mixed.values())
    return {outcome: weight // divisor for outcome, weight in mixed.items()} if divisor > 1 else mixed


def fractions(spread: Spread) -> dict[Hashable, Fraction]:
    total = sum(spread.values())
    return {outcome: Fraction(weight, total) for outcome, weight in spread.items()}
