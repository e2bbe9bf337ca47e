"""One report for several numbers of players, made from the report on each."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from msgspec import structs

from facedown.core.study import Finding
from facedown.core.text import listed
from facedown.lab.reports import about
from facedown.lab.reports.document import Report, Row, Section
from facedown.lab.reports.wins import who_won
from facedown.lab.reports.words import capital, row_of
from facedown.lab.simulation import Figures
from facedown.lab.simulation.tally import SEATS

_GUIDE: Final = "The line through each dot or bar is its 95% interval."


def together(games: int, figures: list[Figures], reports: list[Report]) -> Report:
    """It leads with who won and what needs mending. The rest is in its parts."""
    counts = [len(each.setup.bots) for each in figures]
    wins = [_for([len(each.setup.bots)], finding) for each in figures for finding in who_won(each)]
    alerts: dict[Finding, list[int]] = defaultdict(list)
    for count, each, report in zip(counts, figures, reports, strict=True):
        told = list(who_won(each))
        for finding in report.findings:
            if finding.alert and finding not in told:
                alerts[finding].append(count)
    return structs.replace(
        reports[-1],
        summary=about.one_line(games, *(each.setup for each in figures), paired=False),
        findings=[*wins, *(_for(where, finding) for finding, where in alerts.items())],
        sections=[*_fairness(figures), *_side_by_side(figures)],
        guide=_GUIDE,
        parts=[
            structs.replace(report, title=_company([count]))
            for count, report in zip(counts, reports, strict=True)
        ],
    )


def _for(counts: list[int], finding: Finding) -> Finding:
    return Finding(f"{_company(counts)}: {finding.sentence}", finding.alert)


def _company(counts: list[int]) -> str:
    others = listed(str(count) for count in counts if count > 1)
    return capital(listed([*["alone"] * (1 in counts), *[f"with {others} players"] * bool(others)]))


def _fairness(figures: list[Figures]) -> Iterator[Section]:
    rows = []
    for each in figures:
        count = len(each.setup.bots)
        for seat, wins in each.of(SEATS).items() if count > 1 else ():
            lead, low, high = (number - 1 / count for number in wins[:3])
            cells = (str(wins), f"{100 * lead:+z.1f}".replace("-", "−"))
            rows.append(Row(f"{seat} of {count}", cells, lead, low, high))
    if rows:
        note = "A dot to the right of the dashed line wins more than its share."
        headings = ("", "Wins", "Points over a fair share")
        yield Section("Wins by seat, beside a fair share", note, headings, rows, True, "differences")


def _side_by_side(figures: list[Figures]) -> Iterator[Section]:
    """The game's own measures that are one number, such as its length."""
    for measure in figures[0].setup.study.measures:
        found = [(_company([len(each.setup.bots)]), each.one(measure.key)) for each in figures]
        if rows := [row_of(label, figure) for label, figure in found if figure]:
            rate = measure.shows == "rate"
            headings = ("", "Share" if rate else "Average", "95% interval")
            yield Section(measure.title, measure.note, headings, rows, rate)
