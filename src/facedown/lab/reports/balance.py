"""A balance report: what one setup's games came to."""

from collections.abc import Iterator, Sequence
from math import ceil

from facedown.core.study import Estimate, Finding, Measure
from facedown.core.text import counted, listed
from facedown.lab.reports import about, sweeps
from facedown.lab.reports.document import Report, Section
from facedown.lab.reports.players import together
from facedown.lab.reports.sweeps import Swept
from facedown.lab.reports.wins import who_won
from facedown.lab.reports.words import label_of, row_of, worth_showing
from facedown.lab.simulation import Experiment, Figures, Setup, Tally
from facedown.lab.simulation.statistics import share
from facedown.lab.simulation.tally import ENDINGS, SCORES, SEATS, UNFINISHED

MOST_COLUMNS = 30
MOST_WARNINGS = 5
LEGEND = "The 95% interval of each figure follows it in brackets."
METHOD = (
    "Intervals are worked out from whole games. Where a finding singles out one "
    "seat or card from many, it must hold with the intervals widened to allow for how many were looked at. "
    "Unfinished games are counted apart, and are in no other figure. The figures describe these bots: "
    "stronger players may find otherwise."
)


def balance_experiment(setup: Setup, *others: Setup) -> Experiment:
    """The setup itself, and each version of its scenario that the game's study would like to see.

    `others` are the same game for other numbers of players.
    """
    return Experiment((setup, *others, *sweeps.versions(setup)), observed=1 + len(others))


def balance_report(experiment: Experiment, tally: Tally, further: Sequence[Swept] = ()) -> Report:
    """Of an experiment that was not observed, it gives only what is counted for every game."""
    every = list(map(Figures, experiment.setups, tally.setups))
    observed = experiment.observed > 0
    if len({len(setup.bots) for setup in experiment.setups}) > 1:
        return together(tally.games, every, [_report(tally.games, each, observed, []) for each in every])
    swept = [*sweeps.played(every[0], every[1:]), *further] if observed else []
    latest = {each.sweep.title: each for each in swept}  # One that went further holds its first rows too.
    return _report(tally.games, every[0], observed, list(latest.values()))


def _report(games: int, figures: Figures, observed: bool, played: list[Swept]) -> Report:
    setup = figures.setup
    findings = list(_endings(figures))
    sections = [section for measure in worth_showing(figures) for section in _sections(figures, measure)]
    if observed and figures.finished:
        findings += setup.study.findings(figures)
        swept = list(sweeps.outcomes(played))
        findings += [finding for finding, _ in swept]
        sections[2:2] = [section for _, section in swept]  # Straight after the wins and the endings.
    # Who won, then what needs mending, then the rest.
    warnings = [Finding(warning, True) for warning in about.warnings(setup)[:MOST_WARNINGS]]
    findings = [*who_won(figures), *warnings, *sorted(findings, key=lambda finding: not finding.alert)]
    summary = about.one_line(games, setup)
    legend = f"{LEGEND} {figures.measures[SEATS].note}".strip()
    return Report(
        f"{setup.box.title}: balance", summary, findings, sections, about.describe(setup), legend, METHOD
    )


def _endings(figures: Figures) -> Iterator[Finding]:
    study = figures.setup.study
    endings = sorted(figures.of(ENDINGS).items(), key=lambda each: -each[1].value)
    if endings:
        told = listed(f"“{study.ending(name)}” in {part}" for name, part in endings)
        yield Finding(f"How games end{', whoever wins' if len(figures.setup.bots) > 1 else ''}: {told}.")
    if score := figures.one(SCORES):
        yield Finding(f"The final {figures.setup.options.say(study.score)} averages {score}.")
    if figures.unfinished:
        games = counted(figures.unfinished, "game")
        yield Finding(f"{games} reached the limit unfinished: {figures.one(UNFINISHED)}.", True)


def _sections(figures: Figures, measure: Measure) -> Iterator[Section]:
    found = figures.of(measure.key)
    if measure.shows == "spread":
        for label, mean in found.items():
            note = f"On average {mean}. {measure.note}".strip()
            rows = [row_of(name, part) for name, part in _columns(figures, measure.key, label)]
            headings = ("", "Share of games", "95% interval")
            yield Section(f"{measure.title} {label}".strip(), note, headings, rows, True, "columns")
    elif found:
        rows = [row_of(label_of(figures, measure, label), figure) for label, figure in found.items()]
        rows.sort(key=lambda row: -row.value if measure.ranked else 0)
        rate = measure.shows == "rate"
        yield Section(
            measure.title, measure.note, ("", "Share" if rate else "Average", "95% interval"), rows, rate
        )


def _columns(figures: Figures, measure: str, label: str) -> Iterator[tuple[str, Estimate]]:
    """Amounts are put together in bands when there are too many to draw."""
    histogram = figures.histogram(measure, label)
    least, most, games = min(histogram), max(histogram), sum(histogram.values())
    width = ceil((most - least + 1) / MOST_COLUMNS)
    for start in range(least, most + 1, width):
        count = sum(count for amount, count in histogram.items() if start <= amount < start + width)
        yield (
            (f"{start}–{start + width - 1}" if width > 1 else str(start)),
            share(count, games).estimate(True),
        )
