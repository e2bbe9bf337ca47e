"""What a game knows about playing itself well, for heuristic bots and for the rollouts of a search."""

from typing import Any

import msgspec
from mypy_extensions import mypyc_attr

from facedown.core.chance import Chance
from facedown.core.game import Game
from facedown.core.messages import Move, Role


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """Plays at random, unless a game's `policies` module overrides it.

    It is only ever shown positions imagined from a view, so it cannot cheat. Only a search asks for more
    than `choose`.
    """

    def choose(self, game: Game[Any, Any], role: Role, chance: Chance) -> Move:
        moves = game.moves(role)
        return moves[chance.roll(len(moves)) - 1]

    def iterations(self, game: Game[Any, Any]) -> int:
        """How many playouts a search makes for a decision, unless it is told otherwise."""
        return 1_000

    def horizon(self) -> int:
        """How many moves a rollout may take before it is stopped and evaluated."""
        return 400

    def payoffs(self, game: Game[Any, Any]) -> dict[Role, float] | None:
        """Those of the game's result, if it has one. Override it only to save making the rest of a result."""
        result = game.result()
        return None if result is None else result.payoffs

    def evaluate(self, game: Game[Any, Any], role: Role) -> float | None:
        """How well `role` stands in a position with no result, on the scale of the game's payoffs."""
        return None

    def sees_all(self) -> bool:
        """Whether the view of whoever is to move has no holes, so that one imagined position will do."""
        return False

    def key(self, game: Game[Any, Any], role: Role) -> object:
        """Something hashable that stands for what `role` knows. Equal keys must offer equal moves."""
        return msgspec.msgpack.encode(game.view(frozenset([role])))
