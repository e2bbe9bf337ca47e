"""Draws cards in a PDF. Pages, PNGs and sheets all come from here, so they cannot differ."""

from io import BytesIO
from typing import assert_never

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas  # type: ignore[attr-defined]

from facedown.core import Refusal
from facedown.core.icons import icon_shapes, is_picture
from facedown.core.printing import HEIGHT, WIDTH, Group, Mark, Photo, Shape, Side, Symbol, Text
from facedown.core.text import quoted
from facedown.lab.printing.card_set import CardSet
from facedown.lab.printing.outlines import elements, outline
from facedown.lab.printing.pictures import fitted_to

BLEED = 9
"""An eighth of an inch, in points: how far a card's colour runs past the cut."""

rl_config.useA85 = 0  # It would make every picture a quarter larger, slowly.


class Painter:
    """Makes one PDF. The canvas is reportlab's, in which heights count up from the foot of the page."""

    def __init__(self, page: tuple[float, float], cards: CardSet) -> None:
        self._out = BytesIO()
        self.canvas = Canvas(self._out, page, pageCompression=1, invariant=True)
        self._cards = cards
        self._forms: dict[Group | Photo, str] = {}
        self._undrawn: list[Group | Photo] = []

    def ground(self, side: Side, x: float, y: float, bleed: float = 0) -> None:
        self.canvas.setFillColor(HexColor(side.ground))
        self.canvas.rect(x - bleed, y - bleed, WIDTH + 2 * bleed, HEIGHT + 2 * bleed, stroke=0, fill=1)

    def marks(self, side: Side, x: float, y: float) -> None:
        self.canvas.saveState()
        self.canvas.transform(1, 0, 0, -1, x, y + HEIGHT)
        self._draw(Group(side.marks))
        self.canvas.restoreState()

    def finish(self) -> bytes:
        """A form is a drawing that a PDF holds once, however often it shows. They follow the last page."""
        while self._undrawn:
            shared = self._undrawn.pop()
            self.canvas.beginForm(self._forms[shared], 0, 0, WIDTH, HEIGHT)
            if isinstance(shared, Group):
                self._group(shared)
            else:
                self._photo(shared)
            self.canvas.endForm()
        self.canvas.save()
        return self._out.getvalue()

    def _draw(self, mark: Mark) -> None:
        match mark:
            case Shape():
                self._shape(mark)
            case Text():
                self._cards.lettering.write(self.canvas, mark)
            case Symbol():
                self._symbol(mark)
            case Group() | Photo():
                if mark not in self._forms:
                    self._forms[mark] = str(len(self._forms))
                    self._undrawn.append(mark)
                self.canvas.doForm(self._forms[mark])
            case _:
                assert_never(mark)

    def _group(self, group: Group) -> None:
        canvas = self.canvas
        if group.turn:
            canvas.translate(WIDTH / 2, HEIGHT / 2)
            canvas.rotate(-group.turn)
            canvas.translate(-WIDTH / 2, -HEIGHT / 2)
        if group.clip:
            canvas.clipPath(outline(group.clip), stroke=0, fill=0)
        for mark in group.marks:
            self._draw(mark)

    def _shape(self, shape: Shape) -> None:
        canvas = self.canvas
        if shape.fill:
            canvas.setFillColor(HexColor(shape.fill))
        if shape.line:
            canvas.setStrokeColor(HexColor(shape.line))
            canvas.setLineWidth(shape.pen)
            canvas.setLineCap(1)
            canvas.setLineJoin(1)
            canvas.setDash([shape.pen * 2.5] * 2 if shape.dashed else [])
        canvas.drawPath(outline(shape.path), bool(shape.line), bool(shape.fill), FILL_NON_ZERO)

    def _symbol(self, symbol: Symbol) -> None:
        left, top = symbol.x - symbol.size / 2, symbol.y - symbol.size / 2
        if is_picture(symbol.icon):
            self._draw(Photo(symbol.icon, left, top, symbol.size, symbol.size, whole=True))
            return
        self.canvas.saveState()
        self.canvas.transform(symbol.size / 24, 0, 0, symbol.size / 24, left, top)
        for path, filled in elements(icon_shapes(symbol.icon, self._cards.drawings)):
            self._shape(Shape(path, symbol.colour if filled else "", symbol.colour, symbol.pen))
        self.canvas.restoreState()

    def _photo(self, photo: Photo) -> None:
        if photo.picture not in self._cards.pictures:
            raise Refusal(f"The picture {quoted(photo.picture)} is missing.")
        image = fitted_to(photo, self._cards.pictures[photo.picture])
        self.canvas.transform(1, 0, 0, -1, photo.left, photo.top + photo.height)
        self.canvas.drawImage(image, 0, 0, photo.width, photo.height, mask="auto")
