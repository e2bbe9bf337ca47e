from fractions import Fraction

import pytest
from msgspec.structs import replace

from facedown.core import GM, Refusal
from facedown.core.cards import card_name, standard_deck
from facedown.odds.live import live_odds
from facedown.table import commands
from facedown.table.errors import Forbidden, Stale
from facedown.table.real.handling import layout
from facedown.table.real.pending import Note
from tests.real.helpers import call_a_check, enter, hand, outcomes, question
from tests.table.test_storage import round_trip, store

ANAS, BENS, BANDITS = (
    ["AS", "2S", "3S", "4S", "5S"],
    ["AH", "2H", "3H", "4H", "5H"],
    ["9C", "10C", "JC", "QC", "KC"],
)


@pytest.fixture
def check(sitting):
    """Ana has tapped “Turn a card” in Bonus Draws. Hana is the Judge."""
    sitting.join("Ana", "Ben")
    sitting.start("bonus-draws", real=True)
    call_a_check(sitting)
    sitting.play("Ana", "draw")
    return sitting


@pytest.fixture
def deal(sitting):
    """Dramatic Action has begun, and the players' decks are real."""
    sitting.join("Ana", "Ben")
    sitting.start("dramatic-action", real=("players",))
    return sitting


def draw_again(sitting):
    call_a_check(sitting)
    sitting.play("Ana", "draw")


def test_the_game_waits_on_whoever_draws_and_offers_each_card_that_is_left(check):
    assert check.game("Ben")["waiting_on"] == [0]
    assert sorted(outcomes(check, "Ana")) == sorted(standard_deck())
    assert check.game("Hana")["moves"] == check.game("Ben")["questions"] == []
    enter(check, "Ana", "7H")
    assert check.log()[-2:] == ["Ana turns the 7 of Hearts: red.", "Ana succeeds."]
    draw_again(check)
    assert set(outcomes(check, "Ana")) == set(standard_deck()) - {"7H"}


def test_nobody_else_can_answer_and_play_cannot_go_round_the_question(sitting):
    sitting.join("Ana", "Ben")
    sitting.start("bonus-draws", real=True)
    call_a_check(sitting)
    judges, anas = sitting.offer("Hana", "draw"), sitting.offer("Ana", "draw")
    sitting.send("Ana", anas)
    for name, move in (("Hana", judges), ("Ana", anas)):
        with pytest.raises(Stale, match="waiting to hear what came up"):
            sitting.send(name, move)
    for name, kind in (("Hana", "came_up"), ("Ben", "came_up"), ("Ben", "draw_for_me")):
        with pytest.raises(Forbidden):
            sitting.send(name, sitting.offer("Ana", kind))


def test_an_answer_to_an_earlier_question_is_stale(check):
    late = check.offer("Ana", "came_up") | {"outcome": "2D"}
    enter(check, "Ana", "7H")
    draw_again(check)
    with pytest.raises(Stale):
        check.send("Ana", late)


@pytest.mark.parametrize("outcome", ["JOKER", "7h", 7, None, {"a": 1}, [], [["7H"]], ["7H", "8H"], "x" * 999])
def test_a_wrong_answer_is_refused_and_changes_nothing(check, outcome):
    before = check.state("Ana")
    with pytest.raises(Refusal) as refusal:
        enter(check, "Ana", outcome)
    assert type(refusal.value) is Refusal and len(str(refusal.value)) < 100
    assert check.state("Ana") == before


def test_a_question_and_its_answers_survive_a_restart_and_a_rewind(deal):
    half = enter(deal, "Ana", ANAS[:2])["seq"]
    asked = deal.game("Ana")["questions"]
    assert (asked[0]["count"], asked[0]["entered"]) == (3, ANAS[:2])
    deal.restart()
    assert deal.game("Ana")["questions"] == asked
    enter(deal, "Ana", ANAS[2:])
    enter(deal, "Ben", BENS)
    deal.play("Hana", "write_notes", notes="The bridge is out")
    deal.do("Hana", commands.Rewind(1, half))
    assert deal.game("Ana")["questions"] == asked
    enter(deal, "Ben", ANAS)
    enter(deal, "Ana", BENS[2:])
    assert hand(deal, "Ana", 0) == ANAS[:2] + BENS[2:]
    assert deal.game()["view"]["story"]["notes"] == {"-1": "The bridge is out"}


def test_a_question_goes_with_an_export(deal):
    enter(deal, "Ana", ANAS[:2])
    before = deal.game("Ana")
    round_trip(deal)
    assert deal.game("Ana") == before


def test_an_export_whose_question_would_write_to_the_terminal_is_refused(check):
    position = check.table.positions[1]
    planted = position.with_pending(replace(position.pending, story=(Note("\x1b[2J"),)))
    store(check, check.table.records.put_position(1, 1, planted, None))
    with pytest.raises(Refusal, match="damaged"):
        round_trip(check)


def test_the_odds_count_the_cards_that_are_really_left(check):
    enter(check, "Ana", "7H")
    call_a_check(check)
    seen = check.seen("Ana")
    assert (
        Fraction(25, 51) in dict(live_odds(seen.box, seen.sight.view, seen.sight.roles)[0].chances).values()
    )


def test_everyone_enters_their_hand_at_once_and_no_hand_shows_until_then(deal):
    assert deal.game()["waiting_on"] == [0, 1]
    assert [deal.game(name)["view"] for name in ("Hana", "Ana")] == [None, None]
    anas = deal.offer("Ana", "came_up")
    enter(deal, "Ben", BENS)
    for card in ANAS:
        deal.send("Ana", anas | {"outcome": card})
    assert (hand(deal, "Ana", 0), hand(deal, "Ben", 1), hand(deal, "Hana", 0)) == (ANAS, BENS, None)
    assert hand(deal, "Hana", -2)


def test_the_storyteller_enters_the_hands_of_npcs_who_are_brought_in(sitting):
    sitting.start("dramatic-action", real=("npcs",))
    enter(sitting, "Hana", BANDITS[: sitting.game()["questions"][0]["count"]])
    sitting.play("Hana", "bring_in", npc="Bandit", count=2)
    assert ["Bandit" in each["text"] for each in sitting.game()["questions"]] == [True, True]


def test_a_wrong_card_is_undone_and_then_the_move_itself(check):
    enter(check, "Ana", "7H")
    check.do("Ana", commands.TakeBack(1))
    assert "7H" in outcomes(check, "Ana")
    with pytest.raises(Stale):
        check.do("Ben", commands.TakeBack(1))
    check.do("Ana", commands.TakeBack(1))
    assert check.offer("Ana", "draw")


def test_a_hand_is_taken_back_card_by_card_whatever_others_have_entered_since(deal):
    enter(deal, "Ana", ANAS)
    enter(deal, "Ben", BENS[:1])
    for _ in range(2):
        deal.do("Ana", commands.TakeBack(1))
    entered = [deal.game(name)["questions"][0]["entered"] for name in ("Ana", "Ben")]
    assert entered == [ANAS[:3], BENS[:1]]


def test_a_move_that_has_shown_a_secret_cannot_be_called_off(sitting):
    deal = sitting
    deal.join("Ana", "Ben")
    deal.start("dramatic-action", real=("players",), rules={"grasp_damage": "direct"})
    enter(deal, "Ana", ANAS)
    enter(deal, "Ben", BENS)
    deal.play("Hana", "correct_card", who=-2, card="KC", place="hand")
    deal.play("Hana", "start_combat")
    for name, card in (("Ana", "AS"), ("Ben", "AH"), ("Hana", "KC")):
        deal.play(name, "set_card", card=card)
    deal.play("Ana", "grasp")
    deal.play("Ben", "pass")
    assert deal.game("Ben")["waiting_on"] == [0] and deal.game("Ana")["questions"]
    with pytest.raises(Stale):
        deal.do("Ben", commands.TakeBack(1))


def test_a_card_that_is_elsewhere_says_where_and_the_judge_puts_it_right(check):
    enter(check, "Ana", "7H")
    draw_again(check)
    with pytest.raises(Refusal, match=r"has the 7 of Hearts in the discards\. If that is wrong, the Judge"):
        enter(check, "Ana", "7H")
    check.play("Hana", "move_card", card="7H", to="deck")
    enter(check, "Ana", "7H")
    assert check.log()[-1] == "Ana succeeds."


def test_a_question_lapses_when_its_move_no_longer_makes_sense(check):
    check.play("Hana", "call_off")
    assert check.game("Ana")["questions"] == [] and "has lapsed" in check.log()[-1]


def test_draw_it_for_me_names_the_card_and_cannot_be_undone(check):
    check.play("Ana", "draw_for_me")
    game = check.game("Ana")
    card = card_name(game["view"]["check"]["turned"][0]["card"])
    assert game["to_do"] == [f"Facedown draws the {card}: take it out of the deck."]
    assert game["to_do"][0] in check.log("Ben") and not game["can_undo"]


def test_the_storyteller_moves_past_someone_who_is_away_and_learns_no_card(deal):
    enter(deal, "Ana", ANAS)
    deal.play("Hana", "draw_for_me")
    assert deal.log("Ben")[-1].startswith("Facedown draws the")
    assert all(card_name(card) in deal.log("Ben")[-1] for card in hand(deal, "Ben", 1))
    assert deal.log()[-1] == "Hana has Facedown draw for Ben." and deal.game()["to_do"] == []


def test_joining_and_leaving_never_wait(deal):
    deal.join("Cy")
    assert deal.game()["waiting_on"] == [0, 1, 2]
    enter(deal, "Ana", ANAS)
    enter(deal, "Cy", BENS)
    deal.leave("Ben")
    assert [each["place"] for each in deal.game()["view"]["characters"] if each["role"] > GM] == [
        "in",
        "away",
        "in",
    ]

    deal.play("Hana", "new_hand", who=0)
    deal.join("Dee")
    assert all(card_name(card) in deal.game("Dee")["to_do"][0] for card in hand(deal, "Dee", 3))
    assert question(deal, "Ana").startswith("First shuffle the cards in the hand back into your deck.")


def test_a_question_lapses_when_the_one_who_moved_leaves(check):
    check.leave("Ana")
    assert check.offer("Hana", "draw")


def test_it_says_what_to_discard_and_when_to_shuffle(sitting):
    sitting.start("location-deck", real=True, rules={"reshuffle": "each_area"})
    sitting.play("Hana", "enter_area")
    assert question(sitting, "Hana") == "Draw a card from the deck. Which is it?"
    enter(sitting, "Hana", ["JOKER", "9D"])
    sitting.play("Hana", "move_on")
    assert "JOKER" in outcomes(sitting, "Hana") and "shuffle" not in question(sitting, "Hana")
    enter(sitting, "Hana", "5S")
    sitting.play("Hana", "replace", place=1)
    assert sitting.game()["to_do"] == ["Discard the 9 of Diamonds."]
    sitting.play("Hana", "enter_area")
    shuffle = "First shuffle the cards in the discards and on the table back into the deck."
    assert question(sitting, "Hana").startswith(shuffle)
    enter(sitting, "Hana", "9D")
    assert "shuffle" not in question(sitting, "Hana")


def test_cards_become_real_in_mid_campaign_and_the_story_says_so_once(sitting):
    sitting.join("Ana")
    sitting.start("location-deck")
    sitting.play("Hana", "enter_area")
    with pytest.raises(Forbidden):
        sitting.do("Ana", commands.ChooseReal(1, True))
    for _ in range(2):
        sitting.do("Hana", commands.ChooseReal(1, True))
    assert sum("for real" in line for line in sitting.log()) == 1
    seen = sitting.seen("Ana")
    left, right = map(card_name, seen.sight.view.showing)
    assert list(layout(seen.match, seen.sight)) == [
        f"From the deck, on the table: the {left} and the {right}."
    ]

    sitting.play("Hana", "move_on")
    sitting.do("Hana", commands.ChooseReal(1, False))
    assert sitting.offer("Hana", "replace")


def test_a_person_turns_the_cards_for_a_bot(sitting, slow_bots):
    sitting.start("market", bots=("easy",), rules={"first": "2"}, real=True)
    sitting.play("Hana", "take")
    match, game = sitting.table.state.match(1), sitting.table.positions[1].game
    explore = match.box.read_move({"type": "explore"})
    sitting.do(None, commands.AutoMove(1, 1, commands.moves.stamp(match, game, 1), explore))
    assert sitting.game()["waiting_on"] == [0]
    enter(sitting, "Hana", 3)
    assert (sitting.game()["view"]["shown"], sitting.game()["waiting_on"]) == (3, [1])


def test_a_solo_score_is_marked_even_if_the_cards_stopped_being_real(sitting):
    sitting.start("market", real=True)
    sitting.do("Hana", commands.ChooseReal(1, False))
    sitting.play_to_the_end()
    sitting.start("market")
    sitting.play("Hana", "finish", match=2)
    assert [score.real for score in sitting.table.records.scores()] == [False, True]


def test_a_rematch_keeps_the_real_cards(sitting):
    sitting.start("market", real=True)
    sitting.play("Hana", "finish")
    sitting.do("Hana", commands.Rematch(1))
    assert sitting.game(match=2)["real"] == ["deck"]


def test_an_unknown_name_is_refused_with_those_that_there_are(sitting):
    with pytest.raises(Refusal, match="“stack” and “dice” can be real, but not “coins”"):
        sitting.start("pocket-party", real=("coins",))
