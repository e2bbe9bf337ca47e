"""A report as words and numbers, ready for a page or a terminal."""

from typing import Final, Literal

from msgspec import Struct

from facedown.core.study import Finding

MOST_BARS: Final = 30
PLAIN, MARKED, INK = "#5fa690", "#e59a3c", "#27302d"


class Row(Struct, frozen=True):
    label: str
    cells: tuple[str, ...]
    """What a table says after the label."""
    value: float
    low: float
    high: float
    marked: bool = False
    parts: tuple[float, ...] = ()


class Section(Struct, frozen=True):
    """A table, and the chart of it."""

    title: str
    note: str
    headings: tuple[str, ...]
    rows: list[Row]
    rate: bool
    chart: Literal["bars", "columns", "differences", "stacks"] = "bars"
    parts: tuple[str, ...] = ()
    """What the parts of each stack are called."""


def shade(place: int) -> str:
    """For the parts of a stack. Neighbours differ in lightness too."""
    shades = (PLAIN, "#b8502f", "#e9c46a", "#6b6494", "#b9b4a8")
    return shades[place % len(shades)]


def drawn_rows(section: Section) -> list[Row]:
    """Of a long list, the two ends."""
    rows, half = section.rows, MOST_BARS // 2
    return rows if len(rows) <= MOST_BARS else rows[:half] + rows[-half:]


class Report(Struct, frozen=True):
    title: str
    summary: str
    """What was played, in one line."""
    findings: list[Finding]
    sections: list[Section]
    about: list[tuple[str, list[str]]]
    """All that it takes to play the same games again."""
    legend: str
    """How to read a figure, in one line."""
    method: str
    guide: str = "The line through each bar is its 95% interval."
    """How to read the charts."""
    parts: list["Report"] = []
    """Of a report for several numbers of players, the report on each."""

    def as_data(self) -> dict[str, object]:
        def figure(row: Row) -> dict[str, object]:
            return {"value": round(row.value, 6), "interval": [round(row.low, 6), round(row.high, 6)]}

        return {
            "findings": [finding.sentence for finding in self.findings],
            "figures": {each.title: {row.label: figure(row) for row in each.rows} for each in self.sections},
        }
