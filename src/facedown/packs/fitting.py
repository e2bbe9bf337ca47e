"""Fits data, as a person typed it, to a type, and notes every mistake on the way."""

import re
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from functools import reduce
from operator import getitem
from typing import Any, Final, NamedTuple

import msgspec
from msgspec import NODEFAULT, inspect

from facedown.core import Problem, Refusal
from facedown.core.packs import Place
from facedown.core.text import counted, listed, printable, quoted, spoken
from facedown.core.validation import validated
from facedown.packs.problems import MOST_SHOWN
from facedown.packs.shapes import default_of, shape_of
from facedown.packs.spelling import is_word_or_number, matching, shown

MOST_PROBLEMS: Final = 1_000
_FLAGS: Final = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


class Mark(NamedTuple):
    """Text that stands for something else: a picture, an icon, or an entry in another list."""

    place: Place
    extra: dict[str, Any]


class Unfit(Exception):
    """Its words follow the name of the field: `must be text`."""


class Fitting:
    """`fit` gives plain data again, with keys and fixed words respelled and the house's values filled in."""

    def __init__(self, renamed: Mapping[str, str] = {}, homes: Mapping[str, str] = {}) -> None:
        """`renamed` gives the fixed word for each of a pack's own names, and `homes` where a key belongs."""
        self._renamed, self._homes = renamed, homes
        self.problems: list[Problem] = []
        self.marks: list[Mark] = []

    def note(self, place: Place, sentence: str) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(Problem(place, sentence))

    def fit(self, data: Any, kind: inspect.Type, place: Place = (), house: Any = None) -> Any:
        """What does not fit comes back as it was."""
        if len(self.problems) >= MOST_PROBLEMS:
            return data
        shape = shape_of(kind)
        member = _member_for(data, shape.members)
        may_be_empty = isinstance(member, inspect.StrType) and not member.min_length
        if shape.optional and (data is None or (data == "" and not may_be_empty)):
            return None  # TOML has no word for nothing.
        try:
            match member:
                case inspect.StructType(array_like=False):
                    return self._table(data, member, place, house)
                case inspect.TupleType():
                    return self._row(data, member.item_types, place, house)
                case inspect.CollectionType():
                    return self._list(data, member, place)
                case inspect.LiteralType():
                    return self._word(data, member.values)
                case inspect.BoolType():
                    return _flag(data)
                case inspect.IntType():
                    return _number(data, member)
                case inspect.StrType():
                    text = _colour(data) if shape.extra.get("colour") else _text(data, member)
                    if text and shape.extra.keys() & {"picture", "one_of"}:
                        self.marks.append(Mark(place, shape.extra))
                    return text
        except Unfit as unfit:
            keys = [step for step in place if isinstance(step, str)]
            self.note(place, f"{spoken(keys[-1]) if keys else 'It'} {unfit}.")
        return data

    def respelled(self, data: dict[str, Any], keys: Collection[str], place: Place) -> dict[str, Any]:
        """Keys may be in any case, as in `HP`. A wrong one is told the right ones."""
        table = {}
        for typed, value in data.items():
            if len(self.problems) >= MOST_PROBLEMS:
                break
            if (key := matching(typed, keys)) is None:
                self.note(place, f"There is nothing called {quoted(typed)}. {self._advice(typed, keys)}")
            elif key in table:
                self.note(place, f"{quoted(typed)} is given twice.")
            else:
                table[key] = value
        return table

    def _advice(self, typed: str, keys: Collection[str]) -> str:
        advice = f"You can set {listed(keys)}." if keys else "Nothing can be set here."
        if len(self.problems) >= MOST_SHOWN:
            return advice
        if stray := matching(typed, self._homes):
            return f"{advice} The pack's own {stray} goes {self._homes[stray]}."
        if close := get_close_matches(typed[:80].casefold(), list(keys), 1, 0.75):
            return f"{advice} Did you mean {close[0]}?"
        return advice

    def _word(self, data: Any, words: Sequence[Any]) -> Any:
        own = {name: word for name, word in self._renamed.items() if word in words}
        for word in (matching(data, words), own.get(matching(data, own))):
            if word is not None:
                return word
        raise Unfit(f"can be {listed(words, 'or')}, not {shown(data)}")

    def _table(self, data: Any, kind: inspect.StructType, place: Place, house: Any) -> dict[str, Any]:
        fields = {field.encode_name: field for field in kind.fields}
        if not isinstance(data, dict):
            raise Unfit(f"must be a table that sets {listed(fields, 'or')}, not {shown(data)}")
        before = len(self.problems)
        table = self.respelled(data, [*fields, *filter(None, [kind.tag_field])], place)
        for key, field in fields.items():
            usual = getattr(house, field.name) if isinstance(house, kind.cls) else default_of(field)
            if key not in table and usual is NODEFAULT:
                self.note((*place, key), f"{spoken(key)} is missing.")
            elif key in table or not _goes_without_saying(field, usual):
                given = table[key] if key in table else msgspec.to_builtins(usual)
                table[key] = self.fit(given, field.type, (*place, key), usual)
                unfit = self.problems and self.problems[-1].place == (*place, key)
                if unfit and table[key] is given and isinstance(usual, int | str | None):
                    table[key] = usual  # So that the game can still check the rest of this entry.
        if len(self.problems) == before:
            try:
                validated(table, kind.cls, strict=False)  # The struct may have checks of its own.
            except Refusal as refusal:
                self.note(place, str(refusal))
        return table

    def _row(self, data: Any, kinds: Sequence[inspect.Type], place: Place, house: Any) -> list[Any]:
        """A list of a fixed length. The house's tables stand in for any that are left off the end."""
        entries = _entries(data)
        usual = house if isinstance(house, tuple) else (None,) * len(kinds)
        entries += [{} for each in usual[len(entries) :] if isinstance(each, msgspec.Struct)]
        if len(entries) != len(kinds):
            raise Unfit(f"must have exactly {len(kinds)} entries, not {len(entries):,}")
        return [self.fit(each, kinds[n], (*place, n), usual[n]) for n, each in enumerate(entries)]

    def _list(self, data: Any, kind: inspect.CollectionType, place: Place) -> list[Any]:
        entries = _entries(data)
        if kind.max_length is not None and len(entries) > kind.max_length:
            raise Unfit(
                f"can have at most {counted(kind.max_length, 'entry', 'entries')}, not {len(entries):,}"
            )
        if kind.min_length and len(entries) < kind.min_length:
            raise Unfit(f"needs at least {counted(kind.min_length, 'entry', 'entries')}")
        return [self.fit(each, kind.item_type, (*place, n)) for n, each in enumerate(entries)]


def at(table: Any, place: Place) -> Any:
    return reduce(getitem, place, table)


def put(table: Any, place: Place, value: str) -> None:
    at(table, place[:-1])[place[-1]] = value


def _goes_without_saying(field: inspect.Field, usual: Any) -> bool:
    """Whether msgspec will fill in this very value, and it names nothing that must be looked for."""
    plain = not isinstance(usual, tuple | msgspec.Struct) and "one_of" not in shape_of(field.type).extra
    return plain and usual == default_of(field)


def _member_for(data: Any, members: Sequence[inspect.Type]) -> inspect.Type | None:
    """`None` leaves the choice to msgspec."""
    if len(members) > 1:
        members = [each for each in members if isinstance(each, inspect.StructType) == isinstance(data, dict)]
    return members[0] if len(members) == 1 else None


def _entries(data: Any) -> list[Any]:
    """One entry needs no brackets."""
    if data is None:
        raise Unfit("must be a list")
    return list(data) if isinstance(data, list | tuple) else [] if data == "" else [data]


def _flag(data: Any) -> bool:
    if (word := matching(data, _FLAGS)) is None:
        raise Unfit(f"can be true or false, not {shown(data)}")
    return _FLAGS[word]


def _number(data: Any, kind: inspect.IntType) -> int:
    try:
        number = msgspec.convert(data.strip() if isinstance(data, str) else data, int, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        bounds = "" if kind.ge is None or kind.le is None else f" from {kind.ge} to {kind.le}"
        raise Unfit(f"must be a whole number{bounds}, not {shown(data)}") from None
    if kind.ge is not None and number < kind.ge:
        raise Unfit(f"must be at least {kind.ge}, not {shown(number)}")
    if kind.le is not None and number > kind.le:
        raise Unfit(f"must be at most {kind.le}, not {shown(number)}")
    return number


def _text(data: Any, kind: inspect.StrType) -> str:
    if isinstance(data, bool) or not is_word_or_number(data):
        raise Unfit(f"must be text in quotes, not {shown(data)}")
    text = str(data).replace("\r\n", "\n")
    if kind.min_length and not text.strip():
        raise Unfit("cannot be empty")
    if kind.max_length is not None and len(text) > kind.max_length:
        raise Unfit(f"can have at most {kind.max_length:,} characters, not {len(text):,}")
    if re.search(r"[\ud800-\udfff]", text) or (kind.pattern and not re.search(kind.pattern, text)):
        if "\n" in text and not re.search(kind.pattern or "", "a\na"):
            raise Unfit("must be on one line")
        if printable(text) != text:
            raise Unfit("must be visible text, with no control characters")
        raise Unfit(f"cannot be {quoted(text)}")
    return text


def _colour(data: Any) -> str:
    found = isinstance(data, str) and re.fullmatch(r"#?((?:[0-9a-fA-F]{3}){1,2})", data.strip())
    if not found:
        raise Unfit(f'must be a colour written like "#2a7f62", not {shown(data)}')
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
