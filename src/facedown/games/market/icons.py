"""The resources' icons: the house's three drawings, and those that stand in under other names."""

from collections.abc import Sequence

from facedown.core.text import name_key

HEAP = (
    "M2.5 21 C4 16 7.5 13.5 12 13.5 C16.5 13.5 20 16 21.5 21 Z M12 13.5 L12 9 "
    "M12 10 C8.5 10 6.5 8 6.5 5 C10 5 12 7 12 10 M12 8.5 C12 5 14 3 17.5 3 C17.5 6.5 15.5 8.5 12 8.5 "
    "M8.5 18 L9 18 M12 16.8 L12.5 16.8 M15 18.3 L15.5 18.3"
)
FROND = (
    "M8.5 22 C8 18 6.5 14 6.5 9.5 C6.5 5 9.5 2.5 13 2.5 C16.5 2.5 19 5 19 8 C19 11 16.8 13 14.2 13 "
    "C12 13 10.3 11.4 10.3 9.2 C10.3 7.4 11.6 6.3 13.1 6.3 C14.4 6.3 15.3 7.2 15.3 8.2 "
    "C15.3 9 14.8 9.4 14.1 9.4 M8.2 20 C10 17.8 12 17.2 14 17.5 M7.6 17.5 C6.5 16 5 15.3 3.5 15.3"
)
BULB = (
    "M9.5 18 C9.5 15.5 7 14.5 7 11.5 C7 8.7 9.2 6.5 12 6.5 C14.8 6.5 17 8.7 17 11.5 "
    "C17 14.5 14.5 15.5 14.5 18 Z M10.3 21.2 L13.7 21.2 M12 1.8 L12 3.3 M5 4.5 L6.1 5.6 M19 4.5 L17.9 5.6 "
    "M2.2 11.5 L3.7 11.5 M20.3 11.5 L21.8 11.5"
)

DRAWINGS = {"heap": HEAP, "frond": FROND, "bulb": BULB}

_PLAIN = ("square", "triangle", "diamond")
_SUITS = {
    "heap": "compost",
    "frond": "fiddlehead, fern",
    "bulb": "synth light, light",
    "anvil": "iron, steel, metal",
    "book-open": "knowledge, lore",
    "brick-wall": "brick, clay",
    "coins": "gold, coin, money",
    "droplet": "oil, water",
    "fish": "fish",
    "flame": "fire, heat, coal, fuel",
    "gem": "gem, crystal",
    "leaf": "herb, leaf, leave, tea",
    "pickaxe": "ore",
    "sparkles": "salt, magic",
    "spool": "rope, wool, cloth, silk, thread",
    "stone": "stone, rock",
    "tree-pine": "wood, timber, lumber",
    "wheat": "wheat, grain, food",
    "zap": "energy, power",
}
_BY_WORD = {word: icon for icon, words in _SUITS.items() for word in words.split(", ")}


def icons_for(names: Sequence[str], chosen: Sequence[str]) -> tuple[str, ...]:
    """Where none is chosen: one that suits the resource's name, or else a plain shape. No two are alike."""
    icons = list(chosen)
    for place, name in enumerate(names):
        wanted = _BY_WORD.get(name_key(name).removesuffix("s")), _PLAIN[place], *_PLAIN
        icons[place] = icons[place] or next(icon for icon in wanted if icon and icon not in icons)
    return tuple(icons)
