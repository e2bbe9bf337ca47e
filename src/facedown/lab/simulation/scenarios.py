"""Reads a scenario from a small TOML or JSON file, and writes one for a person to edit."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

import msgspec
from msgspec import inspect

from facedown.core import Box, Data, Refusal
from facedown.core.text import listed, quoted, spoken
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
        language = "JSON" if is_json else "TOML"
        raise Refusal(f"The scenario is not valid {language}: {error}.{_advice(text, error)}") from None
    except RecursionError:
        raise Refusal("The scenario is nested too deeply.") from None
    data = _respelled(data, inspect.type_info(box.scenarios.kind), "", "")
    try:
        scenario: Data = validated(data, box.scenarios.kind, strict=False)
    except Refusal as refusal:
        # It was raised for msgspec's error, which ends in the path to the mistake.
        path = str(refusal.__context__).partition(" - at `$")[2]
        under = "".join(map(_under, _entries_along(path, data)))
        raise Refusal(f"In the scenario{under}: {refusal}") from None
    return scenario


def _advice(text: str, error: ValueError) -> str:
    """Word processors and web pages bring characters that look right and are not."""
    place = re.search(r"line (\d+),? column \d+(?: \(char \d+)?\)$", str(error))
    if not place:
        return ""
    line = text.split("\n")[int(place[1]) - 1]
    if re.search("[“”‘’]", line):
        return ' That line has curly quotes: type straight ones (").'
    if "\xa0" in line:
        return " That line has a non-breaking space: type an ordinary one."
    return f" That line is {quoted(line.strip())}." if line.strip() else ""


def _respelled(data: Any, kind: inspect.Type, key: str, under: str) -> Any:
    """Keys and fixed words may be in any case, as in `HP` and `Clubs`. A wrong one is told the right ones."""
    match kind, data:
        case inspect.Metadata(type=inner), _:
            return _respelled(data, inner, key, under)
        case inspect.UnionType(types=members), _:
            for member in members:
                data = _respelled(data, member, key, under)
        case inspect.CollectionType(item_type=item), list():
            return [_respelled(each, item, key, under + _under(each)) for each in data]
        case inspect.StructType(fields=fields), dict():
            kinds = {field.encode_name: field.type for field in fields}
            table = {}
            for typed, value in data.items():
                name = _closest(typed, kinds)
                if name is None or name in table:
                    problem = (
                        f"{quoted(typed)} is given twice"
                        if name
                        else f"There is nothing called {quoted(typed)}. You can set {listed(kinds)}"
                    )
                    raise Refusal(f"In the scenario{under}: {problem}.")
                table[name] = _respelled(value, kinds[name], name, under)
            return table
        case inspect.LiteralType(values=words), str() if isinstance(words[0], str):
            if word := _closest(data, map(str, words)):
                return word
            raise Refusal(
                f"In the scenario{under}: {spoken(key)} can be {listed(words, 'or')}, not {quoted(data)}."
            )
    return data


def _closest(typed: str, words: Iterable[str]) -> str | None:
    plain = re.sub(r"[\s-]+", "_", typed.strip()).casefold()
    return next((word for word in words if word == typed or word.casefold() == plain), None)


def _under(entry: object) -> str:
    return f", under {quoted(entry['name'])}" if isinstance(entry, dict) and "name" in entry else ""


def _entries_along(path: str, data: Any) -> Iterator[object]:
    """`.sides[1].characters[0].hp` passes a side, and then a character."""
    with suppress(LookupError, TypeError):
        for key, place in re.findall(r"\.(\w+)\[(\d+)\]", path):
            data = data[key][int(place)]
            yield data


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
