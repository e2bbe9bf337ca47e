"""The rulebook's numbers that a table may change."""

import pytest

from facedown.core import Refusal
from facedown.games.market.moves import Draw, Sacrifice, Take
from facedown.games.market.options import MarketOptions

from .positions import BIN, COMPOST, FERN, LAMP, do, solo, start


def stocks(game):
    return [player.stock for player in game.players]


def test_head_starts_follow_the_order_of_turns_and_stop_at_a_full_building():
    game = start(3, first="2", head_starts="- AB CCCC")
    assert stocks(game) == [(0, 0, 3), (0, 0, 0), (1, 1, 0)]
    assert (game.turn, game.free_resources) == (1, 0)


def test_a_number_of_players_with_no_list_keeps_the_rulebooks_head_starts():
    assert stocks(start(4, head_starts="- AB C")) == stocks(start(4))


def test_the_last_player_makes_their_picks_and_then_the_first_begins():
    game = start(3, head_starts="- - B??")
    for _ in range(2):
        assert game.turn == 2
        do(game, Take(COMPOST))
    assert (game.turn, game.free_resources, stocks(game)[2]) == (0, 0, (2, 1, 0))


def test_with_no_head_starts_the_first_player_begins_at_once():
    game = start(2, head_starts="none")
    assert (game.turn, game.free_resources, stocks(game)) == (0, 0, [(0, 0, 0)] * 2)


@pytest.mark.parametrize(
    ("typed", "kept"), [("", "rulebook"), (" None", "none"), ("0, ba, c; – ?a/", "- A? / - AB C")]
)
def test_head_starts_have_one_spelling(typed, kept):
    assert MarketOptions.parse({"head_starts": typed}).head_starts == kept


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("kind", "“kind” is not made of A, B, C"),
        ("A", "not a list for 2, 3 or 4 players"),
        ("- A / - B", "two lists for 2 players"),
        ("- ? A", "only the last player"),
        ("- AAAAAAAAAA", "9 resources at most"),
        ("/", "no list"),
    ],
)
def test_head_starts_that_cannot_be_read_are_refused_with_the_cause_and_the_choices(typed, cause):
    with pytest.raises(Refusal, match=f"{cause}.*They can be rulebook"):
        MarketOptions.parse({"head_starts": typed})


def test_a_sacrifice_brings_as_many_resources_as_the_option_says():
    game = solo(hand=(BIN,), sacrifice="hand", sacrifice_brings=5)
    do(game, Sacrifice(BIN))
    assert game.free_resources == 5


def test_night_adds_as_much_as_the_option_says():
    game = solo(market=(LAMP,), deck=(FERN, BIN), time="on", night_surcharge=2)
    do(game, Draw(), FERN)
    assert game.cost(LAMP) == (4, 0, 3)
