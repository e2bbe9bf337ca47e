"""A game's options, from `--rule` flags and a `--deck` sheet."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from facedown.cli.common import read_rules
from facedown.core import Box, Options
from facedown.core.decks import deck_format
from facedown.core.text import printable

DeckFlag = Annotated[
    Path | None,
    typer.Option("--deck", metavar="FILE", help="Play with the deck in this CSV, TSV, XLSX or ODS sheet."),
]


def read_options(box: Box, rules: Iterable[str] | None = None, deck: Path | None = None) -> Options:
    """Whatever in the sheet was not taken at face value is said on stderr."""
    options = box.options.parse(read_rules(rules))
    if deck is None:
        return options
    from facedown.lab.sheets import read_file

    form = deck_format(box)
    reading = read_file(form, deck)
    for note in reading.notes:
        print(printable(f"{deck.name}: {note}"), file=sys.stderr)
    with_deck: Options = form.with_deck(options, reading.deck)
    return with_deck
