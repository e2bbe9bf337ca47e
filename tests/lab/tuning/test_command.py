"""`facedown tune` and its files. The search is stood in for: `test_tuner.py` has it, on a quicker game."""

import tomllib

import pytest

from facedown import registry
from facedown.games.market.sheet import FORMAT
from facedown.lab.sheets import read_file
from facedown.lab.tuning import tuner
from facedown.lab.tuning.search import Search
from facedown.packs import load_pack, shipped, write_pack
from tests.lab.simulation.playing import facedown
from tests.sheets.samples import ROWS, edited, xlsx

SHEET = """\
Notes;Hope;Name;Type;Synth Light;Compost;Fiddleheads
"a; b";9;Bee Wall;Compost;1;;1
;6;Lamp;Compost;1;0;0
"""
FIGHT = """\
# Session four
[[sides]]
name = "Party"
characters = [{ name = "Ash", hp = 3 }]

[[sides]]
name = "Foes"
characters = [{ name = "Imp", HP = 3, powers = ["Sweep"] }]  # Nasty
"""


@pytest.fixture
def finds(monkeypatch):
    """The search finds one step up on each of these knobs, or on the first that is free."""
    monkeypatch.setattr(tuner, "CONFIRMING_BOT", "greedy")

    def set_up(*names, then=lambda: None):
        def run(search):
            versions = search._versions
            named = [knob for knob in versions.free if versions.knobs[knob].name in names]
            search.best = tuple((knob, 1) for knob in named or versions.free[:1])
            then()

        monkeypatch.setattr(Search, "run", run)
        monkeypatch.setattr(Search, "wanted_locks", lambda search: [])

    return set_up


def tune(*arguments):
    return facedown("tune", *arguments, "--workers", 1, "--confirm", 2)


def given(folder, name, content):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def test_the_same_sheet_comes_back_with_its_changes_in_json(finds, tmp_path):
    finds("Bee Wall: Hope", "Bee Wall: Compost cost")
    sheet, out = given(tmp_path, "mine.csv", SHEET), tmp_path / "new.csv"
    result = tune("market", "--deck", sheet, "--out", out, "--players", "1..2", "--win", "50%", "--json").json
    assert out.read_text() == SHEET.replace(";9;Bee Wall;Compost;1;;", ";10;Bee Wall;Compost;1;1;")
    assert sheet.read_text() == SHEET
    change = {"what": "Bee Wall: Hope", "before": 9, "after": 10, "sentence": "Bee Wall: Hope 9 to 10"}
    assert result["changes"][0] == change
    assert result["before"].keys() == result["after"].keys() >= {"Alone, wins", "With 2 players, seat 2 wins"}


def test_a_scenario_keeps_its_comments_and_spelling(finds, tmp_path):
    finds("Imp: HP", "Imp: Sweep")
    out = tmp_path / "new.toml"
    said = tune(
        "dramatic-action", "--scenario", given(tmp_path, "imp.toml", FIGHT), "--out", out, "--rounds", 8
    )
    assert "- Imp: HP 3 to 4\n- Imp: Sweep 6 to 7\n" in said.out
    assert all(kept in out.read_text() for kept in ("# Session four", "HP = 4", "# Nasty"))
    assert tomllib.loads(out.read_text())["sides"][1]["characters"][0]["powers"][0]["amount"] == 7


@pytest.mark.parametrize("game", ["market", "dramatic-action", "pocket-party"])
def test_a_pack_comes_back_as_a_pack_with_one_line_changed(finds, tmp_path, game):
    finds()
    box = registry.find(game)
    content, ending = write_pack(next(iter(shipped(box).values())))
    pack, out = given(tmp_path, f"mine{ending}", content), tmp_path / f"new{ending}"
    assert tune(game, "--pack", pack, "--out", out, "--win", 25, "--goal", "within=1").status == 0
    assert load_pack(out).pack != load_pack(pack).pack
    assert len(set(out.read_text().splitlines()) - set(pack.read_text().splitlines())) <= 1


def test_with_no_file_it_tunes_the_house_deck_and_replaces_no_file(finds, tmp_path):
    finds()
    assert tune("market", "--players", 3, "--out", tmp_path / "new.xlsx").status == 0
    again = tune("market", "--players", 3, "--out", tmp_path / "new.xlsx")
    assert (again.status, again.out) == (2, "") and "is there already" in again.err
    assert read_file(FORMAT, tmp_path / "new.xlsx").deck.cards[0].hope == FORMAT.house.cards[0].hope + 1


def test_a_formula_is_locked_and_said_to_be(finds, tmp_path):
    finds()
    book = edited(xlsx(ROWS), '<c r="C2" t="n"><v>1</v>', '<c r="C2"><f>F2</f><v>1</v>')
    said = tune(
        "market", "--deck", given(tmp_path, "a.xlsx", book), "--players", 1, "--out", tmp_path / "b.xlsx"
    )
    assert "which locks Bee Wall: Hope." in said.err
    assert "- Bee Wall: Compost cost 0 to 1" in said.out


def test_ctrl_c_writes_the_best_so_far(finds, tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    finds("Lamp: Hope", then=interrupt)
    out = tmp_path / "new.csv"
    stopped = tune("market", "--deck", given(tmp_path, "mine.csv", SHEET), "--out", out, "--json")
    assert (stopped.status, stopped.json["stopped"], stopped.json["after"]) == (130, True, {})
    assert ";7;Lamp" in out.read_text()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--out", "mine.csv"], "is an input, which is never overwritten"),
        (["--out", "letter.csv"], "was left alone"),
        (["--out", "nowhere/new.csv"], "cannot be written there"),
        (["--out", "new.pdf"], "Call it “new.csv”"),
        (["--out", "new.csv", "--players", "1..5"], "Players cannot be “5”"),
        (["--out", "new.csv", "--players", "all"], "Write --players as"),
        (["--out", "new.csv", "--rounds", "8"], "no goal called “rounds”"),
        (["--out", "new.csv", "--goal", "fair"], "Write --goal as name=value"),
        (["--out", "new.csv", "--lock", "Bee Wal"], "Try “Bee Wall”"),
        (["--out", "new.csv", "--cluster", "tcp://127.0.0.1:1"], "leave out --workers"),
    ],
)
def test_a_mistake_is_one_line_and_touches_no_file(finds, tmp_path, monkeypatch, flags, words):
    finds()
    monkeypatch.chdir(tmp_path)
    files = {given(tmp_path, "mine.csv", SHEET): SHEET, given(tmp_path, "letter.csv", "Dear Ann"): "Dear Ann"}
    refused = tune("market", "--deck", "mine.csv", *flags)
    assert (refused.status, refused.out) == (2, "")
    assert words in refused.err.splitlines()[-1]
    assert {path: path.read_text() for path in tmp_path.iterdir()} == files
