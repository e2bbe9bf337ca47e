"""Information-set Monte Carlo search, for any game.

Each round imagines one world that agrees with the view, and plays out the policy's own move and every
challenger in it with the same luck, so that moves are compared and not deals. The worse half of the
challengers is dropped again and again. Further on, each role chooses by what it alone knows, so nobody
answers a card that lies face down.
"""

from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Any, Final, final

from facedown.bots.luck import MODULUS, Luck
from facedown.bots.tree import Branch, Challenger, Node
from facedown.core.chance import Chance
from facedown.core.game import Game
from facedown.core.messages import GM, Move, Role
from facedown.core.policy import Policy

NEW_NODES: Final = 2
"""How many decisions each playout adds to the tree, before the policy takes over."""

MOST_NODES: Final = 200_000


@final
class Lookahead:
    """One decision's worth of thought."""

    def __init__(
        self, imagine: Callable[[], Game[Any, Any]], role: Role, policy: Policy, chance: Chance
    ) -> None:
        self.imagine = imagine
        self.role = role
        self.policy = policy
        self.chance = chance
        self.horizon = policy.horizon()
        self.cards = Luck()
        self.whims = Luck()
        self.known: dict[Role, dict[object, Node]] = {role: {}}
        self.worst: float = inf
        self.best: float = -inf
        self.iterations = 0
        self.plays = 0

    def choose(self, moves: list[Move], iterations: int, seconds: float) -> Move:
        """Stops after the round in which either limit is reached."""
        began = perf_counter()
        favourite = self.policy.choose(self.imagine(), self.role, self.chance)
        challengers = [Challenger(move) for move in moves if move != favourite]
        stages = max(1, (len(challengers) - 1).bit_length())
        for stage in range(1, stages + 1):
            share = stage / stages
            while self.iterations < iterations * share and perf_counter() - began < seconds * share:
                self._play_round(favourite, challengers)
            challengers = sorted(challengers, key=lambda each: -each.lead)[: (len(challengers) + 1) // 2]
        return challengers[0].move if challengers and challengers[0].is_convincing() else favourite

    def _play_round(self, favourite: Move, challengers: list[Challenger]) -> None:
        world = self.imagine()
        cards, whims = self.chance.roll(MODULUS - 1), self.chance.roll(MODULUS - 1)
        par = self._play_out(world.copy(), favourite, cards, whims)
        for challenger in challengers:
            challenger.record(self._play_out(world.copy(), challenger.move, cards, whims) - par)

    def _play_out(self, game: Game[Any, Any], first: Move, cards: int, whims: int) -> float:
        self.cards.state, self.whims.state = cards, whims
        game.play(self.role, first, self.cards, None)
        nodes: list[Node] = []
        branches: list[Branch] = []
        growth = NEW_NODES
        plays = 1
        while plays < self.horizon and (role := _next_to_move(game)) != GM:
            if not growth:
                move = self.policy.choose(game, role, self.whims)
            elif len(moves := game.moves(role)) == 1:
                move = moves[0]
            else:
                node = self._node(game, role, moves)
                growth -= 0 if node.widened else 1
                branch = node.most_promising(self.best - self.worst if self.best > self.worst else 1.0)
                nodes.append(node)
                branches.append(branch)
                move = branch.move
            game.play(role, move, self.cards, None)
            plays += 1
        self.iterations += 1
        self.plays += plays
        payoffs = self._payoffs(game)
        for step, node in enumerate(nodes):
            node.record(branches[step], payoffs.get(node.role, 0.0))
        return payoffs.get(self.role, 0.0)

    def _node(self, game: Game[Any, Any], role: Role, moves: list[Move]) -> Node:
        known = self.known.get(role)
        if known is None:
            known = self.known[role] = {}
        key = self.policy.key(game, role)
        node = known.get(key)
        if node is None:
            node = Node(role, self.policy.choose(game, role, self.whims))
            if len(known) < MOST_NODES:
                known[key] = node
        elif not node.widened:
            node.widen(moves)
        return node

    def _payoffs(self, game: Game[Any, Any]) -> dict[Role, float]:
        payoffs = self.policy.payoffs(game)
        if payoffs is None:
            payoffs = {role: self.policy.evaluate(game, role) or 0.0 for role in self.known}
        for payoff in payoffs.values():
            self.worst = min(self.worst, payoff)
            self.best = max(self.best, payoff)
        return payoffs


def _next_to_move(game: Game[Any, Any]) -> Role:
    """`GM` if play has ended or waits on the game master alone, whose mind no search can know."""
    for role in game.waiting_on():
        if role != GM:
            return role
    return GM
