"""The bot that looks ahead."""

import math

from facedown.bots.bot import Bot, Turn
from facedown.bots.tree import Search
from facedown.core import Move, Policy

DEFAULT_ITERATIONS = 1_000
MOST_ITERATIONS = 10_000_000
MOST_SECONDS = 60


class SearchBot(Bot):
    """Thinks until `iterations` or `seconds` run out. Without `seconds` it is repeatable."""

    def __init__(self, rollout: Policy, iterations: int = MOST_ITERATIONS, seconds: float = math.inf) -> None:
        self.rollout = rollout
        self.iterations = iterations
        self.seconds = seconds

    def choose(self, turn: Turn) -> Move:
        if len(turn.moves) == 1:
            return turn.moves[0]
        search = Search(turn.imagine, turn.role, self.rollout, turn.chance)
        return search.choose(list(turn.moves), self.iterations, self.seconds)
