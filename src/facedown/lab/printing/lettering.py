"""Sets text in a font that really has its characters. Left to itself, reportlab swaps those it lacks."""

import hashlib
import re
import struct
import unicodedata
from collections.abc import Iterable
from functools import cache, partial
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from pathlib import Path

from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from facedown.core import Refusal
from facedown.core.printing.marks import Style, Text
from facedown.core.text import listed, quoted
from facedown.lab.printing.wrapping import LEADING, fitted

_FILES: dict[Style, tuple[str, str]] = {
    "bold": ("FiraSans-Bold.ttf", "VeraBd.ttf"),
    "regular": ("FiraSans-Regular.ttf", "Vera.ttf"),
    "italic": ("FiraSans-Italic.ttf", "VeraIt.ttf"),
}
_LARGEST_FONT = 64 * 1024 * 1024
_EXAMPLES = 10
# Scripts whose letters join, stack or change places even where they carry no mark.
_SHAPED = re.compile(
    "[\u0900-\u0dff\u0f00-\u109f\u1100-\u11ff\u1780-\u18af\u1900-\u1c4f\ua800-\uaaff\uabc0-\uabff"
    "\U00011000-\U00011fff]"
)


class Lettering:
    def __init__(self, own: Path | None = None) -> None:
        first = [_own_font(own)] if own else []
        self._fonts = {style: first + _usual_fonts(style) for style in _FILES}

    def can_set(self, text: str) -> bool:
        text = _composed(text)
        return not self._lacking(text) and not _needs_shaping(text)

    def check(self, texts: Iterable[str]) -> None:
        """Refuses, naming each character that would not print as it is written."""
        texts = [_composed(text) for text in dict.fromkeys(texts)]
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
                f"The font lacks {'; '.join(lacking[:_EXAMPLES])}{more}. Change the words, or print "
                "from the command line, where --font takes a TrueType font that has them."
            )

    def write(self, canvas: Canvas, text: Text) -> None:
        """On a canvas whose heights count down."""
        fonts = self._fonts[text.style]
        size, lines = fitted(
            _composed(text.words), text.size, text.width, text.height, partial(_width, fonts)
        )
        canvas.setFillColor(HexColor(text.colour))
        pen = canvas.beginText()
        for number, line in enumerate(lines):
            baseline = text.y + size * (0.35 + LEADING * (number - (len(lines) - 1) / 2))
            pen.setTextTransform(1, 0, 0, -1, text.x - _width(fonts, line) * size / 2, baseline)
            for font, run in _runs(fonts, line):
                pen.setFont(font.fontName, size)
                pen.textOut(run)
        canvas.drawText(pen)

    def _lacking(self, text: str) -> list[str]:
        styles = self._fonts.values()
        return [sign for sign in dict.fromkeys(text) if not all(_font_with(each, sign) for each in styles)]


def _composed(text: str) -> str:
    """Some keyboards give an accent apart from its letter. Any gap between words is one space."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def _runs(fonts: list[TTFont], text: str) -> list[tuple[TTFont, str]]:
    """One font for all of it if any has it all, and otherwise the first that has each character."""
    for font in fonts:
        if _signs(font).issuperset(text):
            return [(font, text)]
    return [(font or fonts[0], "".join(run)) for font, run in groupby(text, partial(_font_with, fonts))]


def _font_with(fonts: list[TTFont], sign: str) -> TTFont | None:
    return next((font for font in fonts if sign in _signs(font)), None)


def _width(fonts: list[TTFont], text: str) -> float:
    """At a size of one point."""
    return sum(font.stringWidth(run, 1) for font, run in _runs(fonts, text))


def _named(signs: list[str]) -> str:
    """By number too, since the terminal may lack them as well."""
    named = [f"{quoted(sign)} (U+{ord(sign):04X})" for sign in signs[:3]]
    return listed([*named, f"{len(signs) - 3} more"] if len(signs) > 3 else named)


@cache
def _signs(font: TTFont) -> frozenset[str]:
    return frozenset(chr(number) for number, glyph in font.face.charToGlyph.items() if glyph)


def _needs_shaping(text: str) -> bool:
    """A mark that Unicode has no single character for, together with its letter, must be placed on it."""
    return bool(_SHAPED.search(text)) or any(
        unicodedata.bidirectional(sign) in ("R", "AL") or unicodedata.category(sign).startswith("M")
        for sign in text
    )


@cache
def _usual_fonts(style: Style) -> list[TTFont]:
    """Fira Sans has Latin, Greek and Cyrillic. Vera comes with reportlab, and has a few signs more."""
    fira, vera = _FILES[style]
    content = (files("fontpkg_fira_sans") / "files" / fira).read_bytes()
    return [_registered(TTFont(fira, BytesIO(content))), _registered(TTFont(vera, vera))]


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
