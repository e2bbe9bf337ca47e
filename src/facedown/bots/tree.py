"""What a search remembers about the decisions that it has passed through."""

from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from facedown.core.messages import Move, Role

TRUST: Final = 1.5
"""The head start of the policy's own move, in spreads of the payoff. It fades as visits add up."""


@final
@mypyc_attr(acyclic=True)
class Branch:
    def __init__(self, move: Move) -> None:
        self.move = move
        self.visits = 0.0
        self.total = 0.0

    def promise(self, usual: float, bonus: float) -> float:
        return (self.total + usual + bonus) / (self.visits + 1)


_NONE_YET: Final[list[Branch]] = []


@final
@mypyc_attr(acyclic=True)
class Node:
    """One decision as one role sees it. Most are met only once, so it starts with the policy's move alone."""

    def __init__(self, favourite: Move) -> None:
        self.favourite = Branch(favourite)
        self.others = _NONE_YET
        self.widened = False
        self.visits = 0.0
        self.total = 0.0

    def widen(self, moves: list[Move]) -> None:
        favourite = self.favourite.move
        if any(move is favourite for move in moves):  # As is usual, and quicker to see than equality.
            self.others = [Branch(move) for move in moves if move is not favourite]
        else:
            self.others = [Branch(move) for move in moves if move != favourite]
        self.widened = True

    def most_promising(self, spread: float) -> Branch:
        """Weighs what a move has paid against how little it has been tried, on the payoffs' `spread`."""
        chosen = self.favourite
        if not self.widened:
            return chosen
        usual = self.total / self.visits if self.visits else 0.0
        curiosity = spread * sqrt(self.visits + 1) / float(len(self.others) + 1)
        highest = chosen.promise(usual, curiosity + spread * TRUST)
        for branch in self.others:
            promise = branch.promise(usual, curiosity)
            if promise > highest:
                chosen, highest = branch, promise
        return chosen

    def record(self, branch: Branch, payoff: float) -> None:
        branch.visits += 1
        branch.total += payoff
        self.visits += 1
        self.total += payoff


@final
class Mind:
    """One role in a search: the decisions that it has met, and what the latest playout paid it."""

    def __init__(self, role: Role) -> None:
        self.role = role
        self.known: dict[object, Node] = {}
        self.payoff = 0.0


@final
@mypyc_attr(acyclic=True)
class Step:
    """One choice that a playout made in the tree, and those before it."""

    def __init__(self, mind: Mind, node: Node, branch: Branch, before: "Step | None") -> None:
        self.mind = mind
        self.node = node
        self.branch = branch
        self.before = before


@final
class Challenger:
    """A move that may be better than the policy's own, and its lead over that move in the same worlds."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.rounds = 0.0
        self.lead = 0.0
        self.squares = 0.0

    def record(self, lead: float) -> None:
        # Later rounds are better played, and so count for more.
        self.rounds += 1
        self.lead += self.rounds * lead
        self.squares += (self.rounds * lead) * (self.rounds * lead)

    def is_convincing(self) -> bool:
        """Its lead is about as much as luck alone tends to give, or more."""
        return self.lead > 0.9 * sqrt(self.squares)
