"""From plain data to a game's pack, or to all that is wrong with it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import msgspec

from facedown.core import Box, Pack, Problem, Refusal
from facedown.core.icons import find_icon, is_picture, no_such_icon
from facedown.core.text import quoted
from facedown.packs.bundle import FORMAT
from facedown.packs.fitting import Fitting, at, put
from facedown.packs.limits import MOST_PICTURES
from facedown.packs.problems import MOST_SHOWN, BadPack
from facedown.packs.references import follow_names
from facedown.packs.shapes import shape_of, type_of
from facedown.packs.spelling import matching, shown, value_under

Fetch: TypeAlias = Callable[[list[str]], Mapping[str, str | Refusal]]
"""Gives the stored name of each picture that a pack names, or why it has none."""


def _already_stored(paths: list[str]) -> dict[str, str | Refusal]:
    advice = "To bring pictures, put them in a zip with the pack."
    return {
        path: path if is_picture(path) else Refusal(f"There is no picture {quoted(path)}. {advice}")
        for path in paths
    }


def pack_from_data(box: Box, data: object, fetch: Fetch = _already_stored) -> Pack:
    """`game` and `format` may be among the keys."""
    if not isinstance(data, dict):
        raise BadPack([Problem((), f"A pack must be a table of keys and values, not {shown(data)}.")])
    check_format(data)
    if (game := value_under(data, "game")) is not None and not matching(game, [box.id, box.title]):
        raise BadPack([Problem((), f"This pack is for {shown(game)}, not for {box.title}.")])
    fitting = Fitting(_own_names(box, data), _homes(box))
    keys = dict.fromkeys(["game", "format", *Pack.__struct_fields__, *box.pack.__struct_encode_fields__])
    given = fitting.respelled(data, keys, ())
    rules = _rules(box, given.get("rules", {}), fitting)
    own = {key: value for key, value in given.items() if key not in ("game", "format", "rules")}
    table = fitting.fit(own, type_of(box.pack)) | {"rules": rules}
    follow_names(table, own, box.pack(), fitting)
    _find_icons(box, table, fitting)
    _fetch_pictures(table, fetch, fitting)
    pack = _checked_by_its_game(box, table, fitting)
    if pack is None or fitting.problems:
        raise BadPack(fitting.problems or [Problem((), "The parts of this pack do not go together.")], table)
    return pack


def check_format(data: dict[str, Any]) -> None:
    """Comes first, since nothing else in a later format can be judged."""
    given = value_under(data, "format")
    if given is None or matching(given, range(1, FORMAT + 1)):
        return
    if isinstance(given, int) and given > FORMAT:
        sentence = f"This pack is in format {shown(given)}, and this Facedown reads format {FORMAT}."
        raise BadPack([Problem((), f"{sentence} Open it with a later Facedown.")])
    raise BadPack([Problem(("format",), f"Format must be {FORMAT}, not {shown(given)}.")])


def _own_names(box: Box, data: dict[str, Any]) -> dict[str, str]:
    """Under `[resources.compost]`, `name = "Oil"` lets a card's kind be given as Oil too."""
    found = {}
    for field in type_of(box.pack).fields:
        table, kind = value_under(data, field.encode_name), shape_of(field.type).members[0]
        if isinstance(table, dict) and isinstance(kind, msgspec.inspect.StructType):
            for key in kind.cls.__struct_encode_fields__:
                entry = value_under(table, key)
                if isinstance(entry, dict) and isinstance(name := value_under(entry, "name"), str):
                    found[name[:200]] = key
    return found


def _homes(box: Box) -> dict[str, str]:
    """Where each key belongs. In TOML a line belongs to the heading above it, which is easy to forget."""
    top = ("game", "format", *box.pack.__struct_encode_fields__)
    options = dict.fromkeys(box.options().offered(), "under [rules]")
    return dict.fromkeys(top, "above the first heading") | options


def _rules(box: Box, data: Any, fitting: Fitting) -> dict[str, Any]:
    if not isinstance(data, dict):
        fitting.note(("rules",), f"Rules must be a table of options, not {shown(data)}.")
        return {}
    offered = box.options().offered()
    kinds = {field.name: field.type for field in type_of(box.options).fields}
    rules = {}
    given = fitting.respelled(data, offered, ("rules",))
    for name in filter(given.__contains__, offered):
        value, before = given[name], len(fitting.problems)
        if offered[name].kind == "choice" and isinstance(value, bool):
            value = (
                matching("on" if value else "off", [each.value for each in offered[name].choices]) or value
            )
        value = fitting.fit(value, kinds[name], ("rules", name))
        if len(fitting.problems) == before and value is not None:
            rules[name] = value
    if not (objection := _objection(box, rules)):
        return rules
    alone = [(name, why) for name, value in rules.items() if (why := _objection(box, {name: value}))]
    for name, why in alone:
        fitting.note(("rules", name), why)
    if not alone:
        fitting.note(("rules",), objection)
    return {}


def _objection(box: Box, rules: dict[str, Any]) -> str:
    """A game may have checks of its own, on one option or on several together."""
    try:
        box.options.parse(rules)
    except Refusal as refusal:
        return str(refusal)
    return ""


def _is_path(icon: str) -> bool:
    return "." in icon or "/" in icon


def _find_icons(box: Box, table: dict[str, Any], fitting: Fitting) -> None:
    for place, extra in fitting.marks:
        if extra.get("icon") and not _is_path(typed := at(table, place)):
            if icon := find_icon(typed, box.drawings):
                put(table, place, icon)
            elif len(fitting.problems) < MOST_SHOWN:  # A search for near misses is slow.
                fitting.note(place, no_such_icon(typed, box.drawings))


def _fetch_pictures(table: dict[str, Any], fetch: Fetch, fitting: Fitting) -> None:
    paths = {}
    for place, extra in fitting.marks:
        if extra.get("picture") and (_is_path(path := at(table, place)) or not extra.get("icon")):
            paths[place] = path
    distinct = list(dict.fromkeys(paths.values()))
    try:
        if len(distinct) > MOST_PICTURES:
            raise Refusal(f"A pack can have at most {MOST_PICTURES} pictures, not {len(distinct):,}.")
        stored = fetch(distinct)
    except Refusal as refusal:
        return fitting.note((), str(refusal))
    for place, path in paths.items():
        if isinstance(name := stored[path], Refusal):
            fitting.note(place, str(name))
        else:
            put(table, place, name)
    return None


def _checked_by_its_game(box: Box, table: dict[str, Any], fitting: Fitting) -> Pack | None:
    """The house's tables stand in for those that are lost to a mistake, so that the rest can be checked."""
    faulty = {str(problem.place[0]) for problem in fitting.problems if problem.place}
    lost = {key for key in faulty & table.keys() if _converted({key: table[key]}, box) is None}
    pack = _converted({key: table[key] for key in table.keys() - lost}, box)
    if pack is None:
        return None
    told = {place for place, _ in fitting.problems if place and isinstance(place[-1], str)}
    for problem in pack.problems():
        if problem.place not in told and not lost.intersection(problem.place[:1]):
            fitting.note(*problem)
    if not fitting.problems:
        try:
            box.options_for(pack)
        except Refusal as refusal:
            fitting.note(("rules",), str(refusal))
    return pack


def _converted(table: dict[str, Any], box: Box) -> Pack | None:
    try:
        return msgspec.convert(table, box.pack, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return None
