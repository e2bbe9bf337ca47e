from fractions import Fraction

import pytest

from facedown.core import GM, ScriptedChance
from facedown.core.cards import is_red, standard_deck
from facedown.games.bonus_draws import BonusDraws, DrawOptions
from facedown.games.bonus_draws.moves import (
    Add,
    Call,
    Decline,
    Describe,
    Draw,
    EditCharacter,
    Prepare,
    Repeat,
    Spend,
    Strike,
)
from facedown.games.bonus_draws.view import MOST_MODIFIERS
from tests.games.bonus_draws.helpers import ANA, BEN, called, do, prepared, table
from tests.games.helpers import refused


def test_the_table_shares_one_deck_of_52_with_no_jokers():
    assert sorted(table().deck) == sorted(standard_deck())


def test_the_first_thing_in_a_check_is_a_single_card():
    game = called(bonuses=["Nimble"])
    assert game.waiting_on() == [ANA]
    do(game, ANA, Draw(), "7S")
    assert game.check.cards == ["7S"] and len(game.deck) == 51


def test_only_colour_matters_red_succeeds_and_black_fails():
    for card in standard_deck():
        game = called()
        do(game, ANA, Draw(), card)
        assert game.check.stage == ("success" if card[-1] in "HD" else "failure")


def test_traits_items_and_circumstances_grant_bonuses_and_penalties():
    game = prepared()
    for move in (Add("bonus", "Lockpicks"), Add("penalty", "Greedy"), Add("penalty", "Darkness")):
        assert move in game.moves(GM)
        do(game, GM, move)
    assert (game.check.bonuses, game.check.penalties) == (("Lockpicks",), ("Greedy", "Darkness"))


def test_a_bonus_buys_another_card_after_a_black_one():
    game = called(bonuses=["Nimble"])
    do(game, ANA, Draw(), "7S")
    do(game, ANA, Spend("Nimble"), "2H")
    assert game.check.stage == "success"


def test_on_red_a_penalty_is_spent_by_itself_and_the_player_must_draw_again():
    game = called(penalties=["Darkness"])
    assert do(game, ANA, Draw(), "2H")[-1] == "Darkness forces another draw."
    assert game.check.penalties == () and Draw() in game.moves(ANA)
    refused(game, ANA, Decline())


def test_a_bonus_cannot_be_spent_on_red():
    game = called(bonuses=["Nimble"], penalties=["Darkness"])
    do(game, ANA, Draw(), "2H")
    assert refused(game, ANA, Spend("Nimble")) == "A Bonus can be spent only on a black card."


def test_a_penalty_is_not_spent_on_black():
    game = called(penalties=["Darkness"])
    do(game, ANA, Draw(), "7S")
    assert game.check.stage == "failure" and game.check.penalties == ("Darkness",)


def test_each_redraw_uses_up_exactly_one_bonus_or_penalty():
    game = called(penalties=["Complication"] * 2)
    for card, left in (("2H", 1), ("3H", 0)):
        do(game, ANA, Draw(), card)
        assert len(game.check.penalties) == left and not game.check.ended
    do(game, ANA, Draw(), "4H")
    assert game.check.stage == "success"


def test_a_discarded_red_no_longer_counts():
    game = called(penalties=["Darkness"])
    do(game, ANA, Draw(), "2H")
    do(game, ANA, Draw(), "7S")
    assert game.check.stage == "failure"


def test_the_task_itself_adds_no_penalty():
    game = prepared()
    do(game, GM, Describe("Climb the cliff"))
    assert do(game, GM, Call()) == ["The Judge calls a check on Ana: Climb the cliff."]
    assert game.check.penalties == ()


def test_barrett_slips_into_the_church_as_bonuses_and_penalties_alternate():
    game = called(bonuses=["Thief", "Agile"], penalties=["Creaky"])
    story = do(game, ANA, Draw(), "9C") + do(game, ANA, Spend("Thief"), "4D")
    story += do(game, ANA, Draw(), "KS") + do(game, ANA, Spend("Agile"), "AH")
    assert story == [
        "Ana turns the 9 of Clubs: black.",
        "Ana spends Thief to draw again.",
        "Ana turns the 4 of Diamonds: red.",
        "Creaky forces another draw.",
        "Ana turns the King of Spades: black.",
        "Ana spends Agile to draw again.",
        "Ana turns the Ace of Hearts: red.",
        "Ana succeeds.",
    ]
    assert game.check.unspent == []


def test_barretts_traits_and_the_creaky_door_can_each_come_up_after_a_card():
    game = table()
    do(game, ANA, EditCharacter(ANA, ("Thief", "Agile"), ()))
    called(game)
    do(game, ANA, Draw(), "9C")
    assert game.check.stage == "failure"
    assert do(game, ANA, Add("bonus", "Thief")) == ["Ana offers Thief as a Bonus, which reopens the check."]
    do(game, ANA, Spend("Thief"), "4D")
    assert game.check.stage == "success"
    do(game, GM, Add("penalty", "Creaky"))
    do(game, ANA, Draw(), "KS")
    do(game, ANA, Add("bonus", "Agile"))
    do(game, ANA, Spend("Agile"), "AH")
    assert game.check.stage == "success" and game.check.unspent == []


@pytest.mark.parametrize(("last", "outcome"), [("5H", "success"), ("5S", "failure")])
def test_fletch_takes_a_penalty_for_each_complication_and_needs_four_reds_to_climb(last, outcome):
    game = called(penalties=["Poor handholds", "Heavy satchel", "Rising wind"])
    for card in ("2H", "3D", "4H", last):
        assert not game.check.ended
        do(game, ANA, Draw(), card)
    assert game.check.stage == outcome


def test_with_cancel_first_bonuses_and_penalties_cancel_in_pairs_before_the_first_card():
    game = prepared(bonuses=["Thief", "Agile"], penalties=["Creaky"], modifiers="cancel_first")
    assert do(game, GM, Call())[-1] == "Thief cancels Creaky."
    do(game, ANA, Draw(), "4D")
    assert game.check.stage == "success" and game.check.bonuses == ("Agile",)


def test_with_cancel_first_a_late_penalty_cancels_a_bonus_that_is_left():
    game = called(bonuses=["Agile"], modifiers="cancel_first")
    do(game, ANA, Draw(), "4D")
    do(game, GM, Add("penalty", "Creaky"))
    assert game.check.stage == "success" and game.check.unspent == []


def test_everyone_sees_the_check_as_it_is_prepared_but_no_card_turns_until_it_is_called():
    game = prepared(penalties=["Darkness"])
    assert game.view(frozenset()).check.penalties == ("Darkness",)
    assert refused(game, ANA, Draw()) == "The Judge is still preparing this check."


def test_a_player_offers_only_their_own_traits_each_once_and_only_in_their_own_check():
    game = called()
    do(game, ANA, Add("bonus", "Nimble"))
    assert "already counts" in refused(game, ANA, Add("bonus", "Nimble"))
    assert "your own traits" in refused(game, ANA, Add("bonus", "Stubborn"))
    assert "someone else" in refused(game, BEN, Add("bonus", "Stubborn"))
    do(game, ANA, Draw(), "7S")
    do(game, ANA, Spend("Nimble"), "8S")
    assert "already counts" in refused(game, ANA, Add("bonus", "Nimble"))


def test_the_judge_can_strike_a_trait_that_does_not_fit():
    game = called()
    do(game, ANA, Draw(), "7S")
    do(game, ANA, Add("bonus", "Lockpicks"))
    do(game, GM, Strike("bonus", "Lockpicks"))
    assert game.check.stage == "failure"


def test_what_is_left_over_vanishes():
    game = called(bonuses=["Nimble"])
    do(game, ANA, Draw(), "2H")
    assert called(game).check.unspent == []


def test_the_player_picks_which_bonus_to_spend_and_the_judge_cannot():
    game = called(bonuses=["Nimble", "Lockpicks"])
    do(game, ANA, Draw(), "7S")
    assert refused(game, GM, Spend("Nimble")) == "Spending a Bonus is the player’s choice."
    do(game, ANA, Spend("Lockpicks"), "8S")
    assert game.check.bonuses == ("Nimble",)


def test_declining_a_bonus_ends_the_check_in_failure():
    game = called(bonuses=["Nimble"])
    do(game, ANA, Draw(), "7S")
    assert do(game, ANA, Decline()) == ["Ana accepts the failure."]
    assert game.check.stage == "failure"


def test_a_sheet_can_say_to_spend_bonuses_without_asking():
    game = table()
    do(game, ANA, EditCharacter(ANA, (), (), always_spends=True))
    called(game, bonuses=["Nimble"])
    assert do(game, ANA, Draw(), "7S")[-1] == "Ana spends Nimble to draw again."
    do(game, ANA, Draw(), "2H")
    assert game.check.stage == "success"


def test_a_standing_answer_given_over_a_black_card_answers_it():
    game = called(bonuses=["Nimble"])
    do(game, ANA, Draw(), "7S")
    do(game, BEN, EditCharacter(BEN, (), (), always_spends=True))
    assert game.check.stage == "choosing"
    lines = do(game, ANA, EditCharacter(ANA, (), (), always_spends=True))
    assert lines[-1] == "Ana spends Nimble to draw again."


def test_the_judge_may_turn_a_players_card_but_another_player_may_not():
    game = called()
    refused(game, BEN, Draw())
    do(game, GM, Draw(), "2H")
    assert game.check.stage == "success"


def test_a_repeated_check_takes_the_judge_two_moves_and_restores_what_was_spent():
    game = called(bonuses=["Nimble"], penalties=["Darkness"])
    do(game, ANA, Draw(), "2H")
    do(game, ANA, Draw(), "3H")
    do(game, GM, Repeat(ANA))
    do(game, GM, Draw(), "7S")
    assert (game.check.bonuses, game.check.penalties) == (("Nimble",), ("Darkness",))


def test_a_check_passed_to_another_character_keeps_its_circumstances_but_not_its_traits():
    game = prepared(bonuses=["Nimble"], penalties=["Darkness", "Greedy"])
    do(game, GM, Prepare(BEN))
    assert (game.check.who, game.check.bonuses, game.check.penalties) == (BEN, (), ("Darkness",))


def test_one_check_is_drawn_at_a_time():
    assert refused(called(), GM, Prepare(BEN)) == "Finish this check first, or call it off."


@pytest.mark.parametrize(("reshuffle", "left"), [("when_empty", 51), ("each_check", 52)])
def test_discards_stay_out_of_the_next_check_unless_the_table_reshuffles_each_check(reshuffle, left):
    game = called(reshuffle=reshuffle)
    do(game, ANA, Draw(), "2H")
    do(game, GM, Repeat(ANA))
    assert len(game.deck) == left


def test_an_empty_deck_takes_earlier_checks_discards_but_not_this_checks():
    game = BonusDraws.at_check(DrawOptions(), 1, 0, deck=["7S"])
    game.discards = ["2H", "3H"]
    do(game, ANA, Draw(), "7S")
    do(game, ANA, Draw(), "2H")
    assert game.deck == ["3H"] and game.check.cards == ["7S", "2H"]


def test_this_checks_own_discards_become_the_deck_only_if_there_is_nothing_else():
    game = BonusDraws.at_check(DrawOptions(), 1, 1, deck=["7S", "2H"])
    for card in ("7S", "2H", "2H"):
        do(game, ANA, Draw(), card)
    assert game.check.stage == "success" and game.census() == {"deck": ["7S", "2H"]}


def test_a_check_has_a_stated_limit_of_bonuses_and_penalties():
    game = prepared(penalties=["Complication"] * MOST_MODIFIERS)
    assert f"at most {MOST_MODIFIERS}" in refused(game, GM, Add("bonus", "Advantage"))


def success(game):
    if game.check.ended:
        return int(game.check.stage == "success")
    total = 0
    for red in (True, False):
        cards = [card for card in game.deck if is_red(card) == red]
        after = game.copy()
        after.apply(ANA, Draw(), ScriptedChance(cards[0]))
        total += Fraction(len(cards), len(game.deck)) * success(after)
    return total


@pytest.mark.parametrize(
    ("bonuses", "penalties", "sequential", "cancel_first"),
    [
        (1, 0, "77/102", "77/102"),
        (2, 1, "579/833", "77/102"),
        (0, 3, "46/833", "46/833"),
        (1, 3, "437/2499", "2/17"),
    ],
)
def test_the_rules_give_the_known_chances(bonuses, penalties, sequential, cancel_first):
    for modifiers, chance in (("sequential", sequential), ("cancel_first", cancel_first)):
        game = BonusDraws.at_check(DrawOptions(modifiers=modifiers), bonuses, penalties)
        assert success(game) == Fraction(chance)
