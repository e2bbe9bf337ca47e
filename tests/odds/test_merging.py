"""Each question's `kind` and `key` give what walking every card and every position gives."""

import pytest
from msgspec.structs import replace

from facedown.core import Names, SeededChance, Sight
from facedown.core.cards import standard_deck
from facedown.core.questions import Question
from facedown.games import dramatic_action, market
from facedown.games.dramatic_action import character
from facedown.games.dramatic_action import questions as drama
from facedown.games.dramatic_action.setting import BRACE, SWEEP
from facedown.games.dramatic_action.sheets import Sheet
from facedown.games.market import questions as trade
from facedown.games.market.cards import Card, Deck
from facedown.odds import solve
from tests.odds.slowly import ask, unmerged


def agrees(question):
    answer = solve(question)
    assert len(answer) > 1, "a question with only one outcome checks nothing"
    assert answer == unmerged(question)


def with_whole_positions(question):
    """For trees too large to walk in full: the solver, with every card distinct and the save as its key."""
    question.kind = question.roll_kind = None
    question.key = lambda game: Question.key(question, game)
    return solve(question)


@pytest.mark.parametrize("ruling", ["sequential", "cancel_first"])
def test_a_check(ruling):
    agrees(ask("bonus-draws", {"modifiers": ruling}, bonuses=2, penalties=1, red=3, black=4))


@pytest.mark.parametrize("discards", [[], ["5H", "6H", "7S", "8S"]])
def test_a_check_that_runs_through_the_deck(discards):
    question = ask("bonus-draws", bonuses=2, penalties=2, red=1, black=1)
    question.game.discards = discards
    agrees(question)


def all_but(*cards):
    return ",".join(card for card in standard_deck(jokers=1) if card not in cards)


@pytest.mark.parametrize("faces", ["additive", "planar_only"])
@pytest.mark.parametrize("topic", ["location-deck", "location-deck-search"])
def test_the_location_deck(topic, faces):
    agrees(ask(topic, {"faces": faces}, type="fire", gone=all_but("QH", "2H", "KS", "3C")))


def test_a_search_counts_the_cards_turned_before_a_reshuffle():
    chances = solve(ask("location-deck-search", type="fire", gone=all_but("KS", "3C")))
    assert min(chances) == 4 and chances[4] * 51 == 13


def test_a_stack_and_a_roll_for_fate():
    agrees(ask("pocket-party", hero=3, trouble=3))
    agrees(ask("pocket-party-fate", counter=3, die=6))


def test_a_small_scene():
    agrees(ask("pocket-party-scene", hero=1, fear="skull,heart", counters="1,0,2", dice="2,2,3", draws=2))


@pytest.mark.parametrize(
    "rules", [{}, {"grim_cards": "always", "weakest": "lowest_value", "third_escalation": "success_stands"}]
)
def test_a_scene_that_can_end_in_every_way(rules):
    inputs = {
        "hero": 2,
        "fear": "puzzle",
        "shadow": True,
        "counters": "1,0,2",
        "dice": "2,3,2",
        "successes": 3,
    }
    answer = solve(ask("pocket-party-scene", rules, **inputs))
    assert len(answer) == 4
    assert answer == with_whole_positions(ask("pocket-party-scene", rules, **inputs))


@pytest.mark.parametrize(("against", "hand"), [(2, 2), (3, 1)])
def test_going_first(against, hand):
    question = ask("dramatic-action", card=2, against=against, hand=hand)
    question.deck = ("AS", "2H", "2C", "3D", "9S")
    agrees(question)


@pytest.mark.parametrize("refresh", ["top_up", "redraw"])
def test_a_grasp_even_one_that_runs_through_the_deck(refresh):
    actor = character.Character(0, Sheet(hand_size=4, powers=(SWEEP, BRACE)), ["2H", "3S"])
    actor.hand, actor.discards = ["4C"], ["5C", "6D", "7H", "8S"]
    agrees(drama.GraspOdds(actor, dramatic_action.box.options(refresh=refresh)))


SMALL_DECK = Deck(
    "Small",
    (
        Card("Sprout", "fiddleheads", 2, (1, 0, 0)),
        Card("Shoot", "fiddleheads", 2, (1, 0, 0)),
        Card("Lamp", "synth_light", 1, (1, 1, 0)),
        Card("Bin", "compost", 1, (2, 0, 1)),
    ),
)


class PlayedOut(trade.SoloGame):
    """Keeps the cards' names, and never gives up early."""

    def __init__(self, question, deck=SMALL_DECK):
        vars(self).update(vars(question))
        self.options = market.box.part("sheet", "FORMAT").with_deck(self.options, deck)

    def _hopeless(self, game):
        return False


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"time": "on", "daybreak": "card_stays"},
        {"sacrifice": "hand", "building_limit": 1},
        {"sacrifice": "owned", "building_limit": 1},
        {"market_limit": 1, "hand_limit": 1, "full_market": "discard_after"},
    ],
)
def test_a_solo_market(rules):
    unsure = 0
    for target in (3, 5):
        question = ask("market", rules, SMALL_DECK, target=target)
        answer = solve(question)
        assert answer == with_whole_positions(PlayedOut(question))
        unsure += len(answer) > 1
    assert unsure


def test_a_solo_market_in_which_night_matters():
    cards = (
        Card("Prism", "synth_light", 1, (1, 0, 1)),
        Card("Scraps", "compost", 1, (0, 0, 0)),
        Card("Barrel", "compost", 2, (1, 0, 0)),
        Card("Wick", "synth_light", 1, (1, 0, 0)),
        Card("Frond", "fiddleheads", 2, (1, 0, 1)),
    )
    deck = Deck("Dusk", cards)
    question = ask("market", {"time": "on"}, deck, target=6)
    played_out = PlayedOut(question, deck)
    played_out.key = lambda game: repr(replace(game.save(), options=None, discards=()))
    assert solve(question) == solve(played_out)


def test_a_solo_market_walked_in_full():
    question = ask("market", {"hand_limit": 1, "market_limit": 1}, SMALL_DECK, target=4)
    assert 0 < solve(question)["won"] == unmerged(PlayedOut(question))["won"] < 1


@pytest.mark.parametrize("players", [1, 2])
def test_exploring(players):
    game = market.box.start(market.box.options(deck=SMALL_DECK, first="1"), players, SeededChance(1))
    game.turn, game.free_resources, game.players[0].stock = 0, 0, (1, 0, 0)
    (gauge,) = trade.at_table(Sight(market.box.rules, game.save(), frozenset({0}), Names()))
    agrees(gauge.question)
