"""A quick way to choose a move, for heuristic bots and for the rollouts of a search."""

from typing import Any

from mypy_extensions import mypyc_attr

from facedown.core.chance import Chance
from facedown.core.game import Game
from facedown.core.messages import Move, Role


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """Plays at random, unless a game's `policies` module overrides it.

    It is only ever shown positions imagined from a view, so it cannot cheat.
    """

    def choose(self, game: Game[Any, Any], role: Role, chance: Chance) -> Move:
        moves = game.moves(role)
        return moves[chance.roll(len(moves)) - 1]
