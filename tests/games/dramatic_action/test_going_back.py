from msgspec.structs import replace

from facedown.core import GM, Join, Leave
from facedown.games.dramatic_action import moves as m
from tests.games.dramatic_action.helpers import ANA, BO, CY, IMP, ORC, Scene


def three():
    scene = Scene(ana="2S 5H 9H", bo="3S 5D 8H", orc="4S 5C KH")
    return scene, scene.game.copy()


def rewind(scene, earlier):
    saves, later = (earlier.save(), scene.game.save()), scene.game
    scene.game = later.rewound_to(earlier)
    assert (earlier.save(), later.save()) == saves
    return scene


def test_a_rewind_keeps_notes_the_library_sheets_and_the_pace_and_takes_back_the_fight():
    scene, earlier = three()
    scene.set(ana="9H", bo="3S", orc="4S").attack(BO, ANA)
    scene.do(GM, m.WriteNotes("A trap"), scene.form(GM, m.SaveNpc, was=""), m.SetRevealing("called"))
    scene.do(ANA, m.WriteNotes("Bo lies"), m.EditCharacter(ANA, "A spy", "Party", 20, 5))
    scene.do(ANA, scene.form(ANA, m.EditPower))
    save = rewind(scene, earlier).game.save()
    assert (scene.stage, scene[ANA].hp, scene[ANA].hand) == ("story", 20, ["2S", "5H", "9H"])
    assert (scene[ANA].sheet.about, len(scene[ANA].sheet.powers)) == ("A spy", 1)
    assert save.story.notes == {GM: "A trap", ANA: "Bo lies"}
    assert (save.story.library.npcs[-1].name, save.options.reveal) == ("Stranger", "called")


def test_hp_comes_back_only_as_far_as_the_sheet_allows():
    scene = three()[0].do(GM, m.Correct(ANA, 15, 0, False))
    earlier = scene.game.copy()
    scene.do(ANA, m.EditCharacter(ANA, "", "Party", 8, 5)).do(GM, m.Correct(ANA, 1, 0, False))
    assert rewind(scene, earlier)[ANA].hp == 8


def test_a_rewind_restores_who_is_in_the_scene_and_never_uses_an_npcs_role_again():
    scene, earlier = three()
    scene.do(GM, m.Dismiss((ORC,)), m.BringIn("Goblin", 1)).do(BO, m.SitOut(BO))
    assert (rewind(scene, earlier).game.npcs(), scene[BO].place) == ({ORC: "Orc"}, "in")
    assert list(scene.do(GM, m.BringIn("Goblin", 1)).game.npcs()) == [ORC, IMP - 2]


def test_a_player_who_joined_since_keeps_their_sheet_and_is_dealt_in_afresh():
    scene, earlier = three()
    scene.attend(CY, Join()).do(CY, m.EditCharacter(CY, "A monk", "Party", 12, 4))
    assert rewind(scene.do(GM, m.Correct(CY, 0, 0, False)), earlier)[CY].place == "away"
    cy = scene.attend(CY, Join())[CY]
    assert (cy.sheet.about, cy.hp, len(cy.hand), cy.place) == ("A monk", 12, 4, "in")


def test_a_rewind_into_a_fight_finds_its_sides_and_its_npcs_names_as_they_were():
    scene = Scene(ana="2S", orc="4S", imp="5S").set()
    earlier = scene.game.copy()
    scene.do(GM, m.EndScene(), m.Dismiss((IMP,)), replace(scene.form(GM, m.EditNpc, who=ORC), name="Imp"))
    scene.do(ANA, m.EditCharacter(ANA, "", "Foes", 20, 5))
    assert (rewind(scene, earlier)[ANA].side, scene.game.npcs()) == ("Party", {ORC: "Orc", IMP: "Imp"})


def test_nothing_of_a_forgotten_player_passes_to_the_next_who_has_their_role():
    scene = three()[0].do(GM, m.OpenConflict(), m.Propose("Peace"))
    scene.do(BO, m.WriteNotes("Mine"), m.StateGoal("Gold"), m.Vote(True)).attend(BO, Leave())
    scene.game.forget(BO)
    assert BO not in scene.game.roles()
    story = scene.attend(BO, Join()).game.save().story
    assert (story.notes, story.talk.goals, scene.waiting) == ({}, {}, [ANA, BO])
