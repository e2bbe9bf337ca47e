"""Draws one card, with its bottom left corner at the origin. Sizes are in points."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from reportlab.lib.colors import Color, HexColor, white
from reportlab.pdfgen.canvas import Canvas

from facedown.core.decks import Dial, Face, Resource
from facedown.lab.printing.lettering import Lettering

WIDTH, HEIGHT = 180, 252
"""Poker size: 2.5 by 3.5 inches."""

_EDGE = 8  # Left white, so that a cut that strays does not show.
_INK = HexColor("#23201c")
_FAINT = HexColor("#8d8880")
_GOLD = HexColor("#ffd465")


class Painter:
    def __init__(
        self, canvas: Canvas, lettering: Lettering, resources: Sequence[Resource], names: Sequence[str]
    ) -> None:
        self._canvas, self._lettering = canvas, lettering
        self._resources, self._names = resources, names

    def face(self, face: Face) -> None:
        canvas, colour = self._canvas, self._colour(face.resource)
        with self._frame(colour):
            self._landscape(face)
            self._fill(colour).rect(0, 72, WIDTH, 32, stroke=0, fill=1)
            self._fill(white).rect(0, 0, WIDTH, 72, stroke=0, fill=1)
        self._fill(white)
        self._lettering.block(canvas, face.title, WIDTH / 2, 88, 12.5, WIDTH - 30)
        self._score(face)
        self._kind(face.resource)
        step = (WIDTH - 2 * _EDGE - 6) / max(len(face.costs), 1)
        for resource, cost in enumerate(face.costs):
            self._cost(resource, cost, _EDGE + 3 + step * (resource + 0.5), step)

    def dial(self, dial: Dial) -> None:
        canvas, colour = self._canvas, self._colour(dial.resource)
        with self._frame(colour):
            self._fill(_tint(colour, 0.1)).rect(0, 0, WIDTH, HEIGHT, stroke=0, fill=1)
            canvas.translate(WIDTH / 2, HEIGHT / 2)
            self._house(dial)
            if dial.most <= 3:
                self._edge_numbers(dial)
            else:
                self._track(dial)

    def _landscape(self, face: Face) -> None:
        """Rays and hills round the card's icon. Each name gets hills of its own, and always the same."""
        canvas, colour = self._canvas, self._colour(face.resource)
        wander = Random(face.title).random
        x, y = WIDTH / 2, 160
        self._fill(_tint(colour, 0.08)).rect(0, 0, WIDTH, HEIGHT, stroke=0, fill=1)
        turn = wander() * 30
        for ray in range(12):
            self._fill(_tint(colour, 0.16)).wedge(
                x - 200, y - 200, x + 200, y + 200, turn + ray * 30, 15, 0, 1
            )
        for height, strength in ((142, 0.3), (127, 0.46), (113, 0.64)):
            path = canvas.beginPath()
            path.moveTo(0, 100)
            left, first, second, right = (height + (wander() - 0.5) * sway for sway in (18, 60, 60, 18))
            path.lineTo(0, left)
            path.curveTo(WIDTH / 3, first, WIDTH * 2 / 3, second, WIDTH, right)
            path.lineTo(WIDTH, 100)
            self._fill(_tint(colour, strength)).drawPath(path, stroke=0, fill=1)
        self._stroke(colour, 2)
        self._fill(white).circle(x, y, 37, stroke=1, fill=1)
        self._icon(face.resource, x, y, 52, colour, 1.5)

    def _score(self, face: Face) -> None:
        canvas = self._canvas
        x, y = 34, HEIGHT - 34
        sun = canvas.beginPath()
        for point in range(32):
            radius, angle = 19.5 if point % 2 else 22.5, math.tau * point / 32
            (sun.lineTo if point else sun.moveTo)(x + radius * math.sin(angle), y + radius * math.cos(angle))
        sun.close()
        self._stroke(_INK, 1)
        self._fill(_GOLD).drawPath(sun, stroke=1, fill=1)
        self._fill(_INK)
        self._lettering.centre(canvas, str(face.score), x, y + 4, 20, 24)
        self._lettering.centre(canvas, face.score_label.upper(), x, y - 9.5, 6.2, 24)

    def _kind(self, resource: int) -> None:
        """At the top, where it still shows when bought cards overlap."""
        left, width, y = 66, 99, HEIGHT - 27
        self._fill(self._colour(resource)).roundRect(left, y - 11, width, 22, 11, stroke=0, fill=1)
        self._icon(resource, left + width - 15, y, 15, white)
        self._fill(white)
        self._lettering.block(self._canvas, self._names[resource], left + 41, y, 8.5, 66)

    def _cost(self, resource: int, cost: int, x: float, width: float) -> None:
        canvas, colour = self._canvas, self._colour(resource) if cost else _FAINT
        self._stroke(colour if cost else _tint(_FAINT, 0.45), 1.2 if cost else 0.6)
        self._fill(_tint(colour, 0.12) if cost else white)
        canvas.roundRect(x - width / 2 + 2.5, 15, width - 5, 50, 6, stroke=1, fill=1)
        self._icon(resource, x + 10.5, 46, 19, colour)
        self._fill(_INK if cost else _FAINT)
        self._lettering.centre(canvas, str(cost), x - 10.5, 45.5, 21 if cost else 13, 19)
        self._fill(colour)
        self._lettering.block(canvas, self._names[resource], x, 25.5, 6.4, width - 10)

    def _house(self, dial: Dial) -> None:
        canvas, colour = self._canvas, self._colour(dial.resource)
        house = canvas.beginPath()
        house.moveTo(0, 66)
        for x, y in ((47, 30), (38, 30), (38, -56), (-38, -56), (-38, 30), (-47, 30)):
            house.lineTo(x, y)
        house.close()
        self._stroke(colour, 2)
        self._fill(white).drawPath(house, stroke=1, fill=1)
        self._icon(dial.resource, 0, 16, 46, colour, 1.6)
        self._fill(_INK)
        self._lettering.block(canvas, self._names[dial.resource], 0, -24, 10, 66)
        self._fill(colour)
        self._lettering.centre(canvas, dial.title.upper(), 0, -44, 7, 66)

    def _edge_numbers(self, dial: Dial) -> None:
        """Each turn clockwise brings the next number upright to the far edge."""
        canvas, colour = self._canvas, self._colour(dial.resource)
        for number in range(dial.most + 1):
            reach = (WIDTH if number % 2 else HEIGHT) / 2 - _EDGE
            self._fill(colour).roundRect(-21, reach - 33, 42, 50, 12, stroke=0, fill=1)
            self._fill(white)
            self._lettering.centre(canvas, str(number), 0, reach - 16, 23, 30)
            canvas.rotate(90)

    def _track(self, dial: Dial) -> None:
        """A card has only four edges, so a larger count is kept with a token."""
        for number in range(dial.most + 1):
            angle = math.tau * number / (dial.most + 1)
            x, y = 66 * math.sin(angle), 99 * math.cos(angle)
            self._fill(self._colour(dial.resource)).circle(
                x, y, 9.5 if dial.most > 12 else 13, stroke=0, fill=1
            )
            self._fill(white)
            self._lettering.centre(self._canvas, str(number), x, y, 12, 14)

    def _icon(self, resource: int, x: float, y: float, size: float, colour: Color, pen: float = 2) -> None:
        canvas = self._canvas
        path = canvas.beginPath()
        steps = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", self._resources[resource].icon):
            steps[command](*map(float, numbers.split()))  # type: ignore[operator]
        canvas.saveState()
        canvas.translate(x - size / 2, y + size / 2)
        canvas.scale(size / 24, -size / 24)
        self._stroke(colour, pen)
        canvas.drawPath(path, stroke=1, fill=0)
        canvas.restoreState()

    @contextmanager
    def _frame(self, colour: Color) -> Iterator[None]:
        canvas = self._canvas
        outline = canvas.beginPath()
        outline.roundRect(_EDGE, _EDGE, WIDTH - 2 * _EDGE, HEIGHT - 2 * _EDGE, 9)
        canvas.saveState()
        canvas.clipPath(outline, stroke=0, fill=0)
        yield
        canvas.restoreState()
        self._stroke(colour, 1.8)
        canvas.drawPath(outline, stroke=1, fill=0)

    def _colour(self, resource: int) -> Color:
        return HexColor(self._resources[resource].colour)

    def _fill(self, colour: Color) -> Canvas:
        self._canvas.setFillColor(colour)
        return self._canvas

    def _stroke(self, colour: Color, width: float) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(width)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)


def _tint(colour: Color, strength: float) -> Color:
    red, green, blue = (1 - strength * (1 - part) for part in colour.rgb())
    return Color(red, green, blue)
