"""Flags and habits that the commands share."""

import os
import re
import sys
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import typer

from facedown.core import Refusal
from facedown.core.text import quoted

RuleFlag = Annotated[
    list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="Set one of the game's options.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
DataFlag = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Where tables are saved. Your user's data folder by default."),
]

_WELL_KNOWN = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".pdf", ".html", ".htm", ".txt", ".md"}
_WELL_KNOWN |= {".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".doc", ".json", ".zip", ".gz"}


def list_commands(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def data_folder(flag: Path | None) -> Path:
    from platformdirs import user_data_path

    return flag or user_data_path("facedown", appauthor=False)


def read_rules(flags: Iterable[str] | None, option: str = "--rule") -> dict[str, object]:
    rules: dict[str, object] = {}
    for flag in flags or ():
        name, equals, value = flag.partition("=")
        if not equals:
            raise Refusal(f"Write {option} as name=value, not {quoted(flag)}.")
        rules[name.strip()] = value.strip()
    return rules


def read_list(flags: Iterable[str] | None) -> list[str]:
    """`--bots a,b` and `--bots a --bots b` say the same."""
    return [word.strip() for flag in flags or () for word in flag.split(",") if word.strip()]


def read_players(flag: str) -> list[int]:
    """`3`, `2,4` or `1..4`."""
    counts: list[int] = []
    for part in flag.split(","):
        found = re.fullmatch(r"\s*([0-9]{1,3})(?:\s*(?:\.\.|-)\s*([0-9]{1,3}))?\s*", part)
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise Refusal(f"Write --players as 3, 2,4 or 1..4, not {quoted(flag)}.")
        counts += range(int(found[1]), int(found[2] or found[1]) + 1)
    return sorted(set(counts))


def check_ending(path: Path, kind: str, *endings: str) -> None:
    """A name must not promise another kind of file. One that promises nothing, such as `draft.2`, will do."""
    if path.suffix.lower() in _WELL_KNOWN.difference(endings):
        better = quoted(path.with_suffix(endings[0]).name)
        raise Refusal(f"This writes {kind}, not a {path.suffix} file. Call it {better}.")


def check_writable(path: Path) -> None:
    """For a file that is written only after long work."""
    try:
        fit = not path.is_dir() and os.access(path if path.exists() else path.parent, os.W_OK | os.R_OK)
    except OSError:
        fit = False
    if not fit:
        raise Refusal(f"{quoted(path.name)} cannot be written there. Name a file in a folder that exists.")


def check_replaceable(path: Path, beginning: bytes, kind: str) -> None:
    """A slip in a command must not put a report or a PDF in the place of somebody's sheet."""
    try:
        with path.open("rb") if path.is_file() else BytesIO() as file:
            found = file.read(len(beginning))
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
    if found and found != beginning:
        raise Refusal(f"{quoted(path.name)} is not {kind}, so it was left alone. Name a new file.")


def check_new(path: Path) -> None:
    if os.path.lexists(path):
        raise _taken(path)


def _taken(path: Path) -> Refusal:
    return Refusal(f"{quoted(path.name)} is there already, so it was left alone. Name a new file.")


def write_file(path: Path, data: bytes, mode: Literal["wb", "xb"]) -> None:
    try:
        with path.open(mode) as stream:
            stream.write(data)
    except FileExistsError:
        raise _taken(path) from None
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None


def print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
