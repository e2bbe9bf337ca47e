"""Keys and values as a person typed them, in any case and with any spacing."""

import re
from collections.abc import Iterable
from typing import Any

from facedown.core.text import name_key, quoted


def matching(typed: object, words: Iterable[Any]) -> Any:
    """The one of `words` that was meant, or `None`."""
    if not is_word_or_number(typed):
        return None
    words = list(words)
    if isinstance(typed, str) and typed in words:
        return typed
    wanted = _plain(typed)
    return next((word for word in words if _plain(word) == wanted), None)


def value_under(table: dict[str, Any], key: str) -> Any:
    """However the key is spelt there, or `None`."""
    return next((value for typed, value in table.items() if matching(typed, [key])), None)


def shown(data: object) -> str:
    """For a sentence that says what is wrong with it."""
    match data:
        case dict():
            return "a table"
        case list() | tuple():
            return "a list"
        case None | "":
            return "empty"
        case bool():
            return str(data).lower()
        case int():
            return str(data) if is_word_or_number(data) else "so large a number"
    return quoted(data)


def _plain(word: object) -> str:
    return re.sub(r"[ -]+", "_", name_key(str(word)))


def is_word_or_number(data: object) -> bool:
    """A huge number is neither, since it is slow to write out."""
    return isinstance(data, str) or (isinstance(data, int) and abs(data) < 2**63)
