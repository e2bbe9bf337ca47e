"""Odds during play. They are worked out from a view alone, so they cannot give away a secret."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any, Final

from msgspec import Struct

from facedown.core import Box, Names, Role, Sight
from facedown.core.questions import Gauge
from facedown.odds.answers import exact_answer
from facedown.odds.limits import Budget, TooLarge

__all__ = ["Figure", "live_odds"]

SECONDS_FOR_ONE: Final = 0.25
SECONDS_FOR_ALL: Final = 0.75


class Figure(Struct, frozen=True):
    key: str
    label: str
    chances: tuple[tuple[str, Fraction], ...]
    """Words, and their exact chance."""


def live_odds(box: Box, view: Any, roles: frozenset[Role]) -> list[Figure]:
    """What the holder of `roles` might wonder just now, leaving out whatever takes too long."""
    figures = []
    overall = Budget(SECONDS_FOR_ALL)
    for gauge in gauges(box, Sight(box.rules, view, frozenset(roles), Names())):
        seconds = min(SECONDS_FOR_ONE, overall.seconds - overall.spent())
        if seconds <= 0:
            break
        with suppress(TooLarge):
            figures.append(_figure(gauge, Budget(seconds)))
    return figures


def odds_within(box: Box, view: Any, roles: frozenset[Role], seconds: float) -> list[Figure] | None:
    """All that `live_odds` gives, or nothing if that takes longer than `seconds`."""
    budget = Budget(seconds)
    try:
        return [_figure(gauge, budget) for gauge in gauges(box, Sight(box.rules, view, roles, Names()))]
    except TooLarge:
        return None


def gauges(box: Box, sight: Sight[Any, Any]) -> Iterator[Gauge]:
    at_table = box.part("questions", "at_table")
    return iter(at_table(sight) if at_table else ())


def _figure(gauge: Gauge, budget: Budget) -> Figure:
    key, label, question, shows = gauge
    answer = exact_answer(question, budget)
    known = {line.label: line.value for line in answer.outcomes + answer.totals}
    shown = shows or [line.label for line in answer.outcomes]
    return Figure(key, label, tuple((words, known.get(words, Fraction(0))) for words in shown))
