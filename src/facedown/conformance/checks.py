"""The two runs that a game's author calls, and how they report a fault."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import product

from facedown.conformance.fault import Fault
from facedown.conformance.setups import Setup, setups
from facedown.conformance.trial import History, ThoroughTrial, Trial
from facedown.core import Box
from facedown.core.text import listed

_THOROUGH_MOVES = 300
_THOROUGH_SCRUTINY = 0.1
_SPARE_SEEDS = range(-5, 0)


def check(
    box: Box, *only: Setup, seeds: Iterable[int] = range(3), moves: int = 150, scrutiny: float = 1.0
) -> None:
    """Raises `Fault` unless the game conforms in each of its setups, or in `only` those given.

    Each seed is one game for each setup. Its first `moves` moves are checked, and a game that can end is
    then played out. Lower `scrutiny` to give just that share of the moves the slow checks.
    """
    for seed in seeds:
        for setup in only or setups(box):
            again = f"check(box, {setup!r}, seeds=[{seed}], moves={moves}, scrutiny={scrutiny})"
            with _reporting(box, moves, again) as history:
                Trial(box, setup, seed, history).run(moves, scrutiny)


def check_thoroughly(box: Box, *only: Setup, seeds: Iterable[int] = range(5)) -> None:
    """A longer `check`, with two more demands.

    `from_view` must not imagine what a move has ruled out, and some game must play each of `Box.moves`.
    While one has not been, play goes on for a few seeds more.
    """
    unplayed = set(box.moves)

    def play(setup: Setup, seed: int) -> None:
        with _reporting(box, _THOROUGH_MOVES, f"check_thoroughly(box, {setup!r}, seeds=[{seed}])") as history:
            ThoroughTrial(box, setup, seed, history, unplayed).run(_THOROUGH_MOVES, _THOROUGH_SCRUTINY)

    chosen = only or setups(box)
    for seed, setup in product(seeds, chosen):
        play(setup, seed)
    for seed, setup in product(_SPARE_SEEDS, chosen):
        if unplayed:
            play(setup, seed)
    if never := [kind.__name__ for kind in box.moves if kind in unplayed]:
        raise Fault(
            f"{box.title}: No game played {listed(never, 'or')}, of `Box.moves`. "
            "If a move is only rare, give more `seeds`, or a `Setup` that brings it on."
        )


@contextmanager
def _reporting(box: Box, moves: int, again: str) -> Iterator[History]:
    """Turns any error into a `Fault` that lists the last `moves` of the history."""
    history: History = []
    try:
        yield history
    except Exception as error:
        problem = error if isinstance(error, Fault) else f"The game raised {error!r}."
        played = "".join(f"\n  {role}: {move}" for role, move in history[-moves:]) or " none"
        raise Fault(f"{box.title}: {problem}\nMoves, by role:{played}\nRepeat it: {again}") from error
