"""Lays cards out nine to a page, edge to edge, so that one cut serves two cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, TypeAlias

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from facedown.core.printing import HEIGHT, WIDTH, Pile, Side, Text
from facedown.core.text import quoted
from facedown.lab.printing.card_set import CardSet
from facedown.lab.printing.lettering import Lettering
from facedown.lab.printing.painter import BLEED, Painter

Paper: TypeAlias = Literal["a4", "letter"]
Page: TypeAlias = dict[tuple[int, int], Side]
"""By column and row, from the top left."""

_SIZES = {"a4": A4, "letter": LETTER}
_ACROSS = _DOWN = 3
_PER_PAGE = _ACROSS * _DOWN
_FRONT_BLEED = 3  # Cuts follow the fronts' own marks, so they stray less than the backs do.


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    cards: int
    pages: int
    notes: list[str]
    advice: str
    """What to tell the printer."""


def as_pdf(cards: CardSet, paper: Paper = "a4", backs: bool = True) -> Printed:
    box, title, notes = cards.box, cards.name, []
    if not cards.lettering.can_set(title):
        notes.append(f"{quoted(title)} cannot be printed in this font, so the margins do not name it.")
        title = box.title
    advice = "Print at actual size" + (", on both sides, flipping on the long edge" if backs else "")
    pages = _two_sided(cards.piles) if backs else _one_sided(cards.piles)

    page_width, page_height = _SIZES[paper]
    painter = Painter(_SIZES[paper], cards)
    canvas = painter.canvas
    canvas.setTitle(f"{cards.name}: {box.title}")
    canvas.setAuthor("")
    canvas.setCreator("Facedown")
    canvas.setSubject(box.credit)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if backs else "Simplex")
    for number, page in enumerate(pages, 1):
        # Centred, so that the grid lies on itself when the sheet is turned over.
        canvas.translate((page_width - _ACROSS * WIDTH) / 2, (page_height - _DOWN * HEIGHT) / 2)
        if backs and number % 2 == 0:
            _cards(painter, page, BLEED)
        else:
            _cards(painter, page, _FRONT_BLEED)
            _cut_marks(canvas)
            heading = f"{title} · page {number} of {len(pages)}"
            _margin(canvas, cards.lettering, heading, advice, f"Unofficial cards for {box.title}")
        canvas.showPage()
    return Printed(painter.finish(), cards.count, len(pages), notes, advice)


def _one_sided(piles: Sequence[Pile]) -> list[Page]:
    """The reverse of a two-sided card follows its front, to be put back to back with it."""
    return _pages(
        [side for pile in piles for card in pile.cards for side in (card.front, card.reverse) if side]
    )


def _two_sided(piles: Sequence[Pile]) -> list[Page]:
    """Each pile has sheets of its own: a sliver of another pile's back would mark a card."""
    pages = []
    for pile in piles:
        fronts = _pages([card.front for card in pile.cards])
        backs = _pages([card.reverse or pile.back for card in pile.cards])
        for front, back in zip(fronts, backs, strict=True):
            pages += [front, {(_ACROSS - 1 - column, row): side for (column, row), side in back.items()}]
    return pages


def _pages(sides: Sequence[Side]) -> list[Page]:
    places = [(column, row) for row in range(_DOWN) for column in range(_ACROSS)]
    starts = range(0, len(sides), _PER_PAGE)
    return [dict(zip(places, sides[start : start + _PER_PAGE], strict=False)) for start in starts]


def _cards(painter: Painter, page: Page, bleed: float) -> None:
    placed = [(side, column * WIDTH, (_DOWN - 1 - row) * HEIGHT) for (column, row), side in page.items()]
    for each in placed:  # First, so that it shows only where a card has no neighbour.
        painter.ground(*each, bleed)
    for each in placed:
        painter.ground(*each)
        painter.marks(*each)


def _cut_marks(canvas: Canvas) -> None:
    """A cross at every corner: on Letter paper, some printers cannot reach the outermost."""
    canvas.setStrokeGray(0.45)
    canvas.setLineWidth(0.35)
    inner, outer = 5, 16
    for across, down in product(range(_ACROSS + 1), range(_DOWN + 1)):
        x, y = across * WIDTH, down * HEIGHT
        canvas.line(x - (inner if across else outer), y, x + (inner if across < _ACROSS else outer), y)
        canvas.line(x, y - (inner if down else outer), x, y + (inner if down < _DOWN else outer))


def _margin(canvas: Canvas, lettering: Lettering, *lines: str) -> None:
    """Up the left side, one beside each row of cards."""
    canvas.transform(0, 1, 1, 0, 0, 0)
    for row, line in enumerate(lines):
        middle = (_DOWN - row - 0.5) * HEIGHT
        lettering.write(canvas, Text(line, middle, -9, 6.5, "#666666", HEIGHT - 20, style="regular"))
