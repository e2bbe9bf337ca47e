import pytest

from facedown.core import GM
from facedown.games.dramatic_action import moves as m
from tests.games.dramatic_action.helpers import ANA, BO, ORC, Scene


def three(**options):
    return Scene(options, ana="AS 2S 4D 9H", bo="3S 5D 8H", orc="4S 6C KH")


def hurt(scene, amount, target=ANA):
    return scene.do(GM, m.Deal((target,), "damage", amount))


def test_damage_uses_up_block_first_and_the_rest_comes_off_hp():
    scene = hurt(three().do(GM, m.Deal((ANA,), "block", 3)), 7).do(ANA, m.TakeDamage())
    assert (scene[ANA].block, scene[ANA].hp) == (0, 16)


def test_each_discard_cancels_two_damage_even_out_of_combat():
    scene = hurt(three(), 7).do(ANA, m.Discard("AS"), m.Discard("9H"), m.TakeDamage())
    assert (scene.stage, scene[ANA].hp, scene.seen(BO, ANA).discards) == ("story", 17, ("AS", "9H"))


def test_the_window_closes_when_no_damage_or_no_card_is_left():
    assert hurt(three(), 1).do(ANA, m.Discard("AS")).waiting == [GM]
    scene = hurt(Scene(ana="AS"), 9).do(ANA, m.Discard("AS"))
    assert (scene.waiting, scene[ANA].hp) == ([GM], 13)


def test_no_window_opens_when_block_stops_it_all():
    assert hurt(three().do(GM, m.Deal((ANA,), "block", 3)), 3).waiting == [GM]


def test_you_discard_out_of_turn_but_never_the_set_card_or_for_someone_else():
    scene = three().set(ana="9H", bo="8H", orc="4S").do(ORC, m.Attack(ANA))
    assert "already set" in scene.refusal(ANA, m.Discard("9H"))
    assert "No damage" in scene.refusal(BO, m.Discard("3S"))
    assert scene.refusal(GM, m.Discard("AS"))
    assert scene.do(ANA, m.Discard("AS"))[ANA].incoming == 2


@pytest.mark.parametrize(("ruling", "flinched"), [("no", True), ("yes", False)])
def test_discarding_an_attack_to_nothing_avoids_the_flinch_only_by_option(ruling, flinched):
    scene = three(soak_prevents_flinch=ruling).set(ana="9H", bo="8H", orc="4S").do(ORC, m.Attack(ANA))
    scene.do(ANA, m.Discard("AS"), m.Discard("2S"))
    assert (scene[ANA].hp, scene[ANA].flinched) == (20, flinched)


def test_discarding_only_part_of_an_attack_never_avoids_the_flinch():
    scene = three(soak_prevents_flinch="yes").set(ana="9H", bo="8H", orc="4S").do(ORC, m.Attack(ANA))
    assert scene.do(ANA, m.Discard("AS"), m.TakeDamage())[ANA].flinched


def test_the_storytellers_damage_holds_up_the_fight_until_it_is_answered():
    scene = hurt(three().set(ana="9H", bo="8H", orc="4S"), 3).do(ORC, m.Pass())
    assert scene.waiting == [ANA]
    scene.do(ANA, m.TakeDamage())
    assert (scene.waiting, scene[ANA].flinched) == ([BO], False)


def test_more_damage_in_an_open_window_is_a_new_question_and_a_discard_is_not():
    scene = hurt(three(), 5)
    asked = scene.game.asking(ANA)
    assert scene.do(ANA, m.Discard("AS")).game.asking(ANA) == asked
    assert hurt(scene, 5).game.asking(ANA) != asked


def test_taking_one_attack_never_counts_for_the_next():
    scene = three().set(ana="9H", bo="3S", orc="4S").do(BO, m.Attack(ANA))
    asked = scene.game.asking(ANA)
    assert scene.do(ANA, m.TakeDamage()).do(ORC, m.Attack(ANA)).game.asking(ANA) != asked


def test_hp_stops_at_zero_and_the_defeated_lose_their_turn_and_can_do_nothing():
    scene = three().write(BO, max_hp=3).set(ana="9H", bo="8H", orc="4S").attack(ORC, BO)
    assert (scene[BO].hp, scene.waiting) == (0, [ANA])
    assert scene.do(ANA, m.Pass()).waiting == [ANA, ORC]
    assert "Defeated" in scene.refusal(BO, m.SetCard("3S"))


def test_a_card_set_by_someone_defeated_before_the_reveal_is_never_shown():
    scene = hurt(three().set(bo="8H"), 99, BO).do(BO, m.TakeDamage()).set(ana="2S", orc="4S")
    assert (scene.seen(ANA, BO).card, scene[BO].hand) == (None, ["3S", "5D", "8H"])


def test_the_defeated_end_the_scene_with_two_hp_and_other_hp_and_hands_carry_over():
    scene = three().write(BO, max_hp=3).set(ana="2S", bo="8H", orc="4S").attack(ANA, ORC).do(ORC, m.Pass())
    hurt(scene, 9, BO).do(BO, m.TakeDamage()).do(GM, m.EndScene())
    assert [(scene[who].hp, len(scene[who].hand)) for who in (ANA, BO, ORC)] == [(20, 3), (2, 2), (18, 2)]


@pytest.mark.parametrize(
    ("answer", "damage", "hp", "cards"),
    [
        ("never", 20, 0, 4),
        ("avoid_defeat", 19, 1, 4),
        ("avoid_defeat", 20, 2, 3),
        ("avoid_defeat", 23, 1, 2),
        ("avoid_defeat", 27, 1, 0),
        ("avoid_defeat", 28, 0, 4),
    ],
)
def test_a_standing_answer_discards_no_more_than_it_must(answer, damage, hp, cards):
    scene = hurt(three().do(ANA, m.StandingAnswer(answer)), damage)
    assert (scene[ANA].hp, len(scene[ANA].hand), scene.waiting) == (hp, cards, [GM])


def test_everyone_hit_at_once_has_a_window_of_their_own_and_play_waits_for_all():
    scene = Scene(ana="2S 3S", bo="4S 5S", orc="6S 7S").set(ana="2S", bo="4S", orc="6S")
    scene.do(GM, m.Deal((BO, ORC), "damage", 3)).do(ORC, m.TakeDamage()).do(ANA, m.Defend(BO))
    assert (scene[BO].incoming, scene[BO].block) == (3, 0)
    assert scene.do(BO, m.TakeDamage())[BO].block == 2
