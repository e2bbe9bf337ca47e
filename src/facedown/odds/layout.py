"""A report arranged for reading, the same in the terminal and on the page."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from facedown.core.intervals import wilson
from facedown.core.text import counted
from facedown.odds.answers import Answer, Line
from facedown.odds.axes import RULING, Axis, Setting
from facedown.odds.inquiry import Cell, Report
from facedown.odds.wording import precisely, rounded


class Measure(NamedTuple):
    """Something that a report's answers give a value for."""

    part: str
    """The field of `Answer` that holds it."""
    name: str
    label: str


class Entry(NamedTuple):
    label: str
    rounded: str
    precisely: str
    """The fraction, the interval, or why there is no answer."""
    value: float | None


class Matrix(NamedTuple):
    """One measure, with the last axis across and the others down."""

    measure: Measure
    across: Axis
    down: tuple[Axis, ...]
    rows: dict[tuple[Setting, ...], list[Entry]]


def measures(report: Report, *parts: str) -> list[Measure]:
    answers = [cell.answer for cell in report.cells if cell.answer]
    found = (
        Measure(part, line.name, line.label)
        for part in parts or ("outcomes", "totals", "averages")
        for answer in answers
        for line in getattr(answer, part)
    )
    return list(dict.fromkeys(found))


def headlines(report: Report) -> list[Measure]:
    """What a grid shows: a long run of outcomes gives way to its totals and averages, if it has any."""
    outcomes, others = measures(report, "outcomes"), measures(report, "totals", "averages")
    return others if others and len(outcomes) > 6 else outcomes + others


def line_of(answer: Answer, measure: Measure) -> Line:
    lines: tuple[Line, ...] = getattr(answer, measure.part)
    nothing = Line(
        measure.name, measure.label, Fraction(0), wilson(0, answer.samples) if answer.samples else None
    )
    return next((line for line in lines if line.name == measure.name), nothing)


def entry(cell: Cell, measure: Measure) -> Entry:
    if cell.answer is None:
        return Entry(measure.label, "–", cell.why_not, None)
    line, average = line_of(cell.answer, measure), measure.part == "averages"
    return Entry(measure.label, rounded(line, average), precisely(line, average), float(line.value))


def span(report: Report, measure: Measure) -> tuple[float, float]:
    """The ends of a chart's scale."""
    values = [value for cell in report.cells if (value := entry(cell, measure).value) is not None]
    return (min(values), max(values)) if measure.part == "averages" else (0.0, 1.0)


def matrices(report: Report) -> Iterator[Matrix]:
    shown = headlines(report)
    if [measure.part for measure in shown] == ["outcomes"] * 2:
        shown.pop()  # It is only the rest of the first.
    for measure in shown:
        rows: dict[tuple[Setting, ...], list[Entry]] = {}
        for cell in report.cells:
            rows.setdefault(cell.at[:-1], []).append(entry(cell, measure))
        yield Matrix(measure, report.axes[-1], report.axes[:-1], rows)


def short(axis: Axis, setting: Setting) -> str:
    """A setting as it would be typed."""
    return f"{setting.name}={setting.value}" if axis.name == RULING else setting.value


def footnotes(report: Report) -> list[str]:
    samples = sorted({cell.answer.samples for cell in report.cells if cell.answer and cell.answer.samples})
    notes = []
    if samples:
        size = f"{'at least ' if len(samples) > 1 else ''}{counted(samples[0], 'sample')}"
        notes.append(f"This is an estimate from {size}, with 95% intervals. It is not exact.")
    gaps = dict.fromkeys(
        f"An impossible question has no figure. {c.why_not}" for c in report.cells if c.why_not
    )
    return [*notes, *report.notes, *list(gaps)[:1]]
