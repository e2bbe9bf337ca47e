"""Tells which columns of a sheet are costs, and which of the game's resources each stands for."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from facedown.core.decks import DeckFormat
from facedown.core.text import counted, listed, quoted
from facedown.lab.sheets.cells import Unclear, holds_numbers, is_number, key, read_name, words
from facedown.lab.sheets.grid import Cells, Problem, SheetRefusal, UnknownColumns, letters

_COST = r"(?:costs?|price)"
_AROUND_NAME = (
    re.compile(rf"(.+?)[\W_]*?[ _.:(\[-]+{_COST}[)\]]?", re.IGNORECASE),
    re.compile(r"(.*[a-z])Costs?"),
    re.compile(rf"{_COST}[ _.:(\[-]+(?:in[ _])?(.+?)[)\]]?", re.IGNORECASE),
    re.compile(r"[Cc]ost([A-Z].*)"),
)
_AS_WRITTEN = re.compile(r"(.+) cost")
# Numbers that designers keep beside their cards, and that are no resource.
_BOOKKEEPING = {"", "#", "id", "no", "nr", "num", "number", "index", "row", "total", "sum", "average", "avg"}
_BOOKKEEPING |= {"cost", "price", "value", "ratio", "tier", "level", "version", "rarity", "page", "set"}
_BOOKKEEPING |= {"note", "comment", "art", "image", "print", "date", "per", "old", "text", "description"}
_BOOKKEEPING |= {"rating", "rank", "weight", "balance", "sort", "win", "rate"}


@dataclass(frozen=True)
class Resources:
    """In the game's own order."""

    names: tuple[str, ...]
    places: dict[str, int]
    columns: tuple[int, ...] = ()

    def place(self, text: str) -> int | None:
        return self.places.get(key(text))


def house_resources(form: DeckFormat[Any, Any]) -> Resources:
    names = form.resource_names(form.house)
    places = {
        key(alias): place
        for place, resource in enumerate(form.resources)
        for alias in (names[place], resource.key, *resource.aliases)
    }
    return Resources(names, places)


def cost_name(heading: str) -> str:
    """`Wood` from `Wood cost`, `cost_wood` or `Cost (Wood)`."""
    if len(heading) < 100:
        for pattern in (_AS_WRITTEN, *_AROUND_NAME):
            if found := pattern.fullmatch(heading):
                return found[1]
    return heading


def find_resources(
    form: DeckFormat[Any, Any],
    row: int,
    headings: Cells,
    body: list[Cells],
    kinds: set[str],
    assigned: dict[int, int],
    notes: list[str],
) -> Resources:
    """`headings` are those that mean nothing else, and `kinds` are what the cards say they count as.

    `assigned` has the column of any resource that the designer has chosen one for, by its place.
    """
    house = house_resources(form)
    places = range(len(house.names))
    names = {column: cost_name(heading) for column, heading in headings.items()}
    found = []
    if len(assigned) < len(places):
        found = [c for c in _cost_columns(house, headings, names, body, kinds) if c not in assigned.values()]
    _refuse_twins(row, {column: names[column] for column in found}, house)
    if len(columns := sorted([*found, *assigned.values()])) != len(places):
        raise UnknownColumns(_miscount([headings.get(column, letters(column)) for column in columns], house))
    placed = {place: c for c in found if (place := house.place(names[c])) is not None} | assigned
    free = [place for place in places if place not in placed]
    placed |= dict(zip(free, [column for column in found if column not in placed.values()], strict=True))

    headed = {place: names.get(placed[place], "") for place in places}
    own = {
        place: _own_name(row, headings[placed[place]], name)
        for place, name in headed.items()
        if name
        and house.place(name) is None
        and not (place in assigned and _is_label(place, headed, kinds, house))
    }
    _refuse_twins(row, {placed[place]: name for place, name in own.items()}, house)
    if own:
        stand = "stand" if len(own) > 1 else "stands"
        order = ", in the order of their columns" if len(own) > 1 and not assigned else ""
        replaced = listed(house.names[place] for place in own)
        notes.append(f"This sheet’s {listed(own.values())} {stand} in for {replaced}{order}.")
    return Resources(
        tuple(own.get(place, name) for place, name in enumerate(house.names)),
        {alias: place for alias, place in house.places.items() if place not in own}
        | {key(name): place for place, name in own.items()},
        tuple(placed[place] for place in places),
    )


def _is_label(place: int, headed: dict[int, str], kinds: set[str], house: Resources) -> bool:
    """Whether a heading such as `C` is no new name for its resource, since the kinds are the usual ones."""
    usual = {house.places[kind] for kind in kinds if kind in house.places}
    all_new = all(house.place(name) is None for name in headed.values())
    return key(headed[place]) not in kinds and (place in usual or (all_new and bool(usual)))


def _cost_columns(
    house: Resources, headings: Cells, names: Cells, body: list[Cells], kinds: set[str]
) -> list[int]:
    """The surest columns first, and less sure ones only while there are too few."""
    named = {column for column, name in names.items() if house.place(name) is not None or key(name) in kinds}
    others = {column for column in names if not is_bookkeeping(names[column])}
    priced = {column for column in names if names[column] != headings[column]}
    wanted = len(house.names)
    found = named | (priced & others)
    if len(found & priced) == wanted:
        return sorted(found & priced)
    numeric = {column for column in names if holds_numbers(column, body)}
    small = {column for column in numeric if all(_is_small(cells.get(column, "")) for cells in body)}
    all_house = {house.place(names[column]) for column in found} == set(range(wanted))
    # A resource of the designer's own that no card counts as looks just like any other column of numbers.
    if not all_house and not (found <= priced and len(found) > wanted):
        found |= numeric & others
    elif not found <= priced:
        # "Sell compost" is about a resource, and so is not another one.
        new = {
            column for column in others if not any(key(name) in key(names[column]) for name in house.names)
        }
        found |= _more_resources(found, small & new)
    for unsure in (priced, others - numeric):
        if (
            len(found) < wanted
            and len(found | unsure) == wanted
            and (unsure is priced or _beside(found, unsure))
        ):
            found |= unsure
    return sorted(found)


def _is_small(text: str) -> bool:
    return not is_number(text) or bool(re.fullmatch(r"\s*\d([.,]0+)?\s*", text))


def _more_resources(found: set[int], more: set[int]) -> set[int]:
    """Several columns of small numbers in one block with the costs, and headed like them, are costs too."""
    block = set(found)
    while joining := {column for column in more - block if {column - 1, column + 1} & block}:
        block |= joining
    return block - found if len(block - found) > 1 else set()


def _beside(found: set[int], more: set[int]) -> bool:
    """A column with no numbers in it is a cost only if it lies among the others."""
    return bool(found) and all(min(found) < column < max(found) for column in more)


def _refuse_twins(row: int, names: Cells, house: Resources) -> None:
    same = {
        column: key(name) if (place := house.place(name)) is None else place for column, name in names.items()
    }
    problems = []
    for twin, count in Counter(same.values()).items():
        if count > 1:
            twins = [column for column in same if same[column] == twin]
            reason = f"columns {listed(map(letters, twins))} are each the cost in {quoted(names[twins[0]])}"
            problems.append(Problem(row, "", f"{reason}, so rename all but one"))
    if problems:
        raise SheetRefusal(problems)


def _miscount(headings: list[str], house: Resources) -> str:
    wanted, found = len(house.names), [cost_name(heading) for heading in headings]
    if not found:
        return f"This sheet has no resources: it needs a column each for {listed(house.names)}."
    has = f"This sheet has {counted(len(found), 'resource')} ({listed(map(quoted, found))})"
    if len(found) > wanted:
        return f"{has}, but the game has {wanted}. Put “cost” in the headings of just {wanted}."
    places = {house.place(name) for name in found}
    lacking = [name for place, name in enumerate(house.names) if place not in places]
    if None in places:
        return f"{has}, but the game has {wanted}. Give each a column, with “cost” in its heading."
    return f"{has}, but the game has {wanted}: there is no column for {listed(lacking, 'or')}."


def is_bookkeeping(name: str) -> bool:
    return not _BOOKKEEPING.isdisjoint(words(name))


def _own_name(row: int, heading: str, name: str) -> str:
    try:
        return read_name(name)
    except Unclear as unclear:
        raise SheetRefusal([Problem(row, quoted(heading), str(unclear))]) from None
