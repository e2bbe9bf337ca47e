from facedown.core import SeededChance
from facedown.games.market.cards import KINDS, Card, Deck
from facedown.games.market.game import Market
from facedown.games.market.options import MarketOptions
from facedown.games.market.sheet import FORMAT

FREE = Card("Free", "compost", 20, (0, 0, 0))


def warnings(*cards, **rules):
    return FORMAT.warnings(MarketOptions(Deck("Test", cards), **rules))


def test_a_card_is_within_reach_of_full_buildings_and_the_cards_bought_before_it():
    ladder = [Card("Fifth", "compost", 1, (5, 3, 3)), Card("Fourth", "compost", 1, (4, 0, 0))]
    assert warnings(*ladder, FREE) == []


def test_a_card_does_not_discount_itself():
    [warning] = warnings(FREE, Card("Dear", "fiddleheads", 1, (0, 4, 0)))
    assert warning.startswith("“Dear” can never be bought:")
    assert "short by 1 Fiddleheads" in warning


def test_a_second_deck_can_bring_a_card_within_reach():
    [warning] = warnings(FREE, Card("Dear", "compost", 1, (5, 0, 0)))
    assert "never be bought with one or two players" in warning


def test_larger_buildings_bring_it_within_reach():
    assert warnings(FREE, Card("Dear", "compost", 1, (9, 0, 0)), building_limit=8) == []


def test_each_target_is_set_against_the_hope_that_can_be_bought():
    said = warnings(Card("Cheap", "compost", 5, (1, 0, 0)), Card("Dear", "compost", 50, (0, 9, 0)), first="4")
    assert [line.split(" cannot")[0] for line in said[1:]] == [
        "The 15 Hope to win alone",
        "The 20 Hope for the top rank alone",
        "The 10 Hope to win with two players",
    ]


def test_no_card_that_is_warned_of_is_ever_bought_in_play():
    warned = 0
    for seed in range(40):
        chance = SeededChance(seed)
        cards = [
            Card(f"Card {n}", KINDS[chance.roll(3) - 1], 1, tuple(chance.roll(6) - 1 for _ in KINDS))
            for n in range(10)
        ]
        said = " ".join(warnings(*cards))
        game = Market.start(MarketOptions(Deck("Test", tuple(cards))), 2, chance)
        while game.result() is None:
            moves = game.moves(game.turn)
            game.play(game.turn, moves[chance.roll(len(moves)) - 1], chance, None)
        warned += said.count("never be bought")
        assert not any(game.card(card).name in said for player in game.players for card in player.owned)
    assert warned > 40
