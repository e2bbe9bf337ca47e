"""Odds as tables in the terminal. Rich leaves colour out of a pipe, and under NO_COLOR."""

from typing import Final

from rich.table import Table
from rich.text import Text

from facedown.cli import output
from facedown.core.text import printable
from facedown.odds.axes import RULING, Axis, Setting
from facedown.odds.inquiry import Report
from facedown.odds.layout import Entry, Matrix, entry, footnotes, headlines, matrices, measures, short

_BAR: Final = 20
_LONGEST_IN_A_GRID: Final = 23
"""A longer fraction is left to --json and --csv."""


def show(game: str, report: Report) -> None:
    console = output.console()
    given = [(name, _typed(value, report.renamed)) for name, value in (report.inputs | report.rules).items()]
    console.print(f"{game}: {report.about} {report.opening}".rstrip(), style="bold")
    if asked := "  ".join(f"{name}={value}" for name, value in given if value):
        console.print(printable(asked), style="dim")
    if not report.axes:
        longest = max(len(entry(report.cells[0], measure).precisely) for measure in measures(report))
        room = console.is_terminal and longest + _BAR + 40 <= console.width
        tables = [_single(report, bars=room and not console.options.ascii_only)]
    elif len(report.axes) == 1:
        tables = [_series(report)]
    else:
        tables = [_matrix(matrix, report.exact) for matrix in matrices(report)]
    for table in tables:
        # A number that is cut short or folded is misread, so a wide table runs on instead.
        needed = console.measure(table, options=console.options.update_width(output.ENDLESS)).maximum
        wide = output.console(needed) if report.axes else console
        console.print()
        wide.print(table)
    starred = any(setting.in_force for axis in report.axes for setting in axis.settings)
    if notes := (["* The reading in force."] if starred else []) + footnotes(report):
        console.print()
        console.print("\n".join(map(printable, notes)), style="dim")


def _single(report: Report, bars: bool) -> Table:
    table = output.table("Outcome")
    table.add_column("Chance", justify="right", no_wrap=True)
    table.add_column("Exactly" if report.exact else "95% interval", overflow="fold")
    for part in ("outcomes", "totals", "averages"):
        table.add_section()
        for measure in measures(report, part):
            found = entry(report.cells[0], measure)
            label = f"{found.label}, on average" if part == "averages" else found.label
            bar = Text("█" * round(_BAR * (found.value or 0)) if part != "averages" else "", "cyan")
            table.add_row(printable(label), found.rounded, found.precisely, *([bar] if bars else []))
    return table


def _series(report: Report) -> Table:
    (axis,) = report.axes
    table, shown = output.table(axis.name), headlines(report)
    for measure in shown:
        table.add_column(printable(measure.label))
    for cell in report.cells:
        table.add_row(_heading(axis, cell.at[0]), *(_both(entry(cell, measure)) for measure in shown))
    return table


def _matrix(matrix: Matrix, exact: bool) -> Table:
    *names, last = [axis.name for axis in matrix.down]
    table = output.table(*names, f"{last} \\ {matrix.across.name}", title=printable(matrix.measure.label))
    for setting in matrix.across.settings:
        table.add_column(_heading(matrix.across, setting).replace("=", "=\n"), justify="right")
    for at, entries in matrix.rows.items():
        cells = [each.rounded if exact else _both(each) for each in entries]
        table.add_row(*map(_heading, matrix.down, at), *cells)
    return table


def _heading(axis: Axis, setting: Setting) -> str:
    return short(axis, setting) + (" *" if axis.name == RULING and setting.in_force else "")


def _both(found: Entry) -> Text:
    fits = (
        found.value is not None
        and found.precisely not in ("0", "1")
        and len(found.precisely) <= _LONGEST_IN_A_GRID
    )
    return Text.assemble(found.rounded.rjust(6), (f"  {found.precisely}" if fits else "", "dim"))


def _typed(value: object, renamed: dict[object, str]) -> str:
    if isinstance(value, tuple):
        return ",".join(_typed(each, renamed) for each in value)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else renamed.get(value, str(value))
