"""A finished game's `Result`. Its payoffs are what a bot plays for, and no part of the rules."""

from typing import Final

from facedown.core.messages import Result
from facedown.games.market import rules
from facedown.games.market.position import Position

# Alone, a win is worth 1. The top rank, and then more Hope, count for less and less.
TOP_RANK_BONUS: Final = 0.2
ALL_HOPE_BONUS: Final = 0.1


def with_company(game: Position) -> Result:
    winners = rules.winners(game)
    share = 1.0 / float(len(winners))
    payoffs: dict[int, float] = {}
    scores: dict[int, int] = {}
    most = game.hope(winners[0])
    for role, player in enumerate(game.players):
        payoffs[role] = share if player.hope == most else 0.0
        scores[role] = player.hope
    return Result("target_reached" if most >= game.target else "stalled", payoffs, tuple(winners), scores)


def alone(game: Position) -> Result:
    hope, rank = game.hope(0), rules.solo_rank(game)
    won = rank != "fell_short"
    payoff = 1.0 if won else 0.0
    if game.options.target is None:
        payoff += TOP_RANK_BONUS if rank == "top_rank" else 0.0
        payoff += ALL_HOPE_BONUS * hope / max(game.settings.total_hope, 1)
    return Result(rank, {0: payoff}, (0,) if won else (), {0: hope})
