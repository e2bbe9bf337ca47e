"""From a file, as a designer saved it, to a deck."""

from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

from facedown.core import Refusal
from facedown.core.decks import DeckFormat
from facedown.core.text import listed, printable, quoted
from facedown.lab.sheets.cells import LONGEST_NAME, tidy
from facedown.lab.sheets.columns import Assigned
from facedown.lab.sheets.decoding import decode
from facedown.lab.sheets.delimited import read_delimited
from facedown.lab.sheets.grid import MOST_BYTES, MOST_CARDS, MOST_CELLS, MOST_ROWS, TOO_BIG, Grid
from facedown.lab.sheets.headings import Headings
from facedown.lab.sheets.rows import RowReader

ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Reading:
    deck: Any
    notes: list[str]
    """All that was not taken at face value: rows left out, columns not used, an encoding guessed."""


class WhichWorksheet(Refusal):
    """A workbook holds several decks."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(names)
        self.names = names

    def __str__(self) -> str:
        return f"This workbook has a deck on each of the worksheets {listed(map(quoted, self.names))}."


def read_file(form: DeckFormat[Any, Any], path: str | Path, *, columns: Assigned | None = None) -> Reading:
    """`decks.xlsx#Draft` reads one worksheet of several."""
    file, worksheet, data = fetch(path)
    try:
        return read_sheet(form, data, worksheet or PurePath(file.name).stem, worksheet, columns=columns)
    except WhichWorksheet as choice:
        raise Refusal(f"{choice} Name one, as in “{file.name}#{choice.names[0]}”.") from None
    except Refusal:
        if file.suffix.lower() in (".toml", ".json"):
            raise Refusal(f"{quoted(file.name)} is no sheet. If it is a pack, give it as --pack.") from None
        raise


def fetch(path: str | Path) -> tuple[Path, str, bytes]:
    """The file, the worksheet that its name asks for, and its content."""
    file, worksheet = Path(path), ""
    try:
        if "#" in file.name and not file.exists():
            name, _, worksheet = file.name.rpartition("#")
            file = file.parent / name
        with file.open("rb") as stream:
            return file, worksheet, stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {printable(str(file))}: {error.strerror}.") from None


def read_sheet(
    form: DeckFormat[Any, Any],
    data: bytes,
    name: str = "",
    worksheet: str = "",
    *,
    columns: Assigned | None = None,
) -> Reading:
    """Reads CSV, TSV, XLSX or ODS, which it tells apart by their content.

    `columns` overrules the headings: `{"hope": "Renown", "name": "A", "count": None}`.
    """
    headings = Headings(form, columns)
    grid = open_sheet(data, worksheet, headings)
    layout = headings.layout(grid)
    rows = RowReader(form, grid, layout)
    deck = form.deck(deck_name(name), rows.cards(), layout.resources.names)
    return Reading(form.with_labels(deck, layout.labels), rows.notes())


def deck_name(name: str) -> str:
    return tidy(printable(name))[:LONGEST_NAME].strip() or "Deck"


def open_sheet(data: bytes, worksheet: str, headings: Headings) -> Grid:
    """The cells of a text file, or of the worksheet that has the deck."""
    if len(data) > MOST_BYTES:
        raise Refusal(TOO_BIG)
    if data.startswith(_OLD_OFFICE):
        raise Refusal("This is an old XLS file, or has a password. Save it as XLSX, ODS or CSV, without one.")
    if data.startswith(ZIP):
        from facedown.lab.sheets.workbooks import read_workbook  # Most decks never pay for this.

        grid = _worksheet(read_workbook(data), worksheet, headings)
    else:
        text, notes = decode(data)
        grid = read_delimited(text, headings.likeness)
        grid.notes += notes
    if not grid.rows:
        raise Refusal("This sheet is empty.")
    if grid.full:
        limits = f"{MOST_CARDS:,} cards, {MOST_ROWS:,} filled rows and {MOST_CELLS:,} filled cells"
        raise Refusal(f"This sheet is too long: the limits are {limits}.")
    return grid


def _worksheet(grids: list[Grid], wanted: str, headings: Headings) -> Grid:
    if wanted:
        for grid in sorted(grids, key=lambda grid: grid.name != wanted):
            if grid.name.casefold() == wanted.casefold():
                return grid
        names = listed((quoted(grid.name) for grid in grids[:20]), "or")
        raise Refusal(f"This workbook has no worksheet called {quoted(wanted)}. Choose {names}.")
    decks = [grid for grid in grids if _has_deck(grid, headings)]
    shown = [grid for grid in decks if not grid.hidden] or decks
    if len(shown) > 1:
        raise WhichWorksheet([grid.name for grid in shown[:20]])
    # With no deck anywhere, the likeliest worksheet gives the most useful refusal.
    grid = shown[0] if shown else max(grids, key=lambda g: (headings.likeness(g), g.size), default=Grid())
    if others := [quoted(other.name) for other in grids if other is not grid and other.rows]:
        grid.notes.append(f"The worksheet {quoted(grid.name)} was read, and not {listed(others[:20], 'or')}.")
    return grid


def _has_deck(grid: Grid, headings: Headings) -> bool:
    try:
        headings.layout(grid)
    except Refusal:
        return False
    return True
