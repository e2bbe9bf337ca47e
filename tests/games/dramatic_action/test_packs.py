from fractions import Fraction

import pytest
from msgspec.structs import replace

from facedown.core import GM, Names, Refusal, SeededChance
from facedown.games.dramatic_action import box, rules
from facedown.games.dramatic_action.moves import BringEncounter, LearnPower, TakeCharacter
from facedown.games.dramatic_action.scenario import SAMPLE
from facedown.odds.inquiry import Inquiry, inquire
from facedown.odds.topics import topics
from facedown.packs import BadPack, pack_from_data, shipped
from tests.games.helpers import played, refused, started

NOON = shipped(box)["high-noon"].pack


def sheets(encounter):
    return [replace(sheet, side="") for sheet in encounter.sheets()]


def test_a_grasp_a_discard_and_recovery_take_their_numbers_from_the_options():
    pack = pack_from_data(box, {"rules": {"grasp_cost": 5, "discard_cancels": 3, "recovery": 7}})
    combat = started(box, pack).combat
    me = combat.get(0)
    rules.grasp(combat, me, None)
    assert me.incoming == 5
    rules.discard(combat, me, me.hand[0], None)
    assert me.incoming == 2
    assert rules.cards_to_survive(combat, me, 26) == 3
    rules.lose_hp(me, 20, None)
    assert [each.hp for each in rules.recover(combat)] == [7]


def test_the_odds_of_going_first_use_the_packs_hand_size():
    report = inquire(box, topics(box)[0], Inquiry({"card": "A"}, pack=NOON))
    no_ace_in_four = Fraction(48 * 47 * 46 * 45, 52 * 51 * 50 * 49)
    assert report.cells[0].answer.outcomes[0].value == no_ace_in_four


def test_a_game_begins_with_the_packs_characters_and_its_first_scene():
    game = started(box, NOON)
    cast = [(each.sheet.name, each.hp, len(each.hand)) for each in game.combat.characters]
    assert cast == [("", 16, 4), ("", 14, 4), ("Hired gun", 8, 3)]


def test_a_player_takes_another_character_and_learns_only_powers_that_are_no_secret():
    game = started(box, NOON)
    played(game, 0, TakeCharacter("Doc"))
    played(game, 0, LearnPower(0, "Reload"))
    me = game.combat.get(0)
    assert [power.name for power in me.sheet.powers] == ["Bite the bullet", "Tip the table", "Reload"]
    assert me.hp == 14
    assert "not one of the choices" in refused(game, 0, LearnPower(0, "Dynamite"))
    assert "Dynamite" not in repr(game.view(frozenset({0})))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ({"npcs": [{"name": "Spy", "hidden": True, "first_scene": True}]}, "A hidden NPC cannot"),
        ({"npcs": [{"name": "Spy", "powers": ["Mend", "mend"]}]}, "have one name"),
        ({"npcs": [{"name": "Spy", "powers": ["Sneak"]}]}, "Sneak"),
        ({"encounters": [{"name": "Horde", "npcs": [{"name": "Goblin", "count": 11}] * 2}]}, "limit is 20"),
        ({"rules": {"own": "x"}}, "nothing called “own”"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused(data, said):
    with pytest.raises(BadPack, match=said):
        pack_from_data(box, data)


def test_an_encounter_that_is_brought_in_keeps_its_own_npc_beside_a_namesake():
    game = started(box, box.pack())
    data = {
        "npcs": [{"name": "Ogre", "hp": 90}],
        "encounters": [{"name": "Lair", "npcs": [{"name": "Ogre"}]}],
    }
    pack = pack_from_data(box, data)
    assert pack.bring_into(game) == "1 encounter and 1 NPC"
    game.apply(GM, BringEncounter("Lair"), SeededChance(1))
    assert game.combat.characters[-1].hp == 90
    assert {each.name: each.max_hp for each in game.story.library.npcs}["Ogre"] == 35
    with pytest.raises(Refusal, match="already"):
        pack.bring_into(game)


def test_a_scenario_becomes_a_pack_that_gives_the_same_fight():
    pack = box.pack().with_scenario(SAMPLE)
    assert not list(pack.problems())
    (again,) = pack.scenarios().values()
    assert sheets(again) == sheets(SAMPLE)
    assert [each.name for each in pack.npcs] == ["Crow", "Dagny"]


def test_a_tuned_scenario_changes_only_what_was_tuned():
    scenario = NOON.scenarios()["The noon train"]
    assert NOON.with_scenario(scenario) == NOON
    party, foes = scenario.sides
    harder = replace(foes, characters=(replace(foes.characters[0], hp=44), *foes.characters[1:]))
    tuned = NOON.with_scenario(replace(scenario, sides=(party, harder)))
    assert tuned == replace(NOON, npcs=(NOON.npcs[0], replace(NOON.npcs[1], hp=44)))


def test_what_the_storyteller_prepared_comes_back_as_a_pack():
    game = started(box, NOON)
    pack = box.pack.prepared(box.sight(game, frozenset({GM}), Names()))
    assert (pack.library, pack.setting) == (NOON.library, NOON.setting)


def test_a_packs_setting_cannot_be_given_as_a_rule():
    with pytest.raises(Refusal, match="no option called “own”"):
        box.options.parse({"own": {"hp": -1}})
