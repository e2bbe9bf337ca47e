"""A report for other programs: JSON and CSV."""

import csv
import io

from facedown.core.numbers import fraction
from facedown.odds.answers import Answer, Line
from facedown.odds.axes import RULING, Setting
from facedown.odds.inquiry import Report
from facedown.odds.layout import line_of, measures, short


def as_json(report: Report) -> dict[str, object]:
    """Exact values are fractions under `outcomes`. An estimate has no such key, so it cannot pass for one."""
    head = {"question": report.topic, "inputs": report.inputs, "rules": report.rules, "exact": report.exact}
    cells = [
        {"at": {each.name: _typed(each) for each in cell.at}}
        | (_answer(cell.answer) if cell.answer else {"error": cell.why_not})
        for cell in report.cells
    ]
    if not report.axes:
        return (
            head | {name: part for name, part in cells[0].items() if name != "at"} | {"notes": report.notes}
        )
    name = "rulings" if [axis.name for axis in report.axes] == [RULING] else "grid"
    return head | {name: cells, "notes": report.notes}


def as_csv(report: Report) -> str:
    """A row for each value. A fraction takes two columns, because a spreadsheet reads 3/10 as a date."""
    out = io.StringIO()
    writer = csv.writer(out)
    precise = ["numerator", "denominator"] if report.exact else ["low_95", "high_95", "samples"]
    value = "value" if report.exact else "estimate"
    writer.writerow([*(axis.name for axis in report.axes), "kind", "name", value, *precise])
    everything = measures(report)
    for cell in report.cells:
        if cell.answer is None:
            continue
        at = [short(axis, setting) for axis, setting in zip(report.axes, cell.at, strict=True)]
        for measure in everything:
            line = line_of(cell.answer, measure)
            exactly = [*fraction(line.value).split("/"), "1"][:2]
            more = [*line.interval, cell.answer.samples] if line.interval else exactly
            writer.writerow([*at, measure.part.removesuffix("s"), measure.name, float(line.value), *more])
    return out.getvalue()


def _answer(answer: Answer) -> dict[str, object]:
    parts = {
        "outcomes" if answer.samples is None else "estimates": answer.outcomes,
        "totals": answer.totals,
        "averages": answer.averages,
    }
    found: dict[str, object] = {
        name: {line.name: _value(line) for line in lines} for name, lines in parts.items() if lines
    }
    return found if answer.samples is None else found | {"samples": answer.samples}


def _value(line: Line) -> object:
    if line.interval is None:
        return fraction(line.value)
    return {"estimate": float(line.value), "low": line.interval[0], "high": line.interval[1]}


def _typed(setting: Setting) -> object:
    if setting.value.lstrip("-").isdecimal():
        return int(setting.value)
    return {"true": True, "false": False}.get(setting.value, setting.value)
