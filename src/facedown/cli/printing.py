"""What `deck print`, `deck export` and `pack print` share. Each calls `require_printing` first."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from facedown import registry
from facedown.cli import output
from facedown.cli.common import print_json, read_rules, write_file
from facedown.cli.options import read_bundle
from facedown.core import Refusal
from facedown.core.text import counted, name_key, printable, quoted
from facedown.packs import Bundle, load_pack, shipped
from facedown.packs.bundle import HOUSE
from facedown.packs.reading import game_called

if TYPE_CHECKING:
    from facedown.lab.printing.card_set import CardSet

PaperFlag = Annotated[
    Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The size of the page.")
]
PlayersFlag = Annotated[int | None, typer.Option(min=1, help="Make enough of everything for so many.")]
BacksFlag = Annotated[bool, typer.Option(help="Follow each page with its backs, to print on both sides.")]
FontFlag = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A TrueType font, for letters that the usual one lacks.")
]


def read_any_pack(file: Path | None, game: str | None) -> Bundle:
    """It may also be the id of a pack that comes with a game. With a game, nothing is its house pack."""
    if game:
        return read_bundle(game_called(game), str(file or HOUSE))
    if file is None:
        raise Refusal("Name a pack's file, or give --game for a game's house cards.")
    found = () if file.exists() else (shipped(box).get(str(file)) for box in registry.boxes())
    return next(filter(None, found), None) or load_pack(file)


def gather(bundle: Bundle, rules: list[str] | None, players: int | None, font: Path | None) -> "CardSet":
    from facedown.lab.printing.card_set import card_set

    return card_set(bundle, rules=read_rules(rules), players=players, font=font)


def write_pdf(
    cards: "CardSet",
    out: Path,
    paper: Literal["a4", "letter"],
    backs: bool,
    json: bool,
    mode: Literal["wb", "xb"],
) -> None:
    from facedown.lab.printing.pages import as_pdf

    printed = as_pdf(cards, paper, backs)
    write_file(out, printed.pdf, mode)
    for note in printed.notes:
        print(note, file=sys.stderr)
    if json:
        print_json({"file": printable(str(out)), "cards": printed.cards, "pages": printed.pages})
    else:
        wrote = f"{counted(printed.cards, 'card')} on {counted(printed.pages, 'page')}"
        print(printable(f"Wrote {wrote} to {out}. {printed.advice}."))


def write_pictures(cards: "CardSet", out: Path, kind: Literal["png", "tts"], json: bool) -> None:
    from facedown.lab.printing.images import as_pngs
    from facedown.lab.printing.tabletop import as_sheets

    export = as_pngs(cards) if kind == "png" else as_sheets(cards)
    files = export.files
    try:
        out.mkdir(parents=True, exist_ok=True)
        wanted = set(map(name_key, files))  # Windows and macOS ignore letter case.
        taken = sorted(path.name for path in out.iterdir() if name_key(path.name) in wanted)
    except OSError as error:
        raise Refusal(f"Cannot make the folder {out}: {error.strerror}.") from None
    if taken:
        raise Refusal(f"{out} already holds {quoted(taken[0])}, so nothing was written. Name a new folder.")
    with output.progress() as tell:
        for done, (name, make) in enumerate(files.items()):
            tell(f"Drawing {done + 1:,} of {len(files):,}", done / len(files))
            write_file(out / name, make(), "xb")
    if json:
        reply = {"folder": printable(str(out)), "cards": cards.count, "files": list(export.pictures)}
        print_json(reply | {"instructions": export.instructions})
    else:
        wrote = f"{counted(cards.count, 'card')} in {counted(len(export.pictures), 'picture')}"
        print(printable(f"Wrote {wrote} to {out}."), export.instructions, sep="\n\n")
