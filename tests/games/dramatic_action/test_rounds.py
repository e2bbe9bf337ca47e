import pytest

from facedown.core import GM, Leave, SeededChance
from facedown.games.dramatic_action import box
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.setting import MEND, SCHEME
from facedown.odds import solve
from tests.games.dramatic_action.helpers import ANA, BO, IMP, ORC, Scene
from tests.odds.slowly import ask


def three(**options):
    return Scene(options, ana="2S 5H 9H", bo="3S 5D 8H", orc="4S 5C KH")


def test_a_round_runs_set_reveal_declare_and_end_and_then_repeats():
    scene = three().set(ana="2S", bo="3S")
    assert (scene.stage, scene.waiting) == ("set", [ORC])
    scene.set(orc="4S").do(ANA, m.Pass()).do(BO, m.Pass()).do(ORC, m.Pass())
    assert (scene.stage, scene.game.combat.round, scene.waiting) == ("set", 2, [ANA, BO, ORC])


def test_set_cards_stay_secret_until_all_are_shown_at_once():
    scene = three().set(ana="2S", bo="3S")
    assert scene.seen(BO, ANA).has_set
    assert [scene.seen(viewer, ANA).card for viewer in (ANA, BO, GM)] == ["2S", None, None]
    scene.set(orc="KH")
    assert [each.card for each in scene.game.view(frozenset()).characters] == ["2S", "3S", "KH"]


def test_you_can_swap_your_set_card_before_the_reveal():
    scene = three().set(ana="2S").set(ana="9H")
    assert (scene[ANA].card, scene[ANA].hand) == ("9H", ["2S", "5H"])
    assert "revealed" in scene.set(bo="3S", orc="4S").refusal(ANA, m.SetCard("2S"))


def test_the_storyteller_may_keep_the_reveal_to_call_once_all_have_set():
    scene = three(reveal="called").set(ana="2S", bo="3S")
    assert "Not everyone" in scene.refusal(GM, m.Reveal())
    assert scene.set(orc="4S").waiting == [GM]
    assert scene.do(GM, m.Reveal()).waiting == [ANA]


def test_a_lower_card_acts_sooner_and_each_turn_is_one_action():
    scene = three().set(ana="9H", bo="3S", orc="4S")
    assert "not your turn" in scene.refusal(ANA, m.Pass())
    assert scene.do(BO, m.Defend(ANA)).waiting == [ORC]
    assert "already" in scene.refusal(BO, m.Attack(ORC))
    assert scene.do(ORC, m.Pass()).waiting == [ANA]


def test_block_is_lost_and_nothing_is_drawn_when_the_round_ends():
    scene = three().set(ana="2S", bo="3S", orc="4S").do(ANA, m.Defend(BO)).do(BO, m.Pass())
    assert scene[BO].block == 2
    scene.do(ORC, m.Pass())
    assert (scene[BO].block, scene[BO].hand, scene[BO].discards) == (0, ["5D", "8H"], ["3S"])


def test_tied_characters_declare_in_secret():
    scene = three().set(ana="5H", bo="8H", orc="5C").do(ANA, m.Attack(ORC))
    assert scene.waiting == [ORC]
    assert (scene.seen(GM, ANA).declared, scene.seen(GM, ANA).action, scene[ORC].incoming) == (True, None, 0)


def test_tied_attacks_both_land_and_neither_flinches():
    scene = three().set(ana="5H", bo="8H", orc="5C").do(ANA, m.Attack(ORC)).do(ORC, m.Attack(ANA))
    scene.do(ORC, m.TakeDamage()).do(ANA, m.TakeDamage())
    assert [(scene[who].hp, scene[who].flinched) for who in (ANA, ORC)] == [(15, False), (15, False)]


def test_a_defend_comes_too_late_for_an_attack_tied_with_it():
    scene = three().set(ana="5H", bo="8H", orc="5C").do(ANA, m.Defend(BO)).attack(ORC, BO)
    assert (scene[BO].hp, scene[BO].flinched, scene[BO].block) == (15, True, 5)


def test_tied_healing_comes_too_late_for_someone_it_would_have_saved():
    scene = three().write(ANA, powers=(MEND,)).do(GM, m.Correct(BO, 5, 0, False))
    scene.set(ana="5H", bo="8H", orc="5C").do(ANA, m.UsePower(0, BO)).attack(ORC, BO)
    assert scene[BO].hp == 0


def test_tied_attacks_on_one_target_add_up_in_one_window():
    scene = three().set(ana="5H", bo="5D", orc="KH").do(ANA, m.Attack(ORC)).do(BO, m.Attack(ORC))
    assert (scene[ORC].incoming, scene.waiting) == (10, [ORC])


@pytest.mark.parametrize(("ana", "bo"), [(m.Grasp(), m.UsePower(0, ANA)), (m.UsePower(0, BO), m.Grasp())])
def test_seat_order_never_matters(ana, bo):
    scene = Scene(ana="5S", bo="5S", orc="KH").write(ANA, powers=(SCHEME,)).write(BO, powers=(SCHEME,))
    scene.set(ana="5S", bo="5S", orc="KH").do(ANA, ana).do(BO, bo)
    assert sorted(len(scene[who].hand) for who in (ANA, BO)) == [0, 9]


def test_under_the_strict_reading_tied_characters_cannot_target_each_other():
    scene = three(ties="no_effect").set(ana="5H", bo="8H", orc="5C")
    assert "same initiative" in scene.refusal(ANA, m.Attack(ORC))
    assert m.Attack(BO) in scene.game.moves(ORC)


def test_someone_out_of_cards_goes_last_and_chooses_between_grasping_and_passing():
    scene = Scene(ana="", orc="KH 2S").set(orc="KH").do(ORC, m.Pass())
    assert scene.game.moves(ANA) == [m.Grasp(), m.Pass()]
    assert len(scene.do(ANA, m.Grasp())[ANA].hand) == 5


@pytest.mark.parametrize("ruling", ["yes", "no"])
def test_an_empty_hand_may_grasp_after_a_flinch_under_either_option(ruling):
    scene = Scene({"flinched_may_grasp": ruling}, ana="", orc="3H 2S").set(orc="3H").attack(ORC, ANA)
    assert scene[ANA].flinched
    assert m.Grasp() in scene.game.moves(ANA)


def test_the_last_side_standing_wins_as_soon_as_that_initiative_is_over():
    scene = three().write(ORC, max_hp=2).set(ana="2S", bo="8H", orc="KH").attack(ANA, ORC)
    assert (scene.stage, scene.game.combat.winner, scene.waiting) == ("over", "Party", [GM])
    assert scene.game.result() is None


def test_a_side_fights_on_while_any_of_it_stands():
    scene = Scene(ana="2S", orc="4S", imp="6S").write(ORC, max_hp=2).set(ana="2S", orc="4S", imp="6S")
    assert scene.attack(ANA, ORC).waiting == [IMP]


def test_tied_characters_can_defeat_each_other_and_none_left_is_a_draw():
    scene = Scene(ana="KS", orc="KH").write(ANA, max_hp=9).write(ORC, max_hp=9).set(ana="KS", orc="KH")
    scene.do(ANA, m.Attack(ORC)).do(ORC, m.Attack(ANA))
    assert (scene.stage, scene.game.combat.winner) == ("over", None)


def test_friends_may_brawl_until_the_storyteller_ends_it():
    scene = Scene(ana="2S 3S", bo="4S 5S").set(ana="2S", bo="4S").attack(ANA, BO).do(BO, m.Pass())
    assert scene.stage == "set"
    assert scene.do(GM, m.EndScene()).stage == "story"


@pytest.mark.parametrize("going", [m.Dismiss((ORC,)), m.SitOut(ORC)])
def test_a_side_also_wins_when_its_last_foe_goes_undefeated(going):
    scene = Scene(ana="2S 3S", bo="4S 5S", orc="6C 7C").set(ana="2S").do(GM, going)
    assert (scene.stage, scene.game.combat.winner, scene[ANA].hand) == ("over", "Party", ["2S", "3S"])


def test_nobody_is_left_to_fight_alone():
    scene = Scene(ana="2S 3S", orc="6C 7C").set(orc="6C").attend(ANA, Leave()).do(GM, m.DecideFight())
    assert (scene.stage, scene.waiting) == ("over", [GM])
    assert "nobody left to fight" in scene.refusal(GM, m.StartCombat())


def test_a_brawl_is_still_one_after_a_save_and_ends_with_the_last_friend_standing():
    scene = Scene(ana="2S 3S", bo="4S 5S").write(BO, max_hp=2).set(ana="2S")
    scene.game = scene.game.load(scene.game.copy().save())
    assert scene.set(bo="4S").stage == "declare"
    assert scene.attack(ANA, BO).stage == "over"


def test_seven_people_can_set_against_the_same_question():
    chance = SeededChance(7)
    game = box.start(box.options(), 6, chance)
    game.apply(GM, m.StartCombat(), chance)
    sent = [(role, game.asking(role), game.moves(role)[0]) for role in (GM, *range(6))]
    for role, asked, move in sent:
        assert game.asking(role) == asked
        game.apply(role, move, chance)
    assert game.combat.stage == "declare"


def test_with_no_opponent_your_card_goes_first():
    assert solve(ask("dramatic-action", card=13, against=0)) == {"first": 1}
