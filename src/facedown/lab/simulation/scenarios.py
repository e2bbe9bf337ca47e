"""Reads a scenario from a small TOML or JSON file, and writes one for a person to edit."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

import msgspec

from facedown.core import Box, Data, Refusal
from facedown.core.text import quoted
from facedown.core.validation import validated

LARGEST_SCENARIO: Final = 200_000


def load_scenario(box: Box, path: Path) -> Data:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_SCENARIO + 1)
    except OSError as error:
        raise Refusal(f"{quoted(path.name)} cannot be read: {error.strerror}.") from None
    return read_scenario(box, content)


def read_scenario(box: Box, content: bytes) -> Data:
    """The content says which kind it is, whatever the file was called."""
    if box.scenarios is None:
        raise Refusal(f"{box.title} is not played from a scenario.")
    if len(content) > LARGEST_SCENARIO:
        raise Refusal(f"A scenario can be at most {LARGEST_SCENARIO // 1000} KB.")
    text = _decode(content).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise Refusal("The scenario is empty.")
    is_json = text.lstrip().startswith(("{", "/"))  # No TOML begins with either.
    try:
        data = json.loads(text, object_pairs_hook=_each_key_once) if is_json else tomllib.loads(text)
    except ValueError as error:
        raise Refusal(f"The scenario is not valid {'JSON' if is_json else 'TOML'}: {error}.") from None
    except RecursionError:
        raise Refusal("The scenario is nested too deeply.") from None
    try:
        scenario: Data = validated(data, box.scenarios.kind, strict=False)
    except Refusal as refusal:
        # It was raised for msgspec's error, which ends in the path to the mistake.
        path = str(refusal.__context__).partition(" - at `$")[2]
        under = "".join(f", under {quoted(name)}" for name in _names_along(path, data))
        raise Refusal(f"In the scenario{under}: {refusal}") from None
    return scenario


def _names_along(path: str, data: Any) -> Iterator[object]:
    """`.sides[1].characters[0].hp` passes the name of a side, and then that of a character."""
    with suppress(LookupError, TypeError):
        for key, place in re.findall(r"\.(\w+)\[(\d+)\]", path):
            data = data[key][int(place)]
            yield data["name"]


def _decode(content: bytes) -> str:
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line} of the scenario is not UTF-8 text. Save the file as UTF-8.") from None


def _each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{quoted(key)} is given twice")
        found[key] = value
    return found


def as_toml(scenario: Data) -> str:
    return "\n".join(_toml_table(msgspec.json.decode(msgspec.json.encode(scenario)), "")) + "\n"


def _toml_table(table: dict[str, Any], path: str) -> Iterator[str]:
    nested = {
        key: value
        for key, value in table.items()
        if isinstance(value, list) and value and all(isinstance(each, dict) for each in value)
    }
    yield from _toml_pairs({key: value for key, value in table.items() if key not in nested})
    for key, tables in nested.items():
        for each in tables:
            yield f"\n[[{path}{key}]]"
            yield from _toml_table(each, f"{path}{key}.")


def _toml_pairs(table: dict[str, Any]) -> Iterator[str]:
    return (f"{key} = {_toml_value(value)}" for key, value in table.items() if value is not None)


def _toml_value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_toml_pairs(value))} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml_value, value))}]"
    return json.dumps(value, ensure_ascii=False)
