"""A sweep that reads 100% at every point says nothing, and nor does one that reads 0%. This looks further.

It plays ever harder or easier versions of the scenario, and tries the sweep again on the most even of them.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, TypeAlias

from msgspec import structs

from facedown.core.study import Sweep
from facedown.lab.reports import sweeps
from facedown.lab.reports.sweeps import Swept
from facedown.lab.simulation import Experiment, Figures, Setup, Tally
from facedown.lab.simulation.statistics import FEWEST_GAMES
from facedown.lab.simulation.tally import SEATS

ALL_BUT: Final = 0.01
"""Wins this near to 100% or 0% count as that."""
GAMES_FOR_A_STEP: Final = 200
MOST_GAMES_AGAIN: Final = 1_000

Play: TypeAlias = Callable[[Experiment, int], Tally]
"""Plays so many games of an experiment, or fewer if it is stopped."""


def look_further(experiment: Experiment, tally: Tally, play: Play) -> list[Swept]:
    """Takes a `balance_experiment` and its tally. Give what it returns to `balance_report`."""
    first, *others = map(Figures, experiment.setups, tally.setups)
    setup, end = first.setup, _end(first)
    if not experiment.observed or end is None or tally.games < FEWEST_GAMES:
        return []
    played = {each.sweep.title: each.figures for each in sweeps.played(first, others)}
    flat = {
        title for title, versions in played.items() if all(_end(each) == end for each in versions.values())
    }
    ladder = setup.study.further(setup.scenario, harder=end == 1) if flat else None
    if not ladder or not ladder.versions:
        return []
    steps = _climb(setup, ladder, 1 - end, min(tally.games, GAMES_FOR_A_STEP), play)
    if not steps:
        return []
    near = played.get(ladder.title, {"As it stands": first})
    note = f"As it is {'always' if end else 'never'} won, or nearly, these go further. {ladder.note}"
    from_easy_to_hard = near | steps if end else dict(reversed(steps.items())) | near
    found = [Swept(replace(ladder, note=note.strip()), first, from_easy_to_hard)]
    if open_steps := [label for label, figures in steps.items() if _end(figures) is None]:
        label = min(open_steps, key=lambda each: abs(_wins(steps[each]) - 0.5))
        games = min(tally.games, MOST_GAMES_AGAIN)
        found += _again(steps[label].setup, flat - {ladder.title}, label, games, play)
    return found


def _climb(setup: Setup, ladder: Sweep, far_end: int, games: int, play: Play) -> dict[str, Figures]:
    """Up to the first step at the far end, or at which most games are left unfinished."""
    setups = tuple(structs.replace(setup, scenario=scenario) for scenario in ladder.versions.values())
    steps = {}
    played = map(Figures, setups, play(Experiment(setups), games).setups)
    for label, figures in zip(ladder.versions, played, strict=False):
        if figures.unfinished > figures.finished:
            break
        steps[label] = figures
        if _end(figures) == far_end:
            break
    return steps


def _again(setup: Setup, titles: set[str], label: str, games: int, play: Play) -> list[Swept]:
    chosen = [sweep for sweep in setup.study.sweeps(setup.scenario) if sweep.title in titles]
    experiment = Experiment((setup, *sweeps.versions(setup, chosen)))
    tally = play(experiment, games) if chosen else Tally()
    if not tally.games:
        return []
    first, *others = map(Figures, experiment.setups, tally.setups)
    return [
        each._replace(sweep=replace(each.sweep, title=f"{each.sweep.title}, with “{label}”"), instead=label)
        for each in sweeps.played(first, others, chosen)
    ]


def _wins(figures: Figures) -> float:
    return figures.total(SEATS, figures.setup.seat_names()[0]) / figures.finished


def _end(figures: Figures) -> int | None:
    """1 if the first side all but always wins, and 0 if it all but never does."""
    if figures.finished and abs(_wins(figures) - 0.5) >= 0.5 - ALL_BUT:
        return round(_wins(figures))
    return None
