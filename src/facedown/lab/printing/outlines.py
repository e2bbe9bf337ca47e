"""Turns SVG paths into reportlab's."""

from functools import lru_cache
from typing import TypeAlias
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder
from reportlab.pdfgen.pathobject import PDFPathObject

Point: TypeAlias = tuple[float, float]


class _Tracer(BasePen):  # type: ignore[misc]
    """Its base turns every kind of curve into the one kind that a PDF has."""

    def __init__(self) -> None:
        super().__init__()
        self.path = PDFPathObject()

    def _moveTo(self, point: Point) -> None:
        self.path.moveTo(*point)

    def _lineTo(self, point: Point) -> None:
        # A line of no length is a dot in SVG, and nothing at all to PDFium.
        self.path.lineTo(point[0] + 0.01 * (point == self._getCurrentPoint()), point[1])

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.path.curveTo(*first, *second, *end)

    def _closePath(self) -> None:
        self.path.close()


@lru_cache(512)
def outline(svg_path: str) -> PDFPathObject:
    tracer = _Tracer()
    parse_path(svg_path, tracer)
    return tracer.path


@lru_cache(64)
def elements(svg: str) -> list[tuple[str, bool]]:
    """An icon's circles, lines and so on, each as a path and whether it is filled."""
    found = []
    for element in ElementTree.fromstring(f"<svg>{svg}</svg>"):
        builder = PathBuilder()
        builder.add_path_from_element(element)
        found += [(path, element.get("fill") == "currentColor") for path in builder.paths]
    return found
