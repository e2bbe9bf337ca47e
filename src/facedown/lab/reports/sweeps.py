"""How a scenario's outcome moves when one thing about it is changed."""

from collections.abc import Iterator

from facedown.core import Data
from facedown.core.study import Finding, Sweep
from facedown.lab.reports.document import Row, Section
from facedown.lab.reports.words import signed, size
from facedown.lab.simulation import Figures, Setup
from facedown.lab.simulation.statistics import RISK
from facedown.lab.simulation.tally import ENDINGS, SEATS, UNFINISHED


def scenarios(setup: Setup) -> list[Data]:
    """Those that have to be played besides the setup's own."""
    found: list[Data] = []
    for sweep in _sweeps(setup):
        found += [each for each in sweep.versions.values() if each != setup.scenario and each not in found]
    return found


def outcomes(first: Figures, others: list[Figures]) -> Iterator[tuple[Finding, Section]]:
    """Told from the first side's point of view."""
    side = first.setup.seat_names()[0]
    risk = RISK / max(len(others), 1)
    endings = sorted({ending for figures in (first, *others) for ending in figures.labels(ENDINGS)})
    # With sides, the endings only say again who won.
    endings = endings if len(first.setup.bots) == 1 else []
    for sweep in _sweeps(first.setup):
        rows: list[Row] = []
        real: list[str] = []
        missed = 0.0
        for label, scenario in sweep.versions.items():
            figures = next(each for each in (first, *others) if each.setup.scenario == scenario)
            wins, change = figures.one(SEATS, side), figures.against(first, SEATS, side, risk)
            if wins is None or change is None:
                continue
            as_it_is = figures is first
            verdict = (
                "as it stands"
                if as_it_is
                else f"{signed(change, True)}, {'real' if change.real else 'noise'}"
            )
            cells = [str(wins), verdict, *(str(figures.one(ENDINGS, ending)) for ending in endings)]
            cells += [str(figures.one(UNFINISHED))] * any(each.unfinished for each in (first, *others))
            rows.append(Row(label, tuple(cells), wins.value, wins.low, wins.high, as_it_is))
            if not as_it_is:
                real += [f"{label}, {wins}"] * change.real
                missed = max(missed, change.detectable)
        if rows:
            names = [first.setup.study.ending(ending) for ending in endings]
            headings = ("", f"Wins for {side}", "Change in points", *names, "Unfinished")[
                : len(rows[0].cells) + 1
            ]
            note = f"Wins for {side}, on the same seeds. {sweep.note}".strip()
            yield _finding(sweep, side, real, missed), Section(sweep.title, note, headings, rows, True)


def _finding(sweep: Sweep, side: str, real: list[str], missed: float) -> Finding:
    if real:
        shown = real if len(real) <= 4 else [*real[:2], *real[-2:]]
        return Finding(f"{sweep.title}: a real change in wins for {side}. {'; '.join(shown)}.")
    if missed == float("inf"):
        return Finding(f"{sweep.title}: too few games to tell.")
    return Finding(
        f"{sweep.title}: no change in wins for {side}, where {size(missed, True)} would have shown."
    )


def _sweeps(setup: Setup) -> list[Sweep]:
    return [] if setup.scenario is None else list(setup.study.sweeps(setup.scenario))
