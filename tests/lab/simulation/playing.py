"""Shorthand for the tests of simulations and reports."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from facedown.cli import main
from facedown.games.market.cards import Card, Deck
from facedown.lab.simulation import Experiment, Figures, run

ROGUES = "tests.lab.simulation.rogues"


def tally_of(experiment, games, workers=1, tally=None):
    *_, last = run(experiment, games, workers, tally)
    return last


def figures_of(setup, games, workers=1, observed=0):
    return Figures(setup, tally_of(Experiment((setup,), observed), games, workers).setups[0])


def deck(*extra):
    """Nine cards, three of each kind, that always let somebody reach 10 Hope."""
    kinds = ("compost", "fiddleheads", "synth_light")
    costs = [(1, 1, 0), (0, 1, 1), (1, 0, 1)]
    cards = [
        Card(f"{size} {kind}", kind, hope, tuple(part * (1 + hope // 3) for part in cost))
        for size, hope in (("Small", 2), ("Fair", 2), ("Large", 3))
        for kind, cost in zip(kinds, costs, strict=True)
    ]
    return Deck("Test deck", (*cards, *extra))


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def facedown(*arguments):
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), io.StringIO()
    with (
        patch.object(sys, "argv", ["facedown", *map(str, arguments)]),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as end:
            return Outcome(end.code or 0, out.buffer.getvalue().decode(), err.getvalue())
