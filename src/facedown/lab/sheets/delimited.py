"""Cuts CSV, TSV and their kin into cells."""

import csv
import io
import re
from collections.abc import Callable
from itertools import islice

from facedown.lab.sheets.cells import is_number
from facedown.lab.sheets.grid import Grid, Problem, SheetRefusal

_SEPARATORS = ",;\t|:~^ "
DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_HEAD = 200_000
_LONGEST_ROW = 100_000


def read_delimited(text: str, likeness: Callable[[Grid], int]) -> Grid:
    """Takes the separator that gives the top of the text most `likeness` to a deck, or else most numbers."""
    declared = DECLARED.match(text)
    separators = _SEPARATORS
    if declared:
        # A spreadsheet hides this line, so it does not count as a row.
        text, separators = text[declared.end() :], declared[1].strip('"\r') + separators
    likenesses = {separator: likeness(_top(text, separator)) for separator in separators}
    best = max(likenesses, key=likenesses.__getitem__)
    if not likenesses[best]:
        best = max(separators, key=lambda separator: _numbers(_top(text, separator)))
    try:
        return _cut(text, best)
    except SheetRefusal:
        # People who line up their columns by hand leave spaces after a closing quote.
        return _cut(re.sub(rf'" +(?=[{re.escape(best)}\r\n]|\Z)', '"', text), best)


def _numbers(grid: Grid) -> int:
    return sum(is_number(text) for cells in grid.rows.values() for text in cells.values())


def _top(text: str, separator: str) -> Grid:
    grid = Grid()
    lines = io.StringIO(text[:_HEAD], newline="")
    for number, line in enumerate(islice(filter(str.strip, lines), 150), 1):
        cells = next(csv.reader([line[:20_000]], delimiter=separator, skipinitialspace=True))
        for column, cell in enumerate(cells[:200], 1):
            grid.put(number, column, cell)
    return grid


def _cut(text: str, separator: str) -> Grid:
    grid = Grid(separator=separator)
    number = 0
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(rows, 1):
            if any(cells):
                if len(cells) > _LONGEST_ROW:
                    raise SheetRefusal([Problem(number, "", f"it has more than {_LONGEST_ROW:,} cells")])
                for column, cell in enumerate(cells, 1):
                    if cell:
                        grid.put(number, column, cell)
                if number in grid.rows:
                    grid.widths[number] = len(cells)
                if grid.full:
                    break
    except csv.Error as error:
        reason = "a cell opens with a quotation mark but does not end with one"
        if "limit" in str(error):
            reason = f"a cell is longer than {csv.field_size_limit():,} characters, or {reason}"
        raise SheetRefusal([Problem(number + 1, "", reason)]) from None
    return grid
