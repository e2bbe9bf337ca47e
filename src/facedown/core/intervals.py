"""How far a sample may be from the truth. Estimated odds and simulations both use these."""

from collections.abc import Iterable
from math import fsum, sqrt
from statistics import NormalDist
from typing import Final

__all__ = ["RISK", "around_average", "student", "wilson"]

RISK: Final = 0.05
"""How often the truth may lie outside an interval."""
_RARE: Final = 0.2


def wilson(rate: float, trials: float, risk: float = RISK) -> tuple[float, float]:
    """The interval of a rate. It stays honest for something that a sample never saw, or always saw."""
    z = _normal(risk)
    middle = (rate * trials + z * z / 2) / (trials + z * z)
    margin = z * sqrt(rate * (1 - rate) * trials + z * z / 4) / (trials + z * z)
    return 0.0 if rate <= 0 else middle - margin, 1.0 if rate >= 1 else middle + margin


def student(count: int, risk: float = RISK) -> float:
    """How many standard errors an average of `count` may be off. A Cornish-Fisher series spares SciPy."""
    z = _normal(risk)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(term / max(count - 1, 1) ** power for power, term in enumerate(terms))


def around_average(
    amounts: Iterable[tuple[float, float]], out_of: float, margin: float, risk: float = RISK
) -> tuple[float, float]:
    """The interval of an average, from each amount with how often it was seen, and Student's `margin`.

    That margin is far too hopeful for something that happens in few games. Those get a Poisson count's
    interval, after Wilson and Hilferty, with each happening as large as those that were seen.
    """
    seen = [(amount, times) for amount, times in amounts if times]
    total = fsum(amount * times for amount, times in seen)
    low, high = total / out_of - margin, total / out_of + margin
    if any(amount < 0 for amount, _ in seen):
        return low, high
    if fsum(times for amount, times in seen if amount) <= _RARE * fsum(times for _, times in seen):
        size = fsum(amount**2 * times for amount, times in seen) / total if total else 1.0
        count, z = total / size, _normal(risk)
        low, high = (size * bound / out_of for bound in (_gamma(count, -z), _gamma(count + 1, z)))
    return max(low, 0.0), high


def _gamma(shape: float, z: float) -> float:
    return shape * (1 - 1 / (9 * shape) + z / (3 * sqrt(shape))) ** 3 if shape else 0.0


def _normal(risk: float) -> float:
    return -NormalDist().inv_cdf(risk / 2)
