import msgspec
import pytest

from facedown.core import Refusal, ScriptedChance
from facedown.games.market.cards import HOUSE_DECK, KINDS, MOST_CARDS, Deck
from facedown.games.market.game import Market
from facedown.games.market.moves import Purchase
from facedown.games.market.options import MarketOptions
from tests.games.market.positions import BIN, DECK, FERN, LAMP, company, refusal


def test_the_house_deck_is_small_cheap_and_of_every_kind():
    cards = HOUSE_DECK.cards
    assert 12 <= len({card.name for card in cards}) == len(cards) <= 15
    assert 22 <= sum(card.hope for card in cards) <= 26
    assert all(2 <= sum(card.cost) <= 5 for card in cards)
    assert {card.kind for card in cards} == set(KINDS)


def test_equal_cards_are_one_card_several_times():
    deck = Deck("Twins", (DECK.cards[BIN], DECK.cards[FERN], DECK.cards[BIN]))
    assert sorted(Market.start(MarketOptions(deck), 1, ScriptedChance()).deck) == [0, 0, 1]


def test_a_refusal_uses_the_decks_own_names_for_the_resources():
    view = company(market=(LAMP,)).save()
    options = MarketOptions(Deck("Ours", DECK.cards, ("Peat", "Reeds", "Wax")))
    game = Market.load(msgspec.structs.replace(view, options=options))
    assert refusal(game, Purchase(LAMP)) == "You need 2 more Peat and 1 more Wax."


@pytest.mark.parametrize("seat", [2, "2"])
def test_the_first_seat_may_be_a_number_or_text(seat):
    assert MarketOptions.parse({"first": seat}).first == "2"


CARD = {"name": "Bin", "kind": "compost", "hope": 1, "cost": [1, 0, 0]}


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"target": 0}, "at least 1"),
        ({"building_limit": 21}, "at most 20"),
        ({"first": 5}, "can be random, 1, 2, 3 or 4"),
        ({"deck": {"name": "D", "cards": []}}, "cannot be empty"),
        ({"deck": {"name": "D", "cards": [CARD] * (MOST_CARDS + 1)}}, "2,000"),
        ({"deck": {"name": "D", "cards": [CARD | {"cost": [-1, 0, 0]}]}}, "at least 0"),
        ({"deck": {"name": "D", "cards": [CARD | {"kind": "gold"}]}}, "cannot be “gold”"),
    ],
)
def test_options_out_of_bounds_are_refused(rules, reason):
    with pytest.raises(Refusal, match=reason):
        MarketOptions.parse(rules)
