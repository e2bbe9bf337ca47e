"""How a game is set up from flags: `--pack`, with `--rule`, `--deck` and `--scenario` over it."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from facedown.cli.common import read_rules
from facedown.core import Box, Data, Options, Pack, Refusal
from facedown.core.decks import deck_format
from facedown.core.text import listed, printable, quoted

if TYPE_CHECKING:
    from facedown.packs import Bundle

DeckFlag = Annotated[
    Path | None,
    typer.Option("--deck", metavar="FILE", help="Play with the deck in this CSV, TSV, XLSX or ODS sheet."),
]
PackFlag = Annotated[
    str | None,
    typer.Option("--pack", metavar="FILE", help="Use this pack, or one that `facedown pack list` names."),
]


def read_bundle(box: Box, flag: str) -> "Bundle":
    """A file, or else the id of a pack that comes with the game."""
    from facedown.packs import load_pack
    from facedown.packs.reading import built_in
    from facedown.packs.spelling import matching

    if _is_file(flag):
        return load_pack(flag, box)
    known = built_in(box)
    if (stem := matching(flag, known)) is None:
        raise Refusal(f"There is no pack {quoted(flag)}. Name a file, or choose {listed(known, 'or')}.")
    return known[stem]


def read_pack_flag(box: Box, flag: str | None) -> Pack:
    return box.pack() if flag is None else read_bundle(box, flag).pack


def read_options(
    box: Box, rules: Iterable[str] | None = None, deck: Path | None = None, pack: Pack | None = None
) -> Options:
    return box.options_for(with_sheet(box, pack or box.pack(), deck), read_rules(rules))


def with_sheet(box: Box, pack: Pack, deck: Path | None) -> Pack:
    """The pack with a sheet's cards. Whatever in the sheet was not taken at face value is said on stderr."""
    if deck is None:
        return pack
    from facedown.lab.sheets import read_file

    form = deck_format(box)
    reading = read_file(form, deck)
    for note in reading.notes:
        print(printable(f"{deck.name}: {note}"), file=sys.stderr)
    return form.pack_with(pack, reading.deck)


def read_scenario_flag(box: Box, flag: str | None, pack: Pack) -> Data | None:
    """A file, or the name of one of the pack's. Without a flag, the first that is the pack's own."""
    if flag is None and pack == box.pack():
        return None
    from facedown.packs.scenarios import load_scenario
    from facedown.packs.spelling import matching

    named = pack.scenarios()
    if flag is None:
        house = box.pack().scenarios()
        own = [name for name in named if named[name] != house.get(name)]
        if len(own) > 1:
            others = listed(map(quoted, own[1:]), "or")
            print(f"Playing {quoted(own[0])}. --scenario can also name {others}.", file=sys.stderr)
        return named[own[0]] if own else None
    if name := matching(flag, named):
        return named[name]
    if named and not _is_file(flag):
        choices = listed(map(quoted, named), "or")
        raise Refusal(f"There is no scenario {quoted(flag)}. Name a file, or choose {choices}.")
    return load_scenario(box, Path(flag), box.options_for(pack))


def is_pack_file(path: Path) -> bool:
    """As against a sheet, by its name."""
    return path.suffix.lower() in (".toml", ".json", ".zip")


def _is_file(flag: str) -> bool:
    """Or was meant for one."""
    return bool(Path(flag).suffix) or "/" in flag or os.path.isfile(flag)  # noqa: PTH113 - It never raises.
