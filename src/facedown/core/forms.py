"""Moves that cannot be listed, because they carry free text or a number, or overrule the rules."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct, inspect

from facedown.core.errors import Refusal
from facedown.core.messages import Move
from facedown.core.text import name_key, spoken
from facedown.core.validation import validated

InputKind = Literal["text", "notes", "lines", "number", "flag", "choice", "many"]


class Field(Struct, frozen=True):
    """A part of a move that its maker may change. Its kind and bounds come from the move's annotation."""

    name: str
    label: str
    choices: Mapping[Any, str] | None = None
    """The allowed values with their labels. A field that is a tuple takes any of them, each once."""
    hint: str = ""
    blank: bool = False
    """For a tuple of choices: none is ticked at first, and one must be. The default's are only an example."""


class Form(Struct, frozen=True):
    """Stands for every move that differs from `default` only in `fields`. The default must be legal."""

    title: str
    default: Move
    fields: tuple[Field, ...] = ()
    section: str = ""
    """A heading that groups it with other forms."""
    warning: str = ""
    """What it destroys, if anything. People are then asked whether they mean it."""

    def covers(self, move: Move) -> bool:
        open_fields = {field.name for field in self.fields}
        return type(move) is type(self.default) and all(
            getattr(move, name) == getattr(self.default, name)
            for name in move.__struct_fields__
            if name not in open_fields
        )

    def objection(self, move: Move) -> str | None:
        """What is wrong with the way a covered move is filled in."""
        try:
            validated(msgspec.to_builtins(move), type(move))
        except Refusal as refusal:
            return str(refusal)
        for field in self.fields:
            value = getattr(move, field.name)
            picks = value if isinstance(value, tuple) else (value,)
            if field.choices is None:
                if value != getattr(self.default, field.name) and any(map(_is_invisible, picks)):
                    return f"{field.label} must be visible text."
            else:
                if field.blank and not picks:
                    return f"{field.label}: choose at least one."
                if any(pick not in field.choices for pick in picks):
                    return f"{field.label}: that is not one of the choices."
                if len(set(picks)) < len(picks):
                    return f"{field.label}: each can be chosen only once."
        return None

    def inputs(self) -> list["Input"]:
        return [describe(self.default, field) for field in self.fields]


def _is_invisible(answer: object) -> bool:
    return isinstance(answer, str) and bool(answer.strip()) and not name_key(answer)


class Choice(Struct, frozen=True):
    value: Any
    label: str


class Input(Struct, frozen=True, omit_defaults=True):
    """All that a page or a terminal needs to ask for one field."""

    name: str
    label: str
    kind: InputKind
    value: Any
    hint: str = ""
    choices: tuple[Choice, ...] = ()
    least: int | None = None
    most: int | None = None
    """`least` and `most` bound a number, or the length of a text or list."""


def describe(default: Struct, field: Field) -> Input:
    shape, extra = annotation(type(default), field.name)
    choices = field.choices
    if choices is None and isinstance(shape, inspect.LiteralType):
        choices = {value: spoken(str(value)) for value in shape.values}
    kind: InputKind
    if isinstance(shape, inspect.VarTupleType):
        kind = "lines" if choices is None else "many"
    elif choices is not None:
        kind = "choice"
    elif isinstance(shape, inspect.BoolType):
        kind = "flag"
    elif isinstance(shape, inspect.IntType):
        kind = "number"
    elif isinstance(shape, inspect.StrType):
        kind = "notes" if extra.get("long") else "text"
    else:
        raise TypeError(f"{type(default).__name__}.{field.name} is of no kind that a form can ask for.")
    return Input(
        field.name,
        field.label,
        kind,
        () if field.blank and kind == "many" else getattr(default, field.name),
        field.hint,
        tuple(Choice(value, label) for value, label in (choices or {}).items()),
        getattr(shape, "ge", getattr(shape, "min_length", None)),
        getattr(shape, "le", getattr(shape, "max_length", None)),
    )


def labelled(struct: type[Struct]) -> Iterator[tuple[Field, str]]:
    """The fields that are marked with `option`, each with its section."""
    for name in struct.__struct_fields__:
        _, extra = annotation(struct, name)
        if "label" in extra:
            yield Field(name, extra["label"], extra["choices"], extra["hint"]), extra["section"]


@cache
def annotation(struct: type[Struct], name: str) -> tuple[inspect.Type, dict[str, Any]]:
    """A field's type, without any `| None`, and the extras of its `Meta`."""
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    shape = next(field.type for field in info.fields if field.name == name)
    extra: dict[str, Any] = {}
    while isinstance(shape, inspect.Metadata | inspect.UnionType):
        if isinstance(shape, inspect.Metadata):
            extra |= shape.extra or {}
            shape = shape.type
        else:
            shape = next(each for each in shape.types if not isinstance(each, inspect.NoneType))
    return shape, extra
