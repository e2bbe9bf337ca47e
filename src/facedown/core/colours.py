"""The shades that go with a pack's `Colour`, so that whatever is written in them can be read.

Pages allow no inline styles. So an element takes a colour as classes, one each for its hue, saturation and
lightness, and `colour_styles` turns those into `--colour`, `--on-colour` and `--tint`.
"""

import colorsys
from functools import lru_cache
from typing import Final

_TINT_LIGHTNESS: Final = 84
_TINT_SATURATION: Final = 60
_PALE_ABOVE: Final = 0.179
"""The luminance at which black and white text stand out equally: each by 4.58 to 1."""
_DEEP_BELOW: Final = 0.04


def ink_on(colour: str) -> str:
    """White or black, whichever reads better on it."""
    return "#000000" if luminance(colour) > _PALE_ABOVE else "#ffffff"


def tint_of(colour: str) -> str:
    """A pale shade of it, which carries dark text."""
    hue, saturation, _ = _hsl(colour)
    return _hex(hue, min(saturation, _TINT_SATURATION), _TINT_LIGHTNESS)


@lru_cache(maxsize=256)
def mid_tone(colour: str) -> str:
    """The shade of it that reads on black and on white alike, for a terminal, which may be either."""
    hue, saturation, _ = _hsl(colour)
    shades = (_hex(hue, saturation, lightness) for lightness in range(101))
    return next(shade for shade in shades if luminance(shade) > _PALE_ABOVE)


def luminance(colour: str) -> float:
    """From 0 for black to 1 for white, as the web's accessibility guidelines define it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _rgb(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=256)
def colour_classes(colour: str) -> str:
    """A `pale` colour needs an edge on paper, and a `deep` one on the felt."""
    hue, saturation, lightness = _hsl(colour)
    light = luminance(_hex(hue, saturation, lightness))
    shade = " pale" if light > _PALE_ABOVE else " deep" if light < _DEEP_BELOW else ""
    return f"coloured h{hue} s{saturation} l{lightness}{shade}"


def colour_styles() -> str:
    return "".join(
        [
            ".coloured { --colour: hsl(var(--h) var(--s) var(--l)); --on-colour: #fff; ",
            f"--tint: hsl(var(--h) min(var(--s), {_TINT_SATURATION}%) {_TINT_LIGHTNESS}%); }}\n",
            ".coloured.pale { --on-colour: #000; }\n",
            *(f".h{hue}{{--h:{hue}}}" for hue in range(360)),
            *(f".{part}{share}{{--{part}:{share}%}}" for part in "sl" for share in range(101)),
        ]
    )


def _rgb(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour[1:])]


def _hsl(colour: str) -> tuple[int, int, int]:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_rgb(colour))
    return round(hue * 360) % 360, round(saturation * 100), round(lightness * 100)


def _hex(hue: int, saturation: int, lightness: int) -> str:
    parts = colorsys.hls_to_rgb(hue / 360, lightness / 100, saturation / 100)
    return "#" + bytes(round(part * 255) for part in parts).hex()
