"""Our `search` against OpenSpiel's C++ `MCTSBot`, through our adapter, with equal time for each move.

They play two-player games of The Market, where nothing is hidden, and change seats each game. The peer has
random rollouts and its solver. It reaches the rules through the adapter, which is Python, so it simulates far
less than it would on a native game: this compares the two as a user would run them, not the two algorithms.
"""

import argparse
import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import pyspiel
from report import at_least, report

from facedown.adapters import openspiel
from facedown.bots import Turn, make_bot
from facedown.core import SeededChance

GAME = "market"


def play(seed, seconds, exploration):
    """Our share of the win, then the seconds and the decisions of each side, ours first."""
    game, random = openspiel.load(GAME), Random(seed)
    numbered, ours = game.numbered, seed % 2
    search, chance = make_bot(f"search:{seconds}s", numbered.box), SeededChance(f"search {seed}")
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    peer = pyspiel.MCTSBot(
        game, rollouts, exploration, 10**9, 1000, True, seed, False, max_wall_clock_time=seconds
    )
    state, spent, decisions = game.new_initial_state(), [0.0, 0.0], [0, 0]
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            continue
        player, legal, began = state.current_player(), state.legal_actions(), time.perf_counter()
        if len(legal) == 1:
            state.apply_action(legal[0])
            continue
        if player == ours:
            view, moves = numbered.view(state.node.game, player), [numbered.move(each) for each in legal]
            action = numbered.number(search.choose(Turn(numbered.box, view, player, moves, chance)))
        else:
            # In OpenSpiel 2.0, `peer.step` crashes on any game written in Python, its own included.
            action = peer.mcts_search(state).best_child().action
        spent[player != ours] += time.perf_counter() - began
        decisions[player != ours] += 1
        state.apply_action(action)
    return state.returns()[ours], *spent, *decisions


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.1, help="for each move")
    parser.add_argument("--exploration", type=float, default=0.7, help="MCTSBot's uct_c")
    parser.add_argument("--workers", type=int, default=min(2, os.cpu_count() or 1))
    flags = parser.parse_args()
    with ProcessPoolExecutor(flags.workers) as pool:
        games = pool.map(
            partial(play, seconds=flags.seconds, exploration=flags.exploration), range(flags.games)
        )
        wins, our_time, its_time, our_moves, its_moves = map(sum, zip(*games, strict=True))
    report(
        "Search against OpenSpiel's MCTSBot",
        [at_least("games won by search, at equal time", 0.7, wins / flags.games, "{:.1%}")],
        f"{flags.games} two-player games of The Market, seats alternating. A move took search "
        f"{our_time / our_moves * 1000:.0f} ms and MCTSBot {its_time / its_moves * 1000:.0f} ms.",
        f"MCTSBot has uct_c {flags.exploration}, one random rollout a leaf, and its solver on. It reaches "
        "the rules through the adapter, which is Python, so it simulates far less than on a native game.",
    )


if __name__ == "__main__":
    main()
