"""A game as a tree in which chance is a player, found by rerunning a move with one more outcome."""

from collections import Counter
from typing import Any, Self

from facedown.adapters.numbered import NumberedGame
from facedown.core import Chance, Game, Move, Role
from facedown.core.replay import Replay, Stopped


class Node:
    """Never changes, so that copies of a state can share it.

    At a chance node, `game` is the position before `pending`, or `None` during the opening deal.
    """

    def __init__(
        self,
        numbered: NumberedGame,
        game: Game[Any, Any] | None = None,
        pending: tuple[Role, Move] | None = None,
        outcomes: tuple[Any, ...] = (),
    ) -> None:
        self.numbered, self.game, self.pending, self.outcomes = numbered, game, pending, outcomes
        self.branches: Counter[Any] = Counter()
        """What chance may give next, in order, with the weight of each."""
        if game is None or pending:
            try:
                self.game, self.pending, self.outcomes = self._run(Replay(outcomes)), None, ()
            except Stopped as stop:
                self.branches = Counter(stop.wanted.pile)

    def after_move(self, role: Role, move: Move) -> "Node":
        return Node(self.numbered, self.game, (role, move))

    def after_outcome(self, outcome: int) -> "Node":
        """`outcome` is a place among the `branches`."""
        return Node(self.numbered, self.game, self.pending, (*self.outcomes, list(self.branches)[outcome]))

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # A compiled game cannot be pickled, but its save can.
        return _restored, (self.numbered, self.game and self.game.save(), self.pending, self.outcomes)

    def _run(self, chance: Chance) -> Game[Any, Any]:
        if self.game is None or self.pending is None:
            return self.numbered.start(chance)
        game = self.game.copy()
        game.apply(*self.pending, chance)
        return game


def _restored(numbered: NumberedGame, save: Any, *rest: Any) -> Node:
    return Node(numbered, save and numbered.box.rules.load(save), *rest)
