"""What a printed card is drawn with. Sizes are in points, from the top left corner. Colours are `#rrggbb`."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

WIDTH: Final = 180
HEIGHT: Final = 252
"""Poker size: 2.5 by 3.5 inches."""

Style: TypeAlias = Literal["bold", "regular", "italic"]


class Shape(Struct, frozen=True):
    path: str
    """As in SVG."""
    fill: str = ""
    line: str = ""
    pen: float = 1
    dashed: bool = False


class Text(Struct, frozen=True):
    """Centred on `x` and `y`. It takes more lines, and then smaller letters, until all of it fits."""

    words: str
    x: float
    y: float
    size: float
    colour: str
    width: float
    height: float = 0
    """Without one, it stays on one line."""
    style: Style = "bold"


class Symbol(Struct, frozen=True):
    """A pack's `Icon`, centred on `x` and `y`. One that is a picture keeps its own colours."""

    icon: str
    x: float
    y: float
    size: float
    colour: str
    pen: float = 2
    """In 24ths of its size."""


class Photo(Struct, frozen=True):
    """A pack's `Picture`, cropped to fill this box."""

    picture: str
    left: float
    top: float
    width: float
    height: float
    whole: bool = False
    """All of it shows, and the box may not be filled."""


class Group(Struct, frozen=True, cache_hash=True):
    """Equal groups are drawn once and used again, so put what many cards share in one."""

    marks: tuple["Mark", ...]
    clip: str = ""
    """A path, outside which nothing shows."""
    turn: float = 0
    """Degrees anticlockwise, about the middle of the card."""


Mark: TypeAlias = Shape | Text | Symbol | Photo | Group


def circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0Z"


def rectangle(left: float, top: float, width: float, height: float, radius: float = 0) -> str:
    across, down, corner = width - 2 * radius, height - 2 * radius, f"a{radius} {radius} 0 0 1"
    return (
        f"M{left + radius} {top}h{across}{corner} {radius} {radius}v{down}{corner} {-radius} {radius}"
        f"h{-across}{corner} {-radius} {-radius}v{-down}{corner} {radius} {-radius}Z"
    )


def mixed(colour: str, other: str, share: float) -> str:
    """With that share of the other colour in it."""
    parts = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in parts).hex()
