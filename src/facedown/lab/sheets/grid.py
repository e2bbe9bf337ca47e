"""A sheet as cells, whatever file it came from, and the limits on its size."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from facedown.core import Refusal
from facedown.core.text import counted, listed

MOST_BYTES = 5 * 1024 * 1024
MOST_CARDS = 2_000
MOST_ROWS = 10_000
MOST_CELLS = 200_000
"""Rows and cells count only if they hold something, so a far-off cell costs no more than a near one."""

WIDEST = 200
"""The most headings."""

_LONGEST_CELL = 120
_EXAMPLES = 8
_TOLD_APART = 3

TOO_BIG = f"This file is larger than the limit of {MOST_BYTES // 1024**2} MB for a sheet."
TOO_MANY_CARDS = f"This sheet has more than the limit of {MOST_CARDS:,} cards."

Cells = dict[int, str]
"""The filled cells of a row, by column. Rows and columns count from 1."""
Numbers = dict[tuple[int, int], int]
"""By row and column."""


class Fault(str):
    """A cell whose value cannot be trusted. The text says why, as the rest of a sentence."""


class Merge(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Grid:
    name: str = ""
    rows: dict[int, Cells] = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden: bool = False
    formulas: set[tuple[int, int]] = field(default_factory=set)
    separator: str = ""
    widths: dict[int, int] = field(default_factory=dict)
    """In a text file, how many cells each row was written with, blank ones too."""
    notes: list[str] = field(default_factory=list)
    size: int = 0
    _merges_over: dict[int, list[Merge]] = field(default_factory=dict)

    @property
    def full(self) -> bool:
        """Whether it is past the limits, so that the rest of it need not be read."""
        return len(self.rows) > MOST_ROWS or self.size + len(self.merges) > MOST_CELLS

    def put(self, row: int, column: int, text: str) -> None:
        if not isinstance(text, Fault):
            text = clipped(text)
        if text:
            self.rows.setdefault(row, {})[column] = text
            self.size += 1

    def cell(self, row: int, column: int) -> str:
        """What the cell shows, which may come from a cell that it is merged with."""
        if column not in self._merges_over:
            self._merges_over[column] = sorted(m for m in self.merges if m.left <= column <= m.right)
        merges = self._merges_over[column]
        index = bisect_right(merges, row, key=lambda merge: merge.top) - 1
        if index < 0 or merges[index].bottom < row:
            return self.rows[row].get(column, "")
        merge = merges[index]
        text = self.rows.get(merge.top, {}).get(merge.left, "")
        if text and merge.left != column:
            return Fault("the cell is merged with the one to its left, so unmerge them")
        return text


class Problem(NamedTuple):
    row: int
    column: str
    """Its heading, or nothing if the whole row is at fault."""
    reason: str

    def __str__(self) -> str:
        return f"row {self.row}{f', column {self.column}' if self.column else ''}: {self.reason}"


class UnknownColumns(Refusal):
    """The headings do not say where something is. Assigning columns would."""


class SheetRefusal(Refusal):
    """All that is wrong with a sheet's cells, at once."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = list(problems)
        self.summary = f"This sheet has {counted(len(problems), 'problem')}"

    def __str__(self) -> str:
        return f"{self.summary}: {'; '.join(self.lines())}."

    def lines(self) -> list[str]:
        """The problems, with one line for a mistake that is made in many rows of a column."""
        causes: dict[tuple[str, str], list[Problem]] = {}
        for problem in self.problems:
            causes.setdefault((problem.column, re.sub("“.*”", "", problem.reason)), []).append(problem)
        lines: list[tuple[int, str]] = []
        for alike in causes.values():
            if len(alike) > _TOLD_APART:
                lines.append((alike[0].row, _together(alike)))
            else:
                lines += [(problem.row, str(problem)) for problem in alike]
        return [line for _, line in sorted(lines, key=lambda each: each[0])]


def _together(alike: list[Problem]) -> str:
    first, rows = alike[0], {problem.row for problem in alike}
    starts, ends = (sorted(row for row in rows if row + step not in rows) for step in (-1, 1))
    runs = [f"{start} to {end}" if end > start else str(end) for start, end in zip(starts, ends, strict=True)]
    column = f", column {first.column}" if first.column else ""
    example = "for example, " if any(problem.reason != first.reason for problem in alike) else ""
    return f"rows {some(runs)}{column}: {example}{first.reason}"


def some(items: list[str]) -> str:
    """The first few, and how many more there are."""
    more = len(items) - _EXAMPLES
    return listed([*items[:_EXAMPLES], f"{more:,} more"] if more > 1 else items)


def clipped(text: str) -> str:
    """Still too long for any name or number, but cheap to keep however often a workbook repeats it."""
    if len(text) > _LONGEST_CELL:
        text = " ".join(text.split(maxsplit=_LONGEST_CELL))
    return f"{text[: _LONGEST_CELL - 1]}…" if len(text) > _LONGEST_CELL else text.strip()


def letters(column: int) -> str:
    """A column as a spreadsheet names it: 1 is A, and 27 is AA."""
    return (letters((column - 1) // 26) + chr(65 + (column - 1) % 26)) if column > 0 else ""
