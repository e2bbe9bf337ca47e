"""How a scenario's outcome moves when one thing about it is changed, for the first of its sides."""

from collections.abc import Iterator
from math import isinf
from typing import NamedTuple

from msgspec import structs

from facedown.core.intervals import RISK
from facedown.core.study import Estimate, Finding, Sweep
from facedown.core.text import counted, listed
from facedown.lab.reports.document import Row, Section
from facedown.lab.reports.words import label_of, points, signed, verdict
from facedown.lab.simulation import Figures, Setup
from facedown.lab.simulation.statistics import Difference
from facedown.lab.simulation.tally import ENDINGS, SEATS, UNFINISHED

MOST_TOLD = 3


class Swept(NamedTuple):
    """A sweep that has been played."""

    sweep: Sweep
    first: Figures
    """What each version is set against."""
    figures: dict[str, Figures]
    instead: str = ""
    """The label of `first`, if that is not the scenario as it stands."""


class _Version(NamedTuple):
    label: str
    figures: Figures
    wins: Estimate
    change: Difference | None
    """`None` for the scenario as it stands."""


def versions(setup: Setup, chosen: list[Sweep] | None = None) -> list[Setup]:
    """Those that have to be played besides the setup itself, for all its sweeps or the `chosen` ones."""
    every = [scenario for sweep in _sweeps(setup, chosen) for scenario in sweep.versions.values()]
    new = [each for place, each in enumerate(every) if each not in (setup.scenario, *every[:place])]
    return [structs.replace(setup, scenario=scenario) for scenario in new]


def played(first: Figures, others: list[Figures], chosen: list[Sweep] | None = None) -> Iterator[Swept]:
    for sweep in _sweeps(first.setup, chosen):
        figures = {
            label: next(each for each in (first, *others) if each.setup.scenario == scenario)
            for label, scenario in sweep.versions.items()
        }
        yield Swept(sweep, first, figures)


def outcomes(every: list[Swept]) -> Iterator[tuple[Finding, Section]]:
    compared = {figures for each in every for figures in each.figures.values() if figures is not each.first}
    for sweep, first, all_figures, instead in every:
        side = first.setup.seat_names()[0]
        who = label_of(first, first.measures[SEATS], side)
        found = []
        for label, figures in all_figures.items():
            change = None if figures is first else figures.against(first, SEATS, side, RISK / len(compared))
            if wins := figures.one(SEATS, side):
                found.append(
                    _Version(instead if instead and figures is first else label, figures, wins, change)
                )
        if any(version.change for version in found):
            yield _finding(sweep, who, found), _section(sweep, who, found, instead)


def _finding(sweep: Sweep, side: str, versions: list[_Version]) -> Finding:
    changes = [(version, version.change) for version in versions if version.change]
    real = sorted((each for each in changes if each[1].real), key=lambda each: each[1].value)
    if real:
        # Of many, the two extremes say the most.
        shown = real if len(real) <= MOST_TOLD else [real[0], real[-1]]
        moves = [
            f"{'rise' if change.value > 0 else 'fall'} to {each.wins} with “{each.label}”"
            for each, change in shown
        ]
        count = f"Of {counted(len(changes), 'change')} tried, {len(real)} showed a real difference."
        return Finding(f"{sweep.title}: wins for {side} {listed(moves)}. {count}")
    missed = max(change.detectable for _, change in changes)
    if isinf(missed):
        return Finding(f"{sweep.title}: too few games to tell.")
    return Finding(
        f"{sweep.title}: nothing tried moved the wins for {side} by more than noise. "
        f"This run could detect a change of {points(missed)}."
    )


def _section(sweep: Sweep, side: str, versions: list[_Version], instead: str) -> Section:
    setup = versions[0].figures.setup
    seen = {ending for version in versions for ending in version.figures.labels(ENDINGS)}
    # With several sides, the endings would only say again that somebody won.
    endings = [name for name in dict.fromkeys([*setup.study.endings, *sorted(seen)]) if name in seen]
    endings = endings if len(setup.bots) == 1 else []
    unfinished = any(version.figures.unfinished for version in versions)
    rows = []
    for label, figures, wins, change in versions:
        told = f"{signed(change, True)}, {verdict(change)}" if change else "" if instead else "as it stands"
        shares = [found for ending in endings if (found := figures.one(ENDINGS, ending))]
        cells = map(str, [wins, told, *shares, *[figures.one(UNFINISHED)] * unfinished])
        parts = tuple(each.value for each in shares)
        rows.append(Row(label, tuple(cells), wins.value, wins.low, wins.high, change is None, parts))
    names = tuple(map(setup.study.ending, endings))
    headings = ("", f"Wins for {side}", "Change in points", *names, *["Unfinished"] * unfinished)
    shown = "Endings" if names else f"Wins for {side}"
    marked = "what the others are set against" if instead else "the scenario as it stands"
    note = f"{shown}, on the same seeds. The arrow marks {marked}. {sweep.note}".strip()
    return Section(sweep.title, note, headings, rows, True, "stacks" if names else "bars", names)


def _sweeps(setup: Setup, chosen: list[Sweep] | None) -> list[Sweep]:
    if chosen is not None:
        return chosen
    return [] if setup.scenario is None else list(setup.study.sweeps(setup.scenario))
