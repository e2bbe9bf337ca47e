"""The words that a sheet may add to its deck: a name for its points, and lines such as flavour text."""

import re
from collections.abc import Mapping
from typing import Any

from facedown.core.decks import Column, DeckFormat
from facedown.core.text import name_key, printable
from facedown.lab.sheets.cells import Unclear, holds_numbers, key, read_name, tidy, unguarded, words
from facedown.lab.sheets.grid import Cells, Fault


def heading_for(column: Column, label: str) -> str:
    """`Hope`, or under another name `Points: Renown`, which says both what it holds and what it is called."""
    return label if label == column.label else f"{_plain_word(column)}: {label}"


def label_in(column: Column, heading: str) -> str | None:
    """Undoes `heading_for`."""
    word, _, label = heading.partition(": ")
    return label if word == _plain_word(column) and label else None


def _plain_word(column: Column) -> str:
    return (*column.aliases, column.label)[0].capitalize()


def own_labels(
    form: DeckFormat[Any, Any], headings: Cells, columns: Mapping[str, int], own_resources: bool
) -> dict[str, str]:
    """The headings of number columns that are names of the designer's own, by each column's key.

    Beside the house's resources, `Points` or `H` is only another way to write the house's word.
    """
    labels = {}
    for column in form.columns:
        if column.holds != "number":
            continue
        heading = headings.get(columns[column.key], "")
        if (label := label_in(column, heading)) is None:
            label = tidy(heading.partition("(")[0])
            usual = len(label) < 3 or key(label) in map(key, column.aliases)
            if key(column.label) in key(label) or (usual and not own_resources):
                continue
            label = re.sub(r"(?i)^card ", "", label)
        try:
            if name_key(name := read_name(label)):
                labels[column.key] = name
        except Unclear:
            continue  # It is still good as a heading.
    return labels


def text_columns(form: DeckFormat[Any, Any], spare: Cells, body: list[Cells]) -> dict[str, int]:
    """For each of the game's `texts`, the first of the `spare` columns that is headed so and has words."""
    found: dict[str, int] = {}
    for text in form.texts:
        wanted = {key(heading) for heading in (text.label, *text.aliases)}
        for column, heading in spare.items():
            headed = "".join(word for word in words(heading) if word != "card") in wanted
            if headed and any(column in cells for cells in body) and not holds_numbers(column, body):
                found.setdefault(text.key, column)
    return found


def read_line(text: str) -> str:
    """Such a line changes no rule, so nothing in it is reason to refuse a deck."""
    return "" if isinstance(text, Fault) else unguarded(tidy(printable(text)))
