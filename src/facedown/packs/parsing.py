"""From the bytes of a TOML or JSON file to plain data. The content says which it is, whatever its name."""

import codecs
import json
import re
import tomllib
from pathlib import Path
from typing import Any

from facedown.core import Refusal
from facedown.core.text import quoted
from facedown.packs.limits import DEEPEST_KEY, MOST_KEYS, MOST_TABLES

_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_KEY = re.compile(
    rf"(?:^|[{{,])[ \t]*+(\[?)\[?[ \t]*+({_PART}(?:\.[ \t]*+{_PART}){{,{DEEPEST_KEY}}}+)", re.MULTILINE
)


def read_up_to(path: Path, most: int) -> bytes:
    """One byte more than `most` shows that the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise Refusal(f"{quoted(path.name or path)} cannot be read: {error.strerror}.") from None


def decoded(content: bytes, what: str) -> str:
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        if b"\0" in content and not wide:
            raise Refusal(f"This file is not a {what}: it is not TOML or JSON text.") from None
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line} of the {what} is not UTF-8 text. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "/"))  # No TOML begins with either.


def parsed(content: bytes, what: str) -> dict[str, Any]:
    """`what` is `pack` or `scenario`, for a refusal."""
    text = decoded(content, what)
    if not text.strip():
        raise Refusal(f"The {what} is empty.")
    if text.startswith("{\\rtf"):
        raise Refusal(f"The {what} was saved as rich text. Save it as plain text.")
    try:
        data: dict[str, Any] = (
            json.loads(text, object_pairs_hook=_each_key_once) if is_json(text) else _toml(text, what)
        )
    except ValueError as error:
        language = "JSON" if is_json(text) else "TOML"
        raise Refusal(f"The {what} is not valid {language}: {error}.{_advice(text, error)}") from None
    except RecursionError:
        raise Refusal(f"The {what} is nested too deeply.") from None
    if len(data) > MOST_KEYS:
        raise Refusal(
            f"This file is not a {what}: it sets {len(data):,} things, and none has over {MOST_KEYS}."
        )
    return data


def _toml(text: str, what: str) -> dict[str, Any]:
    """tomllib spends a kilobyte on each table, and on `a.b.c…` the square of its length."""
    tables = 0
    for key in _KEY.finditer(text):
        depth = len(re.findall(_PART, key[2])) if "." in key[2] else 1
        if depth > DEEPEST_KEY:
            raise Refusal(f"The {what} is nested too deeply.")
        tables += depth - 1 + bool(key[1])
        if tables > MOST_TABLES:
            raise Refusal(f"A {what} can have at most {MOST_TABLES:,} tables.")
    return tomllib.loads(text)


def _advice(text: str, error: ValueError) -> str:
    """Word processors and web pages bring characters that look right and are not."""
    place = re.search(r"line (\d+),? column \d+(?: \(char \d+)?\)$", str(error))
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    if re.search("[“”„‘’]", re.sub(r'"[^"]*"', "", line)):
        return ' That line has curly quotes: type straight ones (").'
    if "\xa0" in line:
        return " That line has a non-breaking space: type an ordinary one."
    if re.search(r"\w\\\w", line):
        return " That line has a backslash: between folders, type / instead."
    return f" That line is {quoted(line.strip())}." if place and line.strip() else ""


def _each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{quoted(key)} is given twice")
        found[key] = value
    return found
