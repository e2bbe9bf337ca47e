"""Sets text in a font that really has its characters. Left to itself, reportlab swaps those it lacks."""

import hashlib
import struct
import unicodedata
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from facedown.core import Refusal
from facedown.core.text import listed, quoted

_LARGEST_FONT = 64 * 1024 * 1024
_EXAMPLES = 10


class Lettering:
    def __init__(self, own: Path | None = None) -> None:
        self._fonts = [_own_font(own), _usual_font()] if own else [_usual_font()]

    def can_set(self, text: str) -> bool:
        return not self._lacking(text) and not _needs_shaping(text)

    def check(self, texts: Iterable[str]) -> None:
        """Refuses, naming each character that would not print as it is written."""
        texts = list(dict.fromkeys(texts))
        lacking = [f"{_named(signs)} in {quoted(text)}" for text in texts if (signs := self._lacking(text))]
        if lacking:
            more = f"; and others in {len(lacking) - _EXAMPLES:,} more" if len(lacking) > _EXAMPLES else ""
            raise Refusal(
                f"The font lacks {'; '.join(lacking[:_EXAMPLES])}{more}. Change the names, or give "
                "`facedown deck print` a TrueType font that has them with --font."
            )
        if shaped := [quoted(text) for text in texts if _needs_shaping(text)]:
            raise Refusal(
                f"{listed(shaped[:_EXAMPLES])} would print wrongly: scripts that run from right to left, "
                "or that join their letters, cannot be laid out."
            )

    def centre(self, canvas: Canvas, text: str, x: float, y: float, size: float, width: float) -> None:
        """One line with its middle at `x` and `y`, made smaller if it would not fit."""
        font = self._font(text)
        size = min(size, width / max(font.stringWidth(text, 1), 0.01))
        canvas.setFont(font.fontName, size)
        canvas.drawCentredString(x, y - 0.36 * size, text)

    def block(self, canvas: Canvas, text: str, x: float, y: float, size: float, width: float) -> None:
        """The same, but on two even lines if one would be cramped."""
        font = self._font(text)
        breaks = [place for place, sign in enumerate(text) if sign == " "]
        if font.stringWidth(text, size) <= width * 1.1 or not (breaks or len(text) > 16):
            self.centre(canvas, text, x, y, size, width)
            return
        splits = [(text[:place], text[place:].strip()) for place in breaks or [len(text) // 2]]
        widest, lines = min((max(font.stringWidth(line, 1) for line in pair), pair) for pair in splits)
        size = min(size * 0.92, width / max(widest, 0.01))
        for line, rise in zip(lines, (0.6, -0.6), strict=True):
            self.centre(canvas, line, x, y + rise * size, size, width)

    def _font(self, text: str) -> TTFont:
        return min(self._fonts, key=lambda font: len(_missing(font, text)))

    def _lacking(self, text: str) -> list[str]:
        return _missing(self._font(text), text)


def _named(signs: list[str]) -> str:
    """By number too, since the terminal may lack them as well."""
    unique = list(dict.fromkeys(signs))
    named = [f"{quoted(sign)} (U+{ord(sign):04X})" for sign in unique[:3]]
    return listed([*named, f"{len(unique) - 3} more"] if len(unique) > 3 else named)


def _missing(font: TTFont, text: str) -> list[str]:
    return [sign for sign in text if not font.face.charToGlyph.get(ord(sign))]


def _needs_shaping(text: str) -> bool:
    return any(
        unicodedata.bidirectional(sign) in ("R", "AL") or "\u0900" <= sign <= "\u0dff" for sign in text
    )


@cache
def _usual_font() -> TTFont:
    return _registered(TTFont("Facedown", "VeraBd.ttf"))  # It comes with reportlab.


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
