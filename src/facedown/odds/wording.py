"""Chances as people read them."""

from decimal import Decimal
from fractions import Fraction

from facedown.odds.answers import Line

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


def rounded(line: Line, average: bool = False) -> str:
    """An estimate is always marked as one."""
    about = "" if line.interval is None else "≈"
    return about + (f"{float(line.value):.3f}" if average else percent(line.value))


def precisely(line: Line, average: bool = False) -> str:
    """The exact fraction, or an estimate's interval."""
    if line.interval is None:
        return fraction(line.value)
    return " to ".join(f"{end:.3f}" if average else percent(end) for end in line.interval)
