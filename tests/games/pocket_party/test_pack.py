"""A pack's dice, playbooks and adventures."""

import re
from fractions import Fraction
from importlib.resources import files

import msgspec
import pytest
from msgspec.structs import replace

from facedown.core import GM, Refusal
from facedown.games.pocket_party import Scenario, box
from facedown.games.pocket_party.icons import COLOURS
from facedown.games.pocket_party.moves import EditSheet, Face, Prepare, TakePlaybook, UsePlan, WriteNotes
from facedown.games.pocket_party.view import StartingFates
from facedown.lab.simulation import arrange
from facedown.odds.inquiry import Inquiry, inquire
from facedown.odds.topics import find_topic
from facedown.packs import BadPack, Bundle, pack_from_data, read_pack, write_pack
from facedown.packs.scenarios import read_scenario
from tests.games.pocket_party.helpers import (
    ANA,
    BACKPACK,
    BEN,
    BENS,
    HOUSE,
    NIGHT_TIDE,
    PUZZLE,
    SKULL,
    Evening,
)

TUNED = Scenario(
    2, ("puzzle", "heart"), True, 4, 7, (1, 0, 2), (12, 6, 4), 2, 1, (StartingFates(),), "The lock"
)


def pack(**data):
    return pack_from_data(box, data)


def plans(evening):
    return evening.sight(GM).view.secrets.plans


def adventure(*goals, name="Errands"):
    return {"name": name, "scenes": [{"goal": goal} for goal in goals]}


def test_a_house_game_has_no_theme_in_its_json():
    assert list(msgspec.to_builtins(box.options_for(pack(name="Mine", dice=[4, 6, 8])))) == [
        "grim_cards",
        "weakest",
        "special_fear",
        "third_escalation",
    ]


def test_what_a_pack_leaves_out_of_a_fear_keeps_its_own_house_value():
    theme = pack(fears={"heart": {"name": "The Cold"}}).theme
    assert theme.say("the Heart, heart 2, Grim Empathy, skull 1") == "the Cold, Cold 2, Grim Empathy, skull 1"
    assert theme.icon("grim_heart") == "heart"


def test_a_name_that_is_another_house_word_is_not_renamed_again():
    swapped = pack(fears={"skull": {"name": "Heart"}, "heart": {"name": "Skull"}})
    assert swapped.theme.say("Skull, then Heart") == "Heart, then Skull"
    assert "“heart” still means" in next(swapped.warnings(box.options_for(swapped)))


def test_what_people_type_is_never_renamed():
    evening = Evening(pack=NIGHT_TIDE).do(ANA, EditSheet(ANA, "", "", "", "Heart of Courage", "", "10,8,6"))
    evening.draw(BACKPACK, SKULL, action="Face the Shadow")
    assert "“Face the Shadow”" in evening.log()[1]
    assert "“Heart of Courage” and the Deep" in evening.log()[2]


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ({"fears": {"puzzle": {"name": "the skull"}}}, ("fears", "puzzle", "name")),
        ({"ladder": {"crisis": "Shadow"}}, ("ladder", "crisis")),
        ({"shadow": {"name": "x" * 17}}, ("shadow", "name")),
        ({"dice": [8, 6, 1]}, ("dice", 2)),
        ({"playbooks": []}, ("playbooks",)),
        (
            {"playbooks": [replace(HOUSE.playbooks[0], strongest="heart", weakest="heart")]},
            ("playbooks", 0, "weakest"),
        ),
        ({"playbooks": HOUSE.playbooks[:1] * 2}, ("playbooks", 1)),
        ({"adventures": [adventure(" ")]}, ("adventures", 0, "scenes", 0, "goal")),
        (
            {"adventures": [{"name": "A", "scenes": [{"goal": "B", "lab": {"party": 1}}]}]},
            ("adventures", 0, "scenes", 0),
        ),
        ({"adventures": [adventure(*"abcdefghijk"), adventure(*"abcdefghij", name="More")]}, ("adventures",)),
    ],
)
def test_a_mistake_is_named_with_its_place(data, place):
    with pytest.raises(BadPack) as refusal:
        pack(**msgspec.json.decode(msgspec.json.encode(data)))
    assert [problem.place for problem in refusal.value.problems] == [place]


def test_the_stylesheet_has_the_colours_that_are_printed():
    css = files(box.package).joinpath("style.css").read_text()
    for family, (hue, tint) in COLOURS.items():
        assert re.search(rf"\.is-{family}\b[^{{]*{{ --hue: {hue}; --tint: {tint};", css)


# Dice and playbooks


def test_the_table_rolls_the_packs_dice_and_takes_no_others():
    evening = Evening(pack=NIGHT_TIDE).do(ANA, EditSheet(ANA, "", "", "", "", "", "6,10,8"))
    evening.refuses(ANA, EditSheet(ANA, "", "", "", "", "", "8,6,4"), "not one of the choices")
    evening.draw(BACKPACK, PUZZLE).do(ANA, Face(), 10)
    assert "Ana rolls 10 on a d10 against 1: Wits holds." in evening.log()


def test_playbooks_are_handed_out_in_turn_with_their_dice():
    dice = [each.dice for each in Evening(6, pack=NIGHT_TIDE).story.party.values()]
    assert dice == [(10, 8, 6), (8, 10, 6), (8, 6, 10), (6, 8, 10), (6, 10, 8), (10, 8, 6)]


def test_a_triumph_eases_the_fear_where_the_allys_playbook_has_its_biggest_die():
    assert Evening(pack=NIGHT_TIDE).set(ANA, skull=2, puzzle=2).draw(BACKPACK, BENS).counters(ANA) == (
        2,
        1,
        0,
    )


def test_a_playbook_changes_words_and_dice_but_heals_nothing():
    evening = Evening(pack=NIGHT_TIDE).set(ANA, skull=3, grim=("heart",)).do(ANA, TakePlaybook("Beachcomber"))
    ana = evening.story.party[ANA]
    assert (ana.words[-1], ana.dice, evening.counters(ANA)) == ("Clever octopus", (6, 10, 8), (3, 0, None))
    assert evening.log()[-1] == "Ana picks the playbook “Beachcomber”: Daring d6, Wits d10 and Warmth d8."


def test_a_playbook_cannot_swap_the_die_that_is_about_to_be_rolled():
    Evening(pack=NIGHT_TIDE).draw(BACKPACK, SKULL).refuses(ANA, TakePlaybook("Beachcomber"), "being read")


def test_picking_a_playbook_asks_first_only_of_someone_who_has_written_their_own_words():
    evening = Evening().do(ANA, EditSheet(ANA, "Mine", "", "", "", "", "8,6,4"))
    ana, ben = (next(TakePlaybook.forms(evening.game, role)).warning for role in (ANA, BEN))
    assert ("will be replaced" in ana, ben) == (True, "")


# Adventures


def test_only_the_guide_sees_an_adventure():
    evening = Evening(pack=NIGHT_TIDE)
    assert [plan.target for plan in plans(evening)][:2] == [
        "2 successes within 4 draws",
        "3 successes within 5 draws",
    ]
    seen = msgspec.json.encode(evening.sight(ANA).view).decode()
    assert not any(
        secret in seen for plan in plans(evening) for secret in (plan.goal, plan.notes[:20], plan.adventure)
    )


def test_bringing_in_keeps_the_guides_work_and_doubles_nothing():
    evening = Evening().do(GM, Prepare(None, "Carry the light out of the wreck", "Mine"))
    (own,) = plans(evening)
    assert NIGHT_TIDE.bring_into(evening.game) == "4 scenes"
    with pytest.raises(Refusal, match="all of that already"):
        NIGHT_TIDE.bring_into(evening.game)
    evening.do(GM, UsePlan(5, "delete"))
    assert NIGHT_TIDE.bring_into(evening.game) == "1 scene"
    assert plans(evening)[0] == own and [plan.number for plan in plans(evening)] == [1, 2, 3, 4, 6]


def test_an_adventure_that_does_not_fit_brings_in_nothing():
    evening = Evening(pack=pack(adventures=[adventure(*"abcdefghijklmnopqr")]))
    with pytest.raises(Refusal, match="Delete 2 of yours"):
        NIGHT_TIDE.bring_into(evening.game)
    assert len(plans(evening)) == 18


def test_what_the_guide_prepared_is_saved_without_their_notes_or_the_sheets():
    evening = Evening(pack=NIGHT_TIDE).do(GM, WriteNotes("Ana is a changeling"))
    evening.do(ANA, EditSheet(ANA, "Her own words", "", "", "", "", "10,8,6"))
    evening.do(GM, Prepare(None, "Go home", "Past the dog", ("shadow", "heart"), 2))
    content, _ = write_pack(Bundle(box, box.pack.prepared(evening.sight(GM))))
    assert b"changeling" not in content and b"Her own words" not in content
    again = Evening(pack=read_pack(content).pack)
    assert (plans(again), again.game.options) == (plans(evening), evening.game.options)


# The lab and the odds


@pytest.mark.parametrize("into", [HOUSE, NIGHT_TIDE])
def test_a_scenario_comes_out_of_a_pack_as_it_went_in(into):
    content, _ = write_pack(Bundle(box, into.with_scenario(TUNED)))
    assert read_pack(content).pack.scenarios() == into.scenarios() | {"The lock": TUNED}


def test_a_tuned_scene_keeps_its_notes_and_its_place():
    name, scenario = list(NIGHT_TIDE.scenarios().items())[1]
    tuned = NIGHT_TIDE.with_scenario(replace(scenario, name=name.upper(), draws=9))
    before, after = NIGHT_TIDE.adventures[0].scenes, tuned.adventures[0].scenes
    assert after == (before[0], replace(before[1], draws=9), *before[2:])


def test_scenes_with_one_goal_are_told_apart():
    twins = pack(adventures=[adventure("Run", "Run")])
    tuned = twins.with_scenario(replace(twins.scenarios()["2. Run"], draws=9))
    assert [each.draws for each in tuned.scenarios().values()] == [5, 9]


def test_a_tuned_scene_goes_to_the_table_and_back_to_the_lab_with_the_real_party():
    evening = Evening(3, pack=HOUSE.with_scenario(TUNED))
    evening.do(GM, Prepare(1, "The lock", "Oil it", ("puzzle", "heart", "shadow"), 4, 7))
    assert (
        "1. The lock (4 successes within 7 draws) Oil it" in box.wording.panels(evening.sight(GM))[-1].lines
    )
    party = (StartingFates(dice=(8, 6, 4)),) * 3
    assert box.scenarios.prepared(evening.sight(GM)) == {
        "1. The lock": replace(TUNED, party=3, adventurers=party)
    }


def test_the_lab_uses_the_packs_dice_unless_a_scenario_names_its_own():
    options = box.options_for(NIGHT_TIDE)
    assert arrange(box, options).scenario.dice == read_scenario(box, b"hero = 2", options).dice == (10, 8, 6)
    assert read_scenario(box, b"dice = [8, 6, 4]", options).dice == (8, 6, 4)
    listed = read_scenario(box, b"[[adventurers]]\ncounters = [1, 1, 1]", options)
    assert box.scenarios.start(listed, options, None).party[0].dice == (10, 8, 6)


def odds(topic, pack, **inputs):
    (cell,) = inquire(*find_topic([box], topic), Inquiry(inputs, pack=pack)).cells
    return {line.name: line.value for line in cell.answer.outcomes}


def test_a_roll_for_fate_is_on_the_packs_biggest_die():
    assert odds("pocket-party-fate", NIGHT_TIDE, counter="4")["flips"] == Fraction(3, 10)


@pytest.mark.parametrize(("dice", "won"), [([2, 2, 2], Fraction(5, 12)), ([10, 8, 6], Fraction(37, 60))])
def test_the_odds_of_a_scene_under_other_dice_equal_those_worked_by_hand(dice, won):
    """The first draw is a sure Showdown, and facing it flips the card on a 1 alone.

    With the card bright, 2 pairs of 3 then give a fear to face. With it Grim, 1 pair of 6 does.
    So a die of s sides wins (1 - 1/s) * 2/3 + 1/s * 1/6.
    """
    asked = {"hero": "1", "fear": "deep", "counters": "1,0,0", "successes": "2", "draws": "2"}
    assert odds("pocket-party-scene", replace(NIGHT_TIDE, dice=tuple(dice)), **asked)["won"] == won
