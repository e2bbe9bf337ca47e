"""An `Icon` is one of a game's own drawings, an icon from the Lucide set, or a stored picture.

A game keeps its drawings as `DRAWINGS` in its `icons.py`, and `box.drawings` finds them. Each is an SVG path.
Drawings and Lucide's icons alike are lines, 2 wide with round ends, on a grid of 24 by 24.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import TYPE_CHECKING, Final, TypeAlias

from facedown.core.text import listed, name_key, quoted

if TYPE_CHECKING:
    from zipfile import ZipFile

Drawings: TypeAlias = Mapping[str, str]

PICTURE_NAME: Final = r"[0-9a-f]{32}\.(?:png|jpg)"
"""The pattern of a stored picture's name."""
_STORED_PICTURE: Final = re.compile(PICTURE_NAME)
_MISSING: Final = '<circle cx="12" cy="12" r="8"/>'
"""For a kept pack whose icon a later Lucide has dropped."""


def is_picture(icon: str) -> bool:
    return _STORED_PICTURE.fullmatch(icon) is not None


def icon_shapes(icon: str, drawings: Drawings) -> str:
    """The SVG elements of an icon that is not a picture. Nothing of `icon` itself gets into them."""
    return f'<path d="{drawings[icon]}"/>' if icon in drawings else _lucide_shapes(icon)


def icon_names(drawings: Drawings) -> list[str]:
    """The game's own come first."""
    return list(dict.fromkeys([*drawings, *_lucide_names()]))


def find_icon(typed: str, drawings: Drawings) -> str | None:
    """The icon's own name, for `Tree Pine` or `tree_pine` too."""
    name = _as_name(typed)
    return name if name in drawings or name in _lucide_names() else None


def search_icons(typed: str, drawings: Drawings, most: int = 48) -> list[str]:
    """The names that have these words in them, best first. Failing that, those that are spelt alike."""
    from difflib import get_close_matches

    wanted, names = _as_name(typed[:40]), icon_names(drawings)
    if not wanted:
        return names[:most]
    found = [name for name in names if all(word in name for word in wanted.split("-"))]
    found.sort(key=lambda name: (f"-{wanted}-" not in f"-{name}-", not name.startswith(wanted), len(name)))
    return found[:most] or get_close_matches(wanted, names, min(most, 6), 0.7)


def no_such_icon(typed: str, drawings: Drawings) -> str:
    near = search_icons(typed, drawings, 4)
    advice = f"Did you mean {listed(near, 'or')}?" if near else "Use a name from Lucide, such as anchor."
    return f"There is no icon called {quoted(typed)}. {advice}"


def _as_name(typed: str) -> str:
    return re.sub("[ _–—]+", "-", name_key(typed))


@cache
def _lucide() -> "ZipFile":
    from zipfile import ZipFile  # A house game draws nothing from it, and so never pays for it.

    return ZipFile(BytesIO(files("lucide").joinpath("lucide.zip").read_bytes()))


@cache
def _lucide_names() -> dict[str, None]:
    return dict.fromkeys(sorted(file.removesuffix(".svg") for file in _lucide().namelist()))


@lru_cache(maxsize=512)
def _lucide_shapes(name: str) -> str:
    if name not in _lucide_names():
        return _MISSING
    svg = _lucide().read(f"{name}.svg").decode()
    return " ".join(svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")].split())
