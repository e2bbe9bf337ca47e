import pytest

from facedown.core import SeededChance
from facedown.games.market import events
from facedown.games.market.game import Market
from facedown.games.market.moves import (
    Buy,
    Decline,
    Draw,
    Explore,
    Finish,
    Gather,
    Purchase,
    Sacrifice,
    Sell,
    Take,
)
from tests.games.market.positions import (
    BIN,
    COMPOST,
    FERN,
    FIDDLEHEAD,
    FULL,
    GIFT,
    GROVE,
    LAMP,
    LIGHT,
    MOON,
    SPIRE,
    do,
    offered,
    refusal,
    solo,
    start,
    stock,
)

ROW = (GROVE, SPIRE, MOON)


def test_alone_there_is_no_head_start():
    game = start(1, first="random")
    assert stock(game) == (0, 0, 0) and offered(game) == [Draw(), Explore()]


def test_a_turn_is_one_of_draw_explore_sell_and_purchase():
    game = solo(hand=(GROVE,), market=(GIFT,))
    assert offered(game) == [Draw(), Explore(), Sell(GROVE), Purchase(GIFT)]
    assert refusal(game, Gather((2, 0, 0))) == "Alone, you Gather by drawing a card."


def test_gathering_draws_a_card_and_gives_no_resources_and_no_hope():
    game = solo()
    do(game, Draw(), LAMP)
    assert game.hand == (LAMP,) and stock(game) == (0, 0, 0) and game.hope(0) == 0


def test_a_full_hand_cannot_draw():
    assert refusal(solo(hand=ROW), Draw()) == "Your hand is full: it holds 3 cards."
    assert Draw() in offered(solo(hand=ROW, hand_limit=4))


def test_a_card_in_the_hand_cannot_be_bought():
    assert refusal(solo(hand=(GIFT,)), Purchase(GIFT)) == "That card is not in the market."


def test_selling_adds_the_printed_cost_to_the_buildings_as_far_as_it_fits():
    game = solo(stock=(2, 0, 0), owned=(FERN,), hand=(GROVE,))
    [sold] = do(game, Sell(GROVE))
    assert stock(game) == (3, 2, 1) and sold.gained == (1, 2, 1) and game.hand == ()
    assert refusal(game, Sell(GROVE)) == "That card is not in your hand."


def test_full_buildings_do_not_stop_a_sale():
    assert Sell(GROVE) in offered(solo(stock=FULL, hand=(GROVE,)))


def test_discards_never_come_back():
    game = solo(deck=(), hand=(BIN, FERN))
    do(game, Sell(BIN))
    assert game.discards == (BIN,) and offered(game) == [Sell(FERN)]
    assert refusal(game, Draw()) == "The deck is empty."


def test_exploring_shows_one_card_with_no_second_and_no_free_resource():
    game = solo()
    do(game, Explore(), FERN)
    do(game, Decline())
    assert game.market == (FERN,) and offered(game) == [Draw(), Explore()]


def test_cards_are_bought_off_the_deck_or_from_the_market():
    game = solo(stock=(1, 2, 0), market=(FERN,))
    do(game, Explore(), BIN)
    do(game, Buy())
    do(game, Purchase(FERN))
    assert game.hope(0) == 3 and stock(game) == (0, 0, 0)


def test_a_full_market_costs_a_discard_before_the_flip():
    game = solo(market=ROW)
    assert refusal(game, Explore()) == "The market is full: choose one of its cards to discard."
    do(game, Explore(discard=SPIRE), BIN)
    do(game, Decline())
    assert game.market == (GROVE, MOON, BIN) and game.discards == (SPIRE,)


def test_a_market_with_room_allows_no_discard():
    game = solo(market=ROW, market_limit=4)
    assert refusal(game, Explore(discard=SPIRE)) == "There is no need to discard a card now."


def test_discard_after_gives_up_an_older_card_only_if_the_new_one_stays():
    game = solo(stock=COMPOST, market=ROW, full_market="discard_after")
    do(game, Explore(), BIN)
    do(game, Buy())
    assert game.market == ROW
    do(game, Explore(), FERN)
    assert offered(game) == [Decline(card) for card in ROW]
    do(game, Decline(discard=GROVE))
    assert game.market == (SPIRE, MOON, FERN)


def test_the_game_ends_only_when_no_action_is_left():
    game = solo(deck=(), hand=(BIN,), market=(BIN, FERN))
    do(game, Sell(BIN))
    assert game.result() is None
    do(game, Purchase(BIN))
    assert game.result().scores == {0: 1} and game.waiting_on() == []


def test_play_goes_on_past_the_target():
    game = solo(owned=(SPIRE,), market=(GIFT,))
    do(game, Purchase(GIFT))
    assert game.rank() == "won" and game.result() is None


def finished(*owned, **rules):
    game = solo(owned=owned, **rules)
    do(game, Finish())
    return game.result()


def test_fifteen_hope_wins_and_twenty_earns_the_top_rank():
    results = [finished(SPIRE, *more) for more in [(MOON,), (GIFT,), (GIFT, GROVE), (GIFT, MOON)]]
    assert [(each.scores[0], each.ending, each.winners) for each in results] == [
        (14, "fell_short", ()),
        (15, "won", (0,)),
        (19, "won", (0,)),
        (20, "top_rank", (0,)),
    ]


def test_the_ranks_are_options():
    assert finished(LAMP, target=3, top_rank=4).ending == "won"
    assert finished(GROVE, target=3, top_rank=4).ending == "top_rank"
    assert finished(SPIRE, GIFT, MOON, target=25).ending == "fell_short"


def test_a_bot_plays_for_the_win_then_the_top_rank_then_more_hope():
    hands = [(), (SPIRE, MOON), (SPIRE, GIFT), (SPIRE, GIFT, GROVE), (SPIRE, GIFT, MOON)]
    none, near, won, nearer, top = (finished(*owned).payoffs[0] for owned in hands)
    assert won - near > top - nearer > near - none > nearer - won > 0


def test_with_a_target_set_a_bot_plays_for_that_alone():
    assert [finished(card, target=4).payoffs[0] for card in (BIN, LAMP, GROVE, SPIRE)] == [0, 0, 1, 1]


def test_finishing_early_is_open_to_a_person_but_not_listed_for_bots():
    game = solo()
    do(game, Explore(), FERN)
    assert Finish() not in offered(game)
    cards = game.census()
    do(game, Finish())
    assert game.over and game.census() == cards and game.forms(0) == []


def test_only_the_player_sees_the_hand():
    game = solo(deck=(BIN, FERN, LAMP))
    drew, which = do(game, Draw(), FERN)
    assert (drew.audience(), which.audience()) == (None, (0,))
    watched = game.view(frozenset())
    assert watched.hand == (None,) and watched.unseen == (BIN, FERN, LAMP)
    assert {Market.from_view(watched, SeededChance(seed)).hand[0] for seed in range(20)} == {BIN, FERN, LAMP}


def test_sacrifice_is_off_unless_chosen():
    assert refusal(solo(hand=(BIN,)), Sacrifice(BIN)) == "This game is played without Sacrifice."


def test_sacrificing_a_hand_card_gains_any_three_resources_within_the_limit():
    game = solo(stock=(0, 0, 2), owned=(FERN,), hand=(BIN,), sacrifice="hand")
    assert refusal(game, Sacrifice(FERN)) == "That card is not in your hand."
    do(game, Sacrifice(BIN))
    for gain in (LIGHT, LIGHT, FIDDLEHEAD):
        do(game, Take(gain))
    assert stock(game) == (0, 1, 3) and (game.hand, game.discards) == ((), (BIN,))
    assert refusal(game, Take(LIGHT)) == "You have no free resource to take."


def test_sacrificing_a_bought_card_loses_its_hope_and_its_discount():
    game = solo(owned=(BIN, FERN), hand=(GROVE,), sacrifice="owned")
    assert refusal(game, Sacrifice(GROVE)) == "You can sacrifice only a card that you have bought."
    do(game, Sacrifice(FERN))
    assert (game.hope(0), game.permanents(0), game.free_resources) == (1, COMPOST, 3)


def test_nobody_is_forced_to_sacrifice_what_they_have_bought():
    assert offered(solo(deck=(), owned=(BIN,), market=(FERN,), sacrifice="owned")) == [
        Finish(),
        Sacrifice(BIN),
    ]
    game = solo(deck=(), owned=(BIN,), market=(GIFT,), sacrifice="owned")
    do(game, Purchase(GIFT))
    assert game.result().scores == {0: 7}


def at_night(**position):
    game = solo(time="on", deck=(BIN, FERN, GROVE), **position)
    assert not game.night
    assert do(game, Draw(), GROVE)[-1] == events.NightFell()
    return game


def test_without_time_there_is_no_night():
    game = solo()
    do(game, Draw(), BIN)
    assert not game.night


def test_at_night_each_cost_above_nothing_is_one_higher_before_permanents_count():
    game = at_night(stock=FULL, owned=(BIN,), market=(LAMP, GIFT))
    assert game.cost(LAMP) == (3, 0, 2) and game.cost(GIFT) == (0, 0, 0)
    do(game, Purchase(LAMP))
    assert stock(game) == (1, 3, 1)


def test_night_can_put_a_card_out_of_reach():
    assert refusal(at_night(stock=COMPOST, market=(BIN,)), Purchase(BIN)) == "You need 1 more Compost."


def test_night_does_not_change_what_a_card_sells_for():
    game = at_night()
    do(game, Sell(GROVE))
    assert stock(game) == (2, 2, 1) and game.night


@pytest.mark.parametrize(("daybreak", "still_night"), [("any_explore", False), ("card_stays", True)])
def test_a_card_off_the_deck_costs_what_is_printed_and_may_not_bring_day(daybreak, still_night):
    game = at_night(stock=COMPOST, daybreak=daybreak)
    do(game, Explore(), BIN)
    do(game, Buy())
    assert stock(game) == (0, 0, 0) and game.night == still_night


@pytest.mark.parametrize("daybreak", ["any_explore", "card_stays"])
def test_declining_a_card_always_brings_day(daybreak):
    game = at_night(daybreak=daybreak)
    told = do(game, Explore(), FERN) + do(game, Decline())
    assert told.count(events.DayBroke()) == 1 and game.cost(FERN) == (0, 2, 0)


def test_sacrifice_and_time_can_be_on_together():
    game = at_night(market=(FERN,), sacrifice="hand")
    do(game, Sacrifice(GROVE))
    for _ in range(3):
        do(game, Take(FIDDLEHEAD))
    do(game, Purchase(FERN))
    assert stock(game) == (0, 0, 0)
