"""A report as one HTML file that opens offline."""

import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import version
from importlib.resources import files

import msgspec
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from facedown.lab.reports.document import INK, Report, Section, drawn_rows, shade
from facedown.lab.reports.words import asides

WAY_BACK = "<!--way back-->"
"""Where a server may put a link."""


def render(report: Report, title: str = "") -> str:
    source = files(__package__).joinpath("report.html").read_text("utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(source)
    return template.render(
        report=report,
        version=version("facedown"),
        title=title,
        way_back=Markup(WAY_BACK),
        charts=_charts([section for each in (report, *report.parts) for section in each.sections]),
        drawn_rows=drawn_rows,
        shade=shade,
        asides=asides,
        ink=INK,
    )


def _charts(sections: list[Section]) -> Iterator[Markup] | None:
    """In their order. None at all if the library cannot run, as under a limit on address space."""
    command = (sys.executable, "-P", "-m", "facedown.lab.reports.charts")
    wanted = msgspec.msgpack.encode(sections)
    # Under Wine, a pipe for the errors never closes.
    drawn = subprocess.run(command, input=wanted, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    return None if drawn.returncode else map(Markup, msgspec.json.decode(drawn.stdout))
