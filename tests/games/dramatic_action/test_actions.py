import pytest
from msgspec.structs import replace

from facedown.core import GM
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.samples import POWERS
from facedown.games.dramatic_action.setting import BRACE, MEND, SCHEME, SWEEP
from facedown.games.dramatic_action.sheets import Power
from tests.games.dramatic_action.helpers import ANA, BO, IMP, ORC, ZAP, Scene


def three(**options):
    return Scene(options, ana="AS 2S 4D 9H", bo="3S 5D 8H", orc="4S 6C KH")


@pytest.mark.parametrize("target", [ORC, BO, ANA])
def test_an_attack_deals_the_cards_value_to_anyone(target):
    assert three().set(ana="4D", bo="8H", orc="KH").attack(ANA, target)[target].hp == 16


def test_a_target_with_no_block_and_a_turn_to_come_flinches_and_still_spends_the_card():
    scene = three().set(ana="2S", bo="3S", orc="KH").attack(ANA, ORC).do(BO, m.Pass())
    assert "Flinched" in scene.refusal(ORC, m.Attack(ANA))
    assert scene.do(ORC, m.Pass())[ORC].discards == ["KH"]


def test_a_target_who_has_had_their_turn_does_not_flinch():
    scene = three().set(ana="2S", bo="8H", orc="4S").do(ANA, m.Pass()).attack(ORC, ANA)
    assert not scene[ANA].flinched


def test_any_block_prevents_the_flinch_even_one_against_twelve():
    scene = Scene(ana="AS", bo="KS 2S", orc="QS").set(ana="AS", bo="KS", orc="QS")
    scene.do(ANA, m.Defend(BO)).attack(ORC, BO)
    assert (scene[BO].hp, scene[BO].flinched) == (9, False)


def test_only_an_attack_causes_a_flinch():
    scene = three().write(ANA, powers=(ZAP,)).set(ana="2S", bo="8H", orc="KH")
    scene.do(ANA, m.UsePower(0, ORC)).do(ORC, m.TakeDamage())
    assert (scene[ORC].hp, scene[ORC].flinched) == (15, False)


def test_defend_gives_the_cards_value_to_someone_else_and_block_adds_up():
    scene = three().set(ana="2S", bo="3S", orc="KH")
    assert "someone else" in scene.refusal(ANA, m.Defend(ANA))
    assert scene.do(ANA, m.Defend(ORC)).do(BO, m.Defend(ORC))[ORC].block == 5


@pytest.mark.parametrize("action", [m.Attack, m.Defend])
def test_the_defeated_cannot_be_targeted(action):
    scene = three().do(GM, m.Correct(BO, 0, 0, False)).set(ana="2S", orc="KH")
    assert "not in the fight" in scene.refusal(ANA, action(BO))


def test_a_power_of_the_played_suit_costs_nothing_more():
    scene = three().write(ANA, powers=(ZAP,)).set(ana="2S", bo="8H", orc="KH").do(ANA, m.UsePower(0, ORC))
    assert (scene[ORC].incoming, len(scene[ANA].hand)) == (5, 3)


def test_an_off_suit_power_waits_for_one_more_card():
    scene = three().write(ANA, powers=(ZAP,)).set(ana="4D", bo="8H", orc="KH").do(ANA, m.UsePower(0, ORC))
    assert (scene.waiting, scene[ORC].incoming) == ([ANA], 0)
    scene.do(ANA, m.Pay("9H"))
    assert (scene[ORC].incoming, scene[ANA].discards) == (5, ["9H"])


def test_a_power_of_another_suit_needs_a_spare_card():
    scene = Scene(ana="4D", orc="KH").write(ANA, powers=(ZAP,)).set(ana="4D", orc="KH")
    assert "one more card" in scene.refusal(ANA, m.UsePower(0, ORC))


def test_a_power_does_nothing_if_the_card_to_pay_with_is_lost_first():
    scene = three().write(ANA, powers=(ZAP,)).set(ana="4D", bo="8H", orc="KH").do(ANA, m.UsePower(0, ORC))
    scene.do(GM, m.Deal((ANA,), "discards", 3))
    assert (scene[ORC].hp, scene[ORC].incoming, scene.waiting) == (20, 0, [BO])


def test_the_card_paid_for_a_power_reduces_no_damage():
    scene = three().write(ANA, powers=(ZAP,)).set(ana="4D", bo="8H", orc="4S")
    scene.do(ANA, m.UsePower(0, ORC)).do(ORC, m.Attack(ANA)).do(ANA, m.Pay("9H"))
    assert scene[ANA].incoming == 4


def test_a_power_on_every_foe_spares_the_users_friends():
    scene = three().write(ANA, powers=(replace(ZAP, target="foes"),)).set(ana="2S", bo="8H", orc="KH")
    assert scene.do(ANA, m.UsePower(0)).waiting == [ORC]
    assert scene.do(ORC, m.TakeDamage()).waiting == [BO]


def test_there_is_a_sample_power_for_each_suit_and_each_does_what_it_says():
    assert len({power.suit for power in POWERS.values()}) == 4

    def used(power, card, target=None, hp=10):
        scene = Scene(ana=card, orc="KH", imp="KS").write(ANA, powers=(power,))
        scene.do(GM, m.Correct(ANA, hp, 0, False)).set(ana=card, orc="KH", imp="KS")
        return scene.do(ANA, m.UsePower(0, target))

    assert [used(SWEEP, "7C")[who].hp for who in (ANA, ORC, IMP)] == [10, 14, 14]
    assert used(BRACE, "7D")[ANA].block == 7
    assert used(MEND, "7H", ANA, hp=5)[ANA].hp == 17
    assert used(MEND, "QH", ANA)[ANA].hp == 20
    assert len(used(SCHEME, "7S", ANA)[ANA].hand) == 4


@pytest.mark.parametrize(
    ("reach", "targets"),
    [
        ("anyone", [ANA, BO, ORC]),
        ("other", [BO, ORC]),
        ("ally", [ANA, BO]),
        ("foe", [ORC]),
        ("self", [None]),
        ("allies", [None]),
        ("foes", [None]),
    ],
)
def test_a_power_offers_only_its_kind_of_target(reach, targets):
    scene = three().write(ANA, powers=(Power("Ward", "spades", "block", 1, reach),))
    moves = scene.set(ana="2S", bo="8H", orc="KH").game.moves(ANA)
    assert [move.target for move in moves if isinstance(move, m.UsePower)] == targets


def test_a_power_that_is_only_text_waits_for_the_storyteller_to_resolve_it():
    scene = three().write(ANA, powers=(Power("Fog", "spades", "story", target="self", text="Mist rises."),))
    scene.set(ana="2S", bo="8H", orc="KH").do(ANA, m.UsePower(0))
    assert (scene.waiting, scene.log()[-1]) == ([GM], "Ana uses Fog: “Mist rises.”")
    assert scene.do(GM, m.Deal((BO,), "block", 3), m.CarryOn()).waiting == [BO]


def grasping(**options):
    return three(**options).set(ana="2S", bo="8H", orc="KH").do(ANA, m.Grasp())


def test_a_grasp_deals_two_damage_and_then_tops_up_the_hand():
    scene = grasping()
    assert len(scene[ANA].hand) == 3
    scene.do(ANA, m.TakeDamage())
    assert (scene[ANA].hp, len(scene[ANA].hand)) == (18, 5)
    assert {"AS", "4D", "9H"} < set(scene[ANA].hand)


def test_a_refresh_may_instead_be_a_whole_new_hand():
    scene = grasping(refresh="redraw").do(ANA, m.TakeDamage())
    assert (len(scene[ANA].hand), scene[ANA].discards) == (5, ["AS", "4D", "9H"])
    assert not {"AS", "4D", "9H"} & set(scene[ANA].hand)


def test_a_card_discarded_against_a_grasp_is_replaced_by_the_refresh():
    scene = grasping().do(ANA, m.Discard("AS"))
    assert (scene[ANA].hp, len(scene[ANA].hand)) == (20, 5)


@pytest.mark.parametrize(("ruling", "hp", "block"), [("reducible", 20, 1), ("direct", 18, 3)])
def test_a_grasps_damage_meets_block_unless_it_is_direct(ruling, hp, block):
    scene = three(grasp_damage=ruling).set(ana="4D", bo="3S", orc="KH").do(BO, m.Defend(ANA))
    scene.do(ANA, m.Grasp())
    assert (scene[ANA].hp, scene[ANA].block, scene.waiting) == (hp, block, [ORC])


def test_a_grasp_that_defeats_its_user_refreshes_nothing():
    scene = three().write(ANA, max_hp=2).set(ana="2S", bo="8H", orc="KH").do(ANA, m.Grasp(), m.TakeDamage())
    assert (scene[ANA].hp, len(scene[ANA].hand)) == (0, 3)


@pytest.mark.parametrize(("ruling", "moves"), [("yes", [m.Grasp(), m.Pass()]), ("no", [])])
def test_a_flinch_does_not_stop_a_grasp_unless_the_table_rules_otherwise(ruling, moves):
    scene = three(flinched_may_grasp=ruling).set(ana="2S", bo="8H", orc="4S").attack(ANA, ORC)
    assert scene.game.moves(ORC) == moves
    assert scene.waiting == ([ORC] if moves else [BO])


def test_an_empty_deck_is_refilled_from_that_characters_discards():
    scene = three()
    ana = scene[ANA]
    ana.deck, ana.discards = ana.deck[:1], ana.deck[1:]
    (last,) = ana.deck
    scene.set(ana="2S", bo="8H", orc="KH").do(ANA, m.Grasp(), m.TakeDamage())
    assert last in ana.hand
    assert (len(ana.hand), len(ana.deck), ana.discards) == (5, 46, [])
