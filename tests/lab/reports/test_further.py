import json

import pytest

from facedown.games.dramatic_action import box as drama
from facedown.games.pocket_party import Scenario
from facedown.games.pocket_party import box as party
from facedown.lab.reports import balance_experiment, balance_report, look_further
from facedown.lab.simulation import Tally, arrange
from facedown.packs.scenarios import read_scenario
from tests.lab.simulation.playing import facedown, tally_of

BOLT = {"name": "Bolt", "suit": "spades", "effect": "damage", "amount": 20, "target": "foe"}


def fight(ours, theirs):
    sides = [
        {"name": "Us", "characters": [{"name": "Ada", "hp": ours, "powers": [BOLT]}]},
        {"name": "Them", "characters": [{"name": "Rat", "hp": theirs}]},
    ]
    return json.dumps({"sides": sides})


def looked(box, scenario, play=tally_of, games=30):
    experiment = balance_experiment(arrange(box, scenario=scenario))
    tally = tally_of(experiment, games)
    report = balance_report(experiment, tally, look_further(experiment, tally, play))
    return {section.title: section.rows for section in report.sections}


def never(experiment, games):
    pytest.fail("It played more games.")


@pytest.mark.slow
def test_a_fight_that_is_always_won_is_made_harder_and_its_powers_are_tried_there(tmp_path):
    (tmp_path / "easy.json").write_text(fight(40, 8))
    flags = ("--scenario", tmp_path / "easy.json", "--games", 30, "--workers", 1, "--detail", "--json")
    figures = facedown("simulate", "dramatic-action", *flags).json["figures"]
    steps = {label: row["value"] for label, row in figures["An easier or a harder fight"].items()}
    assert steps["Them at 100% HP"] == 1 and min(steps.values()) < 0.8
    evenest = min(steps, key=lambda label: abs(steps[label] - 0.5))
    powers = figures[f"Which Powers matter, with “{evenest}”"]
    assert powers["Us without Bolt"]["value"] < powers[evenest]["value"]
    assert figures["Which Powers matter"]["Us without Bolt"]["value"] == 1


def test_a_scene_that_is_never_won_is_made_easier():
    steps = looked(party, Scenario(successes=10, draws=10, hero=1))["An easier or a harder scene"]
    assert (steps[-1].value, steps[0].label) == (0, "1 success in 10") and steps[0].value > 0.3


def test_a_sweep_with_some_doubt_in_it_looks_no_further():
    assert "Which Powers matter" in looked(drama, read_scenario(drama, fight(10, 14).encode()), never)


def test_a_few_games_are_no_reason_to_look_further():
    assert "Which Powers matter" in looked(drama, read_scenario(drama, fight(40, 8).encode()), never, games=5)


def test_a_run_that_was_stopped_keeps_its_first_sweeps():
    found = looked(drama, read_scenario(drama, fight(40, 8).encode()), lambda experiment, games: Tally())
    assert [row.value for row in found["An easier or a harder fight"]] == [1, 1, 1]
