"""The cards' drawings and colours, for the table and for the printer."""

from typing import Final

DRAWINGS: Final = {
    "character": (
        "M12 3.5a4.3 4.3 0 1 0 0 8.6 4.3 4.3 0 0 0 0-8.6ZM4.5 21c.5-4 3.5-5.8 7.5-5.8s7 1.8 7.5 5.8Z"
    ),
    "backpack": (
        "M5 11a5 5 0 0 1 5-5h4a5 5 0 0 1 5 5v8a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2ZM9.5 6V5a2.5 2.5 0 0 1 5"
        " 0v1M8.5 21v-6.5h7V21M9 10.5h6"
    ),
    "avatar": "M3.5 3 9 7h6l5.5-4 .5 10-9 8.5L3 13ZM7.5 11.5l2 1.5M16.5 11.5l-2 1.5M12 17v.5",
    "spark": (
        "M11 3c.8 6 2.5 8.2 8.5 9.5C13.5 13.8 11.8 16 11 22c-.8-6-2.5-8.2-8.5-9.5C8.5 11.2 10.2 9 11 "
        "3ZM19.5 2.5v4M17.5 4.5h4"
    ),
    "opportunity": (
        "M7.5 12a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.8 13.2 20.5 3.5M18 6l3 3M14.8 9.2l2.3 2.3"
    ),
    "skull": (
        "M12 2.5a8.3 8.3 0 0 0-5 15V21.5h10v-4a8.3 8.3 0 0 0-5-15ZM8.8 10.3a.9.9 0 1 0 .01 0M15.2 "
        "10.3a.9.9 0 1 0 .01 0M10.4 19v2.5M13.6 19v2.5"
    ),
    "puzzle": "M3 7.5h4.7a3 3 0 1 1 4.1 0h4.7v4.7a3 3 0 1 1 0 4.1V21H3v-4.7a2.7 2.7 0 1 0 0-4.1Z",
    "heart": (
        "M12 21C7 17 2.8 13.5 2.8 8.8A4.9 4.9 0 0 1 12 6.5a4.9 4.9 0 0 1 9.2 2.3c0 4.7-4.2 8.2-9.2 12.2Z"
    ),
    "shadow": "M4.5 21.5V11a7.5 8.5 0 0 1 15 0v10.5l-3.7-3-3.8 3-3.8-3ZM8 10l2.2 1.5M16 10l-2.2 1.5",
    "tension": (
        "M6 3h12M6 21h12M7.5 3c0 5 2 6.5 4.5 9 2.5-2.5 4.5-4 4.5-9M7.5 21c0-5 2-6.5 4.5-9 2.5 2.5 4.5 4 4.5 9"
    ),
    "crisis": "M14 2 4.5 13.5H11L10 22l9.5-11.5H13Z",
    "lost": "M5 22V3M5 4h14l-3 4.5 3 4.5H5",
}
"""Paths on a 24 by 24 grid, by `family`. `lost` is the top of the ladder."""

COLOURS: Final = {
    "character": ("#0f7078", "#c8efe9"),
    "backpack": ("#9a5410", "#ffe0b3"),
    "avatar": ("#b8286b", "#ffd3e4"),
    "spark": ("#805c00", "#ffe98f"),
    "opportunity": ("#23702f", "#cff2b8"),
    "skull": ("#575c78", "#e4e6f5"),
    "puzzle": ("#1c5fb4", "#b5dbff"),
    "heart": ("#b82342", "#ffc0cb"),
    "shadow": ("#5a2a9c", "#d9bcff"),
    "tension": ("#8f5a00", "#ffd27a"),
    "crisis": ("#b82e12", "#ffb59b"),
}
"""A hue that carries white, and a pale tint. Pages allow no inline style, so `style.css` repeats them."""


def family(kind: str) -> str:
    """A card's kind without its number or its Grim side."""
    return "character" if kind.startswith("character") else kind.removeprefix("grim_")
