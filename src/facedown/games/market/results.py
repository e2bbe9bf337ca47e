"""A finished game's `Result`. Its payoffs are what a bot plays for, and no part of the rules."""

from typing import Final

from facedown.core.messages import Result, Role
from facedown.games.market import rules
from facedown.games.market.position import Position

# Alone, a win is worth 1. The top rank, and then more Hope, count for less and less.
TOP_RANK_BONUS: Final = 0.2
ALL_HOPE_BONUS: Final = 0.1

# The usual ending, made once: for each number of players, and each winner.
_SOLE_WINS: Final = [
    [{role: float(role == winner) for role in range(players)} for winner in range(players)]
    for players in range(5)
]


def result(game: Position) -> Result:
    scores = {role: game.hope(role) for role in range(len(game.players))}
    if game.solo:
        rank = rules.solo_rank(game)
        return Result(rank, payoffs(game), () if rank == "fell_short" else (0,), scores)
    winners = rules.winners(game)
    ending = "target_reached" if game.hope(winners[0]) >= game.target else "stalled"
    return Result(ending, payoffs(game).copy(), tuple(winners), scores)


def payoffs(game: Position) -> dict[Role, float]:
    """Callers must not change them."""
    if game.solo:
        return {0: _payoff_alone(game)}
    winners = rules.winners(game)
    if len(winners) == 1:
        return _SOLE_WINS[len(game.players)][winners[0]]
    return {role: 1 / len(winners) if role in winners else 0.0 for role in range(len(game.players))}


def _payoff_alone(game: Position) -> float:
    rank = rules.solo_rank(game)
    payoff = 0.0 if rank == "fell_short" else 1.0
    if game.options.target is None:
        payoff += TOP_RANK_BONUS if rank == "top_rank" else 0.0
        payoff += ALL_HOPE_BONUS * game.hope(0) / max(game.settings.total_hope, 1)
    return payoff
