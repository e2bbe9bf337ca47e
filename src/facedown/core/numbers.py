"""Chances as people read them."""

from decimal import Decimal
from fractions import Fraction

__all__ = ["fraction", "percent"]


def percent(chance: Fraction | float, places: int = 1) -> str:
    """`69.5%`. Only the impossible is `0%`, and only the certain `100%`."""
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    least = 10.0 ** -(places + 2)
    if chance < least:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if chance > 1 - least else f"{float(chance):.{places}%}"


def fraction(value: Fraction) -> str:
    """`579/833`, however long: `str` refuses a number of over 4,300 digits."""
    top, bottom = Decimal(value.numerator), Decimal(value.denominator)
    return f"{top}" if bottom == 1 else f"{top}/{bottom}"
