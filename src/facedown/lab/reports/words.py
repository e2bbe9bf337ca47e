"""How reports put figures into words."""

import re
from math import isinf

from facedown.core.study import Estimate, Measure
from facedown.lab.reports.document import Row
from facedown.lab.simulation import Figures
from facedown.lab.simulation.statistics import Difference
from facedown.lab.simulation.tally import BOTS, DECISIONS, ENDINGS, SEATS, UNFINISHED


def worth_showing(*setups: Figures) -> list[Measure]:
    """Leaves out what would say nothing, or say it twice."""
    setup = setups[0].setup
    dull = {
        BOTS: len(set(setup.bots)) == 1 or not setup.rotate,
        UNFINISHED: not any(figures.unfinished for figures in setups),
        DECISIONS: any(setups[0].labels(measure.key) for measure in setup.study.measures),
    }
    return [measure for key, measure in setups[0].measures.items() if not dull.get(key)]


def label_of(figures: Figures, measure: Measure, label: str) -> str:
    setup = figures.setup
    if measure.key == SEATS and len(setup.bots) == 1:
        return "the player" if setup.scenario is None else f"the {label}"
    return setup.study.ending(label) if measure.key == ENDINGS else label or measure.title


def row_of(label: str, figure: Estimate) -> Row:
    cells = (figure.show(figure.value), f"{figure.show(figure.low)} to {figure.show(figure.high)}")
    return Row(label, cells, figure.value, figure.low, figure.high)


def points(share: float) -> str:
    return f"{share * 100:.1f} points"


def size(number: float, rate: bool) -> str:
    """Of a difference. One between rates is in percentage points."""
    return "?" if isinf(number) else points(abs(number)) if rate else f"{abs(number):.2f}"


def signed(change: Difference, rate: bool) -> str:
    """`+2.1 ± 0.8`."""
    scale, digits = (100, 1) if rate else (1, 2)
    margin = "?" if isinf(change.margin) else f"{change.margin * scale:.{digits}f}"
    return f"{change.value * scale:+z.{digits}f} ± {margin}".replace("-", "−")


def verdict(change: Difference) -> str:
    return "too few games" if isinf(change.margin) else "real" if change.real else "noise"


def asides(sentence: str) -> list[str]:
    """Cuts a sentence so that every second piece is an interval, which a page can print more quietly."""
    return re.split(r"(\([-−+<>\d.?%]+ (?:to|±) [-<>\d.?%]+(?: points)?\))", sentence)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
