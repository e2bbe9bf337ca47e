"""A balance report: what one setup's games came to."""

from collections.abc import Iterator
from math import ceil

from msgspec import structs

from facedown.core.study import Estimate, Finding, Measure
from facedown.core.text import counted, listed
from facedown.lab.reports import about, sweeps
from facedown.lab.reports.document import Report, Row, Section
from facedown.lab.reports.words import capital, label_of, points, worth_showing
from facedown.lab.simulation import Experiment, Figures, Setup, Tally
from facedown.lab.simulation.statistics import share
from facedown.lab.simulation.tally import BOTS, ENDINGS, PAYOFFS, SCORES, SEATS, UNFINISHED

MOST_COLUMNS = 30
MOST_WARNINGS = 5
LEGEND = "The 95% interval of each figure follows it in brackets."
METHOD = (
    "Intervals are worked out from whole games. Where a finding singles out one "
    "seat or card from many, it must hold with the intervals widened to allow for how many were looked at. "
    "Unfinished games are counted apart, and are in no other figure. The figures describe these bots: "
    "stronger players may find otherwise."
)


def balance_experiment(setup: Setup) -> Experiment:
    """The setup itself, and each version of its scenario that the game's study would like to see."""
    versions = [structs.replace(setup, scenario=scenario) for scenario in sweeps.scenarios(setup)]
    return Experiment((setup, *versions), observed=1)


def balance_report(experiment: Experiment, tally: Tally) -> Report:
    """Of an experiment that was not observed, it gives only what is counted for every game."""
    figures, *versions = map(Figures, experiment.setups, tally.setups)
    setup = figures.setup
    findings = [*_wins(figures), *_bots(figures), *_endings(figures)]
    sections = [section for measure in worth_showing(figures) for section in _sections(figures, measure)]
    if experiment.observed and figures.finished:
        findings += setup.study.findings(figures)
        findings += [Finding(warning, True) for warning in about.warnings(setup)[:MOST_WARNINGS]]
        swept = list(sweeps.outcomes(figures, versions))
        findings += [finding for finding, _ in swept]
        sections[2:2] = [section for _, section in swept]  # Straight after the wins and the endings.
    summary = about.one_line(setup, tally.games)
    return Report(
        f"{setup.box.title}: balance", summary, findings, sections, about.describe(setup), LEGEND, METHOD
    )


def _wins(figures: Figures) -> Iterator[Finding]:
    wins = figures.of(SEATS)
    setup = figures.setup
    if len(set(setup.bots)) > 1 and not setup.rotate:
        # Here a seat's luck and its bot's skill cannot be told apart.
        for (seat, part), bot in zip(wins.items(), setup.bots, strict=False):
            yield Finding(f"{capital(seat)}, played by {bot}, won {part} of the games.")
    elif setup.scenario is not None or len(wins) == 1:
        for seat, part in wins.items():
            yield Finding(
                f"{capital(label_of(figures, figures.measures[SEATS], seat))} won {part} of the games."
            )
    elif wins:
        fair = sum(part.value for part in wins.values()) / len(wins)
        wide = figures.of(SEATS, together=True)
        ahead = [f"{seat} wins {wins[seat]}" for seat, part in wide.items() if part.low > fair]
        behind = [f"{seat} wins only {wins[seat]}" for seat, part in wide.items() if part.high < fair]
        furthest = max(max(part.high - fair, fair - part.low) for part in wide.values())
        if ahead or behind:
            # Enough games show up any advantage, however little it matters.
            slight = max(abs(part.value - fair) for part in wins.values()) < fair * 0.08
            verdict = "The seat matters a little" if slight else "The seat matters"
            yield Finding(f"{verdict}: {listed(ahead + behind)}, where {fair:.0%} would be fair.", not slight)
        else:
            each = listed(f"{seat} wins {part}" for seat, part in wins.items())
            yield Finding(f"No seat shows an advantage, and any is under {points(furthest)}: {each}.")


def _bots(figures: Figures) -> Iterator[Finding]:
    if len(set(figures.setup.bots)) > 1 and figures.setup.rotate and figures.finished:
        shares = [f"{name} won {part}" for name, part in figures.of(BOTS).items()]
        yield Finding(f"Taking turns in each seat, {listed(shares)}.")
        if payoffs := [f"{name} {payoff}" for name, payoff in figures.of(PAYOFFS).items()]:
            yield Finding(f"The average payoff: {listed(payoffs)}.")


def _endings(figures: Figures) -> Iterator[Finding]:
    study = figures.setup.study
    endings = sorted(figures.of(ENDINGS).items(), key=lambda each: -each[1].value)
    if endings:
        told = listed(f"“{study.ending(name)}” in {part}" for name, part in endings)
        yield Finding(f"How games end: {told}.")
    if score := figures.one(SCORES):
        yield Finding(f"The final {study.score} averages {score}.")
    if figures.unfinished:
        games = counted(figures.unfinished, "game")
        yield Finding(f"{games} reached the limit unfinished: {figures.one(UNFINISHED)}.", True)


def _sections(figures: Figures, measure: Measure) -> Iterator[Section]:
    found = figures.of(measure.key)
    if measure.shows == "spread":
        for label, mean in found.items():
            note = f"On average {mean}. {measure.note}".strip()
            rows = [_row(name, part) for name, part in _columns(figures, measure.key, label)]
            headings = ("", "Share of games", "95% interval")
            yield Section(f"{measure.title} {label}".strip(), note, headings, rows, True, "columns")
    elif found:
        rows = [_row(label_of(figures, measure, label), figure) for label, figure in found.items()]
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


def _row(label: str, figure: Estimate) -> Row:
    cells = (figure.show(figure.value), f"{figure.show(figure.low)} to {figure.show(figure.high)}")
    return Row(label, cells, figure.value, figure.low, figure.high)
