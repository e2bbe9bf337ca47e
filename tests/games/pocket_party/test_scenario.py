import pytest

from facedown.core import GM, Refusal, ScriptedChance, SeededChance
from facedown.games.pocket_party import PartyOptions, Scenario, box
from facedown.games.pocket_party.cards import FEARS, Card
from facedown.games.pocket_party.moves import BackDown, EditSheet, Face, Pick, Prepare, Turn
from facedown.games.pocket_party.policies import POLICIES
from facedown.games.pocket_party.study import STUDY
from facedown.games.pocket_party.view import StartingFates
from facedown.packs.scenarios import read_scenario
from facedown.packs.writing import as_toml
from tests.games.pocket_party.helpers import (
    ANA,
    BEN,
    CAM,
    OPPORTUNITY,
    PUZZLE,
    SHADOW,
    SKULL,
    TENSION,
    Evening,
)

FIRST, SECOND = Card("character_1", ANA), Card("character_2", ANA)
TRIUMPH, FIASCO = (Turn(), FIRST, SECOND), (Turn(), SKULL, PUZZLE)
SHOWDOWN = (Turn(), FIRST, SKULL)


def played(scenario, *steps, **options):
    game = box.scenarios.start(scenario, PartyOptions(**options), ScriptedChance())
    for move, *outcomes in steps:
        game.apply(game.waiting_on()[0], move, ScriptedChance(*outcomes))
    return game


def test_enough_successes_win_and_the_last_draw_counts():
    result = played(Scenario(), TRIUMPH, FIASCO, TRIUMPH).result()
    assert (result.ending, result.winners, result.payoffs) == ("won", (ANA,), {ANA: 1})


def test_a_scene_is_lost_when_no_draws_are_left():
    game = played(Scenario(), TRIUMPH, FIASCO, FIASCO)
    assert (game.result().ending, game.waiting_on(), game.moves(ANA)) == ("out_of_draws", [], [])


@pytest.mark.parametrize(
    ("ruling", "successes", "ending"),
    [("loses", 1, "escalated"), ("success_stands", 1, "won"), ("success_stands", 2, "escalated")],
)
def test_the_third_escalation_comes_before_success_unless_success_stands(ruling, successes, ending):
    steps = FIASCO, FIASCO, SHOWDOWN, (Face(), 8)
    assert played(Scenario(successes=successes), *steps, third_escalation=ruling).result().ending == ending


@pytest.mark.parametrize(("successes", "ending"), [(1, "won"), (2, "defeated")])
def test_success_comes_before_defeat_and_defeat_before_the_last_draw(successes, ending):
    scenario = Scenario(shadow=True, counters=(3, 3, 3), successes=successes, draws=1)
    assert played(scenario, (Turn(), FIRST, SHADOW), (Face(), 1, 1, 1)).result().ending == ending


def test_the_opportunity_goes_in_whenever_there_is_one():
    assert OPPORTUNITY in played(Scenario(), TRIUMPH, SHOWDOWN).story.draw.cards


def test_the_deal_passes_round_and_the_next_adventurers_help():
    bens = Card("character_1", BEN)
    game = played(Scenario(hero=1, party=4, helpers=2), FIASCO, (Turn(), bens, TENSION))
    assert [card.owner for card in game.story.draw.cards if card.is_hero] == game.waiting_on() == [1, 2, 3]


def test_only_the_adventurers_real_choices_are_listed():
    game = played(Scenario(), FIASCO, (Turn(), FIRST, TENSION))
    assert game.moves(ANA) == [Pick("skull"), Pick("puzzle"), Pick("heart")]
    assert game.moves(GM) == game.forms(GM) == game.forms(ANA) == []


@pytest.mark.parametrize(
    ("scenario", "because"),
    [
        (Scenario(hero=1, fear=()), "needs two cards"),
        (Scenario(fear=("skull", "skull")), "twice"),
        (Scenario(party=2, helpers=2), "too small"),
        (Scenario(adventurers=(StartingFates(grim=FEARS),)), "already defeated"),
    ],
)
def test_an_impossible_scene_is_refused(scenario, because):
    with pytest.raises(Refusal, match=because):
        played(scenario)


def test_a_scene_prepared_at_the_table_can_be_simulated():
    game = Evening().do(GM, Prepare(None, "The tower", trouble=("heart", "shadow")))
    (scenario,) = box.scenarios.prepared(game.sight(GM)).values()
    assert (scenario.fear, scenario.shadow, scenario.party) == (("heart",), True, 3)
    assert box.scenarios.prepared(game.sight(ANA)) == {}


def test_greedy_faces_its_fear_unless_that_loses_the_scene():
    def choice(*steps, **options):
        game = played(Scenario(successes=1), *steps, SHOWDOWN, **options)
        return POLICIES["greedy"].choose(game, ANA, SeededChance(0))

    assert choice(FIASCO) == Face()
    assert choice(FIASCO, FIASCO) == BackDown()
    assert choice(FIASCO, FIASCO, third_escalation="success_stands") == Face()


def prepared_at(table):
    (scenario,) = box.scenarios.prepared(
        table.do(GM, Prepare(None, "The tower", "", ("heart",))).sight(GM)
    ).values()
    return read_scenario(box, as_toml(scenario).encode())


def test_a_prepared_scene_starts_from_the_fear_and_dice_of_those_who_are_standing():
    table = Evening().set(ANA, skull=3, grim=("heart",)).set(BEN, grim=FEARS).set(CAM, puzzle=2)
    table.do(CAM, EditSheet(CAM, "", "", "", "", "", "4,8,6"))
    party = played(prepared_at(table)).story.party
    assert [each.fates for each in party.values()] == [table.story.party[role].fates for role in (ANA, CAM)]


def test_a_scene_prepared_before_anyone_has_come_is_for_the_sample_party():
    assert len(played(prepared_at(Evening(0))).story.party) == box.scenarios.sample.party


def test_a_report_names_its_scene_and_gives_each_adventurers_fear():
    lines = list(STUDY.describe(prepared_at(Evening(1).set(ANA, skull=3, grim=("heart",)))))
    assert lines[0] == "The tower"
    assert lines[-1] == "Adventurer 1: skull 3 on a d8, puzzle 0 on a d6 and heart Grim on a d4"
