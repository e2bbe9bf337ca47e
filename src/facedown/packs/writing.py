"""Writes a pack or a scenario as TOML that a person can edit."""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal

import msgspec
from msgspec import Struct

from facedown.packs.bundle import FORMAT, Bundle
from facedown.packs.pictures import pictures_in
from facedown.packs.shapes import default_of, shape_of, type_of
from facedown.packs.zips import zipped

_WIDTH = 100


def write_pack(bundle: Bundle) -> tuple[bytes, Literal[".toml", ".zip"]]:
    """The file, and the ending for its name. It leaves out what is as the house has it."""
    table = {"game": bundle.box.id, "format": FORMAT, "name": bundle.pack.name} | plain(
        bundle.pack, brief=True
    )
    text = toml(table).encode()
    names = sorted(pictures_in(bundle.pack) & bundle.pictures.keys())
    if not names:
        return text, ".toml"
    return zipped({"pack.toml": text} | {name: bundle.pictures[name] for name in names}), ".zip"


def as_toml(scenario: Struct) -> str:
    return toml(plain(scenario))


def plain(value: Any, brief: bool = False, house: Any = None) -> Any:
    """As data that TOML can hold. `brief` leaves out each value that a reader would fill in."""
    if isinstance(value, Struct):
        kind = type_of(type(value))
        table = {kind.tag_field: kind.tag} if kind.tag_field else {}
        for field in kind.fields:
            own = getattr(value, field.name)
            usual = getattr(house, field.name) if isinstance(house, kind.cls) else default_of(field)
            if own != usual or not (brief or own is None or own is msgspec.UNSET):
                fixed = isinstance(own, Struct) or _is_row(field.type)
                table[field.encode_name] = plain(own, brief, usual if fixed else None)
        return table
    if isinstance(value, tuple | list):
        return [
            plain(each, brief, house[at] if isinstance(house, tuple) else None)
            for at, each in enumerate(value)
        ]
    return "" if value is None else msgspec.to_builtins(value)


def _is_row(kind: msgspec.inspect.Type) -> bool:
    return isinstance(shape_of(kind).members[0], msgspec.inspect.TupleType)


def toml(table: dict[str, Any]) -> str:
    return "\n".join(_lines(table, "")) + "\n"


def _lines(table: dict[str, Any], path: str) -> Iterator[str]:
    yield from (pair(key, value) for key, value in table.items() if not _is_section(value))
    for key, value in table.items():
        if _is_section(value):
            name = path + _key(key)
            for each in value if isinstance(value, list) else [value]:
                yield f"\n[[{name}]]" if isinstance(value, list) else f"\n[{name}]"
                yield from _lines(each, f"{name}.")


def _is_section(value: object) -> bool:
    """Whether it is written under a heading, or under one for each entry."""
    entries = value if isinstance(value, list) else [value]
    return bool(entries) and all(isinstance(each, dict) for each in entries)


def pair(key: str, value: object) -> str:
    if isinstance(value, str) and "\n" in value:
        lines = "\n".join(_value(line)[1:-1] for line in value.split("\n"))
        return f'{_key(key)} = """\n{lines}"""'
    line = f"{_key(key)} = {_value(value)}"
    if isinstance(value, list) and len(line) > _WIDTH:
        return "\n".join([f"{_key(key)} = [", *(f"  {_value(each)}," for each in value), "]"])
    return line


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_value(each)}' for key, each in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
