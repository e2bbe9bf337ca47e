"""From an uploaded or pasted sheet to the grid. All of this runs in a worker, so games are passed by id."""

from collections.abc import Sequence

from msgspec.structs import replace

from facedown.core import Data, Refusal
from facedown.core.text import printable
from facedown.lab.sheets import SheetRefusal, WhichWorksheet, read_sheet
from facedown.lab.sheets.cells import tidy
from facedown.lab.sheets.columns import guess, width_of
from facedown.lab.sheets.grid import Cells, Fault, Grid, letters
from facedown.lab.sheets.headings import Headings
from facedown.lab.sheets.reading import deck_name, open_sheet
from facedown.lab.sheets.rows import RowReader
from facedown.web.decks.drafts import Draft, brought_by, draft_of, format_of

_SAMPLES = 3


class Upload(Data, frozen=True):
    """A draft, or else what stands in the way of one."""

    draft: Draft | None = None
    notes: Sequence[str] = ()
    problems: Sequence[str] = ()
    worksheets: Sequence[str] = ()


class Import(Upload, frozen=True):
    """Its draft may have bad cells. Without a draft, assigning columns may yet give one."""

    worksheet: str = ""
    headed: bool = True
    columns: Sequence[str] = ()
    """How to know each column of the sheet, from the first."""
    assigned: dict[str, int] | None = None
    """The column, counting from 1, that each part of a card was read from."""


def read_upload(game: str, data: bytes, name: str, worksheet: str) -> Upload:
    """For a program, which gets a draft only if it can be saved as it is."""
    form = format_of(game)
    try:
        reading = read_sheet(form, data, worksheet or name, worksheet)
    except SheetRefusal as refusal:
        return Upload(problems=refusal.lines())
    except WhichWorksheet as choice:
        return Upload(worksheets=choice.names)
    brought = brought_by(form, form.labels(reading.deck), form.rows(reading.deck))
    return Upload(replace(draft_of(game, reading.deck), brought=brought), reading.notes)


def import_sheet(game: str, data: bytes, name: str, worksheet: str, assigned: dict[str, int]) -> Import:
    """For a person, who gets all that could be read, to put right in the grid."""
    form = format_of(game)
    headings = Headings(form, assigned)
    try:
        grid = open_sheet(data, worksheet, headings)
    except WhichWorksheet as choice:
        return Import(worksheets=choice.names)
    row, headed = headings.header(grid)
    if not row and not assigned:
        headings = Headings(form, guess(form, grid))
    columns = [_described(grid, column, row, headed) for column in range(1, width_of(grid) + 1)]
    found = Import(worksheet=grid.name, headed=bool(row), columns=columns, assigned=headings.recognised(grid))
    try:
        layout = headings.layout(grid)
        rows = RowReader(form, grid, layout)
    except Refusal as refusal:
        return replace(found, problems=[str(refusal)])
    if not (cells := rows.for_editing()):
        return replace(found, problems=["This sheet has no cards."])
    brought = brought_by(form, layout.labels, rows.as_read())
    return replace(
        found,
        draft=Draft(deck_name(name), list(layout.resources.names), cells, brought),
        notes=rows.notes(),
        problems=SheetRefusal(rows.problems).lines(),
        assigned=layout.columns | layout.texts,
    )


def _described(grid: Grid, column: int, row: int, headings: Cells) -> str:
    """`C: Renown`, or with no heading, `C: 1, 2, 4`."""
    below = (cells.get(column) for number, cells in grid.rows.items() if number > row)
    samples = [text for text in below if text and not isinstance(text, Fault)][:_SAMPLES]
    return f"{letters(column)}: {tidy(printable(headings.get(column) or ', '.join(samples)))[:40] or 'empty'}"
