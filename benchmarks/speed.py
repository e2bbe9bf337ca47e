"""The Market's rules and the search, against OpenSpiel's C++ `crazy_eights`. Run: python benchmarks/speed.py

Run it with the compiled build installed (`pip install .`). The plain figure comes from src/.

Random decisions are driven by the same Python loop on both sides, and a card dealt is no decision. Ours are
made both with `play`, which trusts a move that was just listed, and with `apply`, which checks it first.
Inside search we count every move played, against every action of the peer's C++ rollouts. All take turns, are
timed by the CPU that they use, and give the median of their ratios.
"""

import json
import math
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import peer
from report import at_least, report

from facedown.bots import Turn
from facedown.bots.lookahead import Lookahead
from facedown.core import SeededChance, chance
from facedown.games.market import box
from facedown.games.market.policies import ROLLOUT

TURNS = 51
SECONDS = 0.15


def random_decisions(checked: bool) -> float:
    """Driven from Python as the peer is: list the moves, pick one, play it."""
    options, cards, random = box.options(), SeededChance(1), Random(1).random
    decisions, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        decisions += random_game(options, cards, random, checked)
    return decisions / spent


def random_game(options, cards, random, checked) -> int:
    game, decisions = box.start(options, 2, cards), 0
    while waiting := game.waiting_on():
        role = waiting[0]
        moves = game.moves(role)
        if checked:
            game.apply(role, moves[int(random() * len(moves))], cards, None)
        else:
            game.play(role, moves[int(random() * len(moves))], cards, None)
        decisions += 1
    return decisions


def plays_in_search() -> float:
    """Over whole games of search against search, at the budget of `ROLLOUT`."""
    cards, whims = SeededChance(1), SeededChance(2)
    plays, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        game = box.start(box.options(), 2, cards)
        while waiting := game.waiting_on():
            role, moves = waiting[0], game.moves(waiting[0])
            move = moves[0]
            if len(moves) > 1:
                turn = Turn(box, game.view(frozenset({role})), role, moves, whims)
                search = Lookahead(turn.imagine, role, ROLLOUT, whims)
                move = search.choose(moves, ROLLOUT.iterations(game), math.inf)
                plays += search.plays
            game.play(role, move, cards, None)
    return plays / spent


def in_turns(ours, theirs) -> tuple[float, ...]:
    """The ratio, our rate and theirs. Short turns, so that a busy moment slows both sides alike."""
    pairs = [(ours(), theirs()) for _ in range(TURNS)]
    return median(one / other for one, other in pairs), *map(median, zip(*pairs, strict=True))


def decisions() -> list[tuple[float, ...]]:
    """With `play`, and with `apply`."""
    theirs = partial(peer.driven_from_python, SECONDS)
    return [in_turns(partial(random_decisions, checked), theirs) for checked in (False, True)]


def plain_decisions() -> list[list[float]]:
    source = {"PYTHONPATH": str(Path(__file__).parents[1] / "src")}
    command = [sys.executable, __file__, "--decisions"]
    return json.loads(subprocess.check_output(command, env=os.environ | source))


def main() -> None:
    if chance.__file__.endswith(".py"):
        sys.exit("This benchmark needs the compiled build: pip install .")
    search = in_turns(plays_in_search, lambda: peer.in_its_own_rollouts(5_000))
    (played, applied), (plain_played, plain_applied) = decisions(), plain_decisions()
    measures = [
        ("random decisions with play, compiled", 3, played),
        ("random decisions with play, plain", 1, plain_played),
        ("moves played in search", 0.8, search),
    ]
    report(
        "Speed",
        [at_least(f"{what} / peer", target, ratio) for what, target, (ratio, _, _) in measures],
        *(f"{what}: {ours:,.0f} a second, the peer {theirs:,.0f}" for what, _, (_, ours, theirs) in measures),
        f"With apply, over the peer: {applied[0]:.2f}x compiled, and {plain_applied[0]:.2f}x plain.",
        f"Medians of {TURNS} turns on one core, with two players and the house deck. The games differ. "
        "The peer's rollouts are random, where ours choose greedily, keep a tree and score each ending.",
    )


if __name__ == "__main__":
    print(json.dumps(decisions())) if sys.argv[1:] == ["--decisions"] else main()
