"""`facedown pack`: start a pack, check or print one, or see those that come with the games."""

from pathlib import Path
from typing import Annotated

import typer

from facedown import registry
from facedown.cli import printing
from facedown.cli.common import (
    JsonFlag,
    RuleFlag,
    check_ending,
    check_new,
    list_commands,
    print_json,
    write_file,
)
from facedown.core import Refusal
from facedown.core.text import counted, listed, name_key, printable, quoted, spoken
from facedown.lab.extras import require_printing
from facedown.packs import shipped
from facedown.packs.reading import game_called
from facedown.packs.template import template

app = typer.Typer()
pack = typer.Typer(
    help="Make a game your own, in one file.\n\nExample: facedown pack new location-deck --out my.toml"
)
pack.callback(invoke_without_command=True)(list_commands)
app.add_typer(pack, name="pack")

_GAME = "The id of an installed game, such as market."


@pack.command(short_help="Write the house values to a file, to start from.")
def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help=_GAME)],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new .toml file. Without it, the pack is printed.")
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Write a game's house values, with a note on each, to change in any text editor.

    Example: facedown pack new location-deck --out deep-water.toml
    """
    box = game_called(game)
    if out is None:
        if json:
            raise Refusal("With --json, name the file to write with --out.")
        typer.echo(template(box, "My pack").encode(), nl=False)
        return
    check_ending(out, "TOML", ".toml")
    name = spoken(printable(out.stem).replace("-", " "))[:40].strip()
    name = name if len(name_key(name)) > 2 else "My pack"
    write_file(out, template(box, name).encode(), "xb")
    if json:
        print_json({"game": box.id, "name": name, "file": printable(str(out))})
    else:
        print(printable(f"Wrote {out}. Change it in a text editor, then run: facedown pack check {out}"))


@pack.command(short_help="Name every mistake in a pack.")
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A pack in TOML or JSON, or a zip of one.")],
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="For a file that does not say its game.")
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Name every mistake in a pack, and warn of what may play badly.

    Example: facedown pack check deep-water.toml
    """
    bundle = printing.read_any_pack(file, game)
    box, own = bundle.box, bundle.pack
    warnings, scenarios = list(own.warnings(box.options_for(own))), list(own.scenarios())
    if json:
        found = {"warnings": warnings, "pictures": len(bundle.pictures), "scenarios": scenarios}
        print_json({"game": box.id, "name": own.name, **found})
        return
    house = box.pack()
    changed = [
        key
        for key in own.__struct_fields__
        if key not in ("name", "about", "rules") and getattr(own, key) != getattr(house, key)
    ]
    changed += [key for key, value in own.rules.items() if value != getattr(box.options(), key)]
    lines = [f"{quoted(own.name)} is a pack for {box.title}, and has no mistakes."]
    lines += [f"It changes {listed(changed)}." if changed else "It plays as the house does."]
    lines += [f"It has {counted(len(bundle.pictures), 'picture')}."] * bool(bundle.pictures)
    lines += [f"For --scenario: {listed(map(quoted, scenarios), 'or')}."] * bool(scenarios)
    for line in [*lines, *(f"Warning: {warning}" for warning in warnings)]:
        print(printable(line))


@pack.command("list", short_help="List the packs that come with the games.")
def list_packs(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help=_GAME)] = None, json: JsonFlag = False
) -> None:
    """List the packs that come with the games. --pack takes the id of any of them.

    Example: facedown pack list market
    """
    found = [
        {"game": box.id, "id": stem, "name": bundle.pack.name, "about": bundle.pack.about}
        for box in ([game_called(game)] if game else registry.boxes())
        for stem, bundle in shipped(box).items()
    ]
    if json:
        print_json({"packs": found})
        return
    for each in found:
        print(f"{each['game']} --pack {each['id']}\n  {each['name']}. {each['about']}".rstrip())
    if not found:
        print("There is only the house pack. To make your own: facedown pack new GAME --out my.toml")


@pack.command("print", short_help="Make a PDF of a pack's cards, with their backs.")
def print_pack(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="A pack. With --game, also one that `facedown pack list` names."),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new PDF.")] = Path("cards.pdf"),
    paper: printing.PaperFlag = "a4",
    players: printing.PlayersFlag = None,
    backs: printing.BacksFlag = True,
    font: printing.FontFlag = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Without a FILE, print its house cards.")
    ] = None,
    rule: RuleFlag = None,
    json: JsonFlag = False,
) -> None:
    """Make a PDF of poker-size cards with cut marks, to print on both sides, flipping on the long edge.

    Example: facedown pack print my-pack.zip --out cards.pdf --paper letter
    """
    require_printing()
    check_ending(out, "a PDF", ".pdf")
    check_new(out)
    bundle = printing.read_any_pack(file, game)
    cards = printing.gather(bundle, rule, players, font)
    printing.write_pdf(cards, out, paper, backs, json, "xb")
