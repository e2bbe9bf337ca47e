"""A question's answer in its own words: exact, or estimated from a sample."""

from collections import Counter
from collections.abc import Hashable, Mapping
from contextlib import suppress
from fractions import Fraction
from math import sqrt
from typing import Any, Final

from msgspec import Struct

from facedown.core import Chance, SeededChance
from facedown.core.intervals import around_average, student, wilson
from facedown.core.questions import Best, Does, Follows, Plays, Question
from facedown.odds.limits import MOVES, Budget, TooLarge
from facedown.odds.solver import choose, solve

SAMPLES: Final = 20_000
_FEWEST_SAMPLES: Final = 30


class Line(Struct, frozen=True):
    name: str
    label: str
    value: Fraction
    interval: tuple[float, float] | None = None
    """The 95% interval of an estimate. An exact value has none."""


class Answer(Struct, frozen=True):
    outcomes: tuple[Line, ...]
    """One of these happens, so they sum to 1."""
    totals: tuple[Line, ...]
    averages: tuple[Line, ...]
    notes: tuple[str, ...]
    samples: int | None = None
    opening: str = ""


def exact_answer(question: Question[Any], budget: Budget) -> Answer:
    return _summarise(question, solve(question, budget), None, question.assumes)


def estimated_answer(
    question: Question[Any], budget: Budget, samples: int = SAMPLES, seed: int = 0
) -> Answer:
    """Plays the question out `samples` times, or as often as the budget allows."""
    chance = SeededChance(seed)
    seen: Counter[Hashable] = Counter()
    stood_in = False
    for played in range(samples):
        try:
            outcome, chose = _play_out(question, chance, budget)
        except TooLarge:
            # Leaving out a game because it is endless would bias the sample. Stopping the clock does not.
            if played < _FEWEST_SAMPLES or budget.spent() <= budget.seconds:
                raise
            break
        seen[outcome] += 1
        stood_in |= chose
    caveat = (
        f"A sample cannot find the best moves, so the {question.stand_in[0]} strategy chose them. "
        "Best play does at least as well, and may do far better."
    )
    shares = {outcome: Fraction(times, seen.total()) for outcome, times in seen.items()}
    return _summarise(question, shares, seen.total(), question.assumes, caveat if stood_in else "")


def _play_out(question: Question[Any], chance: Chance, budget: Budget) -> tuple[Hashable, bool]:
    """One outcome, and whether a strategy stood in for the best choice."""
    game = question.start(chance)
    stood_in = False
    for _ in range(MOVES):
        budget.step()
        if (outcome := question.outcome(game)) is not None:
            return outcome, stood_in
        match question.decide(game):
            case Does(step):
                step(game, chance)
                continue
            case Plays(role, move):
                pass
            case Follows(role, policy):
                move = choose(policy, game, role, chance)
            case Best(role):
                stood_in = stood_in or len(game.moves(role)) > 1
                move = choose(question.stand_in[1], game, role, chance)
        game.play(role, move, chance, None)
    raise TooLarge(f"{MOVES:,} moves in one game")


def _summarise(
    question: Question[Any], chances: Mapping[Any, Fraction], samples: int | None, *notes: str
) -> Answer:
    order = list(chances)
    with suppress(TypeError):
        order = sorted(chances)
    outcomes = dict.fromkeys(question.outcomes, Fraction(0))
    totals: dict[str, Fraction] = {}
    amounts: dict[str, list[tuple[Fraction | int, Fraction]]] = {}
    for outcome in order:
        name, chance = question.name(outcome), chances[outcome]
        outcomes[name] = outcomes.get(name, 0) + chance
        for label in question.totals(outcome):
            totals[label] = totals.get(label, 0) + chance
        for label, amount in question.amounts(outcome).items():
            amounts.setdefault(label, []).append((amount, chance))
    return Answer(
        tuple(
            _share(name, question.outcomes.get(name, name), each, samples) for name, each in outcomes.items()
        ),
        tuple(_share(label, label, totals[label], samples) for label in sorted(totals)),
        tuple(_average(label, each, samples) for label, each in amounts.items()),
        tuple(note for note in notes if note),
        samples,
        question.opening,
    )


def _share(name: str, label: str, share: Fraction, samples: int | None) -> Line:
    return Line(name, label, share, None if samples is None else wilson(float(share), samples))


def _average(label: str, amounts: list[tuple[Fraction | int, Fraction]], samples: int | None) -> Line:
    mean = sum((amount * chance for amount, chance in amounts), Fraction(0))
    if samples is None:
        return Line(label, label, mean)
    variance = sum(amount**2 * chance for amount, chance in amounts) - mean**2
    reach = student(samples) * sqrt(variance / max(samples - 1, 1))
    seen = [(float(amount), float(chance * samples)) for amount, chance in amounts]
    return Line(label, label, mean, around_average(seen, samples, reach))
