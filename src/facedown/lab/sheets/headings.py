"""Finds a sheet's row of headings, and what each of its columns holds."""

import re
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from facedown.core import Refusal
from facedown.core.decks import Column, DeckFormat
from facedown.core.text import listed, quoted
from facedown.lab.sheets.cells import is_blank, is_number, key, tidy, words
from facedown.lab.sheets.grid import Cells, Grid, Problem, SheetRefusal, letters
from facedown.lab.sheets.resources import (
    Resources,
    cost_name,
    find_resources,
    house_resources,
    is_bookkeeping,
)

NAME = "name"
COUNT = "count"

_ROWS_SEARCHED = 100
_WIDEST = 200
_EVERY_DECK = {
    NAME: ("title", "card", "label"),
    COUNT: ("quantity", "qty", "copies", "amount", "number of copies", "no of copies", "of copies"),
}


@dataclass
class Layout:
    row: int
    """The headings' last row. The cards come after it."""
    headings: Cells
    columns: dict[str, int]
    """Where each thing is, by its key. A name and a count are optional."""
    resources: Resources
    notes: list[str] = field(default_factory=list)


class Headings:
    """Knows the words that designers put at the top of one game's columns."""

    def __init__(self, form: DeckFormat[Any, Any]) -> None:
        self.form = form
        aliases = _EVERY_DECK | {column.key: (*column.aliases, column.label) for column in form.columns}
        self._meanings = {
            key(alias): meaning for meaning in aliases for alias in (meaning, *aliases[meaning])
        }
        self._house = house_resources(form)

    def likeness(self, grid: Grid) -> int:
        """How many of a deck's columns the most heading-like row has."""
        return self._header(grid)[0]

    def layout(self, grid: Grid) -> Layout:
        likeness, row, headings = self._header(grid)
        if likeness < 2:
            wanted = ["Name", *(column.label for column in self.form.columns), *self._house.names]
            raise Refusal(f"This sheet has no row of headings. Above the cards, write {listed(wanted)}.")
        if len(headings) > _WIDEST:
            raise Refusal(f"This sheet has more than the limit of {_WIDEST} columns.")
        body = [cells for number, cells in grid.rows.items() if number > row and len(cells) > 2]
        claims: dict[str, list[int]] = {}
        for column, heading in headings.items():
            if meaning := self._meaning(heading):
                claims.setdefault(meaning, []).append(column)
        self._require(claims, row)
        if row == max(grid.rows):
            raise Refusal(f"This sheet has no cards under its headings in row {row}.")
        notes: list[str] = []
        columns = {
            meaning: self._choose(meaning, rivals, row, headings, body, notes)
            for meaning, rivals in claims.items()
        }
        kinds = {
            key(cells.get(columns[column.key], ""))
            for column in self.form.columns
            if column.holds == "resource"
            for cells in body
        }
        rest = {column: heading for column, heading in headings.items() if not self._meaning(heading)}
        numeric = {column for column in rest if _holds_numbers(column, body)}
        small = {column for column in numeric if all(_is_small(cells.get(column, "")) for cells in body)}
        resources = find_resources(self.form, row, rest, numeric, small, kinds, notes)
        columns |= {
            each.key: column for each, column in zip(self.form.resources, resources.columns, strict=True)
        }
        # Words under "Effect" or "In the deck?" look as if they changed the game.
        ignored = [
            quoted(heading)
            for column, heading in rest.items()
            if column not in numeric | set(resources.columns)
            and not is_bookkeeping(heading)
            and any(column in cells for cells in body)
        ]
        notes += [f"The words under {listed(ignored)} were not used."] if ignored else []
        return Layout(row, headings, columns, resources, notes)

    def _meaning(self, heading: str) -> str | None:
        found = self._meanings.get(key(heading))
        bare = words(heading.partition("(")[0])  # "Card Hope (0-3)" is Hope.
        return found or self._meanings.get("".join(word for word in bare if word != "card"))

    def _score(self, cells: Cells) -> int:
        meanings = {
            self._meaning(text) or self._house.place(cost_name(text))
            for text in islice(cells.values(), _WIDEST)
        }
        return len(meanings - {None})

    def _header(self, grid: Grid) -> tuple[int, int, Cells]:
        best: tuple[int, int, Cells] = (0, 0, {})
        for row in sorted(grid.rows)[:_ROWS_SEARCHED]:
            cells = grid.rows[row]
            options = [cells]
            above = grid.rows.get(row - 1)
            # Headings may take two rows, as when a merged "Cost" sits over the resources. Cards have numbers.
            if above and len(cells) > 1 and not any(map(is_number, cells.values())):
                options.append(above | cells)
            for option in options:
                score = self._score(option)
                split = option is not cells and best[1] == row - 1 and best[2].keys() < option.keys()
                if score > best[0] or (score == best[0] and split and self._under_cost(best[2], cells)):
                    best = (score, row, {column: tidy(option[column]) for column in sorted(option)})
        return best

    @staticmethod
    def _under_cost(above: Cells, cells: Cells) -> bool:
        return key(above.get(min(cells), "")) in ("cost", "price")

    def _require(self, claims: dict[str, list[int]], row: int) -> None:
        missing: list[Column] = [column for column in self.form.columns if column.key not in claims]
        if missing:
            lacks = listed((f"no {column.label} column" for column in missing), "and")
            raise Refusal(f"This sheet has {lacks} among its headings in row {row}.")

    def _choose(
        self, meaning: str, rivals: list[int], row: int, headings: Cells, body: list[Cells], notes: list[str]
    ) -> int:
        """Of several columns that could hold one thing: the one with its very name, if that settles it."""
        filled = [column for column in rivals if any(column in cells for cells in body)] or rivals[:1]
        if all(cells.get(column) == cells.get(filled[0]) for column in filled[1:] for cells in body):
            return filled[0]
        named = [
            column for column in filled if words(headings[column]) in ([key(meaning)], ["card", key(meaning)])
        ]
        shown = {column: f"{quoted(headings[column])} (column {letters(column)})" for column in filled}
        if len(named) != 1:
            reason = f"{listed(shown.values())} could each be the {meaning}, so rename all but one"
            raise SheetRefusal([Problem(row, "", reason)])
        chosen = shown.pop(named[0])
        notes.append(f"The {meaning} was read from {chosen}, not from {listed(shown.values(), 'or')}.")
        return named[0]


def _is_small(text: str) -> bool:
    return not is_number(text) or bool(re.fullmatch(r"\s*\d([.,]0+)?\s*", text))


def _holds_numbers(column: int, body: list[Cells]) -> bool:
    filled = [cells[column] for cells in body if column in cells and not is_blank(cells[column][:20])]
    return 2 * sum(map(is_number, filled)) >= len(filled) > 0
