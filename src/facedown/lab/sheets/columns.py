"""Columns that the designer has assigned, where a sheet's headings do not say what they hold."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from facedown.core import Refusal
from facedown.core.decks import DeckFormat
from facedown.core.text import listed, quoted
from facedown.lab.sheets.cells import holds_numbers, is_blank, key, tidy
from facedown.lab.sheets.grid import WIDEST, Cells, Grid, letters
from facedown.lab.sheets.resources import house_resources

NAME = "name"
COUNT = "count"

Assigned: TypeAlias = Mapping[str, str | int | None]
"""For a part of a card, its column: a heading, a letter, a number from 1, or `None` for no column."""


def parts_of(form: DeckFormat[Any, Any]) -> list[str]:
    """The keys of a card's name and numbers, in the order of a downloaded sheet."""
    return [NAME, *(each.key for each in form.columns), *(each.key for each in form.resources), COUNT]


def width_of(grid: Grid) -> int:
    return min(WIDEST, max([*map(max, grid.rows.values()), *grid.widths.values()]))


def locate(form: DeckFormat[Any, Any], assigned: Assigned, headings: Cells, width: int) -> dict[str, int]:
    """The number of each assigned column, by its part's key. A part that is to have none gets 0."""
    texts = [each.key for each in form.texts]
    parts = {key(part): part for part in (*parts_of(form), *texts)}
    found: dict[str, int] = {}
    for name, wanted in assigned.items():
        if (part := parts.get(key(name))) is None:
            raise Refusal(f"A card has no {quoted(name)}. A column can hold {listed(parts.values(), 'or')}.")
        if not wanted and part not in (NAME, COUNT, *texts):
            raise Refusal(f"A sheet needs a column for {part}.")
        column = _column(wanted, headings, width) if wanted else 0
        if rival := next((other for other in found if column and found[other] == column), None):
            raise Refusal(f"Column {letters(column)} cannot hold both {rival} and {part}.")
        found[part] = column
    return found


def _column(wanted: str | int, headings: Cells, width: int) -> int:
    if isinstance(wanted, str):
        for plain in (tidy, key):
            headed = [column for column in headings if plain(headings[column]) == plain(wanted)]
            if len(headed) > 1:
                raise Refusal(
                    f"Columns {listed(map(letters, headed))} are each {quoted(wanted)}: give a letter."
                )
            if headed:
                return headed[0]
    for column in range(1, width + 1):
        if str(wanted).upper() in (str(column), letters(column)):
            return column
    choices = [*map(quoted, list(headings.values())[:20]), f"a letter from A to {letters(width)}"]
    raise Refusal(f"This sheet has no column {quoted(wanted)}. Choose {listed(choices, 'or')}.")


def guess(form: DeckFormat[Any, Any], grid: Grid) -> dict[str, int]:
    """For rows with no headings. It is only a start, for someone who can see it and put it right."""
    house, body = house_resources(form), list(grid.rows.values())
    columns = range(1, width_of(grid) + 1)
    texts = {c: [cells[c] for cells in body if c in cells and not is_blank(cells[c])] for c in columns}
    worded = [column for column in columns if texts[column] and not holds_numbers(column, body)]

    def like_a_kind(column: int) -> tuple[int, int, bool]:
        known = sum(house.place(text) is not None for text in texts[column])
        return known, -len(set(texts[column])) * len(body) // len(texts[column]), column != worded[0]

    kinds = [each.key for each in form.columns if each.holds == "resource"]
    found = dict(zip(kinds, sorted(worded[:3], key=like_a_kind, reverse=True), strict=False))
    found |= dict(zip([NAME], (column for column in worded if column not in found.values()), strict=False))
    # A blank column keeps its turn, since a blank is 0. Numbers before the words are likely a numbering.
    numbers = [part for part in parts_of(form) if part not in (NAME, *kinds)]
    spare = [column for column in columns if column not in worded]
    later = [column for column in spare if column > min(worded, default=0)]
    return found | dict(zip(numbers, later if len(later) >= len(numbers) - 1 else spare, strict=False))
