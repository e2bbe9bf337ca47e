from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facedown.core import Refusal
from facedown.odds import Budget, TooLarge, exact, limits
from facedown.table.chance import KeyedChance
from tests.odds.slowly import enumerated

quickly = settings(max_examples=40, derandomize=True, deadline=None, database=None)
piles = st.lists(st.integers(0, 3), min_size=1, max_size=5)
steps = st.lists(st.sampled_from(["draw", "deal", "roll", "return", "stop if odd"]), max_size=4)


def mechanic_of(cards, program):
    """What happens next depends on what has come so far, so the tree is uneven."""

    def mechanic(chance):
        pile, seen = list(cards), []
        for step in program:
            if step == "draw" and pile:
                seen.append(chance.draw(pile))
            elif step == "deal":
                seen += sorted(chance.deal(pile, min(len(pile), 1 + sum(seen) % 3)))
            elif step == "roll":
                seen.append(chance.roll(1 + len(seen) % 3))
            elif step == "return" and seen:
                pile.append(seen[-1])
            elif step == "stop if odd" and sum(seen) % 2:
                break
        return tuple(seen), tuple(sorted(pile))

    return mechanic


@quickly
@given(piles, steps)
def test_the_walker_agrees_with_trying_every_card_in_every_place(cards, program):
    answer = exact(mechanic_of(cards, program))
    assert answer == enumerated(mechanic_of(cards, program))
    assert sum(answer.values()) == 1


@quickly
@given(st.lists(st.integers(0, 6), min_size=1, max_size=14), st.integers(0, 5), st.integers(1, 6))
def test_the_walker_agrees_with_icepool(cards, count, sides):
    count = min(count, len(cards))
    die = icepool.Deck(cards).deal(count).sum() + icepool.d(sides) if count else icepool.d(sides)
    expected = {total: die.probability(total) for total in die}
    assert exact(lambda chance: sum(chance.deal(list(cards), count)) + chance.roll(sides)) == expected


@settings(quickly, max_examples=8)
@given(piles, steps)
def test_the_walker_agrees_with_how_often_a_table_deals_each_result(cards, program):
    mechanic, times = mechanic_of(cards, ["draw", *program]), 1_500
    chance = KeyedChance("07" * 32, 1, {})
    seen, expected = Counter(mechanic(chance) for _ in range(times)), exact(mechanic)
    assert set(seen) <= set(expected)
    for result, share in expected.items():
        assert abs(seen[result] - times * share) <= 4.5 * (times * share * (1 - share)) ** 0.5 + 1


def test_equal_cards_are_one_branch():
    budget = Budget()
    answer = exact(lambda chance: sum(chance.deal([1] * 12 + [0] * 48, 7)) >= 2, budget=budget)
    assert answer[False] == Fraction(comb(48, 7) + 12 * comb(48, 6), comb(60, 7))
    assert budget.steps == 8


def test_cards_of_one_kind_are_one_branch():
    budget = Budget()
    evens = exact(
        lambda chance: sum(card % 2 for card in chance.deal(list(range(52)), 7)),
        kind=lambda card: card % 2,
        budget=budget,
    )
    assert evens[7] == Fraction(comb(26, 7), comb(52, 7))
    assert budget.steps == 8


def test_a_function_that_uses_no_chance_is_certain():
    assert exact(lambda chance: None) == {None: 1}


def test_results_come_in_order_when_they_have_one():
    assert list(exact(lambda chance: -chance.roll(3))) == [-3, -2, -1]
    assert set(exact(lambda chance: [None, "a", 1][chance.roll(3) - 1])) == {None, "a", 1}


def test_a_pile_kept_outside_the_function_is_refused_rather_than_miscounted():
    pile = [1, 2, 3]
    with pytest.raises(Refusal, match="Build its piles inside it"):
        exact(lambda chance: chance.draw(pile))


def test_a_function_with_randomness_of_its_own_is_refused():
    random = Random(1)
    with pytest.raises(Refusal, match="no randomness but its chance"):
        exact(lambda chance: sum(chance.roll(6) for _ in range(random.randint(1, 3))))


def test_a_result_that_cannot_be_a_key_is_refused():
    with pytest.raises(Refusal, match=r"hashable.*list"):
        exact(lambda chance: chance.deal([1, 2], 1))


@pytest.mark.parametrize(
    "mechanic",
    [lambda c: c.draw([]), lambda c: c.deal([1], 2), lambda c: c.deal([1], -1), lambda c: c.roll(0)],
)
def test_impossible_chance_is_an_error(mechanic):
    with pytest.raises(ValueError, match=r"Cannot|at least one side"):
        exact(mechanic)


def reroll_ones(chance):
    while chance.roll(6) == 1:
        pass


@pytest.mark.parametrize(
    ("mechanic", "limit"),
    [
        (lambda chance: len(chance.deal(list(range(52)), 7)), "20,000,000 different hands"),
        (lambda chance: chance.roll(10**9), "20,000,000 sides"),
        (reroll_ones, "1,000 draws and rolls in a row"),
    ],
)
def test_what_is_plainly_too_large_is_refused_at_once(mechanic, limit):
    budget = Budget()
    with pytest.raises(TooLarge, match=limit):
        exact(mechanic, budget=budget)
    assert budget.steps == 1


def many_dice(chance):
    return tuple(chance.roll(6) for _ in range(30))


def test_long_work_reports_progress_and_stops_at_the_limit_on_time():
    told = []
    with pytest.raises(TooLarge, match=r"limit of 0\.15 seconds of work"):
        exact(many_dice, budget=Budget(0.15, lambda steps, seconds: told.append(steps)))
    assert told == sorted(told) and told[0] > 0


def test_work_stops_at_the_limit_on_positions(monkeypatch):
    monkeypatch.setattr(limits, "POSITIONS", 100)
    with pytest.raises(TooLarge, match="limit of 100 positions"):
        exact(many_dice)


@pytest.mark.skipif(not limits._megabytes_in_use(), reason="this system does not report memory")
def test_work_stops_at_the_limit_on_memory(monkeypatch):
    monkeypatch.setattr(limits, "MEGABYTES", 10)
    with pytest.raises(TooLarge, match="limit of 10 MB"):
        exact(lambda chance: str(many_dice(chance)) * 200)
