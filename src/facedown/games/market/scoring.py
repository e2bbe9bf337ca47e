"""Who has won, and what a bot plays for."""

from typing import Final, Literal

from facedown.core.messages import Result
from facedown.games.market.catalogue import Catalogue

# Alone, a win is worth 1. The top rank, and then more Hope, count for less and less.
TOP_RANK_BONUS: Final = 0.2
ALL_HOPE_BONUS: Final = 0.1


def with_company(hopes: list[int], target: int) -> Result:
    """Everyone on the highest score has an equal part in the win."""
    most = 0
    for hope in hopes:
        most = max(most, hope)
    winners = [role for role, hope in enumerate(hopes) if hope == most]
    share = 1.0 / float(len(winners))
    payoffs: dict[int, float] = {}
    scores: dict[int, int] = {}
    for role, hope in enumerate(hopes):
        payoffs[role] = share if hope == most else 0.0
        scores[role] = hope
    return Result("target_reached" if most >= target else "stalled", payoffs, tuple(winners), scores)


def rank(hope: int, catalogue: Catalogue) -> Literal["fell_short", "won", "top_rank"]:
    if hope < catalogue.target_alone:
        return "fell_short"
    return "top_rank" if hope >= catalogue.options.top_rank else "won"


def alone(hope: int, catalogue: Catalogue) -> Result:
    earned = rank(hope, catalogue)
    won = earned != "fell_short"
    payoff = 1.0 if won else 0.0
    if catalogue.options.target is None:
        payoff += TOP_RANK_BONUS if earned == "top_rank" else 0.0
        payoff += ALL_HOPE_BONUS * hope / max(catalogue.total_hope, 1)
    return Result(earned, {0: payoff}, (0,) if won else (), {0: hope})
