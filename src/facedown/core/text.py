"""The kinds of text that people may type, and small helpers for building sentences."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

# No control characters, which a terminal would obey, and no overrides that reverse the text after them.
_UNPRINTABLE = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069"

_INVISIBLE = re.compile(
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\u2800\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e0fff]"
)

_ONE_NAME = rf"\A(?=.*\S)[^\t\n{_UNPRINTABLE}]*\Z"


def line_of(most: int) -> Meta:
    """Marks one line of text, which may be empty."""
    return Meta(max_length=most, pattern=rf"\A[^\t\n{_UNPRINTABLE}]*\Z")


Name = Annotated[str, Meta(min_length=1, max_length=40, pattern=_ONE_NAME)]
ShortName = Annotated[str, Meta(min_length=1, max_length=16, pattern=_ONE_NAME)]
Words = Annotated[str, line_of(500)]
Notes = Annotated[str, Meta(max_length=10_000, pattern=rf"\A[^{_UNPRINTABLE}]*\Z", extra={"long": True})]


def printable(text: str) -> str:
    """Text from anywhere, made safe to show on one line."""
    return re.sub(rf"[\t\n\ud800-\udfff{_UNPRINTABLE}]", " ", text)


def name_key(name: str) -> str:
    """Equal for names that read alike, whatever their case, spacing or invisible characters."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name))
    return " ".join(name.casefold().split())


def tidied(names: Iterable[str]) -> tuple[str, ...]:
    """A typed list with each name once, and no stray spaces."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name_key(name), name.strip())
    return tuple(first.values())


def quoted(value: object) -> str:
    """Someone's input, short and safe enough to repeat in a refusal."""
    text = printable(str(value))
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, one: str, many: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def sentence(text: str) -> str:
    """Someone's words, with a full stop unless they gave it an end."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def spoken(identifier: str) -> str:
    """`full_market` as `Full market`, and `max_hp` as `Max HP`."""
    return re.sub(r"\b[Hh]p\b", "HP", identifier.replace("_", " ").capitalize())
