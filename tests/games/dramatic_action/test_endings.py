import pytest

from facedown.core import GM, Join, Leave
from facedown.games.dramatic_action import box
from facedown.games.dramatic_action import moves as m
from tests.games.dramatic_action.helpers import ANA, BO, CY, IMP, ORC, Scene


def duel():
    return Scene(ana="2S 9H", orc="4S KH")


def test_a_fight_goes_on_when_the_last_foe_falls_with_others_on_their_way():
    scene = duel().write(ORC, max_hp=9).set(ana="9H", orc="KH").do(GM, m.BringIn("Goblin", 1))
    assert (scene.attack(ANA, ORC).stage, scene.waiting) == ("set", [ANA, IMP - 1])


def test_a_fight_goes_on_when_the_last_player_falls_with_another_on_their_way():
    scene = duel().write(ANA, max_hp=4).set(ana="9H", orc="4S").attend(CY, Join())
    assert (scene.attack(ORC, ANA).stage, scene.waiting) == ("set", [CY, ORC])


def test_the_last_player_sitting_out_puts_the_fight_on_hold_until_they_enter_again():
    scene = duel().set(orc="4S").do(ANA, m.SitOut(ANA))
    assert (scene.stage, scene.waiting, scene.game.moves(GM)[0]) == ("set", [GM], m.DecideFight())
    assert "on hold" in scene.refusal(GM, m.Reveal())
    assert (scene.do(ANA, m.Enter(ANA)).waiting, scene[ORC].card) == ([ANA], "4S")
    assert not any("Victory" in line for line in scene.log())


def test_the_last_player_leaving_in_mid_round_finds_their_turn_waiting():
    scene = duel().set(ana="2S", orc="4S").attend(ANA, Leave())
    assert (scene.waiting, scene.game.moves(ORC)) == ([GM], [])
    scene.game = box.rules.load(scene.game.save())
    assert scene.attend(ANA, Join()).attack(ANA, ORC)[ORC].hp == 18


@pytest.mark.parametrize(("move", "stage"), [(m.DecideFight(), "over"), (m.EndScene(), "story")])
def test_the_storyteller_need_not_wait(move, stage):
    scene = duel().set(ana="2S", orc="4S").attend(ANA, Leave()).do(GM, move)
    assert (scene.stage, scene.game.save().on_hold) == (stage, False)


def test_leaving_does_not_put_off_a_defeat_that_is_already_on_its_way():
    scene = duel().write(ANA, max_hp=4).set(ana="9H", orc="4S").do(ORC, m.Attack(ANA)).attend(ANA, Leave())
    assert scene.log()[-1] == "The fight is over. Victory for Foes."


def test_a_quarrel_between_players_leaves_the_npcs_out_and_names_its_winner():
    scene = Scene(ana="9H", bo="KH", orc="4S").write(BO, max_hp=9).do(GM, m.OpenConflict(), m.StartQuarrel())
    assert scene.waiting == [ANA, BO]
    scene.set(ana="9H", bo="KH").attack(ANA, BO)
    assert scene.log()[-1] == "The fight is over. Victory for Ana."
    assert "Victory for Ana" in box.wording.prompt(box.sight(scene.game, frozenset({BO}), scene.names))


def test_no_clock_is_announced_or_can_be_set_when_there_is_nobody_to_fight():
    scene = duel().do(GM, m.Correct(ORC, 0, 0, False), m.OpenConflict(), m.Arbitrate())
    assert scene.log()[-1] == "The table tries to agree on an outcome."
    assert "nobody left to fight" in scene.refusal(GM, m.SetClock(30))
