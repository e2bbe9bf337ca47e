"""A deck as the grid holds it. All of this may run in a worker, so games are passed by id."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType, field

from facedown import registry
from facedown.core import Data, Name, Pack, Refusal
from facedown.core.decks import DeckFormat, Row, deck_format
from facedown.core.text import listed, quoted
from facedown.lab.sheets import SheetRefusal
from facedown.lab.sheets.cells import key
from facedown.lab.sheets.columns import NAME
from facedown.lab.sheets.grid import MOST_ROWS
from facedown.lab.sheets.headings import Headings
from facedown.lab.sheets.reading import deck_name, open_sheet
from facedown.lab.sheets.rows import RowReader
from facedown.lab.sheets.writing import as_csv, as_table, headings_for

Cell = Annotated[str, Meta(max_length=200)]

_FIRST_ROW = 2


class Brought(Data, frozen=True):
    """What a sheet says that the grid has no cell for. The editor keeps it, and sends it back."""

    labels: Annotated[dict[str, Name], Meta(max_length=50)] = field(default_factory=dict)
    """The sheet's own names for columns, by their keys."""
    texts: Annotated[dict[str, dict[str, Cell]], Meta(max_length=MOST_ROWS)] = field(default_factory=dict)
    """Such as flavour text, by each card's name."""


class Draft(Data, frozen=True):
    name: Name
    resources: Annotated[list[Name], Meta(max_length=20)]
    rows: Annotated[list[Annotated[list[Cell], Meta(max_length=50)]], Meta(max_length=MOST_ROWS)]
    """As in a downloaded sheet, without its headings."""
    brought: Brought | UnsetType = UNSET
    renamed: Annotated[dict[Cell, Cell], Meta(max_length=MOST_ROWS)] | UnsetType = UNSET
    """Each name that was changed in the grid, with what it was before."""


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
    labels: Mapping[str, str] = field(default_factory=dict)
    icons: Sequence[str] = ()
    """Of the columns and of the resources, as they will be once it is saved."""
    pack: Pack | None = None
    """The one that the grid is part of, with this deck in it."""


def format_of(game: str) -> DeckFormat[Any, Any]:
    return deck_format(registry.find(game))


def draft_of(game: str, deck: Any) -> Draft:
    form = format_of(game)
    rows = [[str(cell) for cell in row] for row in as_table(form, deck, with_texts=False)[1:]]
    return Draft(form.name(deck), list(form.resource_names(deck)), rows)


def brought_by(form: DeckFormat[Any, Any], labels: Mapping[str, str], rows: Iterable[Row]) -> Brought:
    usual = form.labels(form.house)
    texts: dict[str, dict[str, str]] = {}
    for row in rows:
        if NAME in row and (lines := {each.key: row[each.key] for each in form.texts if each.key in row}):
            texts.setdefault(row[NAME], lines)
    return Brought({key: label for key, label in labels.items() if label != usual[key]}, texts)


def judge(game: str, draft: Draft, pack: Pack | None = None) -> Verdict:
    """The grid is read as the sheet that it would download as, so the two can never disagree."""
    form = format_of(game)
    wanted = [key(name) for name in draft.resources]
    if not len(wanted) == len(set(wanted)) == len(form.resources):
        raise Refusal(f"Give the {len(form.resources)} resources different names.")
    if not any(map(any, draft.rows)):
        raise Refusal("Type in at least one card.")
    headings = headings_for(form, draft.resources)
    brought, was = draft.brought or Brought(), draft.renamed or {}
    texts = brought.texts | {new: brought.texts.get(old, {}) for new, old in was.items()}
    left_out: list[int] = []
    try:
        reader = Headings(form)
        grid = open_sheet(as_csv([headings, *draft.rows]), "", reader)
        layout = reader.layout(grid)
        rows = RowReader(form, grid, layout)
        left_out = [row - _FIRST_ROW for row in rows.left_out]
        cards = [{**texts.get(card[NAME], {}), **card} for card in rows.cards()]
        deck = form.with_labels(
            form.deck(deck_name(draft.name), cards, layout.resources.names), brought.labels
        )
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
    pack = form.pack_with(form.with_renamed(pack or box.pack(), was), deck)
    options = box.options_for(pack)
    saved = form.deck_in(options)
    icons = [icon for _, icon in form.marks(saved)]
    return Verdict(deck, (), form.warnings(options), left_out, form.labels(saved), icons, pack)
