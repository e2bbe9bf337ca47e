"""A file to start from: the house's values, with a comment on each made from its label, hint and choices."""

import textwrap
from collections.abc import Iterator
from typing import Any

from msgspec import NODEFAULT, inspect, structs

from facedown.core import Box
from facedown.core.text import listed, sentence, spoken
from facedown.packs.bundle import FORMAT
from facedown.packs.shapes import default_of, shape_of, type_of
from facedown.packs.writing import pair, plain

_WIDTH = 100
_DEEPEST_EXAMPLE = 2
_OPENING = """\
# A pack for {title}. All that is here is as the house has it. Change what you like: whatever
# you delete keeps the house value. A line that begins with # is a note, or a setting that is
# switched off: take the # away to use it. To look for mistakes: facedown pack check FILE
"""


def template(box: Box, name: str) -> str:
    kind, house = type_of(box.pack), structs.replace(box.pack(), name=name)
    fields = [field for field in kind.fields if field.name != "rules"]
    fields.sort(key=lambda field: field.name not in ("name", "about"))
    lines = [_OPENING.format(title=box.title), pair("game", box.id), pair("format", FORMAT)]
    lines += _values(fields, plain(house), explain=True, spaced=True)
    if offered := box.options().offered():
        options = [field for field in type_of(box.options).fields if field.name in offered]
        chosen = {name: each.value for name, each in offered.items() if each.value is not None} | house.rules
        lines += [
            "",
            "",
            "# The game's options.",
            "[rules]",
            *_values(options, chosen, explain=True, spaced=True),
        ]
    lines += _sections(fields, plain(house), "", explain=True)
    return "\n".join(lines) + "\n"


def _values(
    fields: list[inspect.Field], table: dict[str, Any], explain: bool, spaced: bool = False
) -> Iterator[str]:
    for field in fields:
        key = field.encode_name
        if _tables_in(field.type):
            continue
        if explain:
            yield from [""] * spaced
            yield from _comment(field)
        if key in table and (explain or table[key] not in ("", []) or default_of(field) not in ("", ())):
            yield pair(key, table[key])
        elif explain:
            yield f"#{pair(key, _example(field.type))}"


def _sections(fields: list[inspect.Field], table: dict[str, Any], path: str, explain: bool) -> Iterator[str]:
    """Only the first entry of a list is explained. An empty list shows one, switched off."""
    for field in fields:
        if (kind := _tables_in(field.type)) is None:
            continue
        name, value = path + field.encode_name, table.get(field.encode_name)
        one = isinstance(shape_of(field.type).members[0], inspect.StructType)
        heading = f"[{name}]" if one else f"[[{name}]]"
        if explain:
            yield from [""] * (1 if path else 2)
            yield from _comment(field)
        for at, entry in enumerate([value] if value and one else value or []):
            yield from [""] * (at > 0 or not explain)
            yield from _entry(heading, kind, entry, name, explain and at == 0)
        if explain and not value and name.count(".") >= _DEEPEST_EXAMPLE:
            yield from _note(f"Under {heading}, you can set {listed(each.name for each in kind.fields)}.")
        elif explain and not value:
            example = _entry(heading, kind, _example(kind), name, explain)
            yield from (line if line[:1] in ("", "#") else f"#{line}" for line in example)


def _entry(heading: str, kind: inspect.StructType, table: Any, name: str, explain: bool) -> Iterator[str]:
    yield heading
    yield from _values(list(kind.fields), table, explain)
    yield from _sections(list(kind.fields), table, f"{name}.", explain)


def _item(kind: inspect.Type) -> inspect.Type | None:
    match shape_of(kind).members[0]:
        case inspect.CollectionType(item_type=item) | inspect.TupleType(item_types=(item, *_)):
            return item
    return None


def _tables_in(kind: inspect.Type) -> inspect.StructType | None:
    """The type of a table, or of the tables in a list."""
    match shape_of(_item(kind) or kind).members:
        case (inspect.StructType() as table,):
            return table
    return None


def _comment(field: inspect.Field) -> list[str]:
    """`Fate dice: 3 entries, each from 2 to 20. Each Adventurer gives one to each Fate card.`"""
    extra = shape_of(field.type).extra
    label, takes = extra.get("label") or spoken(field.name), _takes(field.type)
    opening = f"{label}: {takes}" if takes else label * (label != spoken(field.name))
    return _note(" ".join(sentence(each) for each in (opening, extra.get("hint")) if each))


def _note(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)


def _takes(kind: inspect.Type, labels: Any = None) -> str:
    (member, *_), extra, _ = shape_of(kind)
    labels = extra.get("choices") or labels or {}
    item = _item(kind)
    each = f", each {takes}" if item and (takes := _takes(item, labels)) else ""
    match member:
        case inspect.LiteralType(values=values):
            return listed((_choice(value, labels) for value in labels or values), "or")
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"from {least} to {most}"
        case inspect.TupleType(item_types=items):
            names = [shape_of(each).extra.get("label") for each in items]
            distinct = all(names) and len(set(names)) > 1
            return (f"for {listed(names)}" if distinct else f"{len(items)} entries") + each
        case inspect.CollectionType(max_length=int(most)):
            return f"up to {most:,} entries{each}"
    if extra.get("icon"):
        return 'a name from Lucide, such as "anchor", or a picture beside this file'
    if extra.get("picture"):
        return 'a file beside this one, such as "art/boat.png"'
    return f"a name from {extra['one_of']}" if "one_of" in extra else ""


def _choice(value: object, labels: Any) -> str:
    written, label = pair("_", value).removeprefix("_ = "), labels.get(value, "")
    return f"{written} ({label})" if label and label.lower() != spoken(str(value)).lower() else written


def _example(kind: inspect.Type) -> Any:
    (member, *_), extra, _ = shape_of(kind)
    match member:
        case inspect.StructType(fields=fields):
            usual = {field.encode_name: (field.type, default_of(field)) for field in fields}
            return {
                key: _example(inner) if value is NODEFAULT else plain(value)
                for key, (inner, value) in usual.items()
                if value is not None
            }
        case inspect.TupleType(item_types=items):
            return [_example(each) for each in items]
        case inspect.CollectionType():
            return [_example(member.item_type)] * (member.min_length or 0)
        case inspect.LiteralType(values=values):
            return next(iter(extra.get("choices") or values))
        case inspect.IntType():
            return member.ge or 0
        case inspect.BoolType():
            return False
    return "#2a7f62" if extra.get("colour") else "" if extra.get("picture") else "Your words"
