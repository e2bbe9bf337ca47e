"""Finds a sheet's row of headings, and what each of its columns holds."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from facedown.core import Refusal
from facedown.core.decks import Column, DeckFormat
from facedown.core.text import listed, quoted
from facedown.lab.sheets.cells import holds_numbers, is_blank, is_number, key, tidy, words
from facedown.lab.sheets.columns import COUNT, NAME, Assigned, locate, width_of
from facedown.lab.sheets.grid import WIDEST, Cells, Grid, Problem, SheetRefusal, UnknownColumns, letters
from facedown.lab.sheets.own_words import label_in, own_labels, text_columns
from facedown.lab.sheets.resources import (
    Resources,
    cost_name,
    find_resources,
    house_resources,
    is_bookkeeping,
)

_ROWS_SEARCHED = 100
_EVERY_DECK = {
    NAME: ("title", "card", "label"),
    COUNT: ("quantity", "qty", "copies", "amount", "number of copies", "no of copies", "of copies"),
}


@dataclass
class Layout:
    row: int
    """The headings' last row. The cards come after it. It is 0 if there are no headings."""
    headings: Cells
    columns: dict[str, int]
    """Where each thing is, by its key. A name and a count are optional."""
    resources: Resources
    notes: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    """The designer's own names for any of the `columns`."""
    texts: dict[str, int] = field(default_factory=dict)
    """Where each of the game's columns of words is, if the sheet has it."""


class Headings:
    """Knows the words that designers put at the top of one game's columns."""

    def __init__(self, form: DeckFormat[Any, Any], assigned: Assigned | None = None) -> None:
        self.form, self._assigned = form, assigned or {}
        aliases = _EVERY_DECK | {column.key: (*column.aliases, column.label) for column in form.columns}
        self._meanings = {
            key(alias): meaning for meaning in aliases for alias in (meaning, *aliases[meaning])
        }
        self._house = house_resources(form)

    def likeness(self, grid: Grid) -> int:
        """How many of a deck's columns the most heading-like row has. One alone may be chance."""
        return self._known_header(grid)[0]

    def header(self, grid: Grid) -> tuple[int, Cells]:
        """The row of headings, even if they are all the designer's own. Row 0 if there is none."""
        likeness, row, headings = self._known_header(grid)
        return (row, headings) if likeness else _plain_header(grid)

    def layout(self, grid: Grid) -> Layout:
        row, headings = self.header(grid)
        if not row and not self._assigned:
            wanted = ["Name", *(column.label for column in self.form.columns), *self._house.names]
            raise UnknownColumns(
                f"This sheet has no row of headings. Above the cards, write {listed(wanted)}."
            )
        if len(headings) > WIDEST:
            raise Refusal(f"This sheet has more than the limit of {WIDEST} columns.")
        claims = self._claims(grid, headings)
        self._require(claims, row)
        if row == max(grid.rows):
            raise Refusal(f"This sheet has no cards under its headings in row {row}.")
        body = _body(grid, row)
        notes: list[str] = []
        texts = {each.key: claims.pop(each.key)[0] for each in self.form.texts if each.key in claims}
        columns = {
            meaning: self._choose(meaning, rivals, row, headings, body, notes)
            for meaning, rivals in claims.items()
        }
        resources = self._resources(columns | texts, row, headings, body, notes)
        columns |= self._costs(resources)
        spare = {column: heading for column, heading in headings.items() if column not in columns.values()}
        told = set(map(key, self._assigned))
        texts |= {
            text: c for text, c in text_columns(self.form, spare, body).items() if key(text) not in told
        }
        labels = own_labels(self.form, headings, columns, resources.names != self._house.names)
        notes += self._unused({*columns.values(), *texts.values()}, headings, body)
        # Without a heading, a column goes by its letter.
        lettered = columns.values() if row else range(1, width_of(grid) + 1)
        headings = {c: letters(c) for c in lettered} | headings
        return Layout(row, headings, columns, resources, notes, labels, texts)

    def recognised(self, grid: Grid) -> dict[str, int]:
        """As much as can be said of a sheet that has no `layout`, for its designer to go on from."""
        row, headings = self.header(grid)
        columns = {meaning: rivals[0] for meaning, rivals in self._claims(grid, headings).items()}
        body = _body(grid, row)
        kinds = self._kinds(columns, body) | self._house.places.keys()
        sure = {column: heading for column, heading in headings.items() if key(cost_name(heading)) in kinds}
        with suppress(Refusal):
            columns |= self._costs(self._resources(columns, row, sure, body, []))
        return columns

    def _claims(self, grid: Grid, headings: Cells) -> dict[str, list[int]]:
        """The columns that could hold each thing. One that is assigned has no rival."""
        assigned = locate(self.form, self._assigned, headings, width_of(grid)) if self._assigned else {}
        claims = {meaning: [column] for meaning, column in assigned.items() if column}
        for column, heading in headings.items():
            meaning = self._meaning(heading)
            if meaning and meaning not in assigned and column not in assigned.values():
                claims.setdefault(meaning, []).append(column)
        return claims

    def _kinds(self, columns: dict[str, int], body: list[Cells]) -> set[str]:
        places = [columns.get(column.key, 0) for column in self.form.columns if column.holds == "resource"]
        return {key(cells.get(place, "")) for place in places for cells in body}

    def _resources(
        self, columns: dict[str, int], row: int, headings: Cells, body: list[Cells], notes: list[str]
    ) -> Resources:
        costs = {
            place: columns[each.key] for place, each in enumerate(self.form.resources) if each.key in columns
        }
        rest = {
            column: heading
            for column, heading in headings.items()
            if column in costs.values() or not (self._meaning(heading) or column in columns.values())
        }
        return find_resources(self.form, row, rest, body, self._kinds(columns, body), costs, notes)

    def _costs(self, resources: Resources) -> dict[str, int]:
        return {each.key: column for each, column in zip(self.form.resources, resources.columns, strict=True)}

    def _unused(self, used: set[int], headings: Cells, body: list[Cells]) -> list[str]:
        """Notes that name every other column. Numbers under no heading are told by the row."""
        filled = set(sorted({column for cells in body for column in cells} - used)[:WIDEST])
        numeric = {column for column in filled if holds_numbers(column, body)}
        numbers, empty = numeric & headings.keys(), headings.keys() - used - filled

        def named(columns: set[int]) -> str:
            return listed(
                quoted(headings[c]) if c in headings else f"column {letters(c)}" for c in sorted(columns)
            )

        notes = [f"The numbers under {named(numbers)} were not used."] if numbers else []
        doubtful = sum(not (is_bookkeeping(headings[c]) or self._meaning(headings[c])) for c in numbers)
        if doubtful:
            wanted = len(self._house.names)
            notes[0] += f" As costs they would make {wanted + doubtful} resources, and the game has {wanted}."
        notes += [f"The words under {named(filled - numeric)} were not used."] if filled - numeric else []
        return notes + ([f"There is nothing under {named(empty)}."] if empty else [])

    def _meaning(self, heading: str) -> str | None:
        renamed = (
            each.key for each in self.form.columns if each.holds == "number" and label_in(each, heading)
        )
        found = self._meanings.get(key(heading)) or next(renamed, None)
        bare = words(heading.partition("(")[0])  # "Card Hope (0-3)" is Hope.
        return found or self._meanings.get("".join(word for word in bare if word != "card"))

    def _score(self, cells: Cells) -> int:
        meanings = {
            self._meaning(text) or self._house.place(cost_name(text))
            for text in islice(cells.values(), WIDEST)
        }
        score = len(meanings - {None})
        # A card can be called Title and count as Compost, but it has numbers too.
        return 0 if score < 3 and sum(map(is_number, islice(cells.values(), WIDEST))) > 1 else score

    def _known_header(self, grid: Grid) -> tuple[int, int, Cells]:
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
        return best if best[0] > 1 else (0, 0, {})

    @staticmethod
    def _under_cost(above: Cells, cells: Cells) -> bool:
        return key(above.get(min(cells), "")) in ("cost", "price")

    def _require(self, claims: dict[str, list[int]], row: int) -> None:
        missing = [column for column in self.form.columns if column.key not in claims]
        if not missing:
            return
        lacks = listed(f"no {column.label} column" for column in missing)
        if not row:
            raise UnknownColumns(f"This sheet has no headings, and {lacks} has been assigned.")
        advice = " ".join(_would_do(column) for column in missing)
        raise UnknownColumns(f"This sheet has {lacks} among its headings in row {row}. {advice}")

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


def _would_do(column: Column) -> str:
    headings = (quoted(heading) for heading in (column.label, *column.aliases[:4]))
    return f"For {column.label}, a heading such as {listed(headings, 'or')} would do."


def _body(grid: Grid, row: int) -> list[Cells]:
    return [cells for number, cells in grid.rows.items() if number > row and len(cells) > 2]


def _plain_header(grid: Grid) -> tuple[int, Cells]:
    """The fullest row of nothing but words, above the first with several numbers."""
    best: tuple[int, Cells] = (0, {})
    for row in sorted(grid.rows)[:_ROWS_SEARCHED]:
        cells = grid.rows[row]
        numbers = sum(is_number(text) or is_blank(text) for text in cells.values())
        if numbers > 1:
            break
        if not numbers and len(cells) > max(2, len(best[1])):
            best = (row, {column: tidy(cells[column]) for column in sorted(cells)})
    return best
