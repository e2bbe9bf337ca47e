import pytest

from facedown.core import Refusal, ScriptedChance
from facedown.games.market import box, events
from facedown.games.market.moves import Buy, Decline, Draw, Explore, Finish, Gather, Purchase, Sell, Take
from facedown.games.market.view import PlayerView
from tests.games.market.positions import (
    BIN,
    COMPOST,
    DECK,
    FERN,
    FIDDLEHEAD,
    FULL,
    GIFT,
    GROVE,
    LAMP,
    LIGHT,
    MOON,
    SPIRE,
    company,
    do,
    offered,
    options,
    refusal,
    start,
    stock,
)


def test_play_starts_with_empty_buildings_an_empty_market_and_the_whole_deck():
    game = start(2)
    assert [stock(game, role) for role in (0, 1)] == [(0, 0, 0), (0, 0, 0)]
    assert game.market == () and sorted(game.deck) == list(range(7))


@pytest.mark.parametrize("players", [0, 5])
def test_it_takes_one_to_four_players(players):
    with pytest.raises(Refusal, match="1 to 4 players"):
        box.start(options(), players, ScriptedChance())


def test_the_first_player_is_random_unless_picked():
    assert start(3, 2, first="random").turn == 1
    assert start(3, first="3").turn == 2
    with pytest.raises(Refusal, match="Seat 3 cannot go first"):
        start(2, first="3")


def test_turns_go_round_from_the_first_player():
    game = start(3, first="2")
    order = []
    for gain in [(1, 1, 0)] * 4:
        order += game.waiting_on()
        do(game, Gather(gain))
    assert order == [1, 2, 0, 1]
    assert refusal(game, Explore(), role=0) == "It is not your turn."


def test_the_second_of_two_players_chooses_one_resource_before_play():
    game = start(2, first="2")
    assert game.waiting_on() == [0]
    assert offered(game) == [Take(COMPOST), Take(FIDDLEHEAD), Take(LIGHT)]
    do(game, Take(FIDDLEHEAD))
    assert stock(game, 0) == FIDDLEHEAD and game.waiting_on() == [1]


@pytest.mark.parametrize("players", [3, 4])
def test_a_second_deck_is_added_for_more_than_two_players(players):
    assert sorted(start(players).deck) == sorted(2 * list(range(7)))


def test_with_three_or_four_the_head_starts_are_fixed_by_the_order_of_turns():
    game = start(4, first="3")
    assert [stock(game, role) for role in (2, 3, 0, 1)] == [(0, 0, 0), LIGHT, COMPOST, FIDDLEHEAD]
    assert Take(LIGHT) not in offered(game)


def test_a_turn_is_one_of_gather_explore_and_purchase():
    game = company(stock=COMPOST, market=(BIN,))
    assert {type(move) for move in offered(game)} == {Gather, Explore, Purchase}
    for move in (Draw(), Sell(BIN), Finish()):
        assert refusal(game, move) == "That is only for the solo game."


@pytest.mark.parametrize("gain", [(2, 0, 0), (0, 1, 1)])
def test_gather_gains_any_two_resources_alike_or_not(gain):
    game = company()
    do(game, Gather(gain))
    assert stock(game) == gain and game.turn == 1


@pytest.mark.parametrize("gain", [(1, 0, 0), (1, 1, 1), (3, -1, 0)])
def test_gather_takes_neither_more_nor_less_than_two(gain):
    assert refusal(company(), Gather(gain)) == "Gather exactly 2 resources."


@pytest.mark.parametrize("limit", [3, 5])
def test_what_a_building_cannot_hold_is_lost(limit):
    game = company(stock=(limit - 1, 0, 0), building_limit=limit)
    [gathered] = do(game, Gather((2, 0, 0)))
    assert stock(game) == (limit, 0, 0) and gathered.gained == COMPOST


def test_a_gather_that_gains_nothing_is_no_free_pass():
    game = company(stock=(3, 3, 0))
    assert refusal(game, Gather((1, 1, 0))) == "You have no room for that."
    assert Gather((1, 0, 1)) in offered(game)
    assert offered(company(stock=FULL)) == [Explore()]
    assert offered(company(stock=FULL, deck=(), market=(BIN,))) == [Purchase(BIN)]


def test_a_gather_that_gains_nothing_is_legal_when_nothing_else_is():
    game = company(PlayerView(owned=(LAMP,)), stock=FULL, deck=(), market=(SPIRE,))
    do(game, Gather((2, 0, 0)))
    assert stock(game) == FULL and game.waiting_on() == [1]


def test_permanent_resources_count_first_and_are_never_spent():
    game = company(stock=(2, 1, 1), owned=(BIN,), market=(LAMP,))
    assert game.price(0, LAMP) == (1, 0, 1)
    [bought] = do(game, Purchase(LAMP))
    assert stock(game) == (1, 1, 0) and game.permanents(0) == (1, 0, 1)
    assert (bought.paid, bought.hope) == ((1, 0, 1), 4)
    assert game.hope(0) == 4 and game.market == () and game.turn == 1


def test_no_resource_stands_in_for_another():
    game = company(stock=(0, 3, 0), owned=(FERN,), market=(LAMP,))
    assert refusal(game, Purchase(LAMP)) == "You need 2 more Compost and 1 more Synth Light."


def test_a_card_does_not_discount_itself():
    assert refusal(company(market=(BIN,)), Purchase(BIN)) == "You need 1 more Compost."
    assert refusal(company(stock=FIDDLEHEAD, market=(FERN,)), Purchase(FERN)) == "You need 1 more Fiddlehead."


def test_a_free_purchase_takes_a_turn_and_gives_no_change():
    game = company(owned=(GIFT, MOON), market=(BIN,), target=99)
    do(game, Purchase(BIN))
    assert stock(game) == (0, 0, 0) and game.turn == 1


def test_only_a_card_in_the_market_can_be_purchased():
    for card in (BIN, 99, -1):
        assert refusal(company(stock=FULL), Purchase(card)) == "That card is not in the market."


def test_two_copies_in_the_market_are_one_choice_and_only_one_is_bought():
    game = company(PlayerView(), PlayerView(), stock=COMPOST, market=(BIN, FERN, BIN))
    assert offered(game).count(Purchase(BIN)) == 1
    do(game, Purchase(BIN))
    assert game.market == (FERN, BIN)


def test_buying_an_explored_card_ends_the_turn_with_no_free_resource():
    game = company(stock=COMPOST)
    assert do(game, Explore(), BIN) == [events.Explored(0, DECK.cards[BIN], second=False)]
    assert offered(game) == [Buy(), Decline()]
    do(game, Buy())
    assert game.hope(0) == 1 and stock(game) == (0, 0, 0) and game.waiting_on() == [1]


def test_a_declined_card_joins_the_market_out_of_reach_and_a_second_is_shown():
    game = company(stock=COMPOST)
    do(game, Explore(), BIN)
    do(game, Decline(), FERN)
    assert (game.market, game.shown) == ((BIN,), FERN)
    assert refusal(game, Purchase(BIN)) == "First buy Fern or leave it in the market."
    assert refusal(game, Buy()) == "You need 2 more Fiddleheads."


def test_the_second_card_may_be_bought():
    game = company(stock=COMPOST)
    do(game, Explore(), FERN)
    do(game, Decline(), BIN)
    do(game, Buy())
    assert game.players[0].owned == (BIN,) and game.market == (FERN,) and game.waiting_on() == [1]


def test_declining_both_cards_gains_one_resource_of_your_choice():
    game = company()
    do(game, Explore(), FERN)
    do(game, Decline(), BIN)
    do(game, Decline())
    assert refusal(game, Explore()) == "First take your free resource."
    assert refusal(game, Take((1, 1, 0))) == "Take exactly one resource."
    do(game, Take(LIGHT))
    assert stock(game) == LIGHT and game.market == (FERN, BIN) and game.waiting_on() == [1]


def test_the_next_explore_shows_two_cards_again():
    game = company(deck=(FERN, GIFT, LAMP, GROVE))
    do(game, Explore(), FERN)
    do(game, Decline(), GIFT)
    do(game, Buy())
    do(game, Explore(), LAMP)
    do(game, Decline(), GROVE)
    assert game.shown == GROVE


def test_the_last_card_brings_no_second_but_still_the_free_resource():
    game = company(deck=(FERN,))
    do(game, Explore(), FERN)
    do(game, Decline())
    do(game, Take(COMPOST))
    assert stock(game) == COMPOST
    assert refusal(game, Explore()) == "The deck is empty."


def test_with_company_the_market_has_no_limit():
    game = company(market=(GROVE, SPIRE, MOON))
    do(game, Explore(), FERN)
    do(game, Decline(), BIN)
    assert len(game.market) == 4


def test_the_solo_variants_change_nothing_with_company():
    plain = company(owned=(BIN,), market=(GIFT,))
    assert offered(company(owned=(BIN,), market=(GIFT,), sacrifice="owned", time="on")) == offered(plain)


@pytest.mark.parametrize(
    ("owned", "target", "wins"),
    [(LAMP, None, False), (GROVE, None, True), (SPIRE, None, True), (BIN, 7, True)],
)
def test_reaching_the_target_wins_at_once(owned, target, wins):
    game = company(owned=(owned,), market=(GIFT,), target=target)
    do(game, Purchase(GIFT))
    assert game.over == wins
    if wins:
        result = game.result()
        assert (result.ending, result.winners, result.payoffs) == ("target_reached", (0,), {0: 1, 1: 0})
        assert game.waiting_on() == [] and refusal(game, Explore()) == "The game is over."


def test_when_nobody_could_ever_buy_again_the_most_hope_wins():
    game = company(PlayerView(owned=(FERN,)), stock=COMPOST, deck=(), market=(BIN, SPIRE))
    do(game, Purchase(BIN))
    result = game.result()
    assert (result.ending, result.winners, result.scores) == ("stalled", (1,), {0: 1, 1: 2})


def test_with_buildings_that_could_pay_for_anything_only_an_empty_market_stalls():
    game = company(PlayerView(FULL), stock=COMPOST, deck=(), market=(BIN, FERN), building_limit=9)
    do(game, Purchase(BIN))
    assert game.result() is None
    do(game, Purchase(FERN))
    assert game.result().ending == "stalled"


def test_a_stalled_tie_is_shared():
    game = company(PlayerView(), PlayerView(owned=(BIN,)), stock=COMPOST, deck=(), market=(BIN,))
    do(game, Purchase(BIN))
    assert game.result().winners == (0, 2) and game.result().payoffs == {0: 0.5, 1: 0, 2: 0.5}


def test_play_goes_on_while_anyone_could_buy_with_full_buildings():
    game = company(PlayerView(owned=(LAMP,)), deck=(), market=(SPIRE,))
    do(game, Gather((2, 0, 0)))
    assert game.result() is None


def test_a_round_that_changes_nothing_cannot_go_by():
    game = company(PlayerView(FULL), stock=FULL, deck=(), market=(MOON,))
    do(game, Gather((2, 0, 0)))
    assert game.result().ending == "stalled"
