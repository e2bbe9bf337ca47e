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

from mypy_extensions import i64

from facedown.bots.luck import MODULUS, Luck
from facedown.bots.tree import Challenger, Mind, Node, Step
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
        self.horizon: i64 = policy.horizon()
        self.cards = Luck()
        self.whims = Luck()
        self.own = Mind(role)
        self.minds = [self.own]
        self.worst: float = inf
        self.best: float = -inf
        self.iterations = 0
        self.plays = 0

    def choose(self, moves: list[Move], iterations: int, seconds: float) -> Move:
        """Stops after the round in which either limit is reached."""
        began = perf_counter()
        world, sees_all = self.imagine(), self.policy.sees_all()
        favourite = self.policy.choose(world.copy() if sees_all else world, self.role, self.chance)
        challengers = [Challenger(move) for move in moves if move != favourite]
        stages = max(1, (len(challengers) - 1).bit_length())
        for stage in range(1, stages + 1):
            share = stage / stages
            while self.iterations < iterations * share and perf_counter() - began < seconds * share:
                self._play_round(world if sees_all else self.imagine(), favourite, challengers)
            challengers = sorted(challengers, key=lambda each: -each.lead)[: (len(challengers) + 1) // 2]
        return challengers[0].move if challengers and challengers[0].is_convincing() else favourite

    def _play_round(self, world: Game[Any, Any], favourite: Move, challengers: list[Challenger]) -> None:
        cards, whims = self.chance.roll(MODULUS - 1), self.chance.roll(MODULUS - 1)
        par = self._play_out(world.copy(), favourite, cards, whims)
        for challenger in challengers:
            challenger.record(self._play_out(world.copy(), challenger.move, cards, whims) - par)

    def _play_out(self, game: Game[Any, Any], first: Move, cards: int, whims: int) -> float:
        self.cards.state, self.whims.state = cards, whims
        game.play(self.role, first, self.cards, None)
        trail: Step | None = None
        growth = NEW_NODES
        plays: i64 = 1
        while plays < self.horizon and (role := _next_to_move(game)) != GM:
            if not growth:
                move = self.policy.choose(game, role, self.whims)
            elif len(moves := game.moves(role)) == 1:
                move = moves[0]
            else:
                mind = self._mind(role)
                node = self._node(game, mind, moves)
                growth -= 0 if node.widened else 1
                branch = node.most_promising(self.best - self.worst if self.best > self.worst else 1.0)
                trail = Step(mind, node, branch, trail)
                move = branch.move
            game.play(role, move, self.cards, None)
            plays += 1
        self.iterations += 1
        self.plays += plays
        self._score(game)
        while trail is not None:
            trail.node.record(trail.branch, trail.mind.payoff)
            trail = trail.before
        return self.own.payoff

    def _mind(self, role: Role) -> Mind:
        for mind in self.minds:  # There are few, so this is quicker than a dictionary.
            if mind.role == role:
                return mind
        self.minds.append(Mind(role))
        return self.minds[-1]

    def _node(self, game: Game[Any, Any], mind: Mind, moves: list[Move]) -> Node:
        key = self.policy.key(game, mind.role)
        node = mind.known.get(key)
        if node is None:
            node = Node(self.policy.choose(game, mind.role, self.whims))
            if len(mind.known) < MOST_NODES:
                mind.known[key] = node
        elif not node.widened:
            node.widen(moves)
        return node

    def _score(self, game: Game[Any, Any]) -> None:
        payoffs = self.policy.payoffs(game)
        if payoffs is None:
            payoffs = {mind.role: self.policy.evaluate(game, mind.role) or 0.0 for mind in self.minds}
        for mind in self.minds:
            mind.payoff = 0.0
        for role, payoff in payoffs.items():
            self.worst = min(self.worst, payoff)
            self.best = max(self.best, payoff)
            for mind in self.minds:
                if mind.role == role:
                    mind.payoff = payoff


def _next_to_move(game: Game[Any, Any]) -> Role:
    """`GM` if play has ended or waits on the game master alone, whose mind no search can know."""
    for role in game.waiting_on():
        if role != GM:
            return role
    return GM
