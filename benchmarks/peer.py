"""The yardstick for speed: OpenSpiel's C++ `crazy_eights`, which is another game than any of ours."""

import time
from random import Random

import pyspiel


def driven_from_python(seconds: float) -> float:
    """Random decisions a second. Its deals are all equally likely, so they are picked as its moves are."""
    game, random = pyspiel.load_game("crazy_eights"), Random(1).random
    decisions, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        decisions += _random_game(game, random)
    return decisions / spent


def _random_game(game, random) -> int:
    # A function for each game, because Python 3.11 optimises only code that it has called several times.
    state, decisions = game.new_initial_state(), 0
    while actions := state.legal_actions():
        decisions += not state.is_chance_node()
        state.apply_action(actions[int(random() * len(actions))])
    return decisions


def in_its_own_rollouts(rollouts: int) -> float:
    """Actions a second, deals included, inside the C++ random rollouts of its own MCTS."""
    game, random = pyspiel.load_game("crazy_eights"), Random(1).random
    dealt = game.new_initial_state()
    while dealt.is_chance_node():
        actions = dealt.legal_actions()
        dealt.apply_action(actions[int(random() * len(actions))])
    # The rollouts do not count their actions, so their mean length is measured from here.
    played = 0
    for _ in range(300):
        state = dealt.clone()
        while actions := state.legal_actions():
            state.apply_action(actions[int(random() * len(actions))])
            played += 1
    # One simulation, which evaluates the root and nothing else.
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(rollouts, 1), 2.0, 1, 100, False, 1, False)
    began = time.process_time()
    bot.mcts_search(dealt)
    return rollouts * played / 300 / (time.process_time() - began)
