"""How far a sample may be from the truth. Estimated odds and simulations both use these."""

from math import sqrt
from statistics import NormalDist
from typing import Final

__all__ = ["RISK", "student", "wilson"]

RISK: Final = 0.05
"""How often the truth may lie outside an interval."""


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


def _normal(risk: float) -> float:
    return -NormalDist().inv_cdf(risk / 2)
