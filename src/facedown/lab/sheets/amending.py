"""Puts a deck's new numbers into the sheet that it came from, and leaves every other cell as it was."""

from collections.abc import Iterator
from typing import Any

from facedown.core import Refusal
from facedown.core.decks import DeckFormat
from facedown.lab.sheets.columns import Assigned
from facedown.lab.sheets.grid import Numbers
from facedown.lab.sheets.headings import Headings
from facedown.lab.sheets.reading import ZIP, open_sheet
from facedown.lab.sheets.retyping import retype_text, retype_workbook
from facedown.lab.sheets.rows import RowReader


class Sheet:
    """A file that holds a deck. The decks that it is given have the same cards, in the same order."""

    def __init__(
        self, form: DeckFormat[Any, Any], data: bytes, worksheet: str = "", columns: Assigned | None = None
    ) -> None:
        self._form, self._data, self._columns = form, data, columns
        headings = Headings(form, columns)
        self._grid = open_sheet(data, worksheet, headings)
        self._layout = headings.layout(self._grid)
        self._reader = RowReader(form, self._grid, self._layout)
        self.has_formulas, self.has_merges = bool(self._grid.formulas), bool(self._grid.merges)

    def can_hold(self, deck: Any) -> bool:
        """A formula is the designer's own work, and a merged cell speaks for several cards."""
        return not any(
            (row, column) in self._grid.formulas
            or any(m.top <= row <= m.bottom and m.left <= column <= m.right for m in self._grid.merges)
            for (row, column), _ in self._changes(deck)
        )

    def holding(self, deck: Any) -> bytes:
        numbers: Numbers = dict(self._changes(deck))
        if not numbers:
            return self._data
        if self._data.startswith(ZIP):
            data = retype_workbook(self._data, self._grid.name, numbers)
        else:
            data = retype_text(self._data, self._grid.separator, numbers)
        if any(Sheet(self._form, data, self._grid.name, self._columns)._changes(deck)):
            raise Refusal("With its new numbers, this sheet would be read as another deck.")
        return data

    def _changes(self, deck: Any) -> Iterator[tuple[tuple[int, int], int]]:
        columns = [each for each in self._form.columns if each.holds == "number"]
        keys = [each.key for each in columns] + [each.key for each in self._form.resources]
        for row, old, new in zip(self._reader.rows, self._reader.cards(), self._form.rows(deck), strict=True):
            yield from (((row, self._layout.columns[key]), new[key]) for key in keys if new[key] != old[key])
