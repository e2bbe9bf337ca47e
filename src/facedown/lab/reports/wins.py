"""A report's first sentences: who won, and whether that was fair."""

from collections.abc import Iterator
from typing import Final

from facedown.core.study import Finding
from facedown.core.text import listed
from facedown.lab.reports.words import capital, label_of, points
from facedown.lab.simulation import Figures
from facedown.lab.simulation.statistics import FEWEST_GAMES
from facedown.lab.simulation.tally import BOTS, PAYOFFS, SEATS

SLIGHT: Final = 0.08
"""Enough games show up any advantage. One under this part of a fair share is nothing to mend."""


def who_won(figures: Figures) -> Iterator[Finding]:
    setup, wins = figures.setup, figures.of(SEATS)
    if not wins:
        return
    if len(set(setup.bots)) > 1:
        yield from _between_bots(figures)
    elif len(wins) == 1:
        [(side, part)] = wins.items()
        yield Finding(f"{capital(label_of(figures, figures.measures[SEATS], side))} won {part} of the games.")
    elif setup.scenario is not None:
        yield _between_sides(figures)
    else:
        yield _between_seats(figures)


def _between_bots(figures: Figures) -> Iterator[Finding]:
    """Skill would pass for a seat's advantage, or hide it, so no seat is judged."""
    setup, wins = figures.setup, figures.of(SEATS)
    if not setup.rotate:
        for (seat, part), bot in zip(wins.items(), setup.bots, strict=True):
            yield Finding(f"{capital(seat)}, played by {bot}, won {part} of the games.")
        return
    place = "seat" if setup.scenario is None else "side"
    shares = listed(f"{name} won {part}" for name, part in figures.of(BOTS).items())
    yield Finding(f"Playing each {place} in turn, {shares}.")
    if payoffs := listed(f"{name} {payoff}" for name, payoff in figures.of(PAYOFFS).items()):
        yield Finding(f"The average payoff: {payoffs}.")
    yield Finding(f"{_shares(figures)} To see whether a {place} has an advantage, give them all one bot.")


def _between_sides(figures: Figures) -> Finding:
    """Sides need not be even, so an advantage is no alert."""
    best, *others = sorted(figures.of(SEATS, together=True).items(), key=lambda each: -each[1].value)
    if best[1].low > max(part.high for _, part in others):
        return Finding(f"The odds favour {best[0]}. {_shares(figures)}")
    return Finding(f"These games do not show which side is stronger. {_shares(figures)}")


def _between_seats(figures: Figures) -> Finding:
    wins, wide = figures.of(SEATS), figures.of(SEATS, together=True)
    fair = sum(part.value for part in wins.values()) / len(wins)
    if any(part.low > fair or part.high < fair for part in wide.values()):
        slight = max(abs(part.value - fair) for part in wins.values()) < fair * SLIGHT
        verdict = "The seat matters a little" if slight else "The seat matters"
        return Finding(f"{verdict}, as {fair:.0%} each would be fair. {_shares(figures)}", not slight)
    if figures.finished < FEWEST_GAMES:
        return Finding(f"These games are too few to show whether the seats are fair. {_shares(figures)}")
    furthest = max(max(part.high - fair, fair - part.low) for part in wide.values())
    return Finding(
        f"No seat shows an advantage, though one of up to {points(furthest)} could be hidden. "
        + _shares(figures)
    )


def _shares(figures: Figures) -> str:
    return capital(listed(f"{seat} won {part}" for seat, part in figures.of(SEATS).items())) + "."
