"""The Market's rules and the search, against OpenSpiel's C++ `crazy_eights`. Run: python benchmarks/speed.py

Run it with the compiled build installed (`pip install .`). The plain figure comes from src/.

Random decisions are driven by the same Python loop on both sides, and a card dealt is no decision. Inside
search we count every move played (`play`, which is `apply` without checking a move that was just listed),
against every action of the peer's C++ rollouts. All are timed in turns, and each ratio is a median.
"""

import math
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

import peer
from report import Row, at_least, report

from facedown.bots import Turn
from facedown.bots.lookahead import Lookahead
from facedown.core import Policy, SeededChance, chance
from facedown.games.market import box
from facedown.games.market.policies import ROLLOUT

REPEATS = 7
SECONDS = 0.7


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


def plain_decisions() -> float:
    source = {"PYTHONPATH": str(Path(__file__).parents[1] / "src")}
    command = [sys.executable, __file__, "--decisions"]
    return float(subprocess.check_output(command, env=os.environ | source))


def plays_in_search(policy: Policy) -> float:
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
                search = Lookahead(turn.imagine, role, policy, whims)
                move = search.choose(moves, ROLLOUT.iterations(game), math.inf)
                plays += search.plays
            game.play(role, move, cards, None)
    return plays / spent


def main() -> None:
    compiled = not chance.__file__.endswith(".py")
    measures = {
        "peer, driven from Python": lambda: peer.driven_from_python(SECONDS),
        "compiled": random_decisions,
        "plain": plain_decisions,
        "peer, in its own rollouts": lambda: peer.in_its_own_rollouts(20_000),
        "search": lambda: plays_in_search(ROLLOUT),
        "search with random rollouts": lambda: plays_in_search(Policy()),
    }
    # In turns, so that a busy moment slows both sides of a ratio.
    runs = [{name: measure() for name, measure in measures.items()} for _ in range(REPEATS)]

    def ratio(what: str, target: float, ours: str, theirs: str) -> Row:
        if ours != "plain" and not compiled:
            return Row(what, f"at least {target:.2f}x", "this build is not compiled", False)
        return at_least(what, target, median(run[ours] / run[theirs] for run in runs))

    rows = [
        ratio("random decisions, compiled / peer", 3, "compiled", "peer, driven from Python"),
        ratio("random decisions, plain / peer", 1, "plain", "peer, driven from Python"),
        ratio("moves played in search / peer's rollouts", 0.8, "search", "peer, in its own rollouts"),
    ]
    rates = [f"{name}: {median(run[name] for run in runs):,.0f} a second" for name in measures]
    method = (
        f"Medians of {REPEATS} runs on one core, with two players and the house deck. The games differ. "
        "The peer's rollouts are random, where ours choose greedily, keep a tree and score each ending."
    )
    report("Speed", rows, *rates, method)


if __name__ == "__main__":
    print(random_decisions()) if sys.argv[1:] == ["--decisions"] else main()
