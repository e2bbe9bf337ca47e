"""Answers a `Question` exactly: every chance outcome, each position once, and the best of any choice."""

from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from facedown.core import Chance, Game, Move, Policy, Refusal, Role
from facedown.core.questions import Does, Follows, Plays, Question
from facedown.odds.limits import MOVES, Budget, TooLarge
from facedown.odds.spread import Spread, fractions, mix
from facedown.odds.walker import RollKind, branches

_Game: TypeAlias = Game[Any, Any]
_Work: TypeAlias = Generator[tuple[Hashable, _Game], None, Spread]
"""Yields each position that must be solved before it can go on, with its key. A long game would
overflow Python's stack if these were calls."""


def solve(question: Question[Any], budget: Budget | None = None) -> dict[Hashable, Fraction]:
    """The chance of each outcome that can happen. Raises `TooLarge` past the limits."""
    return fractions(_Solver(question, budget or Budget()).run())


def choose(policy: Policy, game: _Game, role: Role, chance: Chance) -> Move:
    """A strategy's move. It is shown a position imagined from its role's view, so it cannot cheat."""
    if type(policy) is not Policy and game.roles() != [role]:
        game = game.from_view(game.view(frozenset({role})), chance)
    return policy.choose(game, role, chance)


@dataclass(frozen=True)
class _Again:
    """Stands for whatever comes of a position that play has come back to, until that is known."""

    key: Hashable


class _Solver:
    def __init__(self, question: Question[Any], budget: Budget) -> None:
        self.question = question
        self.budget = budget
        self.known: dict[Hashable, Spread] = {}
        self.open: set[Hashable] = set()
        self.loops = False

    def run(self) -> Spread:
        path: list[tuple[Hashable, _Work]] = [(None, self._over_chance(self.question.start))]
        while True:
            key, work = path[-1]
            try:
                next_key, game = next(work)
            except StopIteration as done:
                spread: Spread = done.value
                path.pop()
                if not path:
                    return spread
                self.open.remove(key)
                self.known[key] = self._unlooped(key, spread) if self.loops else spread
                self.budget.hold(len(self.known))
            else:
                if len(path) > MOVES:
                    raise TooLarge(f"{MOVES:,} moves in one game")
                self.open.add(next_key)
                path.append((next_key, self._decide(game)))

    def _decide(self, game: _Game) -> _Work:
        decision = self.question.decide(game)
        if isinstance(decision, Plays):
            return self._after(game, decision.role, decision.move)
        if isinstance(decision, Does):
            return self._step_on(game, decision.step)
        if isinstance(decision, Follows):
            return self._following(game, decision.role, decision.policy)
        return self._best(game, decision.role)

    def _after(self, game: _Game, role: Role, move: Move) -> _Work:
        return self._step_on(game, lambda copy, chance: copy.play(role, move, chance, None))

    def _step_on(self, game: _Game, change: Callable[[_Game, Chance], None]) -> _Work:
        def step(chance: Chance) -> _Game:
            copy = game.copy()
            change(copy, chance)
            return copy

        roll_kind = self.question.roll_kind
        return self._over_chance(step, None if roll_kind is None else partial(roll_kind, game))

    def _over_chance(self, step: Callable[[Chance], _Game], roll_kind: RollKind | None = None) -> _Work:
        question, known = self.question, self.known
        parts = []
        for game, ways, out_of in branches(step, self.budget, question.kind, roll_kind):
            if (outcome := question.outcome(game)) is not None:
                spread = {outcome: 1}
            elif (key := question.key(game)) in self.open:
                self.loops = True
                spread = {_Again(key): 1}
            else:
                if key not in known:
                    yield key, game
                spread = self._brought_up_to_date(key) if self.loops else known[key]
            parts.append((ways, out_of, spread))
        return mix(parts)

    def _following(self, game: _Game, role: Role, policy: Policy) -> _Work:
        picks = branches(lambda chance: choose(policy, game, role, chance), self.budget)
        parts = []
        for move, chance in fractions(mix((ways, out_of, {move: 1}) for move, ways, out_of in picks)).items():
            assert isinstance(move, Move)
            parts.append((chance.numerator, chance.denominator, (yield from self._after(game, role, move))))
        return mix(parts)

    def _best(self, game: _Game, role: Role) -> _Work:
        moves = game.moves(role)
        if len(moves) == 1:
            return (yield from self._after(game, role, moves[0]))
        if self._keeps_secrets(game, role):
            raise Refusal(
                "The best move cannot be worked out while something is hidden from whoever chooses: "
                "state a strategy for each player."
            )
        best: Spread = {}
        most: Fraction | int = 0
        most_out_of = 1
        for move in moves:
            spread = yield from self._after(game, role, move)
            if self.loops and any(isinstance(outcome, _Again) for outcome in spread):
                raise Refusal(
                    "The best move cannot be worked out in a game that can come back to a position: "
                    "state a strategy for each player."
                )
            worth = sum([self.question.worth(outcome, role) * weight for outcome, weight in spread.items()])
            out_of = sum(spread.values())
            if not best or worth * most_out_of > most * out_of:
                best, most, most_out_of = spread, worth, out_of
                if self.question.most_worth is not None and worth >= self.question.most_worth * out_of:
                    break
        return best

    def _keeps_secrets(self, game: _Game, role: Role) -> bool:
        """Whether what `role` sees agrees with some position other than the true one."""
        if game.roles() == [role]:
            return False
        view, truth = game.view(frozenset({role})), game.save()
        worlds = branches(lambda chance: game.from_view(view, chance).save(), self.budget)
        return view != truth and any(world != truth for world, _, _ in worlds)

    # A game that can come back to a position is a set of equations, solved here by substitution.

    def _unlooped(self, key: Hashable, spread: Spread) -> Spread:
        """Coming back only starts again, so the other outcomes share its chance among them."""
        others = {outcome: weight for outcome, weight in spread.items() if outcome != _Again(key)}
        if not others:
            raise Refusal("With those strategies the game can go on for ever.")
        return others

    def _brought_up_to_date(self, key: Hashable) -> Spread:
        known = self.known
        while solved := {each for each in known[key] if isinstance(each, _Again) and each.key in known}:
            self.budget.step()
            out_of = sum(known[key].values())
            known[key] = mix(
                (weight, out_of, known[outcome.key] if outcome in solved else {outcome: 1})
                for outcome, weight in known[key].items()
            )
        return known[key]
