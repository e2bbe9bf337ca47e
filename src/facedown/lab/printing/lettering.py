"""Sets text in a font that really has its characters. Left to itself, reportlab swaps those it lacks."""

import hashlib
import re
import struct
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from facedown.core import Refusal
from facedown.core.text import listed, quoted
from facedown.lab.extras import require

_LARGEST_FONT = 64 * 1024 * 1024
_EXAMPLES = 10
# Scripts whose letters join, stack or change places even where they carry no mark.
_SHAPED = re.compile(
    "[\u0900-\u0dff\u0f00-\u109f\u1100-\u11ff\u1780-\u18af\u1900-\u1c4f\ua800-\uaaff\uabc0-\uabff"
    "\U00011000-\U00011fff]"
)


class Lettering:
    def __init__(self, own: Path | None = None) -> None:
        self._fonts = [_own_font(own), *_usual_fonts()] if own else _usual_fonts()

    def can_set(self, text: str) -> bool:
        return not self._lacking(text) and not _needs_shaping(text)

    def check(self, texts: Iterable[str]) -> None:
        """Refuses, naming each character that would not print as it is written."""
        texts = list(dict.fromkeys(texts))
        # This comes first, since no other font would help.
        if shaped := [quoted(text) for text in texts if _needs_shaping(text)]:
            raise Refusal(
                f"{listed(shaped[:_EXAMPLES])} would print wrongly: scripts that run from right to left, "
                "join their letters or stack marks on them cannot be laid out."
            )
        lacking = [f"{_named(signs)} in {quoted(text)}" for text in texts if (signs := self._lacking(text))]
        if lacking:
            more = f"; and others in {len(lacking) - _EXAMPLES:,} more" if len(lacking) > _EXAMPLES else ""
            raise Refusal(
                f"The font lacks {'; '.join(lacking[:_EXAMPLES])}{more}. Change the names, or give "
                "`facedown deck print` a TrueType font that has them with --font."
            )

    def centre(self, canvas: Canvas, text: str, x: float, y: float, size: float, width: float) -> None:
        """One line with its middle at `x` and `y`, made smaller if it would not fit."""
        natural = self._width(text)
        size = min(size, width / max(natural, 0.01))
        line = canvas.beginText(x - natural * size / 2, y - 0.36 * size)
        for font, run in self._runs(text):
            line.setFont(font.fontName, size)
            line.textOut(run)
        canvas.drawText(line)

    def block(self, canvas: Canvas, text: str, x: float, y: float, size: float, width: float) -> None:
        """The same, but on two even lines if one would be cramped."""
        breaks = [place for place, sign in enumerate(text) if sign == " "]
        if self._width(text) * size <= width * 1.1 or not (breaks or len(text) > 16):
            self.centre(canvas, text, x, y, size, width)
            return
        splits = [(text[:place], text[place:].strip()) for place in breaks or [len(text) // 2]]
        widest, lines = min((max(map(self._width, pair)), pair) for pair in splits)
        size = min(size * 0.92, width / max(widest, 0.01))
        for line, rise in zip(lines, (0.6, -0.6), strict=True):
            self.centre(canvas, line, x, y + rise * size, size, width)

    def _runs(self, text: str) -> list[tuple[TTFont, str]]:
        """One font for all of it if any has it all, and otherwise the first that has each character."""
        for font in self._fonts:
            if all(_has(font, sign) for sign in text):
                return [(font, text)]
        return [(font or self._fonts[0], "".join(run)) for font, run in groupby(text, self._font_with)]

    def _font_with(self, sign: str) -> TTFont | None:
        return next((font for font in self._fonts if _has(font, sign)), None)

    def _width(self, text: str) -> float:
        """At a size of one point."""
        return sum(font.stringWidth(run, 1) for font, run in self._runs(text))

    def _lacking(self, text: str) -> list[str]:
        return [sign for sign in text if self._font_with(sign) is None]


def _named(signs: list[str]) -> str:
    """By number too, since the terminal may lack them as well."""
    unique = list(dict.fromkeys(signs))
    named = [f"{quoted(sign)} (U+{ord(sign):04X})" for sign in unique[:3]]
    return listed([*named, f"{len(unique) - 3} more"] if len(unique) > 3 else named)


def _has(font: TTFont, sign: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(sign)))


def _needs_shaping(text: str) -> bool:
    """A mark that Unicode has no single character for, together with its letter, must be placed on it."""
    return bool(_SHAPED.search(text)) or any(
        unicodedata.bidirectional(sign) in ("R", "AL") or unicodedata.category(sign).startswith("M")
        for sign in text
    )


@cache
def _usual_fonts() -> list[TTFont]:
    """Fira Sans has Latin, Greek and Cyrillic. Vera comes with reportlab, and has a few signs more."""
    fira = files(require("fontpkg_fira_sans", "Printing")) / "files" / "FiraSans-Bold.ttf"
    return [
        _registered(TTFont("Facedown", BytesIO(fira.read_bytes()))),
        _registered(TTFont("Facedown spare", "VeraBd.ttf")),
    ]


def _own_font(path: Path) -> TTFont:
    try:
        with path.open("rb") as stream:
            data = stream.read(_LARGEST_FONT)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    try:
        return _registered(TTFont(hashlib.sha256(data).hexdigest(), BytesIO(data)))
    except (TTFError, struct.error, LookupError, ValueError):
        raise Refusal(f"{quoted(path.name)} is not a TrueType font that may be put in a PDF.") from None


def _registered(font: TTFont) -> TTFont:
    registerFont(font)
    return font
