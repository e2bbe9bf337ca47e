"""Cards as PNG files. Each is made only when it is asked for, so a large deck is never all in memory."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BytesIO

import pypdfium2
from PIL import Image

from facedown.core.printing import HEIGHT, WIDTH, Side
from facedown.lab.printing.card_set import CardSet
from facedown.lab.printing.painter import BLEED, Painter
from facedown.lab.printing.pictures import DPI, pixels

_SIZE = f"{pixels(WIDTH + 2 * BLEED)} by {pixels(HEIGHT + 2 * BLEED)} pixels at {DPI} dpi"
_HOW = f"""\
Each picture is {_SIZE}: a poker-size card, with 1/8 inch of bleed all round.
There is one for each copy of a card. The cards of a pile share the back that is named after it.
A two-sided card has a "-back" file of its own."""


@dataclass(frozen=True)
class Export:
    pictures: dict[str, Callable[[], bytes]]
    """How to make each file, by its name."""
    instructions: str

    @property
    def files(self) -> dict[str, Callable[[], bytes]]:
        return self.pictures | {"README.txt": f"{self.instructions}\n".encode}


def as_pngs(cards: CardSet) -> Export:
    @lru_cache(2)  # Copies lie together.
    def drawn(side: Side) -> bytes:
        return png(rendered(cards, side, pixels(WIDTH + 2 * BLEED), BLEED), DPI)

    sides = {}
    for stem, pile in zip(pile_stems(cards), cards.piles, strict=True):
        if not all(card.reverse for card in pile.cards):
            sides[f"{stem}-back.png"] = pile.back
        digits = len(str(len(pile.cards)))
        for number, card in enumerate(pile.cards, 1):
            name = f"{stem}-{number:0{digits}}-{_slug(card.name)}"
            sides[f"{name}.png"] = card.front
            if card.reverse:
                sides[f"{name}-back.png"] = card.reverse
    pictures: dict[str, Callable[[], bytes]] = {name: partial(drawn, side) for name, side in sides.items()}
    return Export(pictures, _HOW)


def rendered(cards: CardSet, side: Side, width: int, bleed: float = 0) -> Image.Image:
    """A one-card PDF, as so many pixels across."""
    page = (WIDTH + 2 * bleed, HEIGHT + 2 * bleed)
    painter = Painter(page, cards)
    painter.ground(side, bleed, bleed, bleed + 1)
    painter.marks(side, bleed, bleed)
    painter.canvas.showPage()
    with pypdfium2.PdfDocument(painter.finish()) as document:
        # PDFium rounds sizes up, so a hair too much would add a pixel.
        bitmap = document[0].render(scale=(width - 1e-6) / page[0])
        image: Image.Image = bitmap.to_pil().convert("RGB")
    return image


def png(image: Image.Image, dpi: int) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", dpi=(dpi, dpi), compress_level=1)
    return out.getvalue()


def pile_stems(cards: CardSet) -> list[str]:
    """How the names of each pile's files begin. The number keeps them apart, whatever they are called."""
    return [f"{number}-{_slug(pile.name)}" for number, pile in enumerate(cards.piles, 1)]


def _slug(name: str) -> str:
    """Only letters and digits, which every system allows in a name. No front may pass for a back."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name.lower()))
    slug = "-".join(words)[:40].strip("-") or "card"
    return f"{slug}-front" if slug.split("-")[-1] == "back" else slug
