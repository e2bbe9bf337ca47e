from fractions import Fraction

import pytest

from facedown.games.market.cards import Card, Deck
from facedown.odds import Budget
from facedown.odds.answers import exact_answer
from tests.odds.slowly import ask

SIX_CARDS = Deck(
    "Six cards",
    (
        Card("Glow Lane", "synth_light", 3, (1, 0, 0)),
        Card("Peel Pail", "compost", 1, (1, 0, 0)),
        Card("Mulch Bed", "compost", 1, (1, 1, 0)),
        Card("Steam Pile", "compost", 1, (2, 0, 1)),
        Card("Dawn Mast", "synth_light", 3, (2, 1, 1)),
        Card("Rich Loam", "compost", 2, (1, 0, 1)),
    ),
)


def odds(*topic, **inputs):
    answer = exact_answer(ask(*topic, **inputs), Budget(60))
    assert sum(line.value for line in answer.outcomes) == 1
    return {line.name: str(line.value) for line in answer.outcomes + answer.averages}


@pytest.mark.parametrize(
    ("bonuses", "penalties", "sequential", "cancel_first"),
    [
        (1, 0, "77/102", "77/102"),
        (2, 1, "579/833", "77/102"),
        (0, 3, "46/833", "46/833"),
        (1, 3, "437/2499", "2/17"),
    ],
)
def test_a_check(bonuses, penalties, sequential, cancel_first):
    for ruling, success in {"sequential": sequential, "cancel_first": cancel_first}.items():
        found = odds("bonus-draws", {"modifiers": ruling}, bonuses=bonuses, penalties=penalties)
        assert found["success"] == success


def test_a_check_with_as_many_bonuses_as_penalties_is_even():
    assert odds("bonus-draws", bonuses=8, penalties=8)["success"] == "1/2"


def test_a_stack():
    assert odds("pocket-party", hero=3, trouble=2) == {"triumph": "3/10", "showdown": "3/5", "fiasco": "1/10"}
    assert list(odds("pocket-party", hero=5, trouble=3).values()) == ["5/14", "15/28", "3/28"]
    assert list(odds("pocket-party", hero=0, trouble=2).values()) == ["0", "0", "1"]


@pytest.mark.parametrize("die", [4, 6, 8])
def test_a_roll_for_fate(die):
    for counter in range(1, 11):
        flips = odds("pocket-party-fate", counter=counter, die=die)["flips"]
        assert Fraction(flips) == Fraction(min(counter - 1, die), die)


def test_a_short_scene():
    assert odds("pocket-party-scene", hero=3, fear="skull,puzzle", successes=2, draws=3)["won"] == "3481/4200"


def test_a_scene_with_nothing_to_fear_says_so():
    assert "No Fear cards" in ask("pocket-party-scene").assumes
    assert "No Fear cards" not in ask("pocket-party-scene", shadow=True).assumes


def test_a_long_scene_under_the_shadow():
    inputs = {
        "hero": 2,
        "fear": "skull,heart",
        "shadow": True,
        "counters": "2,0,3",
        "successes": 3,
        "draws": 5,
    }
    assert odds("pocket-party-scene", **inputs)["won"] == "1391138807/8890560000"


def test_the_next_location_card():
    assert odds("location-deck", type="fire") == {"match": "13/54", "wild": "1/27", "miss": "13/18"}
    assert odds("location-deck", type="planar")["match"] == "2/9"
    assert odds("location-deck", {"faces": "planar_only"}, type="fire")["match"] == "5/27"
    assert list(odds("location-deck", type="fire", gone="KH,3d,Joker").values()) == ["4/17", "1/51", "38/51"]


def test_a_search():
    assert odds("location-deck-search", type="sharp")["Cards turned"] == "55/14"
    assert odds("location-deck-search", type="planar")["Cards turned"] == "55/13"


def test_going_first():
    expected = {"first": "19393/46410", "tied": "78287/324870", "later": "18472/54145"}
    assert odds("dramatic-action", card=2, against=1) == odds("dramatic-action", card="2h") == expected


def test_going_first_against_ten_opponents():
    found = odds("dramatic-action", card=2, against=10)
    assert Fraction(found["first"]) == Fraction(19393, 46410) ** 10
    assert Fraction(found["later"]) == 1 - (1 - Fraction(18472, 54145)) ** 10


@pytest.mark.parametrize(
    ("rules", "won"),
    [
        ({}, "31/60"),
        ({"time": "on"}, "23/45"),
        ({"sacrifice": "hand"}, "14/15"),
        ({"full_market": "discard_after"}, "8/15"),
    ],
)
def test_seven_hope_from_six_cards(rules, won):
    assert odds("market", rules, SIX_CARDS, target=7)["won"] == won
