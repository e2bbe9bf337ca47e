"""Says what was played, and what differs between two setups."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from facedown.core.decks import DeckFormat, Row, find_format
from facedown.core.forms import Input
from facedown.core.text import counted, listed, quoted
from facedown.lab.simulation import Setup

MOST_LISTED = 120


class Change(NamedTuple):
    card: str | None
    sentence: str


def one_line(games: int, *setups: Setup, paired: bool = True) -> str:
    """Of one setup, of the two in a comparison, or of one for each number of players."""
    first = setups[0]
    seats = len(first.bots)
    company = "" if first.scenario is not None else " alone" if seats == 1 else f" for {seats} players"
    bots = listed(first.bots if len(set(first.bots)) > 1 else first.bots[:1])
    played = counted(games, "game") if len(setups) == 1 else counted(games, "pair") + " of games"
    if not paired:
        played = counted(games, "game") + " each"
        company = f" for {listed(str(len(setup.bots)) for setup in setups)} players"
    names = listed(map(quoted, dict.fromkeys(filter(None, map(_name, setups)))))
    seeds = listed(dict.fromkeys(f"seed {setup.seed}" for setup in setups))
    return f"{names}{': ' * bool(names)}{played}{company}, played by {bots} from {seeds}."


def _name(setup: Setup) -> str:
    if form := find_format(setup.box):
        return form.name(form.deck_in(setup.options))
    if setup.scenario is None:
        return ""
    return getattr(setup.scenario, "name", "") or next(iter(setup.study.describe(setup.scenario)), "")


def describe(setup: Setup) -> list[tuple[str, list[str]]]:
    seating = "They change seats from game to game." if setup.rotate else "Each keeps its seat."
    rules = [
        f"{each.name}={each.value}" for each in setup.options.offered().values() if each.value is not None
    ]
    facts = [
        ("Bots", [listed(setup.bots), seating] if len(set(setup.bots)) > 1 else [setup.bots[0]]),
        ("Seed", [str(setup.seed)]),
        ("Options", [", ".join(rules) or "None"]),
    ]
    if setup.scenario is not None:
        facts.append(("Scenario", list(setup.study.describe(setup.scenario)) or [repr(setup.scenario)]))
    if form := find_format(setup.box):
        deck = form.deck_in(setup.options)
        cards = [f"{name}: {_copies(copies)}" for name, copies in _cards(setup).items()]
        more = [f"and {len(cards) - MOST_LISTED:,} more"] if len(cards) > MOST_LISTED else []
        title = f"{form.name(deck)}, {counted(len(form.rows(deck)), 'card')}"
        facts.append(("Deck", [title, *cards[:MOST_LISTED], *more]))
    return facts


def warnings(setup: Setup) -> list[str]:
    """What is wrong with the deck before a game is played."""
    form = find_format(setup.box)
    return form.warnings(setup.options, len(setup.bots)) if form else []


def changes(before: Setup, after: Setup) -> Iterator[Change]:
    """Cards come first. They are known by name, and moving one within the sheet is no change."""
    old, new = _cards(before), _cards(after)
    for name in old | new:
        if name not in new:
            yield Change(name, f"{name} was taken out.")
        elif name not in old:
            yield Change(name, f"{name} is new: {_copies(new[name])}.")
        elif sentence := _card_change(old[name], new[name]):
            yield Change(name, f"{name}: {sentence}.")
    for was, now in zip(before.options.offered().values(), after.options.offered().values(), strict=True):
        if was.value != now.value:
            yield Change(None, f"“{now.label}” ({now.name}) went from {_value(was)} to {_value(now)}.")
    if before.scenario != after.scenario:
        first, second = (list(each.study.describe(each.scenario)) for each in (before, after))
        gone = "; ".join(line for line in first if line not in second)
        come = "; ".join(line for line in second if line not in first)
        told = [f"{when}: {lines}." for when, lines in (("Before", gone), ("After", come)) if lines]
        yield from (Change(None, line) for line in told or ["The scenario changed."])


class _Part(NamedTuple):
    label: str
    value: object


_Copies = Counter[tuple[_Part, ...]]


def _cards(setup: Setup) -> dict[str, _Copies]:
    form = find_format(setup.box)
    cards: dict[str, _Copies] = defaultdict(Counter)
    if form:
        deck = form.deck_in(setup.options)
        for row in form.rows(deck):
            cards[row["name"]][tuple(_parts(form, row, deck))] += 1
    return dict(cards)


def _parts(form: DeckFormat[Any, Any], row: Row, deck: Any) -> Iterator[_Part]:
    resources, labels = form.resource_names(deck), form.labels(deck)
    for column in form.columns:
        value = row[column.key]
        yield _Part(
            labels[column.key], _Resource(value, resources[value]) if column.holds == "resource" else value
        )
    for resource, name in zip(form.resources, resources, strict=True):
        yield _Part(f"{name} cost", row[resource.key])


class _Resource(int):
    """Reads as its name, but stays the same resource when a sheet renames it."""

    name: str

    def __new__(cls, place: int, name: str) -> "_Resource":
        resource = super().__new__(cls, place)
        resource.name = name
        return resource

    def __str__(self) -> str:
        return self.name


def _copies(copies: _Copies) -> str:
    def one(parts: tuple[_Part, ...], count: int) -> str:
        said = ", ".join(f"{label} {value!s}" for label, value in parts if str(value) != "0")
        return said if count == 1 else f"{said} ({count} copies)"

    return "; ".join(one(*each) for each in copies.items())


def _card_change(old: _Copies, new: _Copies) -> str:
    def values(copies: _Copies) -> Counter[tuple[object, ...]]:
        return Counter(tuple(part.value for part in parts) for parts in copies.elements())

    if values(old) == values(new):
        return ""
    if len(old) > 1 or len(new) > 1:
        return f"was {_copies(old)}, and is now {_copies(new)}"
    was, now = ((*next(iter(each)), _Part("copies", each.total())) for each in (old, new))
    pairs = zip(was, now, strict=True)
    return listed(f"{b.label} went from {a.value!s} to {b.value!s}" for a, b in pairs if a.value != b.value)


def _value(option: Input) -> str:
    return "the usual" if option.value is None else str(option.value)
