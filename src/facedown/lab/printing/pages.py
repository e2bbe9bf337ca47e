"""Lays a deck out nine to a page, edge to edge, so that one cut serves two cards."""

from dataclasses import dataclass
from io import BytesIO
from itertools import product
from math import ceil
from pathlib import Path
from typing import Any, Literal, TypeAlias

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from facedown.core import Box, Options, SeededChance
from facedown.core.decks import DeckFormat, Dial, Face
from facedown.core.text import quoted
from facedown.lab.printing.faces import HEIGHT, WIDTH, Painter
from facedown.lab.printing.lettering import Lettering

Paper: TypeAlias = Literal["a4", "letter"]

_SIZES = {"a4": A4, "letter": LETTER}
_ACROSS = _DOWN = 3
_PER_PAGE = _ACROSS * _DOWN


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    cards: int
    pages: int
    notes: list[str]


def print_and_play(
    box: Box,
    form: DeckFormat[Any, Any],
    options: Options,
    *,
    paper: Paper = "a4",
    players: int = 2,
    font: Path | None = None,
) -> Printed:
    """The deck in `options`, with all else that so many players need."""
    deck = form.deck_in(options)
    faces = [form.face(row) for row in form.rows(deck)]
    # A larger game may shuffle several copies of the deck together. Only its rules know.
    in_play = sum(map(len, box.start(options, players, SeededChance(0)).census().values()))
    cards: list[Face | Dial] = [*faces * max(1, in_play // len(faces)), *form.dials(options) * players]

    lettering = Lettering(font)
    names = form.resource_names(deck)
    lettering.check([*names, *(card.title for card in cards)])
    title, notes = form.name(deck), []
    if not lettering.can_set(title):
        notes.append(f"{quoted(title)} cannot be printed in this font, so the margins do not name the deck.")
        title = box.title

    out = BytesIO()
    page_width, page_height = _SIZES[paper]
    canvas = Canvas(out, _SIZES[paper], pageCompression=1, invariant=True)
    canvas.setTitle(f"{form.name(deck)}: {box.title}")
    canvas.setAuthor("")
    canvas.setCreator("Facedown")
    canvas.setSubject(box.credit)
    canvas.setViewerPreference("PrintScaling", "None")
    painter = Painter(canvas, lettering, form.resources, names)
    pages = ceil(len(cards) / _PER_PAGE)
    for page in range(pages):
        canvas.translate((page_width - _ACROSS * WIDTH) / 2, (page_height - _DOWN * HEIGHT) / 2)
        _cut_marks(canvas)
        _margin(
            canvas,
            lettering,
            f"{title} · page {page + 1} of {pages}",
            "Print at actual size",
            f"Unofficial cards for {box.title}",
        )
        for place, card in enumerate(cards[page * _PER_PAGE : (page + 1) * _PER_PAGE]):
            canvas.saveState()
            canvas.translate(place % _ACROSS * WIDTH, (_DOWN - 1 - place // _ACROSS) * HEIGHT)
            if isinstance(card, Face):
                painter.face(card)
            else:
                painter.dial(card)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return Printed(out.getvalue(), len(cards), pages, notes)


def _cut_marks(canvas: Canvas) -> None:
    """A cross at every corner: on Letter paper, some printers cannot reach the outermost."""
    canvas.setStrokeGray(0.25)
    canvas.setLineWidth(0.35)
    inner, outer = 5, 16
    for across, down in product(range(_ACROSS + 1), range(_DOWN + 1)):
        x, y = across * WIDTH, down * HEIGHT
        canvas.line(x - (inner if across else outer), y, x + (inner if across < _ACROSS else outer), y)
        canvas.line(x, y - (inner if down else outer), x, y + (inner if down < _DOWN else outer))


def _margin(canvas: Canvas, lettering: Lettering, *texts: str) -> None:
    """Up the left side, one beside each row of cards."""
    canvas.saveState()
    canvas.rotate(90)
    canvas.setFillGray(0.45)
    for row, text in enumerate(texts):
        lettering.centre(canvas, text, (_DOWN - row - 0.5) * HEIGHT, 7, 6.5, HEIGHT - 20)
    canvas.restoreState()
