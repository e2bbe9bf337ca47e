"""Odds during play. They are worked out from a view alone, so they cannot give away a secret."""

from fractions import Fraction
from typing import Any, Final

from msgspec import Struct

from facedown.core import Box, Names, Role, Sight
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
    at_table = box.part("questions", "at_table")
    if at_table is None:
        return []
    figures = []
    overall = Budget(SECONDS_FOR_ALL)
    for key, label, question, shows in at_table(Sight(box.rules, view, frozenset(roles), Names())):
        seconds = min(SECONDS_FOR_ONE, overall.seconds - overall.spent())
        if seconds <= 0:
            break
        try:
            answer = exact_answer(question, Budget(seconds))
        except TooLarge:
            continue
        known = {line.label: line.value for line in answer.outcomes + answer.totals}
        shown = shows or [line.label for line in answer.outcomes]
        figures.append(Figure(key, label, tuple((words, known.get(words, Fraction(0))) for words in shown)))
    return figures
