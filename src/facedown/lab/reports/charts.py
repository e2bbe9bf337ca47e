"""Draws a section as SVG that needs no script and no network. The page's styles recolour it for the dark.

The drawing library can end its process, so `page.py` runs this in one of its own.
"""

import sys
from itertools import accumulate
from math import isfinite
from typing import Any, Final

import altair as alt
import msgspec
import vl_convert

from facedown.lab.reports.document import INK, MARKED, PLAIN, Row, Section, drawn_rows, shade

WIDTH: Final = 320
LONGEST_LABEL: Final = 26


def draw(section: Section) -> str:
    rows = drawn_rows(section)
    values = [_datum(place, row) for place, row in enumerate(rows)]
    marks = _columns() if section.chart == "columns" else _bars(section)
    chart = alt.layer(*marks, data={"values": values}).properties(
        width=WIDTH,
        height=190 if section.chart == "columns" else alt.Step(24),
        autosize=alt.AutoSizeParams(type="fit-x", contains="padding"),
    )
    styled = chart.configure(font="Liberation Sans, Arial, sans-serif", aria=False, background="transparent")
    styled = styled.configure_view(stroke=None).configure_axis(
        labelFontSize=12, title=None, ticks=False, domain=False, labelPadding=6
    )
    return str(vl_convert.vegalite_to_svg(styled.to_dict(validate=False), allowed_base_urls=[]))


def _datum(place: int, row: Row) -> dict[str, object]:
    label = row.label if len(row.label) <= LONGEST_LABEL else f"{row.label[: LONGEST_LABEL - 1]}…"
    known = isfinite(row.low)
    edges = [0, *accumulate(row.parts)]
    return {
        # The number keeps the rows in order, and keeps apart two labels that were cut to the same.
        "label": f"{place:03} {'▸ ' * row.marked}{label}",
        "value": row.value,
        "low": row.low if known else row.value,
        "high": row.high if known else row.value,
        "colour": MARKED if row.marked else PLAIN,
        "start": edges[:-1],
        "end": edges[1:],
        "shade": [shade(place) for place in range(len(row.parts))],
    }


def _bars(section: Section) -> list[Any]:
    differences = section.chart == "differences"
    style = "~%" if section.rate else ",~f"
    axis = alt.Axis(format=style, tickCount=4, labelFlush=True, labelOverlap=True, labelSeparation=6)
    labels = alt.Axis(labelExpr="slice(datum.value, 4)", labelLimit=0)
    base = alt.Chart().encode(y=alt.Y("label:N", axis=labels))
    figure = base.encode(x=alt.X("value:Q", axis=axis), color=alt.Color("colour:N", scale=None))
    interval = base.mark_rule(color=INK, strokeWidth=1.5).encode(x="low:Q", x2="high:Q")
    if differences:
        zero = alt.Chart().mark_rule(color=INK, strokeDash=[3, 3]).encode(x=alt.datum(0))
        return [interval, figure.mark_circle(size=110, opacity=1), zero]
    if section.chart == "stacks":
        stacks = base.transform_flatten(["start", "end", "shade"]).mark_bar(height=16)
        spans = {"x": alt.X("start:Q", axis=axis, scale=alt.Scale(domain=[0, 1])), "x2": "end:Q"}
        return [stacks.encode(color=alt.Color("shade:N", scale=None), **spans), interval]
    return [figure.mark_bar(cornerRadiusEnd=3, height=16), interval]


def _columns() -> list[Any]:
    labels = alt.Axis(labelExpr="slice(datum.value, 4)", labelAngle=0, labelOverlap=True, labelSeparation=8)
    base = alt.Chart().encode(x=alt.X("label:O", axis=labels))
    share = alt.Y("value:Q", axis=alt.Axis(format="~%", tickCount=4))
    return [
        base.mark_bar(color=PLAIN, cornerRadiusEnd=2).encode(y=share),
        base.mark_rule(color=INK, strokeWidth=1.2).encode(y="low:Q", y2="high:Q"),
    ]


if __name__ == "__main__":
    sections = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=list[Section])
    sys.stdout.buffer.write(msgspec.json.encode([draw(section) for section in sections]))
