"""A deck as the grid holds it. All of this may run in a worker, so games are passed by id."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta

from facedown import registry
from facedown.core import Data, Name, Refusal
from facedown.core.decks import DeckFormat, deck_format
from facedown.core.text import listed, quoted
from facedown.lab.extras import require
from facedown.lab.sheets import SheetRefusal, WhichWorksheet, read_sheet
from facedown.lab.sheets.cells import key
from facedown.lab.sheets.grid import MOST_ROWS
from facedown.lab.sheets.writing import as_csv, as_table, headings_for

Cell = Annotated[str, Meta(max_length=200)]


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


class Upload(Data, frozen=True):
    """A draft, or else what stands in the way of one."""

    draft: Draft | None = None
    notes: Sequence[str] = ()
    problems: Sequence[str] = ()
    worksheets: Sequence[str] = ()


def format_of(game: str) -> DeckFormat[Any, Any]:
    return deck_format(registry.find(game))


def draft_of(game: str, deck: Any) -> Draft:
    form = format_of(game)
    rows = [[str(cell) for cell in row] for row in as_table(form, deck)[1:]]
    return Draft(form.name(deck), list(form.resource_names(deck)), rows)


def read_upload(game: str, data: bytes, name: str, worksheet: str) -> Upload:
    try:
        reading = read_sheet(format_of(game), data, worksheet or name, worksheet)
    except SheetRefusal as refusal:
        return Upload(problems=[str(problem) for problem in refusal.problems])
    except WhichWorksheet as choice:
        return Upload(worksheets=choice.names)
    return Upload(draft_of(game, reading.deck), reading.notes)


def judge(game: str, draft: Draft) -> Verdict:
    """The grid is read as the sheet that it would download as, so the two can never disagree."""
    form = format_of(game)
    wanted = [key(name) for name in draft.resources]
    if not len(wanted) == len(set(wanted)) == len(form.resources):
        raise Refusal(f"Give the {len(form.resources)} resources different names.")
    if not any(map(any, draft.rows)):
        raise Refusal("Type in at least one card.")
    headings = headings_for(form, draft.resources)
    try:
        deck = read_sheet(form, as_csv([headings, *draft.rows]), draft.name).deck
    except SheetRefusal as refusal:
        places = {key(heading): place for place, heading in enumerate(headings)}
        return Verdict(
            problems=[
                BadCell(row - 2, places.get(key(column), 0), why) for row, column, why in refusal.problems
            ]
        )
    if [key(name) for name in form.resource_names(deck)] != wanted:
        usual = listed(map(quoted, form.resource_names(form.house)))
        raise Refusal(f"Keep the names {usual} in their own places, or use names that are unlike them.")
    return Verdict(deck, warnings=warnings_for(game, deck))


def warnings_for(game: str, deck: Any) -> list[str]:
    form = format_of(game)
    return form.warnings(form.with_deck(registry.find(game).options(), deck))


def as_pdf(game: str, deck: Any, letter: bool, players: int) -> bytes:
    require("reportlab", "Printing")
    from facedown.lab.printing import print_and_play

    box, form = registry.find(game), format_of(game)
    options = form.with_deck(box.options(), deck)
    return print_and_play(box, form, options, paper="letter" if letter else "a4", players=players).pdf
