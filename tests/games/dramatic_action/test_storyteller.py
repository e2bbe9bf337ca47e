import pytest
from msgspec.structs import replace

from facedown.core import GM, Join, Leave, MovePast, Names, SeededChance
from facedown.games.dramatic_action import box
from facedown.games.dramatic_action import moves as m
from tests.games.dramatic_action.helpers import ANA, BO, CY, IMP, ORC, ZAP, Scene


def four():
    return Scene(ana="2S 5H 9H", bo="3S 5D 8H", orc="4S 5C KH", imp="6S QH")


def revealed():
    return four().set(ana="2S", bo="5D", orc="5C", imp="QH")


def test_a_new_game_has_house_values_and_needs_no_typing():
    game = box.start(box.options(), 2, SeededChance(0))
    assert [(each.hp, len(each.hand), len(each.deck)) for each in game.combat.characters] == [(20, 5, 47)] * 3
    assert m.StartCombat() in game.moves(GM)


def test_one_move_sets_for_every_npc_that_has_not():
    scene = four().set(orc="KH").do(GM, m.SetForNpcs())
    assert (scene[ORC].card, scene.waiting) == ("KH", [ANA, BO])


def test_moving_past_sets_passes_pays_and_discards_in_the_most_harmless_way():
    scene = four().write(BO, powers=(ZAP,)).set(bo="5D", orc="KH", imp="QH")
    scene[ANA].hand = ["2S"]
    assert scene.do(GM, MovePast(ANA))[ANA].card == "2S"
    scene.do(GM, MovePast(ANA)).do(BO, m.UsePower(0, ORC)).do(GM, MovePast(BO))
    assert (scene[ORC].incoming, len(scene[BO].hand)) == (0, 2)
    scene.do(IMP, m.Attack(BO)).do(GM, MovePast(BO))
    assert (scene[BO].hp, len(scene[BO].hand)) == (8, 2)
    assert sum("moves play past" in line for line in scene.log()) == 4


def test_moving_past_one_question_never_answers_the_next():
    scene = four().set(bo="5D", orc="5C", imp="QH")
    asked = scene.game.asking(GM)
    assert scene.set(ana="2S").game.asking(GM) != asked


def test_a_tap_to_move_past_damage_is_stale_once_it_is_answered_and_a_turn_is_still_owed():
    scene = revealed().do(GM, m.Deal((ANA,), "damage", 3))
    asked = scene.game.asking(GM)
    scene.do(ANA, m.TakeDamage())
    assert ANA in scene.waiting and scene.game.asking(GM) != asked


def test_a_new_hand_before_the_reveal_replaces_the_set_card_too():
    scene = four().set(ana="2S").do(GM, m.NewHand(ANA))
    assert (scene[ANA].card, len(scene[ANA].hand)) == (None, 5)


def test_the_storyteller_corrects_numbers_within_their_limits():
    scene = revealed().do(GM, m.Correct(BO, 7, 3, True))
    assert (scene[BO].hp, scene[BO].block, scene[BO].flinched) == (7, 3, True)
    assert scene.log()[-1] == "The Storyteller corrects Bo: 7 HP, 3 Block, Flinched."
    assert "maximum of 20" in scene.refusal(GM, m.Correct(BO, 21, 0, False))
    assert "at least 0" in scene.refusal(GM, m.Correct(BO, -1, 0, False))
    assert scene.refusal(BO, m.Correct(BO, 20, 0, False))


def test_correcting_a_revealed_card_reorders_the_turns():
    scene = revealed().do(GM, m.CorrectCard(ANA, "9H", "played"))
    assert (scene[ANA].hand, scene.waiting) == (["2S", "5H"], [BO, ORC])


def test_the_storyteller_puts_a_card_in_a_hand_or_hands_a_discard_back():
    scene = four().do(GM, m.CorrectCard(ANA, "KD", "hand"))
    assert "KD" in scene[ANA].hand and len(scene[ANA].hand) == 3
    scene.do(GM, m.Deal((ANA,), "discards", 9), m.CorrectCard(ANA, "KD", "hand"))
    assert scene[ANA].hand == ["KD"]


def test_the_storyteller_cancels_damage_and_starts_a_round_again():
    scene = revealed().do(ANA, m.Attack(ORC)).do(GM, m.CancelDamage())
    assert (scene[ORC].hp, scene[ORC].flinched, scene.waiting) == (20, False, [BO, ORC])
    scene.do(GM, m.RestartRound())
    assert (scene.stage, scene.game.combat.round, scene[ANA].hand) == ("set", 1, ["2S", "5H", "9H"])


def test_a_rest_restores_hp_and_hands():
    scene = four().do(GM, m.Correct(ANA, 0, 0, False), m.Rest())
    assert (scene[ANA].hp, len(scene[ANA].hand)) == (20, 5)


def test_someone_who_joins_after_the_reveal_enters_next_round():
    scene = Scene(ana="2S 3S", orc="4S 5S").set(ana="2S", orc="4S").attend(CY, Join())
    assert m.Attack(CY) not in scene.game.moves(ANA)
    assert scene.do(ANA, m.Pass()).do(ORC, m.Pass()).waiting == [ANA, CY, ORC]


def test_someone_who_leaves_holds_nothing_up_and_finds_their_character_on_their_return():
    scene = revealed().do(ANA, m.Attack(BO)).attend(BO, Leave())
    assert scene.waiting == [ORC]
    scene.do(GM, m.EndScene()).attend(BO, Join())
    assert (scene[BO].hp, scene[BO].hand, scene[BO].place) == (18, ["3S", "8H"], "in")


def test_a_secret_declaration_is_made_again_when_somebody_goes():
    scene = revealed().do(ANA, m.Pass()).do(BO, m.Attack(IMP)).do(GM, m.Dismiss((IMP,)))
    assert scene.waiting == [BO, ORC]


def test_players_enter_and_sit_out_between_rounds():
    scene = four().set(bo="3S").do(BO, m.SitOut(BO))
    assert (scene[BO].card, len(scene[BO].hand)) == (None, 3)
    scene.set(ana="2S", orc="5C", imp="QH")
    assert "between rounds" in scene.refusal(BO, m.Enter(BO))


def test_a_player_edits_their_own_sheet_and_nobody_elses():
    scene = four().do(ANA, m.EditCharacter(ANA, "A spy", " foes ", 30, 7))
    assert (scene[ANA].hp, scene[ANA].side, len(scene[ANA].hand)) == (30, "Foes", 5)
    assert scene.refusal(BO, m.EditCharacter(ANA, "", "Party", 1, 1))


def test_powers_are_added_changed_and_removed():
    scene = four()
    bolt = scene.form(ANA, m.EditPower)
    scene.do(ANA, bolt, replace(bolt, name="Flare", amount=0))
    assert [(power.name, power.amount) for power in scene[ANA].sheet.powers] == [("Flare", None)]
    assert "already a Power" in scene.refusal(ANA, replace(bolt, slot=1, name="flare"))
    assert not scene.do(ANA, replace(bolt, remove=True))[ANA].sheet.powers


def test_removing_a_power_on_its_owners_turn_is_a_new_question():
    scene = (
        four().write(ANA, powers=(ZAP, replace(ZAP, name="Zip"))).set(ana="2S", bo="5D", orc="5C", imp="QH")
    )
    asked = scene.game.asking(ANA)
    scene.do(GM, replace(scene.form(GM, m.EditPower, who=ANA, slot=0), remove=True))
    assert scene.game.asking(ANA) != asked


def test_copies_of_an_npc_are_numbered_and_each_has_its_own_hand():
    scene = Scene(ana="2S").do(GM, m.BringIn("Goblin", 1), m.BringIn("Goblin", 2))
    assert list(scene.game.npcs().values()) == ["Goblin", "Goblin 2", "Goblin 3"]
    assert len({tuple(scene[role].hand) for role in scene.game.npcs()}) == 3


def test_a_dismissed_npcs_role_is_never_used_again():
    scene = Scene(ana="2S").do(GM, m.BringIn("Goblin", 1))
    (first,) = scene.game.npcs()
    assert first not in scene.do(GM, m.Dismiss((first,)), m.BringIn("Goblin", 1)).game.npcs()


@pytest.mark.parametrize("line", ["Goblin x4", "goblin ×4", "4 Goblin", "4x GOBLIN", " Goblin X 4 "])
def test_an_encounter_is_saved_from_lines_and_brought_in_whole(line):
    scene = Scene(ana="2S").do(GM, m.SaveEncounter("", "Cave", (line, "", "Ogre"), False))
    names = list(scene.do(GM, m.BringEncounter("Cave")).game.npcs().values())
    assert names == ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4", "Ogre"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("Dragon x2", "No saved NPC"), ("Goblin x0", "nobody"), ("Goblin x999", "1 to 20"), (" ", "1 to 20")],
)
def test_a_bad_encounter_is_refused_with_its_cause(line, cause):
    assert cause in four().refusal(GM, m.SaveEncounter("", "Cave", (line,), False))


def test_a_saved_npc_can_be_copied_and_its_encounters_follow_a_new_name():
    scene = four()
    goblin = scene.form(GM, m.SaveNpc, was="Goblin")
    scene.do(GM, replace(goblin, name="Goblin 2", as_copy=True, max_hp=3), replace(goblin, name="Kobold"))
    library = scene.game.story.library
    assert [(each.name, each.max_hp) for each in library.npcs[1::2]] == [("Kobold", 8), ("Goblin 2", 3)]
    assert library.encounters[0].npcs == (("Kobold", 4),)
    assert "already a saved NPC" in scene.refusal(GM, replace(goblin, was="Kobold", name="ogre"))


def test_too_many_npcs_are_refused_with_the_limit():
    assert "limit is 20" in four().refusal(GM, m.BringIn("Goblin", 19))


def test_a_new_hand_takes_the_place_of_the_old_one():
    ana = four().do(GM, m.NewHand(ANA))[ANA]
    assert (len(ana.hand), len(ana.deck)) == (5, 47) and not {"2S", "5H", "9H"} <= set(ana.hand)


def test_a_revealed_card_corrected_to_a_lower_one_takes_its_turn_first():
    assert revealed().do(GM, m.CorrectCard(IMP, "AS", "played")).waiting == [IMP]


def test_whoever_is_corrected_after_a_secret_declaration_chooses_again():
    scene = revealed().do(ANA, m.Pass()).do(BO, m.Attack(IMP)).do(GM, m.Correct(BO, 20, 0, True))
    assert scene.game.moves(BO) == [m.Grasp(), m.Pass()]


def test_those_who_have_declared_choose_again_when_a_player_leaves():
    scene = revealed().do(ANA, m.Pass()).do(ORC, m.Attack(ANA)).attend(ANA, Leave())
    assert scene.waiting == [BO, ORC]


def test_a_round_that_starts_again_has_no_block_flinch_or_damage_left_in_it():
    scene = revealed().attack(ANA, IMP).do(GM, m.Deal((BO,), "block", 3), m.Deal((ANA,), "damage", 3))
    scene.do(GM, m.RestartRound())
    assert (scene[BO].block, scene[IMP].flinched, scene[ANA].incoming) == (0, False, 0)


def test_a_scene_ended_in_mid_round_spends_the_revealed_cards_and_drops_the_damage():
    scene = revealed().do(ANA, m.Attack(ORC)).do(GM, m.EndScene())
    assert (scene[ORC].hp, scene[ORC].discards, scene.waiting) == (20, ["5C"], [GM])


def test_a_defeated_npc_sits_out_of_the_next_scene_until_it_is_called_back():
    scene = four().do(GM, m.Correct(ORC, 0, 0, False), m.Correct(ANA, 0, 0, False), m.EndScene())
    assert scene.set().waiting == [ANA, BO, IMP]
    assert scene.do(GM, m.Enter(ORC)).waiting == [ANA, BO, ORC, IMP] and scene[ORC].hp == 2


def test_npcs_brought_in_after_the_reveal_enter_next_round():
    scene = revealed().do(GM, m.BringIn("Goblin", 1))
    assert scene.log()[-1] == "Goblin will enter the scene next round."
    assert m.Attack(IMP - 1) not in scene.game.moves(ANA)


def test_the_storyteller_can_take_over_the_reveal_in_mid_fight():
    scene = four().set().do(GM, m.SetRevealing("called")).set(ana="2S", bo="5D", orc="5C", imp="QH")
    assert (scene.stage, scene.waiting) == ("set", [GM])


def test_a_new_hand_size_changes_the_hand_only_between_fights():
    smaller = m.EditCharacter(ANA, "", "Party", 20, 2)
    assert len(four().do(ANA, smaller)[ANA].hand) == 2
    assert len(four().set().do(ANA, smaller)[ANA].hand) == 3


def test_an_npc_in_play_is_edited_saved_with_its_powers_and_brought_in_again():
    scene = four()
    scene.do(GM, replace(scene.form(GM, m.EditNpc, who=ORC), name="Chief", max_hp=30), m.KeepNpc(ORC))
    scene.do(GM, scene.form(GM, m.SavePower, npc="Chief"))
    scene.do(GM, replace(scene.form(GM, m.SaveNpc, was="Chief"), hand_size=7), m.BringIn("Chief", 1))
    twin = scene[IMP - 1]
    assert (twin.sheet.name, twin.hp, len(twin.hand), len(twin.sheet.powers)) == ("Chief 2", 30, 7, 1)


def test_a_saved_npc_can_be_forgotten_once_no_encounter_needs_it():
    scene = four()
    assert scene.refusal(GM, m.ForgetNpc("Ogre"))
    scene.do(GM, m.ForgetEncounter("Toll bridge"), m.ForgetNpc("Ogre"))
    assert [each.name for each in scene.game.story.library.npcs] == ["Bandit", "Goblin"]


def test_someone_defeated_while_a_tie_is_still_choosing_loses_what_they_declared():
    scene = revealed().do(ANA, m.Pass()).do(BO, m.Attack(IMP))
    scene.do(GM, m.Deal((BO,), "damage", 20)).do(BO, m.TakeDamage()).do(ORC, m.Pass())
    assert (scene[IMP].hp, scene[IMP].incoming) == (20, 0)


def test_lowering_and_raising_most_hp_heals_nobody_until_they_have_rested():
    scene = four().do(GM, m.Correct(ANA, 3, 0, False)).do(ANA, m.EditCharacter(ANA, "", "Party", 3, 5))
    scene.game = box.rules.load(scene.game.save())
    assert scene.do(ANA, m.EditCharacter(ANA, "", "Party", 20, 5))[ANA].hp == 3
    scene.do(ANA, m.EditCharacter(ANA, "", "Party", 3, 5)).do(GM, m.Rest())
    assert scene.do(ANA, m.EditCharacter(ANA, "", "Party", 20, 5))[ANA].hp == 20


def test_lowering_and_raising_a_hand_size_brings_back_no_spent_card():
    scene = four().do(GM, m.Deal((ANA,), "discards", 2))
    scene.do(ANA, m.EditCharacter(ANA, "", "Party", 20, 1), m.EditCharacter(ANA, "", "Party", 20, 5))
    assert len(scene[ANA].hand) == 1


def test_only_the_storyteller_changes_a_side_during_a_fight():
    turncoat = m.EditCharacter(ANA, "", "Foes", 20, 5)
    assert "only the Storyteller" in four().set().refusal(ANA, turncoat)
    assert four().set().do(GM, turncoat)[ANA].side == "Foes"


@pytest.mark.parametrize("refresh", ["top_up", "redraw"])
def test_a_round_that_starts_again_takes_back_the_cards_that_were_drawn_and_returns_those_paid(refresh):
    scene = Scene({"refresh": refresh}, ana="2S 5H 9H", bo="3D 5D 8H", orc="4S KH").write(BO, powers=(ZAP,))
    scene.set(ana="2S", bo="3D", orc="KH").do(ANA, m.Grasp(), m.Discard("5H"))
    scene.do(BO, m.UsePower(0, ORC), m.Pay("8H"))
    assert scene.seen(BO, ANA).gained is None
    scene.game = box.rules.load(scene.game.save())
    scene.do(GM, m.RestartRound())
    assert (scene[ANA].hand, scene[ANA].discards, scene[BO].hand) == (
        ["2S", "9H"],
        ["5H"],
        ["3D", "5D", "8H"],
    )


def test_a_round_that_starts_again_after_a_new_hand_leaves_it_at_its_size():
    assert len(revealed().do(GM, m.NewHand(BO), m.RestartRound())[BO].hand) == 5


def test_a_round_that_starts_again_leaves_earlier_rounds_alone():
    scene = Scene(ana="2S", orc="4S 5S").set(ana="2S", orc="4S").do(ANA, m.Grasp()).do(ORC, m.Pass())
    assert len(scene.do(GM, m.RestartRound())[ANA].hand) == 5


def test_nothing_new_is_saved_under_a_name_that_is_taken():
    scene = four().do(GM, m.BringIn("Goblin", 1))
    new, goblin = scene.form(GM, m.SaveNpc, was=""), scene.form(GM, m.SaveNpc, was="Goblin")
    for move in (replace(new, name=" goblin"), replace(goblin, as_copy=True), m.KeepNpc(IMP - 1)):
        assert "already a saved NPC" in scene.refusal(GM, move)
    for was, as_copy in (("", False), ("Toll bridge", True)):
        move = m.SaveEncounter(was, "Toll  bridge", ("Ogre",), as_copy)
        assert "already a saved encounter" in scene.refusal(GM, move)


def test_the_forms_for_something_new_suggest_a_name_that_is_free():
    scene = four()
    for _ in range(2):
        scene.do(GM, scene.form(GM, m.SaveNpc, was=""), scene.form(GM, m.SaveEncounter, was=""))
        scene.do(GM, scene.form(GM, m.KeepNpc, who=ORC))
    assert [each.name for each in scene.game.story.library.npcs[3:]] == [
        "Stranger",
        "Orc",
        "Stranger 2",
        "Orc 2",
    ]


def warnings(scene):
    return {type(form.default): form.warning for form in scene.game.forms(GM) if form.warning}


def test_every_form_that_destroys_something_says_what():
    said = warnings(revealed().do(ANA, m.Attack(ORC)))
    dropping = {m.EndScene, m.RestartRound, m.CancelDamage}
    assert set(said) == dropping | {m.NewHand, m.Dismiss, m.ForgetNpc, m.ForgetEncounter}
    assert all("2 damage" in said[kind] for kind in dropping)
    assert "votes" in warnings(four().do(GM, m.OpenConflict(), m.Propose()))[m.Propose]


def test_ending_a_quiet_scene_takes_one_tap_unless_damage_is_waiting():
    scene = four()
    assert m.EndScene() in scene.game.moves(GM)
    assert m.EndScene() not in scene.do(GM, m.Deal((ANA,), "damage", 7)).game.moves(GM)
    assert warnings(scene)[m.EndScene] == "The 7 damage that is on its way is dropped."
    assert "cancels the damage" in scene.do(GM, m.EndScene()).log()[-2]


def test_no_form_opens_with_someone_already_ticked():
    game = four().game
    forms = [box.wording.form(box.sight(game, frozenset({GM}), Names()), each) for each in game.forms(GM)]
    ticked = {each.name: each.value for form in forms for each in form.inputs() if each.kind == "many"}
    assert ticked == {"targets": (), "npcs": ()}
    assert game.refusal(GM, m.Dismiss(())) == "Who: choose at least one."
    assert game.refusal(GM, m.Deal((), "damage", 2)) == "To: choose at least one."
