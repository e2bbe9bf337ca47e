"""Odds at the table."""

import pickle
from fractions import Fraction

import pytest

from facedown import registry
from facedown.core import GM, ScriptedChance, SeededChance
from facedown.games.bonus_draws import moves as checks
from facedown.games.dramatic_action.moves import StartCombat
from facedown.games.dramatic_action.setting import BRACE, SWEEP
from facedown.games.dramatic_action.sheets import Sheet
from facedown.games.market.cards import Card, Deck
from facedown.games.market.moves import Decline, Explore
from facedown.games.pocket_party import moves as draws
from facedown.games.pocket_party.cards import SHADOW
from facedown.games.pocket_party.cards import Card as PartyCard
from facedown.odds import live
from facedown.odds.live import live_odds


class Seated:
    def __init__(self, game, players=1, **options):
        self.box = registry.find(game)
        self.game = self.box.start(self.box.options(**options), players, SeededChance(1))

    def play(self, role, move, *cards):
        self.game.apply(role, move, ScriptedChance(*cards))

    def odds(self, *roles):
        figures = live_odds(self.box, self.game.view(frozenset(roles)), frozenset(roles))
        return {words: str(chance) for figure in figures for words, chance in figure.chances}


def test_a_check_moves_with_each_complication_and_each_card():
    table = Seated("bonus-draws")
    assert table.odds(0) == {}
    table.play(GM, checks.Prepare(0))
    assert table.odds(0)["Success"] == "1/2"
    table.play(GM, checks.Add("bonus", "Rope"))
    assert table.odds(0)["Success"] == "77/102"
    table.play(GM, checks.Add("penalty", "Rain"))
    assert table.odds()["Success"] == "1/2"
    table.play(GM, checks.Call())
    table.play(0, checks.Draw(), "KS")
    assert table.odds(0)["Success"] == str(Fraction(26, 51) * Fraction(25, 50))
    table.play(0, checks.Decline())
    assert table.odds(0) == {}


def test_a_stack_as_it_grows_and_then_the_risk_of_facing_fear():
    table = Seated("pocket-party")
    hero = PartyCard("backpack", 0)
    table.play(GM, draws.Call(0))
    table.play(0, draws.Add(hero))
    table.play(0, draws.Add(PartyCard("avatar", 0)))
    assert table.odds(0) == {}
    table.play(0, draws.Ready())
    table.play(GM, draws.Add(SHADOW))
    assert table.odds(0) == {"Triumph": "1/3", "Showdown": "2/3", "Fiasco": "0"}
    for fear in "skull", "puzzle", "heart":
        table.game.story.set_counter(0, fear, 1)
    table.play(GM, draws.Turn(), hero, SHADOW)
    flip = 1 - Fraction(7, 8) * Fraction(5, 6) * Fraction(3, 4)
    assert table.odds(0) == {"A flip": str(flip), "Defeat": "1/192"}


def test_the_next_location_card_comes_from_the_cards_that_are_left():
    table = Seated("location-deck")
    assert table.odds(0)["Fire"] == "13/54"
    table.game.deck = ["QH", "2H", "3C", "JOKER"]
    chances = {words: chance for words, chance in table.odds(0).items() if chance != "0"}
    assert chances == {"Blunt": "1/4", "Fire": "1/2", "Caustic": "1/2", "Planar": "1/4", "Joker": "1/4"}


def test_an_explore_counts_both_cards_with_company_and_one_alone():
    deck = Deck("Tiny", (Card("Free", "compost", 1, (0, 0, 0)), *[Card("Dear", "compost", 1, (3, 3, 3))] * 3))
    assert Seated("market", deck=deck).odds(0) == {"Something you can buy": "1/4"}
    table = Seated("market", 2, deck=deck, first="1")
    table.play(1, table.game.moves(1)[0])
    assert table.odds(0) == {"Something you can buy": "1/2"} and table.odds(1) == {}
    table.play(0, Explore(), 1)
    assert table.odds(0) == {"Something you can buy": "1/3"}
    table.play(0, Decline(), 1)
    assert table.odds(0) == {}


@pytest.fixture
def fight():
    table = Seated("dramatic-action", 2)
    table.game.play(GM, StartCombat(), SeededChance(0), None)
    you = table.game.combat.get(0)
    you.rewrite(Sheet(hand_size=3, powers=(SWEEP, BRACE)))
    cards = you.deck + you.hand
    you.hand, you.deck = ["2S", "3S"], ["4C", "5C", "6D", "7H"]
    you.discards = [card for card in cards if card not in you.hand + you.deck]
    you.set_card("2S")
    return table


def test_a_grasp_may_bring_each_of_your_powers_suits(fight):
    assert fight.odds(0) == {"Clubs": "5/6", "Diamonds": "1/2", "All of them": "1/3"}


def test_a_grasp_that_would_defeat_you_brings_nothing(fight):
    fight.game.combat.get(0).hp = 2
    assert set(fight.odds(0).values()) == {"0"}


def test_nobody_else_sees_odds_that_come_from_your_hand(fight):
    assert fight.odds(1) == fight.odds(GM) == fight.odds() == {}


def test_what_takes_too_long_is_left_out(fight, monkeypatch):
    monkeypatch.setattr(live, "SECONDS_FOR_ONE", 1e-9)
    assert fight.odds(0) == {}


@pytest.mark.parametrize("box", registry.boxes(), ids=lambda box: box.id)
def test_every_seat_gets_sound_odds_all_through_random_play(box):
    chance, shown = SeededChance(4), 0
    game = box.start(box.options(), 2, chance)
    for _ in range(120):
        if not (owing := game.waiting_on()):
            break
        role = owing[chance.roll(len(owing)) - 1]
        figures = live_odds(box, game.view(frozenset({role})), frozenset({role}))
        assert pickle.loads(pickle.dumps(figures)) == figures
        assert all(0 <= share <= 1 for figure in figures for _, share in figure.chances)
        shown += len(figures)
        moves = game.moves(role)
        game.apply(role, moves[chance.roll(len(moves)) - 1], chance)
    assert shown
