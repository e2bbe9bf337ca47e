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
from facedown.lab.sheets.columns import COUNT, NAME, parts_of
from facedown.lab.sheets.grid import (
    MOST_CARDS,
    TOO_MANY_CARDS,
    Fault,
    Grid,
    Problem,
    SheetRefusal,
    letters,
    some,
)
from facedown.lab.sheets.headings import Layout
from facedown.lab.sheets.own_words import read_line

_TOTALS = {"total", "subtotal", "sum", "average", "avg", "mean", "median", "min", "max", "count"}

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
    """Reads all the rows at once. `cards` refuses a sheet with problems, and `for_editing` does not."""

    def __init__(self, form: DeckFormat[Any, Any], grid: Grid, layout: Layout) -> None:
        self._form, self._grid, self._layout = form, grid, layout
        self._used = set(layout.columns.values())
        self._kinds = [layout.columns[column.key] for column in form.columns if column.holds == "resource"]
        self._remarks: dict[str, list[str]] = {}
        self._made_up: Counter[str] = Counter()
        self._read: dict[int, Row] = {}
        """What could be read of each card, by its row."""
        self._shifted: set[int] = set()
        self._cards: list[Row] = []
        self.rows: list[int] = []
        """Where each of `cards` is."""
        self.problems: list[Problem] = []
        self.left_out: list[int] = []
        """The rows with a count of 0."""
        for row in sorted(grid.rows):
            if row <= layout.row:
                if sum(map(is_number, grid.rows[row].values())) > 1:
                    self._remark(_ABOVE, row)
            elif self._is_card(row):
                card, count = self._card(row)
                self._read[row] = {**card, COUNT: count} if count is not None else card
                self._cards += [card] * (1 if count is None else count)
                self.rows += [row] * (len(self._cards) - len(self.rows))
                if len(self._cards) > MOST_CARDS:
                    raise Refusal(TOO_MANY_CARDS)

    def cards(self) -> list[Row]:
        """One row for each copy of each card."""
        if self.problems:
            raise SheetRefusal(self.problems)
        if not self._cards:
            if self.left_out:
                raise Refusal("This sheet has no cards but those with a count of 0.")
            raise Refusal(f"This sheet has no cards under its headings in row {self._layout.row}.")
        return self._cards

    def as_read(self) -> list[Row]:
        """As much as could be read of each card, once for all its copies."""
        return list(self._read.values())

    def notes(self) -> list[str]:
        """On whatever was not taken at face value, in the whole sheet."""
        remarks = [f"{remark}: {some(rows)}." for remark, rows in self._remarks.items()]
        return [*self._grid.notes, *self._layout.notes, *remarks, *_twins(self._cards)]

    def for_editing(self) -> list[list[str]]:
        """The rows in the order of a downloaded sheet's columns. A bad cell stays bad, so as to be seen."""
        parts = parts_of(self._form)
        return [[self._shown(row, card, part) for part in parts] for row, card in self._read.items()]

    def _shown(self, row: int, card: Row, part: str) -> str:
        is_kind = self._layout.columns.get(part) in self._kinds
        if part not in card:
            text = self._text(row, part)
            if isinstance(text, Fault):
                return "#N/A"
            if is_kind and (place := self._layout.resources.place(text)) is not None:
                return self._layout.resources.names[place]
            return "".join(sign if printable(sign) == sign else "\ufffd" for sign in tidy(text))
        if is_kind:
            return str(self._layout.resources.names[card[part]])
        return f"{card[part]}?" if row in self._shifted and part != NAME else str(card[part])

    def _is_card(self, row: int) -> bool:
        cells = self._grid.rows[row]
        used = {column: text for column, text in cells.items() if column in self._used and tidy(text)}
        first = cells[min(cells)]
        if len(cells) == 1 and len(re.findall(r"[,;\t|] ?\d", first)) > 2:
            self.problems.append(
                Problem(row, "", "it is all in one cell, so give it the headings’ separator")
            )
            self._read[row] = {NAME: printable(first)}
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

    def _card(self, row: int) -> tuple[Row, int | None]:
        count = self._count(row)
        if count == 0:
            # A card that has been cut may well be half-written.
            self._remark(_LEFT_OUT, row, self._text(row, NAME))
            self.left_out.append(row)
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
        return card | self._lines(row), count

    def _lines(self, row: int) -> dict[str, str]:
        lines = {}
        for text in self._form.texts:
            if line := read_line(self._grid.cell(row, self._layout.texts.get(text.key, 0))):
                if len(line) + line.endswith("…") > text.most:  # The grid may have clipped it already.
                    self._remark(f"{text.label} was cut to {text.most} characters", row)
                    line = f"{line[: text.most - 1].rstrip()}…"
                lines[text.key] = line
        return lines

    def _text(self, row: int, name: str) -> str:
        return self._grid.cell(row, self._layout.columns[name]) if name in self._layout.columns else ""

    def _count(self, row: int) -> int | None:
        """`None` if it cannot be read."""
        if COUNT not in self._layout.columns:
            return 1
        try:
            text = re.sub(
                r"^[x×] ?(?=\d)|(?<=\d) ?[x×]$", "", trusted(self._text(row, COUNT)), flags=re.IGNORECASE
            )
            count = read_number(text, MOST_CARDS)
        except Unclear as unclear:
            self._problem(row, self._layout.columns[COUNT], unclear)
            return None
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
        if card.get(NAME) == "" or NAME not in self._layout.columns:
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
            self.problems.append(Problem(row, letters(spilled[0]), reason))
            self._shifted.add(row)
        elif any(
            is_number(cells[c]) for c in cells if c not in (headings if self._layout.row else self._used)
        ):
            self._remark(_UNHEADED, row)

    def _problem(self, row: int, column: int, unclear: Unclear) -> None:
        self.problems.append(Problem(row, printable(self._layout.headings[column][:50]), str(unclear)))

    def _remark(self, remark: str, row: int, text: str = "") -> None:
        self._remarks.setdefault(remark, []).append(f"row {row} ({quoted(text)})" if text else f"row {row}")


def _says_total(label: str) -> bool:
    return key(label) in _TOTALS or not {"total", "subtotal"}.isdisjoint(words(label))


def _twins(cards: list[Row]) -> list[str]:
    designs = Counter(
        dict(design).get(NAME) for design in dict.fromkeys(tuple(card.items()) for card in cards)
    )
    twins = [quoted(name) for name, count in designs.items() if name and count > 1]
    return [f"Different cards share a name: {some(twins)}."] if twins else []
