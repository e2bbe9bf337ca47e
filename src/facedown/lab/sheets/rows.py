"""Reads the rows under a sheet's headings as cards."""

import re
from collections import Counter
from typing import Any

from facedown.core import Refusal
from facedown.core.decks import DeckFormat, Row
from facedown.core.text import listed, printable, quoted
from facedown.lab.sheets.cells import (
    Unclear,
    is_blank,
    is_number,
    key,
    read_name,
    read_number,
    tidy,
    trusted,
    words,
)
from facedown.lab.sheets.grid import MOST_CARDS, TOO_MANY_CARDS, Fault, Grid, Problem, SheetRefusal, letters
from facedown.lab.sheets.headings import COUNT, NAME, Layout

_TOTALS = {"total", "subtotal", "sum", "average", "avg", "mean", "median", "min", "max", "count"}
_EXAMPLES = 8

# What is done with a row that is not plainly a card, so that the designer can be told.
_ABOVE = "Above the headings, so not read"
_HEADING = "Taken for headings or remarks, not cards"
_TOTAL = "Taken for totals, not cards"
_LIKE_A_TOTAL = "Named like a total, but read as a card"
_LEFT_OUT = "Left out, with a count of 0"
_HIDDEN = "Hidden in the spreadsheet, but in the deck"
_SHORT = "Shorter than the headings, so the missing cells were read as blank"
_UNHEADED = "Numbers under no heading were not used"
_ONE_COPY = "No count, so one copy each"
_UNNAMED = "No name, so one was made up"


class RowReader:
    def __init__(self, form: DeckFormat[Any, Any], grid: Grid, layout: Layout) -> None:
        self._form, self._grid, self._layout = form, grid, layout
        self._used = set(layout.columns.values())
        self._kinds = [layout.columns[column.key] for column in form.columns if column.holds == "resource"]
        self._problems: list[Problem] = []
        self._remarks: dict[str, list[str]] = {}
        self._made_up: Counter[str] = Counter()

    def read(self) -> tuple[list[Row], list[str]]:
        """One row for each copy of each card, and notes on whatever was not taken at face value."""
        cards: list[Row] = []
        for row in sorted(self._grid.rows):
            if row <= self._layout.row:
                if sum(map(is_number, self._grid.rows[row].values())) > 1:
                    self._remark(_ABOVE, row)
            elif self._is_card(row):
                card, count = self._card(row)
                cards += [card] * count
                if len(cards) > MOST_CARDS:
                    raise Refusal(TOO_MANY_CARDS)
        if self._problems:
            raise SheetRefusal(self._problems)
        if not cards:
            raise Refusal(f"This sheet has no cards under its headings in row {self._layout.row}.")
        return cards, [f"{remark}: {_some(rows)}." for remark, rows in self._remarks.items()] + _twins(cards)

    def _is_card(self, row: int) -> bool:
        cells = self._grid.rows[row]
        used = {column: text for column, text in cells.items() if column in self._used and tidy(text)}
        first = cells[min(cells)]
        if len(cells) == 1 and len(re.findall(r"[,;\t|] ?\d", first)) > 2:
            self._problems.append(
                Problem(row, "", "it is all in one cell, so give it the headings’ separator")
            )
            return False
        if not used:
            return False
        if len(used) > 1 and all(
            key(text) == key(self._layout.headings[column]) for column, text in used.items()
        ):
            return False
        kinds = [self._grid.cell(row, column) for column in self._kinds]
        if len(used) > 1 and any(self._layout.resources.place(kind) is not None for kind in kinds):
            if key(self._text(row, NAME)) in _TOTALS:
                self._remark(_LIKE_A_TOTAL, row)
            return True
        label = next((text for text in cells.values() if not is_number(text)), "")
        if _says_total(label) and all(is_blank(kind) or is_number(kind) or kind == label for kind in kinds):
            self._remark(_TOTAL, row)
            return False
        text = next(iter(used.values()))
        alone = len(cells) == 1 or list(used) == [self._layout.columns.get(NAME)]
        comment = first.startswith(("# ", "//"))
        if (alone or comment) and not any(
            is_number(each) or isinstance(each, Fault) for each in used.values()
        ):
            self._remark(_HEADING, row, text)
            return False
        return True

    def _card(self, row: int) -> tuple[Row, int]:
        count = self._count(row)
        if count == 0:
            # A card that has been cut may well be half-written.
            self._remark(_LEFT_OUT, row, self._text(row, NAME))
            return {}, 0
        self._check_shape(row)
        card: dict[str, Any] = {}
        most = {each.key: each.most for each in self._form.columns} | {
            r.key: r.most for r in self._form.resources
        }
        for name, column in sorted(self._layout.columns.items(), key=lambda item: item[1]):
            try:
                if name == NAME:
                    card[name] = read_name(self._text(row, name))
                elif column in self._kinds:
                    card[name] = self._kind(self._text(row, name))
                elif name != COUNT:
                    card[name] = read_number(self._text(row, name), most[name])
            except Unclear as unclear:
                self._problem(row, column, unclear)
        self._fill_blanks(row, card)
        return card, count

    def _text(self, row: int, name: str) -> str:
        return self._grid.cell(row, self._layout.columns[name]) if name in self._layout.columns else ""

    def _count(self, row: int) -> int:
        if COUNT not in self._layout.columns:
            return 1
        try:
            text = re.sub(
                r"^[x×] ?(?=\d)|(?<=\d) ?[x×]$", "", trusted(self._text(row, COUNT)), flags=re.IGNORECASE
            )
            count = read_number(text, MOST_CARDS)
        except Unclear as unclear:
            self._problem(row, self._layout.columns[COUNT], unclear)
            return 1
        if count is None:
            self._remark(_ONE_COPY, row)
        return 1 if count is None else count

    def _kind(self, text: str) -> int:
        resources = self._layout.resources
        place = resources.place(shown := trusted(text))
        if place is None:
            what = f"{quoted(shown)} is not a resource" if shown else "it is empty"
            raise Unclear(f"{what}, so choose {listed(resources.names, 'or')}")
        return place

    def _fill_blanks(self, row: int, card: dict[str, Any]) -> None:
        for column in self._form.columns:
            if card.get(column.key, 0) is None:
                self._remark(f"No {column.label}, so 0", row)
        card |= {name: 0 for name, value in card.items() if value is None}
        if not card.get(NAME):
            kinds = [card[c.key] for c in self._form.columns if c.holds == "resource" and c.key in card]
            stem = self._layout.resources.names[kinds[0]][:30] if kinds else "Card"
            self._made_up[stem] += 1
            card[NAME] = f"{stem[0].upper()}{stem[1:]} {self._made_up[stem]}"
            self._remark(_UNNAMED, row)

    def _check_shape(self, row: int) -> None:
        """In a text file, a separator too many or too few moves every number after it."""
        grid, headings = self._grid, self._layout.headings
        cells = grid.rows[row]
        if row in grid.hidden_rows:
            self._remark(_HIDDEN, row)
        if grid.widths.get(row, max(self._used)) < max(self._used):
            self._remark(_SHORT, row)
        last = max(headings)
        spilled = [column for column in cells if column > last]
        prose = last not in self._used and not is_number(cells.get(last, "0"))
        if spilled and not prose and grid.widths.get(row, 0) > grid.widths.get(self._layout.row, 0):
            reason = (
                "it is past the last heading, so put quotation marks round any cell that holds a separator"
            )
            self._problems.append(Problem(row, letters(spilled[0]), reason))
        elif any(is_number(text) for column, text in cells.items() if column not in headings):
            self._remark(_UNHEADED, row)

    def _problem(self, row: int, column: int, unclear: Unclear) -> None:
        self._problems.append(Problem(row, printable(self._layout.headings[column][:50]), str(unclear)))

    def _remark(self, remark: str, row: int, text: str = "") -> None:
        self._remarks.setdefault(remark, []).append(f"row {row} ({quoted(text)})" if text else f"row {row}")


def _says_total(label: str) -> bool:
    return key(label) in _TOTALS or not {"total", "subtotal"}.isdisjoint(words(label))


def _some(items: list[str]) -> str:
    more = len(items) - _EXAMPLES
    return listed([*items[:_EXAMPLES], f"{more:,} more"] if more > 1 else items)


def _twins(cards: list[Row]) -> list[str]:
    designs = Counter(dict(design)[NAME] for design in dict.fromkeys(tuple(card.items()) for card in cards))
    twins = [quoted(name) for name, count in designs.items() if count > 1]
    return [f"Different cards share a name: {_some(twins)}."] if twins else []
