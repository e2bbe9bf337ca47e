"""Follows the names by which one of a pack's lists points into another."""

from collections.abc import Collection
from typing import Any, Final

import msgspec

from facedown.core import Pack
from facedown.core.text import listed, name_key, quoted, tidied
from facedown.packs.fitting import Fitting, at, put
from facedown.packs.shapes import shape_of, type_of

_MOST_CHOICES: Final = 20


def follow_names(table: dict[str, Any], given: Collection[str], house: Pack, fitting: Fitting) -> None:
    """Each `one_of` must name an entry, and takes its spelling.

    A list that was not `given` is the house's, and brings along the house's entries that it names.
    """
    kinds = {field.encode_name: shape_of(field.type).members[0] for field in type_of(type(house)).fields}
    known: dict[str, dict[str, str]] = {}
    brought = set()
    for place, extra in fitting.marks:  # An entry that is brought along adds its own.
        if not isinstance(entries := table.get(key := extra.get("one_of", "")), list):
            continue
        if key not in known:
            known[key] = {name_key(name): name for name in tidied(map(_name, entries)) if name}
        names, typed = known[key], at(table, place)
        if name_key(typed) not in names and (place[0] not in given or place[:2] in brought):
            entry = next(each for each in msgspec.to_builtins(house)[key] if _name(each) == typed)
            kind = kinds[key]
            assert isinstance(kind, msgspec.inspect.CollectionType)
            if len(entries) == kind.max_length:
                fitting.note((key,), f"The house's {place[0]} need {quoted(typed)}, and this list is full.")
            brought.add((key, len(entries)))
            entries.append(fitting.fit(entry, kind.item_type, (key, len(entries))))
            names[name_key(typed)] = typed
        if name_key(typed) in names:
            put(table, place, names[name_key(typed)])
        else:
            fitting.note(place, f"Nothing in {key} is called {quoted(typed)}. {_advice(names.values())}")


def _name(entry: object) -> str:
    """Its `name`, or else its first text."""
    if isinstance(entry, dict):
        return next((each for each in (entry.get("name"), *entry.values()) if isinstance(each, str)), "")
    return entry if isinstance(entry, str) else ""


def _advice(names: Collection[str]) -> str:
    choices = [quoted(name) for name, _ in zip(names, range(_MOST_CHOICES), strict=False)]
    choices += ["another"] * (len(names) > _MOST_CHOICES)
    return f"Choose {listed(choices, 'or')}." if names else "Add it there."
