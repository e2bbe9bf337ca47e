"""A deck as the grid holds it. All of this may run in a worker, so games are passed by id."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta

from facedown import registry
from facedown.core import Data, Name, Pack, Refusal
from facedown.core.decks import DeckFormat, deck_format
from facedown.core.text import listed, quoted
from facedown.lab.sheets import SheetRefusal
from facedown.lab.sheets.cells import key
from facedown.lab.sheets.grid import MOST_ROWS
from facedown.lab.sheets.headings import Headings
from facedown.lab.sheets.reading import deck_name, open_sheet
from facedown.lab.sheets.rows import RowReader
from facedown.lab.sheets.writing import as_csv, as_table, headings_for

Cell = Annotated[str, Meta(max_length=200)]

_FIRST_ROW = 2


class Draft(Data, frozen=True):
    name: Name
    resources: Annotated[list[Name], Meta(max_length=20)]
    rows: Annotated[list[Annotated[list[Cell], Meta(max_length=50)]], Meta(max_length=MOST_ROWS)]
    """As in a downloaded sheet, without its headings."""


class BadCell(Data, frozen=True):
    row: int
    column: int
    """Both count from 0."""
    reason: str


class Verdict(Data, frozen=True):
    deck: Any = None
    problems: Sequence[BadCell] = ()
    warnings: Sequence[str] = ()
    left_out: Sequence[int] = ()
    """The rows with no copies, which are not in the deck."""


def format_of(game: str) -> DeckFormat[Any, Any]:
    return deck_format(registry.find(game))


def draft_of(game: str, deck: Any) -> Draft:
    form = format_of(game)
    rows = [[str(cell) for cell in row] for row in as_table(form, deck, with_texts=False)[1:]]
    return Draft(form.name(deck), list(form.resource_names(deck)), rows)


def judge(game: str, draft: Draft, pack: Pack | None = None) -> Verdict:
    """The grid is read as the sheet that it would download as, so the two can never disagree.

    Its warnings are under the rules of the `pack` that it is part of.
    """
    form = format_of(game)
    wanted = [key(name) for name in draft.resources]
    if not len(wanted) == len(set(wanted)) == len(form.resources):
        raise Refusal(f"Give the {len(form.resources)} resources different names.")
    if not any(map(any, draft.rows)):
        raise Refusal("Type in at least one card.")
    headings = headings_for(form, draft.resources)
    left_out: list[int] = []
    try:
        reader = Headings(form)
        grid = open_sheet(as_csv([headings, *draft.rows]), "", reader)
        layout = reader.layout(grid)
        rows = RowReader(form, grid, layout)
        left_out = [row - _FIRST_ROW for row in rows.left_out]
        deck = form.deck(deck_name(draft.name), rows.cards(), layout.resources.names)
    except SheetRefusal as refusal:
        places = {key(heading): place for place, heading in enumerate(headings)}
        problems = [
            BadCell(row - _FIRST_ROW, places.get(key(at), 0), why) for row, at, why in refusal.problems
        ]
        return Verdict(problems=problems, left_out=left_out)
    if [key(name) for name in form.resource_names(deck)] != wanted:
        usual = listed(map(quoted, form.resource_names(form.house)))
        raise Refusal(f"Keep the names {usual} in their own places, or use names that are unlike them.")
    box = registry.find(game)
    options = box.options_for(form.pack_with(pack or box.pack(), deck))
    return Verdict(deck, warnings=form.warnings(options), left_out=left_out)
