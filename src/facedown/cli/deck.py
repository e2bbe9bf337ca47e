"""`facedown deck`: check a sheet, print or export its cards, or get the house deck to start from."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from facedown import registry
from facedown.cli import output, printing
from facedown.cli.common import (
    JsonFlag,
    RuleFlag,
    check_ending,
    check_replaceable,
    list_commands,
    print_json,
    write_file,
)
from facedown.cli.options import is_pack_file, read_options
from facedown.core import Box, Refusal
from facedown.core.decks import DeckFormat, deck_format, find_format
from facedown.core.text import counted, listed, printable, quoted
from facedown.lab.extras import require_printing
from facedown.lab.sheets import Reading, SheetRefusal, read_file
from facedown.lab.sheets.columns import parts_of
from facedown.lab.sheets.grid import UnknownColumns
from facedown.lab.sheets.writing import WRITERS, as_csv, as_table
from facedown.packs import Bundle, shipped

app = typer.Typer()
deck = typer.Typer(
    help="Check, print and export decks kept in spreadsheets.\n\nExample: facedown deck check my-deck.csv"
)
deck.callback(invoke_without_command=True)(list_commands)
app.add_typer(deck, name="deck")

_SHEET = "A CSV, TSV, XLSX or ODS sheet. FILE#NAME reads one worksheet of several."
GameFlag = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="The game it is for, if several take decks.")
]
ColumnFlag = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="PART=COLUMN",
        help="Say where a part of a card is, by heading or letter: hope=Renown.",
    ),
]


@deck.command(short_help="Show how a sheet is understood, and what is out of reach.")
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_SHEET)],
    column: ColumnFlag = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Write the deck as it was understood, to a new .csv or .xlsx file."
        ),
    ] = None,
    game: GameFlag = None,
    rule: RuleFlag = None,
    json: JsonFlag = False,
) -> None:
    """Show how a sheet is understood, and warn of cards and targets that are out of reach.

    Example: facedown deck check my-deck.xlsx --rule building_limit=4
    """
    box = _box(game)
    form, options = deck_format(box), read_options(box, rule)
    try:
        reading = _read(form, file, column)
    except SheetRefusal as refusal:
        if not sys.stderr.isatty():
            raise
        # A script expects one line, but a person needs a list.
        print(f"facedown: {refusal.summary}:", *refusal.lines(), sep="\n  ", file=sys.stderr)
        raise typer.Exit(2) from None
    warnings = form.warnings(form.with_deck(options, reading.deck))
    if out:
        _write_sheet(form, reading.deck, out)
    if json:
        cards = [form.listing(row) for row in form.rows(reading.deck)]
        print_json({"cards": cards, "warnings": [*reading.notes, *warnings]})
    else:
        _show(form, reading.deck, reading.notes, warnings)
        if out:
            print(printable(f"Wrote it to {out}."))


@deck.command("print")
def print_deck(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help=f"{_SHEET} Without one, the house deck.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The PDF to write.")] = Path("deck.pdf"),
    paper: printing.PaperFlag = "a4",
    players: printing.PlayersFlag = None,
    backs: printing.BacksFlag = False,
    font: printing.FontFlag = None,
    column: ColumnFlag = None,
    game: GameFlag = None,
    rule: RuleFlag = None,
    json: JsonFlag = False,
) -> None:
    """Make a print-and-play PDF of poker-size cards with cut marks.

    Example: facedown deck print my-deck.csv --out deck.pdf --paper letter
    """
    require_printing()
    box = _box(game)
    check_replaceable(out, b"%PDF", "a PDF")
    check_ending(out, "a PDF", ".pdf")
    cards = printing.gather(_sheet_as_pack(box, file, column), rule, players, font)
    printing.write_pdf(cards, out, paper, backs, json, "wb")


@deck.command(short_help="Make PNGs of the cards, or sheets for Tabletop Simulator.")
def export(
    kind: Annotated[
        Literal["png", "tts"],
        typer.Option(
            "--as", case_sensitive=False, help="A PNG of each card, or Tabletop Simulator's sheets."
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to put them in.")],
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A sheet or a pack. Without one, the house cards.")
    ] = None,
    players: printing.PlayersFlag = None,
    font: printing.FontFlag = None,
    column: ColumnFlag = None,
    game: GameFlag = None,
    rule: RuleFlag = None,
    json: JsonFlag = False,
) -> None:
    """Make a PNG of each card at 300 dpi with bleed, or card sheets for Tabletop Simulator.

    Example: facedown deck export my-pack.zip --as tts --out cards
    """
    require_printing()
    box = _box(game)
    if find_format(box) and not (file and _is_pack(file, box)):
        bundle = _sheet_as_pack(box, file, column)
    elif column:
        raise Refusal("--column is for a sheet, not for a pack.")
    else:
        bundle = printing.read_any_pack(file, game)
    printing.write_pictures(printing.gather(bundle, rule, players, font), out, kind, json)


@deck.command()
def house(
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A new .csv or .xlsx file. Without it, CSV is printed."),
    ] = None,
    game: GameFlag = None,
) -> None:
    """Write the house deck as a sheet to start from.

    Example: facedown deck house --out my-deck.xlsx
    """
    form = deck_format(_box(game))
    if out is None:
        text = as_csv(as_table(form, form.house)).decode("utf-8-sig")
        sys.stdout.buffer.write(text.replace("\r\n", "\n").encode())
        return
    _write_sheet(form, form.house, out)
    print(printable(f"Wrote {counted(len(form.rows(form.house)), 'card')} to {out}."))


def _read(form: DeckFormat[Any, Any], file: Path, flags: list[str] | None) -> Reading:
    columns = {}
    for flag in flags or ():
        part, equals, column = flag.partition("=")
        if not equals:
            raise Refusal(f"Write --column as part=column, such as name=A, not {quoted(flag)}.")
        columns[part] = column.strip()
    try:
        return read_file(form, file, columns=columns)
    except UnknownColumns as unknown:
        parts = listed(parts_of(form), "or")
        raise Refusal(
            f"{unknown} To keep the sheet as it is, give --column PART=COLUMN for {parts}."
        ) from None


def _is_pack(file: Path, box: Box) -> bool:
    return is_pack_file(file) or str(file) in shipped(box)


def _sheet_as_pack(box: Box, file: Path | None, column: list[str] | None) -> Bundle:
    form = deck_format(box)
    if file is None:
        if column:
            raise Refusal("--column is for a sheet of your own, so name one.")
        return Bundle(box, form.pack_with(box.pack(), form.house))
    reading = _read(form, file, column)
    for note in reading.notes:
        print(printable(f"{file.name}: {note}"), file=sys.stderr)
    return Bundle(box, form.pack_with(box.pack(), reading.deck))


def _write_sheet(form: DeckFormat[Any, Any], deck: Any, out: Path) -> None:
    writer = WRITERS.get(out.suffix.lower())
    if writer is None:
        raise Refusal(f"The name {quoted(out.name)} must end in .csv or .xlsx.")
    write_file(out, writer(as_table(form, deck)), "xb")  # A sheet of that name may hold an evening's work.


def _box(game: str | None) -> Box:
    if game:
        return registry.find(game)
    return next(box for box in registry.boxes() if find_format(box))


def _show(form: DeckFormat[Any, Any], deck: Any, notes: list[str], warnings: list[str]) -> None:
    from rich.text import Text

    console = output.console()
    _, *rows = as_table(form, deck, with_texts=False)
    headings = ["Name", *form.labels(deck).values(), *form.resource_names(deck), "Count"]
    table = output.table()
    for heading, sample in zip(headings, rows[0], strict=True):
        title = Text(heading)
        table.add_column(title, justify="right" if isinstance(sample, int) else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(value)) for value in row))
    faces = [form.face(row) for row in form.rows(deck)]
    kinds = Counter(face.resource for face in faces)
    mix = ", ".join(f"{kinds[place]} {name}" for place, name in enumerate(form.resource_names(deck)))
    score = f"{sum(face.score for face in faces):,} {faces[0].score_label}"
    console.print(
        Text.assemble((form.name(deck), "bold"), f": {counted(len(faces), 'card')} ({mix}), {score}\n")
    )
    console.print(table)
    if notes or warnings:
        console.print()
    for label, style, lines in (("Note", "cyan", notes), ("Warning", "yellow", warnings)):
        for line in lines:
            console.print(Text.assemble((f"{label}: ", style), line), soft_wrap=True)
