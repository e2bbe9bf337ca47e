"""Arithmetic on the three resources at once."""

from typing import Final, TypeAlias

from mypy_extensions import i64

Triple: TypeAlias = tuple[i64, i64, i64]
"""`Amounts`, in machine integers when compiled."""

NOTHING: Final = (0, 0, 0)


def one_of(kind: i64) -> Triple:
    return (1, 0, 0) if kind == 0 else (0, 1, 0) if kind == 1 else (0, 0, 1)


def plus(a: Triple, b: Triple) -> Triple:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def less(a: Triple, b: Triple) -> Triple:
    """What is left of `a` once `b` is set against it. No resource stands in for another."""
    x, y, z = a[0] - b[0], a[1] - b[1], a[2] - b[2]
    return x if x > 0 else 0, y if y > 0 else 0, z if z > 0 else 0


def covers(means: Triple, cost: Triple) -> bool:
    # Plain Python compares faster in a condition than in a result.
    if means[0] < cost[0] or means[1] < cost[1] or means[2] < cost[2]:  # noqa: SIM103
        return False
    return True


def size(amounts: Triple) -> i64:
    return amounts[0] + amounts[1] + amounts[2]


def amount_of(kind: i64, amounts: Triple) -> i64:
    return amounts[0] if kind == 0 else amounts[1] if kind == 1 else amounts[2]
