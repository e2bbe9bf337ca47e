"""What the type of a field says about it."""

from functools import cache
from typing import Any, NamedTuple

from msgspec import NODEFAULT, UNSET, Struct, inspect


class Shape(NamedTuple):
    members: tuple[inspect.Type, ...]
    """One, unless it is a union of more than a type and `None`."""
    extra: dict[str, Any]
    optional: bool


def shape_of(kind: inspect.Type) -> Shape:
    match kind:
        case inspect.Metadata():
            inner = shape_of(kind.type)
            return inner._replace(extra=inner.extra | (kind.extra or {}))
        case inspect.UnionType():
            parts = [shape_of(each) for each in kind.types if not isinstance(each, inspect.NoneType)]
            members = tuple(member for part in parts for member in part.members)
            return Shape(members, parts[0].extra, kind.includes_none)
    return Shape((kind,), {}, False)


@cache
def type_of(struct: type[Struct]) -> inspect.StructType:
    kind = inspect.type_info(struct)
    assert isinstance(kind, inspect.StructType)
    return kind


def default_of(field: inspect.Field) -> Any:
    """`NODEFAULT` if it must be given."""
    if field.default_factory is not NODEFAULT:
        return field.default_factory()
    return UNSET if field.default is NODEFAULT and not field.required else field.default
