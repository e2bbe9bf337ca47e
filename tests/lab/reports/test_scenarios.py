import codecs
import json

import pytest

from facedown.core import Refusal
from facedown.games.dramatic_action import box as drama
from facedown.games.pocket_party import Scenario
from facedown.games.pocket_party import box as party
from facedown.lab.reports import balance_experiment, balance_report
from facedown.lab.simulation import Experiment, arrange
from facedown.packs.scenarios import read_scenario
from facedown.packs.writing import as_toml
from tests.lab.simulation.playing import facedown, figures_of, tally_of

AMBUSH = """
name = "Café ambush"

[[sides]]
name = "Guests"
[[sides.characters]]
name = "Mage"
hp = 6
powers = [
  { name = "Doom", suit = "clubs", effect = "damage", amount = 99, target = "foes" },
  { name = "Chat", suit = "hearts", effect = "story" },
]

[[sides]]
name = "Rats"
characters = [{ name = "Rat", count = 2, hp = 12, hand_size = 2 }]
"""


def sections(box, scenario, games, **flags):
    experiment = balance_experiment(arrange(box, scenario=scenario, **flags))
    report = balance_report(experiment, tally_of(experiment, games))
    return {each.title: {row.label: row for row in each.rows} for each in report.sections}


def test_an_encounter_report_finds_the_power_that_matters():
    found = sections(drama, read_scenario(drama, AMBUSH.encode()), 100)
    powers = found["Which Powers matter"]
    assert powers["Guests without Doom"].value < powers["As it stands"].low
    assert powers["Guests without Doom"].cells[1].endswith("real")
    assert powers["Guests without Chat"].cells[1].endswith("noise")
    assert found["Who is Defeated"].keys() == {"Mage", "Rat 1", "Rat 2"}
    assert found["Who is Defeated"]["Mage"].value == pytest.approx(1 - found["Wins by side"]["Guests"].value)


@pytest.mark.parametrize(("hp", "verdict"), [(20, "These games do not show"), (2, "The odds favour Us.")])
def test_an_encounter_report_opens_with_which_side_is_stronger(hp, verdict):
    sides = [("Us", 20), ("Them", hp)]
    file = {"sides": [{"name": name, "characters": [{"name": name, "hp": hp}]} for name, hp in sides]}
    experiment = Experiment((arrange(drama, scenario=read_scenario(drama, json.dumps(file).encode())),))
    assert balance_report(experiment, tally_of(experiment, 30)).findings[0].sentence.startswith(verdict)


@pytest.mark.parametrize("game", ["market", "dramatic-action", "pocket-party"])
def test_a_run_of_any_game_can_be_kept_and_go_on(game, tmp_path):
    command = [
        "compare",
        game,
        "--other-seed",
        2,
        "--games",
        2,
        "--workers",
        1,
        "--keep",
        tmp_path / "run",
        "--json",
    ]
    assert [facedown(*command).json["games"] for _ in range(2)] == [2, 4]


def test_a_scene_report_varies_the_stack_the_fear_and_the_party():
    found = sections(party, Scenario(hero=1, fear=("heart",), party=2, helpers=1), 60)
    heroes, fears = found["The Dealer's cards in the Stack"], found["The Fear cards"]
    assert heroes["5 Hero cards"].value > heroes["1 Hero card"].value > fears["3 Fear cards + Shadow"].value
    assert heroes["1 Hero card"].marked and fears["1 Fear card"].marked
    assert len(found["The size of the party"]) == 6
    assert all(sum(row.parts) == pytest.approx(1) for row in fears.values())


def test_simulated_draws_agree_with_their_exact_odds():
    one_draw = arrange(party, scenario=Scenario(hero=3, successes=1, draws=1))
    outcomes = figures_of(one_draw, 1500, observed=1).of("outcomes", together=True)
    for name, exact in {"Triumph": 3 / 10, "Showdown": 3 / 5, "Fiasco": 1 / 10}.items():
        assert outcomes[name].low < exact < outcomes[name].high


def test_fights_stopped_at_their_limit_are_counted_apart(tmp_path):
    (tmp_path / "short.toml").write_text("round_limit = 1\n" + AMBUSH.replace("hp = ", "hp = 9"), "utf-8")
    command = [
        "simulate",
        "dramatic-action",
        "--scenario",
        tmp_path / "short.toml",
        "--games",
        5,
        "--workers",
        1,
    ]
    found = facedown(*command, "--detail", "--json").json
    assert (found["unfinished"], found["endings"], found["seats"][0]["rate"]) == (5, {}, None)


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + AMBUSH.replace("\n", "\r\n").encode(),
        AMBUSH.encode("utf-16"),
        AMBUSH.replace("hp = 6", 'hp = "6"').encode(),
        AMBUSH.replace("hp", "HP").replace("clubs", "Clubs ").replace("hand_size", "Hand-size").encode(),
    ],
)
def test_a_scenario_reads_the_same_however_it_was_saved(saved):
    assert read_scenario(drama, saved) == read_scenario(drama, AMBUSH.encode())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" ", "empty"),
        (b"hero = 2\nfear = [skull]", "not valid TOML.*line 2"),
        (b'{"hero": 2, "hero": 3}', "“hero” is given twice"),
        (b"heros = 2", "nothing called “heros”. You can set hero, fear"),
        (b"hero = 2\nHero = 3", "“Hero” is given twice"),
        (b'fear = ["bones"]', "Fear can be heart, puzzle or skull, not “bones”"),
        ("fear = [“skull”]".encode(), "curly quotes"),
        ("hero =\xa02".encode(), "non-breaking space"),
        (b"hero = 2\nshadow = yes", "That line is “shadow = yes”"),
        (b"hero = 70", "at most 6"),
        (b"hero = 2\n# caf\xe9", "Line 2 .* not UTF-8"),
        (b'{"fear": ' + b"[" * 50_000, "nested too deeply"),
        (b"#" * 300_000, "at most 200 KB"),
    ],
    ids=range(13),
)
def test_a_bad_scenario_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_scenario(party, content)


def test_a_mistake_in_an_encounter_is_placed_by_side_and_character():
    with pytest.raises(Refusal, match=r"^In the scenario, under “\w+”, under “\w+”: HP must be a whole"):
        read_scenario(drama, AMBUSH.replace("hp = 6", 'hp = "lots"').encode())


def test_a_scenario_is_written_as_plain_lines_that_read_back_the_same():
    own = read_scenario(drama, AMBUSH.replace('"Mage"', "'Zoë \"🌱\" \\\\'").encode())
    for box, scenario in ((drama, own), (drama, drama.scenarios.sample), (party, party.scenarios.sample)):
        assert read_scenario(box, as_toml(scenario).encode()) == scenario
    assert "Zoë" in as_toml(own)
    assert "\ncounters = [0, 0, 0]\n" in as_toml(party.scenarios.sample)


def test_a_sample_power_is_named_in_any_case_and_a_wrong_word_is_placed():
    armed = AMBUSH.replace("count = 2", 'powers = ["sweep"]')
    assert read_scenario(drama, armed.encode()).sides[1].characters[0].powers == ("Sweep",)
    with pytest.raises(Refusal, match=r"under “Guests”, under “Mage”, under “Doom”: Effect can be .*healing"):
        read_scenario(drama, AMBUSH.replace("damage", "heal").encode())


@pytest.mark.parametrize(("name", "shown"), [("The tower", "The tower"), ("", "A scene with 2 Fear cards")])
def test_a_report_opens_with_its_scenes_name_or_else_with_its_fear_cards(name, shown):
    experiment = Experiment((arrange(party, scenario=Scenario(name=name)),))
    assert balance_report(experiment, tally_of(experiment, 1)).summary.startswith(f"“{shown}”")
