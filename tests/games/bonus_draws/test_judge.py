import pytest

from facedown.core import GM, Join, Leave, MovePast, ScriptedChance
from facedown.core.piles import MoveCard, Reshuffle
from facedown.core.story import WriteNotes
from facedown.games.bonus_draws.cast import MOST_NPCS
from facedown.games.bonus_draws.library import MOST_PREPARED
from facedown.games.bonus_draws.moves import (
    Add,
    BringIn,
    CallOff,
    CorrectCard,
    Dismiss,
    Draw,
    EditCharacter,
    ForgetCharacter,
    Overrule,
    Pose,
    SaveChallenge,
    SaveCharacter,
    Spend,
)
from tests.games.bonus_draws.helpers import ANA, BEN, called, do, prepared, table
from tests.games.helpers import refused

SCOUT = GM - 1


def test_a_lone_judge_runs_checks_on_a_character_of_their_own():
    game = called(table(players=0), who=SCOUT, bonuses=["Compass"])
    do(game, SCOUT, Draw(), "7S")
    assert do(game, SCOUT, Spend("Compass"), "2H")[-1] == "Scout succeeds."


def test_a_judge_with_nobody_left_can_still_start_a_check():
    game = table(players=0)
    do(game, GM, Dismiss(SCOUT))
    (start,) = game.moves(GM)
    assert do(game, GM, start) == ["The Judge brings in Scout."]
    assert game.check.who == SCOUT - 1


def test_correcting_a_card_gives_back_what_was_spent_on_it_and_reads_the_new_one():
    game = called(bonuses=["Nimble"], penalties=["Darkness"])
    do(game, ANA, Draw(), "2H")
    assert do(game, GM, CorrectCard("7S")) == ["The Judge changes the 2 of Hearts to the 7 of Spades."]
    assert game.check.stage == "choosing" and game.check.penalties == ("Darkness",)
    assert "2H" in game.deck and "7S" not in game.deck


def test_the_judge_can_rule_on_a_check_and_then_nothing_reopens_it():
    game = called()
    do(game, ANA, Draw(), "2H")
    assert do(game, GM, Overrule("failure")) == ["The Judge rules that Ana fails."]
    assert refused(game, ANA, Add("bonus", "Nimble")) == "The Judge has ruled on this check."


def test_calling_off_a_check_discards_its_cards():
    game = called(penalties=["Darkness"])
    do(game, ANA, Draw(), "2H")
    assert do(game, GM, CallOff()) == ["The Judge calls off the check."]
    assert game.check is None and game.discards == ["2H"]


def test_the_judge_can_move_cards_between_the_piles_and_reshuffle():
    game = table()
    do(game, GM, MoveCard("2H", "discards"))
    do(game, GM, MoveCard("3H", "discards"))
    assert do(game, GM, MoveCard("2H", "deck")) == ["The Judge moves the 2 of Hearts to the deck."]
    assert game.discards == ["3H"]
    do(game, GM, Reshuffle())
    assert len(game.deck) == 52


def test_moving_play_past_someone_turns_their_card_and_spends_their_bonus():
    game = called(bonuses=["Nimble"])
    assert do(game, GM, MovePast(ANA), "7S")[0] == "The Judge moves play past Ana."
    do(game, GM, MovePast(ANA), "2H")
    assert game.check.stage == "success"


@pytest.mark.parametrize(
    "move",
    [
        *(CallOff(), Overrule("success"), CorrectCard("2H"), MoveCard("2H", "discards"), MovePast(ANA)),
        *(BringIn("Guard"), WriteNotes("Mine"), EditCharacter(BEN, (), ())),
    ],
)
def test_a_player_cannot_do_what_only_the_judge_can(move):
    game = called(bonuses=["Nimble"])
    do(game, ANA, Draw(), "7S")
    refused(game, ANA, move)
    assert game.refusal(GM, move) is None


def test_the_judge_finishes_the_check_of_someone_who_leaves_and_their_character_is_kept():
    game = table()
    do(game, ANA, EditCharacter(ANA, ("Thief",), ()))
    called(game, bonuses=["Thief"])
    do(game, ANA, Draw(), "7S")
    game.attend(ANA, Leave(), ScriptedChance())
    assert game.waiting_on() == [GM]
    do(game, GM, Spend("Thief"), "2H")
    game.attend(ANA, Join(), ScriptedChance())
    assert game.characters[ANA].bonuses == ("Thief",) and game.characters[ANA].present


def test_a_newcomer_gets_a_sample_character_without_disturbing_the_check():
    game = called()
    asked = game.asking(ANA)
    game.attend(9, Join(), ScriptedChance())
    assert game.characters[9].bonuses and game.asking(ANA) == asked


def test_a_turned_card_makes_a_second_tap_stale_but_a_new_complication_does_not():
    game = called()
    asked = game.asking(ANA), game.asking(BEN)
    do(game, GM, Add("penalty", "Darkness"))
    assert game.asking(ANA) == asked[0]
    do(game, GM, Draw(), "2H")
    assert game.asking(ANA) != asked[0] and game.asking(BEN) == asked[1]


def test_a_bonus_tapped_as_the_judge_adds_a_complication_is_not_stale_but_a_second_tap_is():
    game = called(bonuses=["Nimble", "Lockpicks"])
    do(game, ANA, Draw(), "2S")
    asked = game.asking(ANA)
    do(game, GM, Add("penalty", "Darkness"))
    assert game.asking(ANA) == asked
    do(game, ANA, Spend("Nimble"), "3S")
    assert game.check.stage == "choosing" and game.asking(ANA) != asked


@pytest.mark.parametrize(
    "move",
    [WriteNotes("A trap"), SaveCharacter("Ghoul"), SaveChallenge("The vault"), ForgetCharacter("Guard")],
)
def test_what_the_judge_prepares_is_unseen(move):
    game, events = table(), []
    players, judge = game.view(frozenset({ANA, BEN})), game.view(frozenset({GM}))
    game.apply(GM, move, ScriptedChance(), events)
    assert game.view(frozenset({ANA, BEN})) == players and game.view(frozenset({GM})) != judge
    assert [event.audience() for event in events] == [(GM,)]


@pytest.mark.parametrize("kind", ["character", "challenge"])
def test_preparing_another_without_typing_a_name_overwrites_nothing(kind):
    game = table()
    for _ in range(2):
        do(game, GM, next(form.default for form in game.forms(GM) if form.title == f"Prepare a {kind}"))
    assert len(game.prepared.library.characters + game.prepared.library.challenges) == 6


def test_a_prepared_character_comes_in_as_numbered_copies():
    game = table()
    do(game, GM, SaveCharacter("Goblin", ("Sneaky",)))
    assert do(game, GM, BringIn("Goblin", 2)) == ["The Judge brings in Goblin 1 and Goblin 2."]
    assert do(game, GM, BringIn("Goblin", 2)) == ["The Judge brings in Goblin 3 and Goblin 4."]
    assert game.view(frozenset()).characters[GM - 4].bonuses == ("Sneaky",)
    assert "already a character" in refused(game, GM, EditCharacter(GM - 1, (), (), name="Goblin 2"))


def test_dismissing_a_character_calls_off_their_check():
    game = called(table(players=0), who=SCOUT)
    assert do(game, GM, Dismiss(SCOUT)) == ["The Judge calls off the check.", "Scout leaves the story."]
    assert game.check is None


def test_a_prepared_challenge_sets_the_task_and_takes_the_place_of_another():
    game = prepared(penalties=["Darkness"])
    do(game, GM, SaveChallenge("Climb the cliff", ("Sheer", "Windy")))
    do(game, GM, Pose("Cross the rope bridge"))
    do(game, GM, Pose("Climb the cliff"))
    assert (game.check.task, game.check.penalties) == ("Climb the cliff", ("Darkness", "Sheer", "Windy"))


def test_traits_are_kept_once_each_without_stray_spaces():
    game = table()
    do(game, GM, EditCharacter(ANA, ("Thief", " Thief "), ("Loud",)))
    assert game.characters[ANA].bonuses == ("Thief",)


def test_the_cast_and_the_folder_have_stated_limits():
    game = table()
    for _ in range(MOST_NPCS - 1):
        do(game, GM, BringIn("Guard"))
    assert f"the limit is {MOST_NPCS}" in refused(game, GM, BringIn("Guard", 2))
    while len(game.prepared.library.characters) < MOST_PREPARED:
        do(game, GM, SaveCharacter(f"Extra {len(game.prepared.library.characters)}"))
    assert f"limit is {MOST_PREPARED}" in refused(game, GM, SaveCharacter("One more"))


def test_dismissing_someone_else_leaves_the_check_alone():
    game = called()
    do(game, GM, BringIn("Scout"))
    do(game, GM, Dismiss(SCOUT))
    assert game.waiting_on() == [ANA]


def test_the_next_move_is_the_judges_once_a_check_has_ended():
    game = called()
    assert not game.is_idle()
    do(game, ANA, Draw(), "2H")
    assert game.is_idle() and game.waiting_on() == [GM]
