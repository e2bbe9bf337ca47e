import csv
import json
import sys
from fractions import Fraction
from typing import NamedTuple

import pytest

from facedown import registry
from facedown.cli import main, output
from facedown.core.numbers import fraction, percent
from facedown.odds import inquiry
from facedown.odds.topics import topics

TOPICS = [topic for box in registry.boxes() for topic in topics(box)]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def odds(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "200")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def run(flags, *more):
        monkeypatch.setattr(sys, "argv", ["facedown", "odds", *flags.split(), *map(str, more)])
        with pytest.raises(SystemExit) as exit:
            main()
        return Ran(exit.value.code or 0, *capsys.readouterr())

    return run


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.id)
def test_the_example_in_each_help_runs_and_sums_to_one(odds, topic):
    help = odds(f"{topic.id} --help").out
    example = next(line for line in help.splitlines() if "Example:" in line).split("facedown odds")[1]
    outcomes = odds(f"{example} --json").json["outcomes"]
    assert sum(map(Fraction, outcomes.values())) == 1


def test_with_no_topic_it_lists_them(odds):
    ran = odds("")
    assert ran.status == 0 and all(topic.id in ran.out for topic in TOPICS)


def test_a_list_can_be_given_one_flag_at_a_time(odds):
    assert odds("location-deck --gone KH --gone 3D,JOKER --json").json["inputs"]["gone"] == [
        "KH",
        "3D",
        "JOKER",
    ]


def test_json_gives_exact_fractions_and_says_what_was_asked(odds):
    found = odds("bonus-draws --bonuses 2 --penalties 1 --red 26 --black 26 --json").json
    assert found["outcomes"] == {"success": "579/833", "failure": "254/833"}
    assert (
        found["exact"] and found["inputs"]["bonuses"] == 2 and found["rules"] == {"modifiers": "sequential"}
    )


def test_a_table_in_a_pipe_is_plain_and_never_cuts_a_fraction(odds, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    out = odds("dramatic-action --card 2 --against 10").out
    assert str(Fraction(19393, 46410) ** 10) in out and "\x1b" not in out


def test_a_terminal_gets_colour_unless_it_is_told_not_to(odds, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "\x1b[36m" in odds("pocket-party").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[36m" not in odds("pocket-party").out


def test_a_scene_takes_lists_and_a_flag(odds):
    flags = "--hero 2 --fear Skull,heart --shadow --counters 2,0,3 --dice 8,6,4 --successes 1 --draws 1"
    found = odds(f"pocket-party-scene {flags} --json").json
    assert found["inputs"]["shadow"] and found["outcomes"]["won"] == "7/10"


def test_a_deck_comes_from_a_sheet(odds, tmp_path):
    sheet = tmp_path / "pair.csv"
    sheet.write_text(
        "name,kind,hope,compost,fiddleheads,synth_light\nBin,Compost,0,1,0,0\nLamp,Compost,2,1,0,0\n"
    )
    assert odds("market --target 2 --json --deck", sheet).json["outcomes"] == {"won": "1/2", "lost": "1/2"}


@pytest.mark.parametrize(
    "grid",
    [
        "--grid bonuses=1..2 --grid penalties=0,1",
        "--grid bonuses=1-2 penalties=0:1",
        "--grid bonuses=1,2,penalties=0..1",
    ],
)
def test_a_grid_varies_two_inputs(odds, grid):
    cells = odds(f"bonus-draws {grid} --json").json["grid"]
    found = {(cell["at"]["bonuses"], cell["at"]["penalties"]): cell["outcomes"]["success"] for cell in cells}
    assert found == {(1, 0): "77/102", (1, 1): "1/2", (2, 0): "15/17", (2, 1): "579/833"}


def test_a_grid_alone_uses_the_topics_own_and_marks_impossible_corners(odds):
    assert "bonuses \\ penalties" in odds("bonus-draws --grid").out
    ran = odds("pocket-party --trouble 1 --grid hero=0..2")
    assert "A Stack needs two cards" in ran.out and "33.3%  1/3" in ran.out


def test_rulings_stand_side_by_side(odds):
    cells = odds("bonus-draws --bonuses 1 --penalties 3 --rulings --json").json["rulings"]
    found = {cell["at"]["modifiers"]: cell["outcomes"]["success"] for cell in cells}
    assert found == {"sequential": "437/2499", "cancel_first": "2/17"}
    out = odds("bonus-draws --bonuses 1 --penalties 3 --rulings --rule modifiers=cancel_first").out
    assert "modifiers=cancel_first *" in out and "437/2499" in out
    assert "No reading of the rules changes" in odds("pocket-party --rulings").out


def test_rulings_can_be_set_beside_a_grid(odds):
    cells = odds("bonus-draws --grid bonuses=2 penalties=1 --rulings --json").json["grid"]
    assert [cell["outcomes"]["success"] for cell in cells] == ["579/833", "77/102"]


def test_csv_keeps_fractions_where_a_spreadsheet_cannot_take_them_for_dates(odds):
    rows = list(csv.DictReader(odds("pocket-party --grid hero=3 --csv").out.splitlines()))
    assert list(rows[0].values()) == ["3", "outcome", "triumph", "0.3", "3", "10"]


def test_an_estimate_says_that_it_is_one_and_repeats_with_its_seed(odds):
    flags = "bonus-draws --bonuses 2 --penalties 1 --estimate --samples 2000"
    found = odds(f"{flags} --json").json
    success = found["estimates"]["success"]
    assert "outcomes" not in found and success["low"] < 579 / 833 < success["high"]
    assert found == odds(f"{flags} --json").json != odds(f"{flags} --json --seed 1").json
    out = odds(flags).out
    assert "≈" in out and "not exact" in out and "Exactly" not in out


def test_an_estimate_of_best_play_names_the_strategy_that_stood_in(odds):
    assert "the greedy strategy chose them" in odds("market --estimate --samples 100").out


def test_too_large_a_question_names_the_limit_and_offers_an_estimate(odds):
    ran = odds("market --seconds 1")
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert "limit of 1 second of work" in ran.err and "--estimate" in ran.err


def test_a_grid_has_a_limit_on_all_its_work(odds, monkeypatch):
    monkeypatch.setattr(inquiry, "GRID_ALLOWANCE", 0.001)
    assert "for a whole grid" in odds("dramatic-action --grid").err


def test_long_work_shows_progress_on_stderr(capsys):
    clock = iter(range(0, 100, 6))
    with output.progress(lambda: next(clock)) as tell:
        tell("too soon")
        tell("12 steps")
    assert capsys.readouterr() == ("", "12 steps\n")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("bonus-draws --bonuses -1", "Bonuses must be at least 0"),
        ("bonus-draws --bonuses two", "Bonuses must be a whole number"),
        ("bonus-draws --bonuses 99999999999999999999999", "Bonuses must be"),
        ("bonus-draws --red 0 --black 0", "nothing to draw"),
        ("bonus-draws --rule modifiers=both", "can be sequential or cancel_first"),
        ("bonus-draws --deck cards.csv", "No such option"),
        ("bonus-draws --json --csv", "not both"),
        ("bonus-draws --grid luck", "cannot vary “luck”"),
        ("bonus-draws --grid bonuses penalties red", "one or two things, not 3"),
        ("bonus-draws --grid bonuses bonuses", "bonuses twice"),
        ("bonus-draws --grid bonuses=4..1", "runs backwards"),
        ("bonus-draws --grid red=0..999999999", "at most 60 values"),
        ("bonus-draws --grid red=1..30 black=1..30", "900 cells, and the limit is 400"),
        ("pocket-party --hero 1 --trouble 0", "A Stack needs two cards"),
        ("pocket-party-scene --hero 1", "A Stack needs two cards"),
        ("pocket-party-scene --fear skull,spider", "skull, puzzle or heart, not “spider”"),
        ("pocket-party-scene --fear skull,skull", "twice"),
        ("pocket-party-scene --counters 1,2", "three counters"),
        ("pocket-party-scene --counters 1,-2,0", "Counters must be at least 0"),
        ("pocket-party-scene --dice 8,6,0", "Dice must be at least 2"),
        ("location-deck --gone KH,kh", "King of Hearts (KH) is gone twice"),
        ("location-deck --gone JOKER,JOKER,JOKER", "only two Jokers"),
        ("location-deck --gone 1X", "“1X” is not a card"),
        ("location-deck --type water", "not “water”"),
        ("dramatic-action --card 14", "Card must be at most 13"),
        ("dramatic-action --card JOKER", "Ace to King"),
        ("market --cards 1999", "The deck has only"),
        ("poker", "No such command"),
    ],
)
def test_an_impossible_question_gets_one_line_that_names_the_cause(odds, flags, cause):
    ran = odds(flags)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err


def test_only_the_certain_and_the_impossible_are_shown_as_such():
    shares = [0, Fraction(1, 10**6), Fraction(579, 833), 1 - Fraction(1, 10**6), 1]
    assert list(map(percent, shares)) == ["0%", "<0.1%", "69.5%", ">99.9%", "100%"]


def test_a_fraction_of_any_length_can_be_written():
    assert fraction(Fraction(1, 10**5000)) == "1/1" + "0" * 5000


@pytest.mark.parametrize(("flags", "said"), [("", True), ("--shadow", False), ("--grid shadow", False)])
def test_an_answer_opens_with_an_unexpected_assumption_that_holds_for_all_of_it(odds, flags, said):
    first_line = odds(f"pocket-party-scene --draws 2 {flags}").out.splitlines()[0]
    assert first_line.endswith("This assumes no Fear cards.") == said
