import io

import pytest
from rich.console import Console

from facedown.core import Names
from facedown.games.market import box
from facedown.games.market.cards import Card, Deck
from facedown.games.market.options import MarketOptions
from facedown.games.market.terminal import layout
from facedown.games.market.view import MarketView, PlayerView

CARDS = (
    Card("Pond", "compost", 2, (2, 1, 0)),
    *(Card(f"Hedge {n}", "fiddleheads", 1, (0, 0, 3)) for n in range(9)),
)
OPTIONS = MarketOptions(Deck("Garden", CARDS), time="on")


def drawn(roles=(0,), width=80, players=1, **position):
    """Each player holds one Compost and one Fiddlehead, and owns a Pond."""
    view = MarketView(OPTIONS, (PlayerView((1, 1, 0), (0,)),) * players, unseen=(), **position)
    console = Console(file=io.StringIO(), width=width)
    console.print(layout(box.sight(box.rules.load(view), frozenset(roles), Names())))
    return console.file.getvalue()


def test_buildings_show_their_stock_their_room_and_the_permanent_resources():
    assert "■ · · +1" in drawn() and "▲ · ·" in drawn()


def test_a_card_shows_what_you_would_pay_or_what_you_lack():
    screen = drawn(market=(0, 1))
    assert "cost 2■ 1▲" in screen and "pay 1■ 1▲" in screen and "lack 3◆" in screen


def test_night_raises_the_prices_in_the_market_but_not_of_a_card_just_turned_up():
    screen = drawn(market=(0,), shown=1, night=True)
    assert "Night" in screen and "cost 3■ 2▲" in screen and "cost 3◆" in screen


def test_a_spectator_sees_the_hand_face_down():
    assert "Hedge 4" in drawn(hand=(5,)) and "Hedge" not in drawn(roles=(), hand=(5,))


@pytest.mark.parametrize("width", [40, 80])
def test_a_crowded_market_becomes_a_list_that_names_every_card(width):
    screen = drawn(width=width, players=2, market=(0, *range(10)))
    assert "Pond ×2" in screen and all(card.name in screen for card in CARDS) and "╭" not in screen


def test_the_buildings_come_last_where_a_short_terminal_still_shows_them():
    assert "■ · · +1" in drawn(market=(0, 1), hand=(5,)).splitlines()[-1]
