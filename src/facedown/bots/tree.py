"""Information-set Monte Carlo search, for any game.

Each round imagines one world that agrees with the view and tries every candidate move in it, with the same
luck, so that moves are compared and not deals. The worse half of the candidates is dropped again and again.
Beyond the first move, each role picks by what it alone knows, so nobody answers a card that lies face down.
"""

from collections.abc import Callable
from math import sqrt
from time import perf_counter
from typing import Any, Final, final

from mypy_extensions import i64

from facedown.core.chance import Chance, T
from facedown.core.game import Game
from facedown.core.messages import GM, Move, Role
from facedown.core.policy import Policy

MODULUS: Final = 2**31 - 1


@final
class Luck(Chance):
    """Lehmer's generator, which costs nothing to set back, so that a world can be played again."""

    def __init__(self) -> None:
        self.state: i64 = 1

    def below(self, count: i64) -> i64:
        self.state = self.state * 48271 % MODULUS
        return self.state * count >> 31

    def draw(self, pile: list[T], stream: str = "") -> T:
        index = self.below(len(pile))
        card = pile[index]
        pile[index] = pile[-1]
        pile.pop()
        return card

    def roll(self, sides: int, stream: str = "") -> int:
        return int(self.below(sides)) + 1


@final
class Branch:
    """A move, and what it has paid the role that makes it."""

    def __init__(self, move: Move, role: Role, prior: float) -> None:
        self.move = move
        self.role = role
        self.prior = prior
        self.visits = 0.0
        self.total = 0.0

    def mean(self) -> float:
        return self.total / self.visits if self.visits else float("-inf")


@final
class Search:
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
        self.known: dict[object, list[Branch]] = {}
        self.worst = float("inf")
        self.best = float("-inf")
        self.iterations = 0
        self.plays = 0
        self.c = 1.0
        self.trust = 0.5
        self.margin = 0.0
        self.grow = 1

    def choose(self, moves: list[Move], iterations: int, seconds: float) -> Move:
        """Stops at whichever limit comes first."""
        began = perf_counter()
        favourite = self.policy.choose(self.imagine(), self.role, self.chance)
        # Sorting is stable, so a tie goes to the policy's own move.
        ordered = sorted(moves, key=lambda move: move != favourite)
        candidates = [Branch(move, self.role, 0.0) for move in ordered]
        stages = (len(moves) - 1).bit_length()
        for stage in range(1, stages + 1):
            share = stage / stages
            while self.iterations < iterations * share and perf_counter() - began < seconds * share:
                self._try_each(candidates)
            kept = sorted(
                candidates,
                key=lambda branch: (
                    -branch.mean()
                    - (self.margin / sqrt(branch.visits + 1) if branch.move == favourite else 0.0)
                ),
            )[: (len(candidates) + 1) // 2]
            candidates = [branch for branch in candidates if branch in kept]
        return candidates[0].move

    def _try_each(self, candidates: list[Branch]) -> None:
        world = self.imagine()
        cards, whims = self.chance.roll(MODULUS - 1), self.chance.roll(MODULUS - 1)
        for candidate in candidates:
            self.cards.state, self.whims.state = cards, whims
            self._play_out(world.copy(), candidate)

    def _play_out(self, game: Game[Any, Any], first: Branch) -> None:
        game.play(first.role, first.move, self.cards, None)
        path = [first]
        growth = self.grow
        plays = 1
        while plays < self.horizon:
            role = _next_to_move(game)
            if role == GM:
                break
            if growth:
                moves = game.moves(role)
                if len(moves) == 1:
                    move = moves[0]
                else:
                    key = (role, self.policy.key(game, role))
                    branches = self.known.get(key)
                    if branches is None:
                        branches = self.known[key] = self._branch_out(game, role, moves)
                        growth -= 1
                    path.append(self._most_promising(branches))
                    move = path[-1].move
            else:
                move = self.policy.choose(game, role, self.whims)
            game.play(role, move, self.cards, None)
            plays += 1
        self.iterations += 1
        self.plays += plays
        self._learn(game, path)

    def _branch_out(self, game: Game[Any, Any], role: Role, moves: list[Move]) -> list[Branch]:
        favourite = self.policy.choose(game, role, self.whims)
        even = (1 - self.trust) / len(moves)
        return [Branch(move, role, even + self.trust if move == favourite else even) for move in moves]

    def _most_promising(self, branches: list[Branch]) -> Branch:
        visits, total = 0.0, 0.0
        for branch in branches:
            visits += branch.visits
            total += branch.total
        usual = total / visits if visits else 0.0
        spread = self.best - self.worst if self.best > self.worst else 1.0
        curiosity = self.c * spread * sqrt(visits + 1)
        chosen, highest = branches[0], float("-inf")
        for branch in branches:
            promise = (branch.total + usual + curiosity * branch.prior) / (branch.visits + 1)
            if promise > highest:
                chosen, highest = branch, promise
        return chosen

    def _learn(self, game: Game[Any, Any], path: list[Branch]) -> None:
        result = game.result()
        payoffs: dict[Role, float] = {} if result is None else result.payoffs
        for branch in path:
            if result is None and branch.role not in payoffs:
                payoffs[branch.role] = self.policy.evaluate(game, branch.role) or 0.0
            payoff = payoffs.get(branch.role, 0.0)
            branch.visits += 1
            branch.total += payoff
            self.worst = min(self.worst, payoff)
            self.best = max(self.best, payoff)


def _next_to_move(game: Game[Any, Any]) -> Role:
    """`GM` if play has ended or waits on the game master alone, whose mind no search can know."""
    for role in game.waiting_on():
        if role != GM:
            return role
    return GM
