"""The Market's rules and the search, against OpenSpiel's C++ `crazy_eights`. Run: python benchmarks/speed.py

Run it with the compiled build installed (`pip install .`). The plain figure comes from src/.

Random decisions are driven by the same Python loop on both sides, and a card dealt is no decision. Inside
search we count every move played (`play`, which is `apply` without checking a move that was just listed),
against every action of the peer's C++ rollouts. All are timed in turns, and each ratio is a median.
"""

import json
import math
import os
import subprocess
import sys
import time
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


def random_decisions() -> float:
    """Driven from Python as the peer is: list the moves, pick one, play it."""
    options, cards, random = box.options(), SeededChance(1), Random(1).random
    decisions, began = 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < SECONDS:
        decisions += random_game(options, cards, random)
    return decisions / spent


def random_game(options, cards, random) -> int:
    game, decisions = box.start(options, 2, cards), 0
    while waiting := game.waiting_on():
        role = waiting[0]
        moves = game.moves(role)
        game.play(role, moves[int(random() * len(moves))], cards, None)
        decisions += 1
    return decisions


def plays_in_search() -> float:
    """Over whole games of search against search, at the budget of `ROLLOUT`."""
    cards, whims = SeededChance(1), SeededChance(2)
    plays, began = 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < SECONDS:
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


def decisions() -> tuple[float, ...]:
    return in_turns(random_decisions, lambda: peer.driven_from_python(SECONDS))


def plain_decisions() -> list[float]:
    source = {"PYTHONPATH": str(Path(__file__).parents[1] / "src")}
    command = [sys.executable, __file__, "--decisions"]
    return json.loads(subprocess.check_output(command, env=os.environ | source))


def main() -> None:
    if chance.__file__.endswith(".py"):
        sys.exit("This benchmark needs the compiled build: pip install .")
    search = in_turns(plays_in_search, lambda: peer.in_its_own_rollouts(5_000))
    measures = [
        ("random decisions, compiled", 3, decisions()),
        ("random decisions, plain", 1, plain_decisions()),
        ("moves played in search", 0.8, search),
    ]
    report(
        "Speed",
        [at_least(f"{what} / peer", target, ratio) for what, target, (ratio, _, _) in measures],
        *(f"{what}: {ours:,.0f} a second, the peer {theirs:,.0f}" for what, _, (_, ours, theirs) in measures),
        f"Medians of {TURNS} turns on one core, with two players and the house deck. The games differ. "
        "The peer's rollouts are random, where ours choose greedily, keep a tree and score each ending.",
    )


if __name__ == "__main__":
    print(json.dumps(decisions())) if sys.argv[1:] == ["--decisions"] else main()
