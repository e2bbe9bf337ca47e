"""Gathers the commands, and turns a user's mistake into one line and exit status 2."""

import io
import sys
from importlib import import_module
from importlib.metadata import version
from typing import Annotated, NoReturn

import typer

from facedown.core import Refusal, chance
from facedown.core.text import printable

# Each command and the module whose `app` holds it. Only the one that is asked for is imported.
_COMMANDS = {
    "serve": "serve",
    "owner-key": "serve",
    "backup": "tables",
    "tables": "tables",
    "site": "site",
    "play": "play",
    "odds": "odds",
    "simulate": "simulate",
    "compare": "simulate",
    "tune": "tune",
    "deck": "deck",
    "pack": "pack",
}


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe may not take every character of a name.
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:] or ["--help"]
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_facedown)
    first = arguments[0]
    modules = [] if first == "--version" else [_COMMANDS[first]] if first in _COMMANDS else _COMMANDS.values()
    for module in dict.fromkeys(modules):
        app.add_typer(import_module(f"facedown.cli.{module}").app)
    try:
        sys.exit(app(arguments, prog_name="facedown", standalone_mode=False))
    except Refusal as refusal:
        _list_mistakes(refusal)
        _refuse(str(refusal))
    except typer.TyperException as mistake:
        _refuse(mistake.format_message())
    except typer.Abort:
        sys.exit(130)


def _list_mistakes(refusal: Refusal) -> None:
    """A script expects one line, but a person needs a list."""
    from facedown.packs import BadPack

    if isinstance(refusal, BadPack) and len(refusal.lines) > 1 and sys.stderr.isatty():
        print(f"facedown: {refusal.summary}", *map(printable, refusal.lines), sep="\n  ", file=sys.stderr)
        sys.exit(2)


def _refuse(reason: str) -> NoReturn:
    print(f"facedown: {printable(reason)}", file=sys.stderr)
    sys.exit(2)


def _show_version(asked: bool) -> None:
    if asked:
        build = "plain Python" if chance.__file__.endswith(".py") else "compiled"
        print(f"facedown {version('facedown')} ({build})")
        raise typer.Exit


def _facedown(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and the build.")
    ] = False,
) -> None:
    """A card table that knows the rules and the odds.

    Example: facedown serve --lan
    """
