"""A report as one HTML file that opens offline."""

from importlib.metadata import version
from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from facedown.lab.reports.document import Report
from facedown.lab.reports.words import asides


def render(report: Report) -> str:
    from facedown.lab.reports import charts

    source = files(__package__).joinpath("report.html").read_text("utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(source)
    return template.render(
        report=report,
        version=version("facedown"),
        draw=lambda section: Markup(charts.draw(section)),
        drawn_rows=charts.drawn_rows,
        shade=charts.shade,
        asides=asides,
        ink=charts.INK,
    )
