"""Puts changed values back into the file that they came from, and keeps its order, spelling and comments."""

import codecs
import json
from typing import Any

import tomlkit
from msgspec import Struct

from facedown.packs.folders import ZipFolder
from facedown.packs.limits import LARGEST_TEXT
from facedown.packs.parsing import decoded, is_json
from facedown.packs.spelling import matching
from facedown.packs.writing import plain
from facedown.packs.zips import is_zip, zipped


def rewritten(content: bytes, before: Struct, after: Struct) -> bytes:
    """`content` is the file, of a pack or of a scenario, that was read as `before`."""
    if is_zip(content):
        folder = ZipFolder(content)
        main = rewritten(folder.read(folder.main, LARGEST_TEXT), before, after)
        return zipped(folder.files() | {folder.main: main})
    text = decoded(content, "file")
    document = json.loads(text) if is_json(text) else tomlkit.parse(text)
    _change(document, before, after)
    text = (
        json.dumps(document, ensure_ascii=False, indent=2) + "\n" if is_json(text) else document.as_string()
    )
    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    return mark + text.replace("\n", "\r\n" if b"\r\n" in content else "\n").encode()


def _change(table: Any, before: Any, after: Any) -> None:
    old, new = _by_key(before), _by_key(after)
    for key in old | new:
        typed = next((each for each in table if matching(each, [key])), key)
        if key not in new:
            table.pop(typed, None)
        elif key not in old or old[key] != new[key]:
            if typed not in table and _alike({}, old.get(key), new[key]):
                table[typed] = {}
            _set(table, typed, table.get(typed), old.get(key), new[key])


def _set(holder: Any, key: str | int, typed: Any, old: Any, new: Any) -> None:
    if not _alike(typed, old, new):
        holder[key] = plain(new)
    elif isinstance(typed, dict):
        _change(typed, old, new)
    else:
        for at, each in enumerate(new):
            if each != old[at]:
                _set(typed, at, typed[at], old[at], each)


def _alike(typed: Any, old: Any, new: Any) -> bool:
    """Whether all three have the same parts, so that only the parts that differ need be written."""
    if type(old) is not type(new):
        return False
    if isinstance(new, Struct | dict):
        return isinstance(typed, dict)
    return isinstance(new, tuple) and isinstance(typed, list) and len(typed) == len(old) == len(new)


def _by_key(table: Struct | dict[str, Any]) -> dict[str, Any]:
    if isinstance(table, dict):
        return table
    names = zip(table.__struct_encode_fields__, table.__struct_fields__, strict=True)
    return {key: getattr(table, name) for key, name in names}
