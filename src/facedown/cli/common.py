"""Flags and habits that the commands share."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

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


def data_folder(flag: Path | None) -> Path:
    from platformdirs import user_data_path

    return flag or user_data_path("facedown", appauthor=False)


def read_rules(flags: Iterable[str] | None) -> dict[str, object]:
    rules: dict[str, object] = {}
    for flag in flags or ():
        name, equals, value = flag.partition("=")
        if not equals:
            raise Refusal(f"Write --rule as name=value, not {quoted(flag)}.")
        rules[name.strip()] = value.strip()
    return rules


def print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
