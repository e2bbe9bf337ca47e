import subprocess
import sys

import pytest

from tests.lab.simulation.playing import ROGUES, facedown

SHEET = "name,kind,hope,compost,fiddleheads,synth light\nPot,compost,4,1,0,0\nLamp,synth light,3,0,{},1\n"


def simulate(*flags):
    return facedown("simulate", "market", "--workers", 1, "--games", 40, *flags)


def test_json_gives_wins_by_bot_and_by_seat():
    found = simulate("--bots", "greedy,random", "--json").json
    assert found["games"] == sum(found["endings"].values()) == 40 < found["decisions"]
    assert [bot["name"] for bot in found["bots"]] == ["greedy", "random"]
    assert found["bots"][0]["wins"] > 35
    assert sum(seat["wins"] for seat in found["seats"]) == 40
    assert all(
        each["interval"][0] <= each["rate"] <= each["interval"][1] for each in found["bots"] + found["seats"]
    )
    assert "hope" not in found


def test_one_bot_plays_alone_with_a_deck_and_a_target(tmp_path):
    (tmp_path / "two.csv").write_text(SHEET.format(1).replace("4,1,0,0", "4,0,0,0"))
    found = simulate("--bots", "greedy", "--deck", tmp_path / "two.csv", "--target", 4, "--json").json
    assert sum(found["hope"].values()) == 40
    assert found["bots"][0]["wins"] == found["hope"]["4"] > 0


def test_one_bot_can_fill_every_seat():
    assert len(simulate("--bots", "random", "--players", 4, "--json").json["seats"]) == 4


def test_piped_text_has_the_figures_and_no_escape_codes():
    out = simulate("--detail").out
    assert "Seat 1 won" in out and "How often each card is bought" in out and "\x1b" not in out


def test_ctrl_c_keeps_the_results_so_far():
    stopped = simulate("--bots", f"{ROGUES}:Impatient", "--games", 10_000, "--json")
    assert stopped.status == 130
    assert stopped.json["stopped"] and 0 < stopped.json["games"] < 20


def test_a_comparison_keeps_going_without_starting_again(tmp_path):
    for name, cost in (("old", 1), ("new", 2)):
        (tmp_path / f"{name}.csv").write_text(SHEET.format(cost))
    command = ["compare", "market", tmp_path / "old.csv", tmp_path / "new.csv"]
    command += ["--workers", 1, "--json", "--games"]
    facedown(*command, 40, "--keep", tmp_path / "run")
    kept, fresh = facedown(*command, 40, "--keep", tmp_path / "run").json, facedown(*command, 80).json
    assert (kept["games"], kept["look"], fresh["look"]) == (80, 2, 1)
    assert kept["changes"] == [{"card": "Lamp", "sentence": "Lamp: Fiddleheads cost went from 1 to 2."}]
    for again, once in zip(kept["figures"], fresh["figures"], strict=True):
        assert again["difference"] == once["difference"]
        assert once["margin"] is None or again["margin"] > once["margin"]


def test_a_file_that_is_not_a_kept_run_is_left_alone(tmp_path):
    (tmp_path / "deck.csv").write_text(SHEET)
    assert "not a kept run" in simulate("--keep", tmp_path / "deck.csv").err
    assert (tmp_path / "deck.csv").read_text() == SHEET


@pytest.mark.slow
def test_a_report_replaces_only_a_report(tmp_path):
    (tmp_path / "deck.csv").write_text(SHEET)
    assert "not a report" in simulate("--report", tmp_path / "deck.csv").err
    assert (tmp_path / "deck.csv").read_text() == SHEET
    assert "a file each" in simulate("--report", tmp_path / "run", "--keep", tmp_path / "run").err
    assert [simulate("--report", tmp_path / "report.html").status for _ in range(2)] == [0, 0]


def test_bots_can_be_named_one_flag_at_a_time():
    found = simulate("--bots", "greedy", "--bots", "random", "--json").json
    assert [bot["name"] for bot in found["bots"]] == ["greedy", "random"]


def test_a_comparison_says_when_the_change_never_came_into_play():
    command = ["compare", "market", "--other-rule", "time=on", "--games", 40, "--workers", 1]
    assert "did not affect these games" in facedown(*command).out
    assert "did not affect these games" not in facedown(*command, "--players", 1).out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate market --bots clever", "no bot called “clever”"),
        ("simulate market --bots random,random --players 3", "2 bots cannot play 3 players"),
        ("simulate market --players 5", "1 to 4 players"),
        ("simulate market --games 0", "--games"),
        ("simulate market --rule first=3", "Seat 3 cannot go first"),
        ("simulate market --report nowhere/report.html", "cannot be written"),
        ("simulate market --scenario pyproject.toml", "not played from a scenario"),
        ("simulate bonus-draws", "nothing to simulate"),
        ("compare market old.csv", "Name two sheets"),
        ("compare market", "Say what differs"),
    ],
)
def test_a_mistake_is_one_line(command, cause):
    status, out, err = facedown(*command.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_only_a_report_needs_the_lab_extra(tmp_path):
    without = (
        "import sys; sys.modules.update(altair=None, vl_convert=None); from facedown.cli import main; main()"
    )
    command = [
        sys.executable,
        "-c",
        without,
        "simulate",
        "market",
        "--games",
        "2",
        "--workers",
        "1",
        "--detail",
    ]
    assert subprocess.run(command, capture_output=True).returncode == 0
    refused = subprocess.run([*command, "--report", tmp_path / "r.html"], capture_output=True, text=True)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert ".[lab]" in refused.stderr
