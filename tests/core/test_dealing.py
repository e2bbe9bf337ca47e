from fractions import Fraction
from itertools import permutations

import pytest

from facedown.core import ScriptedChance, SeededChance
from facedown.core.cards import standard_deck, suit_of
from facedown.core.dealing import fill_hands
from facedown.odds import exact

CARDS = ("2H", "3H", "2S", "3S", "2C", "2D")


def lacking(*suits):
    """The suits that each hand lacks, by their letters."""
    return lambda hand, card: card[-1] not in suits[hand]


@pytest.mark.parametrize(
    ("sizes", "lacks"),
    [
        ((1, 1, 0), ("", "", "")),
        ((2, 2, 2), ("H", "S", "CD")),
        ((2, 2, 2), ("HS", "H", "")),
        ((1, 2, 1), ("H", "", "")),
    ],
)
def test_every_allowed_deal_is_equally_likely_and_no_other_comes_up(sizes, lacks):
    may_hold = lacking(*lacks)

    def dealt(chance):
        unseen = list(CARDS)
        hands = fill_hands([[None] * size for size in sizes], unseen, chance, may_hold)
        return tuple(map(frozenset, [*hands, unseen]))

    a, b, c = sizes
    every = {
        tuple(map(frozenset, (order[:a], order[a : a + b], order[a + b : a + b + c], order[a + b + c :])))
        for order in permutations(CARDS)
    }
    allowed = [deal for deal in every if all(may_hold(at, card) for at in range(3) for card in deal[at])]
    assert dict(exact(dealt)) == dict.fromkeys(allowed, Fraction(1, len(allowed)))


def test_known_cards_stay_and_whole_hands_need_no_chance():
    unseen = ["2C"]
    assert fill_hands([["AS"], ["KH", "QH"]], unseen, ScriptedChance()) == [["AS"], ["KH", "QH"]]
    assert fill_hands([["AS", None]], unseen, ScriptedChance("2C")) == [["AS", "2C"]]
    assert unseen == []


def test_a_deal_that_luck_would_never_find_is_found():
    hands = fill_hands([[None] * 13] * 4, standard_deck(), SeededChance(1), lacking("DHS", "CHS", "CDS", ""))
    assert [{*map(suit_of, hand)} for hand in hands] == [{"clubs"}, {"diamonds"}, {"hearts"}, {"spades"}]


@pytest.mark.parametrize(("holes", "complaint"), [(5, "No deal gives"), (7, "Cannot fill 7 places with 6")])
def test_an_impossible_deal_is_an_error_that_takes_no_card(holes, complaint):
    unseen = list(CARDS)
    with pytest.raises(ValueError, match=complaint):
        fill_hands([[None] * holes], unseen, SeededChance(1), lacking("H"))
    assert unseen == list(CARDS)
