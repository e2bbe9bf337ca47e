"""A pack's type as plain data, from which come its form, its plain preview and the joining of two edits."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Final, Literal

import msgspec
from msgspec import NODEFAULT, Struct, inspect
from msgspec.structs import replace

from facedown.core import Box, Options, Pack
from facedown.core.forms import Choice
from facedown.core.icons import is_picture
from facedown.core.packs import Place
from facedown.core.text import spoken
from facedown.packs.shapes import default_of, shape_of, type_of

Single = Literal["text", "notes", "number", "flag", "choice", "reference", "picture", "icon", "colour"]

RULES: Final = "rules"
_TEXTS: Final[Mapping[str, Single]] = {
    "one_of": "reference",
    "icon": "icon",
    "picture": "picture",
    "colour": "colour",
    "long": "notes",
}
_A_COLOUR: Final = "#6d45b8"


class Outline(Struct, frozen=True, omit_defaults=True):
    kind: Single | Literal["group", "row", "list"]
    """A group is a struct, and a row is a tuple of a fixed length."""
    label: str
    blank: Any = None
    """What a new one holds."""
    name: str = ""
    hint: str = ""
    section: str = ""
    optional: bool = False
    given: bool = False
    """Whether its default is a value. What is `optional` otherwise starts as `None`."""
    least: int | None = None
    most: int | None = None
    choices: tuple[Choice, ...] = ()
    table: str = ""
    """The list in which a reference names an entry."""
    parts: tuple["Outline", ...] = ()
    known_by: int | None = None
    """Which of the `parts` tells one such entry from another."""
    item: "Outline | None" = None

    def paired(self, value: Any) -> list[tuple["Outline", Any]]:
        """What a group, row or list holds, each with its own outline."""
        if self.item:
            return [(self.item, each) for each in value]
        values = [value.get(part.name) for part in self.parts] if self.kind == "group" else value
        return list(zip(self.parts, values, strict=True))

    def pictures(self, value: Any, *place: str | int) -> Iterator[tuple[Place, str]]:
        if self.kind in ("picture", "icon") and is_picture(value or ""):
            yield place, value
        elif value and (self.parts or self.item):
            for index, (part, held) in enumerate(self.paired(value)):
                yield from part.pictures(held, *place, part.name or index)

    def labels(self) -> Iterator[str]:
        yield from (self.label, self.hint, *(choice.label for choice in self.choices))
        for part in (self.item,) if self.item else self.parts:
            yield from part.labels()

    def name_of(self, value: Any) -> str:
        if value is None or not (self.parts or self.item):
            return "" if value is None else str(value)
        return "" if self.known_by is None else self.paired(value)[self.known_by][1] or ""


@cache
def outline_of(box: Box) -> Outline:
    """Its name comes first. The game's options come last, as the group `rules`."""
    parts = [_field(field) for field in type_of(box.pack).fields if field.name != RULES]
    parts.sort(key=lambda part: part.name not in Pack.__struct_fields__)
    offered = box.options().offered()
    rules = [_field(field) for field in type_of(box.options).fields if field.name in offered]
    return holding("group", "Pack", [*parts, holding("group", "Rules", rules, RULES)] if rules else parts)


def draft_of(box: Box, pack: Pack) -> dict[str, Any]:
    """A pack as its form holds it, which is with every field and every option."""
    outline = outline_of(box)
    draft: dict[str, Any] = _filled(outline, msgspec.to_builtins(pack))
    return draft | {RULES: _values(box.options.parse(pack.rules))}


def without_usual_rules(box: Box, draft: Mapping[str, Any]) -> dict[str, Any]:
    """So that a pack follows the house in whatever its maker has left alone."""
    if not isinstance(rules := draft.get(RULES), dict):
        return dict(draft)
    usual = _values(box.options())
    changed = {name: value for name, value in rules.items() if name not in usual or value != usual[name]}
    return {**draft, RULES: changed}


def holding(kind: Literal["group", "row"], label: str, parts: Sequence[Outline], name: str = "") -> Outline:
    blanks = [None if part.optional and not part.given else part.blank for part in parts]
    blank = {part.name: each for part, each in zip(parts, blanks, strict=True)} if kind == "group" else blanks
    texts = [place for place, part in enumerate(parts) if part.kind in ("text", "reference")]
    known_by = min(texts, key=lambda place: parts[place].name != "name", default=None)
    return Outline(kind, label, blank, name, parts=tuple(parts), known_by=known_by)


def _values(options: Options) -> dict[str, Any]:
    return {name: each.value for name, each in options.offered().items()}


def _filled(outline: Outline, value: Any) -> Any:
    """A struct may leave its defaults out of its JSON."""
    if value is None or not (outline.parts or outline.item):
        return value
    if outline.kind != "group":
        return [_filled(*each) for each in outline.paired(value)]
    return {
        part.name: _filled(part, value.get(part.name, outline.blank[part.name])) for part in outline.parts
    }


def _field(field: inspect.Field) -> Outline:
    outline = replace(_outline(field.type, spoken(field.name)), name=field.encode_name)
    usual = default_of(field)
    if usual is NODEFAULT or usual is None:
        return outline
    return replace(outline, blank=_filled(outline, msgspec.to_builtins(usual)), given=True)


def _outline(kind: inspect.Type, label: str) -> Outline:
    (kind, *_), extra, optional = shape_of(kind)
    return replace(
        _bare(kind, extra.get("label", label), extra),
        hint=extra.get("hint", ""),
        section=extra.get("section", ""),
        optional=optional,
        least=getattr(kind, "ge", getattr(kind, "min_length", None)),
        most=getattr(kind, "le", getattr(kind, "max_length", None)),
    )


def _bare(kind: inspect.Type, label: str, extra: Mapping[str, Any]) -> Outline:
    labels = extra.get("choices")
    match kind:
        case inspect.StructType(fields=fields):
            return holding("group", label, [_field(field) for field in fields])
        case inspect.TupleType(item_types=items):
            return holding("row", label, [_outline(each, f"{label} {n}") for n, each in enumerate(items, 1)])
        case inspect.CollectionType(item_type=each, min_length=fewest):
            item = _outline(each, "Entry")
            item = replace(item, choices=_choices(labels)) if labels and item.kind == "choice" else item
            return Outline("list", label, [item.blank] * (fewest or 0), item=item)
        case inspect.LiteralType(values=values):
            labels = labels or {value: spoken(str(value)) for value in values}
    if labels:
        return Outline("choice", label, next(iter(labels)), choices=_choices(labels))
    match kind:
        case inspect.BoolType():
            return Outline("flag", label, False)
        case inspect.IntType(ge=least):
            return Outline("number", label, max(least or 0, 0))
        case inspect.StrType():
            text: Single = next((_TEXTS[mark] for mark in _TEXTS if extra.get(mark)), "text")
            return Outline(text, label, _A_COLOUR if text == "colour" else "", table=extra.get("one_of", ""))
    raise TypeError(f"{label} is of no kind that a pack's form can ask for.")


def _choices(labels: Mapping[Any, str]) -> tuple[Choice, ...]:
    return tuple(Choice(value, label) for value, label in labels.items())
