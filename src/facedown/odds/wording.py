"""An answer's values as people read them."""

from facedown.core.numbers import fraction, percent
from facedown.odds.answers import Line


def rounded(line: Line, average: bool = False) -> str:
    """An estimate is always marked as one."""
    about = "" if line.interval is None else "≈"
    return about + (f"{float(line.value):.3f}" if average else percent(line.value))


def precisely(line: Line, average: bool = False) -> str:
    """The exact fraction, or an estimate's interval."""
    if line.interval is None:
        return fraction(line.value)
    return " to ".join(f"{end:.3f}" if average else percent(end) for end in line.interval)
