"""The cards that a group needs on a real table, drawn as `style.css` draws them on the screen.

A Fate card has a bright side and a Grim one, so its back would give it away in a Stack. Each therefore has a
Grim twin with the common back, which goes in for it.
"""

from collections.abc import Iterator
from math import ceil
from typing import Any, Final

from facedown.core.printing import (
    HEIGHT,
    WIDTH,
    Card,
    Group,
    Mark,
    Pile,
    Printing,
    Shape,
    Side,
    Symbol,
    Text,
    circle,
    mixed,
    rectangle,
)
from facedown.games.pocket_party.cards import (
    COLLECTION,
    CRISIS,
    FEARS,
    GRIM,
    GUIDES_CARDS,
    TENSION,
    VIRTUES,
    Fear,
    Kind,
)
from facedown.games.pocket_party.icons import COLOURS, family
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.playbooks import Playbook
from facedown.games.pocket_party.theme import Theme

_PAPER, _INK, _NIGHT, _WHITE, _ACCENT, _GLOW = (
    "#fffaf0",
    "#221d2b",
    "#120e20",
    "#ffffff",
    "#b8286b",
    "#ffd166",
)
_EDGE: Final = 9
_INSIDE: Final = WIDTH - 2 * _EDGE
_X: Final = WIDTH / 2
_FRAME: Final = rectangle(_EDGE, _EDGE, _INSIDE, HEIGHT - 2 * _EDGE, 10)


class PartyPrinting(Printing):
    players = 4

    def piles(self, pack: Any, options: PartyOptions, players: int) -> list[Pile]:
        theme = options.theme
        back = Side.showing(theme.back) if theme.back else _house_back()
        fates = [_fate(theme, fear) for fear in FEARS]
        return [Pile("Stack", back, list(_stack_cards(theme, players))), Pile("Fate", back, fates * players)]


def _stack_cards(theme: Theme, players: int) -> Iterator[Card]:
    """Every playbook, to pick from. One collection is blank, or as many as the playbooks leave short."""
    for card in (*GUIDES_CARDS, TENSION, CRISIS):
        yield _trouble(theme, card.kind)
    yield _hero(theme, "opportunity", owner="Any Dealer")
    for playbook in theme.playbooks:
        for kind, words in zip(COLLECTION, playbook.words, strict=True):
            yield _hero(theme, kind, words, playbook.name, _dice(theme, playbook) if kind == "avatar" else "")
    yield from [_hero(theme, kind) for kind in COLLECTION] * max(1, players - len(theme.playbooks))
    yield from [_hero(theme, "spark"), *(_trouble(theme, GRIM[fear]) for fear in FEARS)] * players


def _dice(theme: Theme, playbook: Playbook) -> str:
    shared = zip(FEARS, playbook.share_out(theme.dice), strict=True)
    return " · ".join(f"{theme.say(VIRTUES[fear])} d{die}" for fear, die in shared)


def _hero(theme: Theme, kind: Kind, words: str = "", owner: str = "", note: str = "") -> Card:
    """What is left empty is a space to write in."""
    (hue, tint), title = COLOURS[family(kind)], theme.title(kind)
    foot, icon = (128, 84) if words else (92, 54)
    art = (
        Shape(f"M{_EDGE} {_EDGE}h{_INSIDE}V{foot}q{-_INSIDE / 2} 28 {-_INSIDE} 0Z", tint),
        Text(title.upper(), _X, 23, 9.5, hue, _INSIDE - 20),
        Symbol(theme.icon(kind), _X, (foot + 40) / 2, icon, hue, 1.5),
    )
    marks: list[Mark] = [Group(art, _FRAME)]
    if words:
        marks.append(Text(words, _X, 175 if note else 181, 19, _INK, _INSIDE - 8, 56 if note else 68))
        marks.append(Text(note, _X, 211, 8, hue, _INSIDE, style="regular"))
    else:
        lines = "".join(f"M18 {y}H{WIDTH - 18}" for y in range(132, 205, 24))
        marks.append(Shape(lines, line=mixed(hue, _PAPER, 0.6), pen=0.6))
    marks.append(Shape(rectangle(_EDGE, 221, _INSIDE, 22, 9), hue if owner else _WHITE, hue))
    if owner:
        marks.append(Text(owner, _X, 232, 11, _WHITE, _INSIDE - 14, 19))
    else:
        marks.append(Text("Whose?", 33, 232, 8, hue, 36, style="regular"))
    return Card(f"{owner} {words}" if words else title, Side(_PAPER, tuple(marks)))


def _trouble(theme: Theme, kind: Kind) -> Card:
    note = "Goes in the Stack for your Grim Fate card" if kind in GRIM.values() else ""
    return Card(theme.title(kind), _dark_side(theme, kind, "Fear" if kind in FEARS else "Trouble", note))


def _dark_side(theme: Theme, kind: Kind, heading: str, note: str) -> Side:
    (hue, tint), grim = COLOURS[family(kind)], kind in GRIM.values()
    glow = [Shape(circle(_X, 108, 80 - step * 1.6), mixed(_NIGHT, hue, step / 44)) for step in range(1, 41)]
    marks = (
        Shape(_FRAME, _NIGHT, tint if grim else "", 2.5, dashed=True),
        *(() if grim else glow),
        Text(heading.upper(), _X, 26, 9.5, tint, _INSIDE - 20),
        Symbol(theme.icon(kind), _X, 108, 92, tint, 1.5),
        Text(theme.title(kind), _X, 198, 22, _WHITE, _INSIDE - 16, 46),
        Text(note, _X, 229, 7.5, tint, _INSIDE - 16, style="regular"),
    )
    return Side(_NIGHT if grim else hue, marks)


def _fate(theme: Theme, fear: Fear) -> Card:
    (hue, tint), virtue = COLOURS[fear], theme.say(VIRTUES[fear])
    marks = (
        Text("FATE", _X, 23, 9.5, hue, _INSIDE),
        Symbol(theme.icon(fear), _X, 62, 54, hue, 1.6),
        Text(virtue, _X, 106, 22, _INK, _INSIDE - 8, 28),
        Text("Circle your die", _X, 129, 7.5, _INK, _INSIDE, style="regular"),
        *(Text(f"d{die}", _X + 42 * place, 145, 15, hue, 36) for place, die in enumerate(theme.dice, -1)),
        Shape(rectangle(_EDGE, 163, _INSIDE, 80, 9), _PAPER),
        Text(f"{theme.title(fear)} counter", _X, 173, 8.5, _INK, _INSIDE - 12),
        *_track(theme.dice[0] + 1, hue),
    )
    return Card(
        virtue, Side(tint, marks), _dark_side(theme, GRIM[fear], "Fate", "This side stays in front of you")
    )


def _track(last: int, colour: str) -> Iterator[Mark]:
    """For a marker. It ends at the first counter that no die can reach."""
    rows = 2 if last < 14 else 3
    across = ceil((last + 1) / rows)
    step_x, step_y = (_INSIDE - 10) / across, 58 / rows
    radius = min(step_x, step_y) / 2 - 1.5
    for number in range(last + 1):
        x, y = _X + (number % across - (across - 1) / 2) * step_x, 181 + (number // across + 0.5) * step_y
        yield Shape(circle(x, y, radius), _WHITE, colour)
        yield Text(f"{number}+" if number == last else str(number), x, y, radius, _INK, radius * 1.6)


def _house_back() -> Side:
    dots = "".join(circle(x, y, 1.2) for x in range(18, WIDTH - 17, 12) for y in range(18, HEIGHT - 17, 12))
    pattern = (
        Shape(dots, mixed(_ACCENT, _WHITE, 0.3)),
        Shape(circle(_X, HEIGHT / 2, 46), _ACCENT, _GLOW, 1.5),
        Symbol("spark", _X + 1, HEIGHT / 2 - 1, 58, _GLOW, 1.5),
    )
    return Side(_ACCENT, (*pattern, Shape(_FRAME, line=_PAPER, pen=2)))


PRINTING = PartyPrinting()
