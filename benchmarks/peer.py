"""The yardstick for speed: OpenSpiel's C++ `crazy_eights`, which is another game than any of ours."""

import time
from random import Random

import pyspiel


def driven_from_python(seconds: float) -> float:
    """Random decisions a second. Its deals are all equally likely, so they are picked as its moves are."""
    game, random = pyspiel.load_game("crazy_eights"), Random(1).random
    decisions, began = 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < seconds:
        state = game.new_initial_state()
        while actions := state.legal_actions():
            decisions += not state.is_chance_node()
            state.apply_action(actions[int(random() * len(actions))])
    return decisions / spent
