"""The look of cards that have a score and cost resources, and of the dials that count those resources."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from facedown.core.colours import ink_on, tint_of
from facedown.core.decks import Dial, Face
from facedown.core.icons import is_picture
from facedown.core.printing.marks import (
    HEIGHT,
    WIDTH,
    Group,
    Mark,
    Photo,
    Shape,
    Symbol,
    Text,
    circle,
    mixed,
    rectangle,
)
from facedown.core.printing.piles import Side

_PAPER, _INK, _QUIET, _RULE, _GOLD = "#fffaf0", "#221d2b", "#574f60", "#ddd5c6", "#f7cf63"
_EDGE = 9
_INSIDE = WIDTH - 2 * _EDGE
_X, _Y = WIDTH / 2, HEIGHT / 2
_FRAME = rectangle(_EDGE, _EDGE, _INSIDE, HEIGHT - 2 * _EDGE, 9)
_COSTS_TOP = 199
_NAME_HEIGHT = 38


class Token(NamedTuple):
    """How a resource shows."""

    name: str
    colour: str
    icon: str

    def shape(self, path: str, ring: float = 0) -> Shape:
        """A pale colour needs a dark line round it, to show on paper."""
        if ink_on(self.colour) == "#000000":
            return Shape(path, self.colour, _QUIET, max(ring / 2, 0.7))
        return Shape(path, self.colour, _PAPER if ring else "", ring)

    def at(self, x: float, y: float, radius: float, ring: float = 0) -> tuple[Mark, ...]:
        disc = self.shape(circle(x, y, radius), ring)
        if is_picture(self.icon):
            inside = radius * 0.86
            return disc, Group((Symbol(self.icon, x, y, 2 * inside, ""),), circle(x, y, inside))
        return disc, Symbol(self.icon, x, y, radius * 1.36, ink_on(self.colour), 2 if radius < 20 else 1.7)


def face_side(face: Face, tokens: Sequence[Token], picture: str = "", flavour: str = "") -> Side:
    """The score and the kind are at the top, where they still show when bought cards overlap."""
    token = tokens[face.resource]
    told = 0 if not flavour else 21 if len(flavour) <= 70 else 31
    foot = _COSTS_TOP - told - _NAME_HEIGHT
    marks: list[Mark] = [
        _art(token, picture, foot),
        _score(face.score, face.score_label),
        _kind(token),
        Text(face.title, _X, foot + _NAME_HEIGHT / 2 + 1, 17, _INK, _INSIDE - 6, _NAME_HEIGHT - 6),
        Group(tuple(_costs(face.costs, tokens))),
    ]
    if flavour:
        marks.append(Text(flavour, _X, _COSTS_TOP - told / 2 - 4, 8.5, _QUIET, _INSIDE - 6, told, "italic"))
    return Side(_PAPER, tuple(marks))


def dial_side(dial: Dial, token: Token) -> Side:
    house = f"M{_X - 28} {_Y - 54}h56l12 18v90h-80v-90Z"
    ink = ink_on(token.colour)
    marks = (
        Shape(_FRAME, tint_of(token.colour)),
        token.shape(house),
        Symbol(token.icon, _X, _Y - 17, 44, ink, 1.7),
        Text(token.name, _X, _Y + 23, 11, ink, 72, 26),
        Text(dial.title.upper(), _X, _Y + 44, 6.5, ink, 72, style="regular"),
        *(_edge_numbers(dial.most, token) if dial.most <= 3 else _track(dial.most, token)),
    )
    return Side(_PAPER, (Group(marks, _FRAME),))


def back_side(colour: str, tokens: Sequence[Token]) -> Side:
    marks: list[Mark] = [Shape(_rays(_X, _Y), mixed(colour, _PAPER, 0.08))]
    for place, token in enumerate(tokens):
        marks += token.at(*_round(place / len(tokens), 31, 31), min(24, 80 / len(tokens)), 2.5)
    return Side(colour, (Group(tuple(marks), _FRAME), Shape(_FRAME, line=_PAPER, pen=2)))


def _art(token: Token, picture: str, foot: float) -> Group:
    height = foot - _EDGE
    marks: list[Mark] = [Shape(_FRAME, tint_of(token.colour))]
    if picture:
        marks.append(Photo(picture, _EDGE, _EDGE, _INSIDE, height))
        marks.append(Shape(rectangle(_EDGE, foot - 4, _INSIDE, 4), token.colour))
    else:
        y = _EDGE + 12 + height / 2
        marks.append(Shape(_rays(_X, y), mixed(tint_of(token.colour), _PAPER, 0.4)))
        marks.append(Shape(circle(_X, foot + 95 - height * 0.17, 95), token.colour))
        marks += token.at(_X, y, min(height * 0.24, (height - 40) / 2), 2.5)
    return Group(tuple(marks), rectangle(_EDGE, _EDGE, _INSIDE, height, 9))


def _score(score: int, label: str) -> Group:
    corner = Shape(f"M{_EDGE} {_EDGE}h48v34a14 14 0 0 1-14 14h-34Z", _GOLD)
    number = Text(str(score), _EDGE + 24, _EDGE + 18, 27, _INK, 40)
    return Group((corner, number, Text(label, _EDGE + 23, _EDGE + 37.5, 8, _INK, 40, 15)), _FRAME)


def _kind(token: Token) -> Group:
    left, width, y, ink = 76, 90, _EDGE + 16, ink_on(token.colour)
    pill = token.shape(rectangle(left, y - 11, width, 22, 11), 1)
    name = Text(token.name, left + 37, y, 9, ink, 60, 18)
    return Group((pill, name, Symbol(token.icon, left + width - 14, y, 15, ink)))


def _costs(costs: Sequence[int], tokens: Sequence[Token]) -> Iterator[Mark]:
    yield Shape(f"M{_EDGE} {_COSTS_TOP}h{_INSIDE}", line=_RULE, pen=0.8)
    due = [(cost, token) for cost, token in zip(costs, tokens, strict=True) if cost]
    if not due:
        yield Text("0", _X, _COSTS_TOP + 23, 21, _INK, 40)
    step = _INSIDE / max(len(due), 3)
    for place, (cost, token) in enumerate(due):
        yield _cost(cost, token, _X + step * (place - (len(due) - 1) / 2), step)


def _cost(cost: int, token: Token, x: float, width: float) -> Group:
    y, radius = _COSTS_TOP + 18, width * 0.21
    number = Text(str(cost), x - radius - 2, y, radius * 1.9, _INK, radius * 1.65)
    name = Text(token.name, x, y + 20, 7, _QUIET, width - 4, 14, "regular")
    return Group((number, *token.at(x + radius - 2, y, radius), name))


def _edge_numbers(most: int, token: Token) -> Iterator[Mark]:
    """Each turn clockwise brings the next number upright to the far edge."""
    for number in range(most + 1):
        top = _EDGE + (_Y - _X) * (number % 2)
        tab = token.shape(rectangle(_X - 21, top - 16, 42, 48, 12))
        yield Group((tab, Text(str(number), _X, top + 16, 23, ink_on(token.colour), 30)), turn=90 * number)


def _track(most: int, token: Token) -> Iterator[Mark]:
    """A card has only four edges, so a larger count is kept with a marker."""
    for number in range(most + 1):
        x, y = _round(number / (most + 1), 66, 99)
        yield token.shape(circle(x, y, 9.5 if most > 12 else 13))
        yield Text(str(number), x, y, 12, ink_on(token.colour), 14)


def _round(turns: float, across: float, down: float) -> tuple[float, float]:
    """A point on an oval about the middle of the card, clockwise from the top."""
    return _X + across * math.sin(math.tau * turns), _Y - down * math.cos(math.tau * turns)


@cache
def _rays(x: float, y: float) -> str:
    ends = [_round((step - 0.5) / 28, 300, 300) for step in range(28)]
    points = [f"{across + x - _X:.1f} {down + y - _Y:.1f}" for across, down in ends]
    return "".join(f"M{x} {y}L{one}L{other}Z" for one, other in zip(points[::2], points[1::2], strict=True))
