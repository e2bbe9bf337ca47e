"""The Judge rewords, repeats and corrects things, and nothing is lost or told wrongly."""

import pytest

from facedown.core import GM, Join, Leave, ScriptedChance
from facedown.games.bonus_draws.moves import (
    Add,
    BringIn,
    CorrectCard,
    Describe,
    Dismiss,
    Draw,
    EditCharacter,
    ForgetCharacter,
    Overrule,
    Pose,
    SaveChallenge,
    SaveCharacter,
    WriteNotes,
)
from tests.games.bonus_draws.helpers import ANA, BEN, called, do, prepared, table
from tests.games.helpers import refused


def test_a_reworded_challenge_still_takes_its_penalties_with_it():
    game = prepared(penalties=["Darkness"])
    do(game, GM, Pose("Cross the rope bridge"))
    do(game, GM, Describe("Cross the old bridge"))
    do(game, GM, SaveChallenge("Cross the rope bridge", ("Frayed",)))
    do(game, GM, Pose("Bluff the gatekeeper"))
    assert game.check.penalties == ("Darkness", "Suspicious")


@pytest.mark.parametrize(
    ("card", "late", "line"),
    [
        ("2H", Add("bonus", "Luck"), "The Judge adds Luck as a Bonus."),
        ("2S", Add("penalty", "Mud"), "The Judge adds Mud as a Penalty."),
    ],
)
def test_what_cannot_change_the_result_does_not_reopen_the_check(card, late, line):
    game = called()
    do(game, ANA, Draw(), card)
    assert do(game, GM, late) == [line] and game.check.ended


def test_a_ruling_stands_when_the_card_under_it_is_corrected():
    game = called(penalties=["Darkness"])
    do(game, ANA, Draw(), "2S")
    do(game, GM, Overrule("success"))
    assert do(game, GM, CorrectCard("3H")) == ["The Judge changes the 2 of Spades to the 3 of Hearts."]
    assert (game.check.stage, game.check.overruled, game.check.cards) == ("success", True, ["3H"])


@pytest.mark.parametrize("again", ["Dogs", " dogs ", "Do\u200bgs"])
def test_a_complication_counts_once_however_it_is_typed(again):
    assert "already counts" in refused(prepared(penalties=["Dogs"]), GM, Add("penalty", again))


def test_a_name_that_cannot_be_seen_is_refused():
    assert refused(prepared(), GM, Add("penalty", "\u200b")) == "Name must be visible text."


def test_two_characters_cannot_have_names_that_read_alike():
    game = table()
    do(game, GM, BringIn("Scout", 2))
    assert "already a character" in refused(game, GM, EditCharacter(GM - 2, (), (), name="scout  1"))


@pytest.mark.parametrize("name", ["Guard", "guard "])
def test_preparing_under_a_taken_name_replaces_nothing_unless_that_is_asked_for(name):
    game = table()
    assert "already a prepared character" in refused(game, GM, SaveCharacter(name, overwrite=False))
    assert do(game, GM, SaveCharacter(name, ("Tall",))) == [f"Unseen, you revise “{name.strip()}”."]
    assert [each.bonuses[0] for each in game.prepared.library.characters] == ["Knows the land", "Tall"]


def test_forgetting_and_dismissing_say_what_will_be_lost():
    game = table(players=0)
    warned = {form.default for form in game.forms(GM) if form.warning}
    assert {ForgetCharacter("Guard"), Dismiss(GM - 1)} <= warned


def test_a_rewind_restores_play_and_keeps_what_was_written():
    earlier = called()
    game = earlier.copy()
    do(game, ANA, Draw(), "2H")
    game.attend(7, Join(), ScriptedChance())
    for role, move in [
        (GM, WriteNotes("A trap")),
        (GM, SaveCharacter("Ghoul")),
        (GM, BringIn("Ghoul")),
        (BEN, EditCharacter(BEN, ("Thief",), ())),
        (7, EditCharacter(7, ("Late",), ())),
    ]:
        do(game, role, move)
    before = earlier.save(), game.save()
    back = game.rewound_to(earlier)
    assert (earlier.save(), game.save()) == before
    assert (back.check, back.deck, back.npcs()) == (earlier.check, earlier.deck, {})
    assert back.save().folder == game.save().folder
    assert (back.characters[BEN].bonuses, back.characters[7].bonuses) == (("Thief",), ("Late",))
    do(back, GM, BringIn("Guard"))
    assert back.npcs().keys().isdisjoint(game.npcs())


def test_a_forgotten_player_takes_their_check_along_and_no_rewind_brings_them_back():
    earlier = called(penalties=["Darkness"])
    do(earlier, ANA, Draw(), "2H")
    game = earlier.copy()
    game.attend(ANA, Leave(), ScriptedChance())
    game.forget(ANA)
    for each in (game, game.rewound_to(earlier)):
        assert (each.roles(), each.check, each.discards) == ([GM, BEN], None, ["2H"])
