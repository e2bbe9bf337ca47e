"""The bot that looks ahead."""

import math

from facedown.bots.bot import Bot, Turn
from facedown.bots.lookahead import Lookahead
from facedown.core import Move, Policy

MOST_ITERATIONS = 10_000_000
MOST_SECONDS = 60


class SearchBot(Bot):
    """Thinks until `iterations` or `seconds` run out. Without `seconds` it is repeatable.

    Without `iterations` it takes as many as the game's policy asks for.
    """

    def __init__(self, rollout: Policy, iterations: int | None = None, seconds: float = math.inf) -> None:
        self.rollout = rollout
        self.iterations = iterations
        self.seconds = seconds

    def choose(self, turn: Turn) -> Move:
        if len(turn.moves) == 1:
            return turn.moves[0]
        iterations = self.iterations or self.rollout.iterations(turn.imagine())
        lookahead = Lookahead(turn.imagine, turn.role, self.rollout, turn.chance)
        return lookahead.choose(list(turn.moves), iterations, self.seconds)
