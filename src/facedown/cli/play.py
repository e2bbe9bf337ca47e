"""`facedown play`: any game, in the terminal."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from facedown import registry
from facedown.cli.common import RuleFlag, data_folder, read_list, read_rules
from facedown.cli.options import DeckFlag, PackFlag, read_bundle, with_sheet
from facedown.cli.terminal import Cast, play_new, play_on
from facedown.core import Refusal
from facedown.packs import Bundle

app = typer.Typer()


@app.command(short_help="Play in this terminal: alone, with friends or against bots.")
def play(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The id of an installed game, such as market.")],
    players: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME,NAME", help="Who takes turns at this keyboard, or how many."),
    ] = None,
    bots: Annotated[
        list[str] | None, typer.Option(metavar="LEVEL,LEVEL", help="Opponents: easy, medium or hard.")
    ] = None,
    game_master: Annotated[str | None, typer.Option(metavar="NAME", help="Who runs a story game.")] = None,
    pack: PackFlag = None,
    deck: DeckFlag = None,
    rule: RuleFlag = None,
    real: Annotated[
        list[str] | None,
        typer.Option(metavar="all|NAME,NAME", help="The decks and dice that you draw or roll yourselves."),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Carry on with a game that you left.")] = False,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where games are saved.", show_default=False)
    ] = None,
) -> None:
    """Play here: alone, against bots, or taking turns at one keyboard. Every move is saved.

    Example: facedown play market --players Ana --bots hard
    """
    box = registry.find(game)
    # A folder has one writer, so these games are kept apart from the server's and from each other's.
    folder = data or data_folder(None) / "terminal" / box.id
    again = ["facedown", "play", box.id, "--resume", *(["--data", str(data)] if data else [])]
    if not resume:
        cast = Cast.read(box, read_list(players), read_list(bots), game_master)
        bundle = read_bundle(box, pack) if pack else Bundle(box, box.pack())
        bundle = replace(bundle, pack=with_sheet(box, bundle.pack, deck))
        play_new(bundle, read_rules(rule), cast, read_list(real), folder, again)
    elif players or bots or game_master or pack or deck or rule or real:
        raise Refusal(
            "A saved game keeps its players, pack, deck and options, so --resume takes none of them."
        )
    else:
        play_on(box, folder, again)
