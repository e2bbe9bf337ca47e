"""Arithmetic on the three resources at once.

Compiled, `x if x > 0 else 0` makes a Python object of a machine integer. An `if` statement does not.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

Triple: TypeAlias = tuple[i64, i64, i64]
"""`Amounts`, in machine integers when compiled."""

NOTHING: Final = (0, 0, 0)


def one_of(kind: i64) -> Triple:
    if kind == 0:
        return 1, 0, 0
    if kind == 1:
        return 0, 1, 0
    return 0, 0, 1


def plus(a: Triple, b: Triple) -> Triple:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def less(a: Triple, b: Triple) -> Triple:
    """What is left of `a` once `b` is set against it. No resource stands in for another."""
    x, y, z = a[0] - b[0], a[1] - b[1], a[2] - b[2]
    if x < 0:
        x = 0
    if y < 0:
        y = 0
    if z < 0:
        z = 0
    return x, y, z


def covers(means: Triple, cost: Triple) -> bool:
    # Plain Python compares faster in a condition than in a result.
    if means[0] < cost[0] or means[1] < cost[1] or means[2] < cost[2]:  # noqa: SIM103
        return False
    return True


def one_if_short(means: Triple, cost: Triple) -> i64:
    """For counting what `means` does not cover, with no branch for the processor to guess wrong."""
    return ((means[0] - cost[0]) | (means[1] - cost[1]) | (means[2] - cost[2])) >> 63 & 1


def size(amounts: Triple) -> i64:
    return amounts[0] + amounts[1] + amounts[2]


def amount_of(kind: i64, amounts: Triple) -> i64:
    return amounts[0] if kind == 0 else amounts[1] if kind == 1 else amounts[2]
