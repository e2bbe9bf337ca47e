"""`facedown pack`, and `--pack` on the other commands."""

import io
import sys

import pytest

from facedown import registry
from facedown.cli import main
from facedown.cli.options import read_options, read_pack_flag, read_scenario_flag
from facedown.packs import read_pack
from tests.lab.simulation.playing import facedown

DEEP_WATER = """
game = "location-deck"
name = "Deep water"
[rules]
faces = "planar_only"
[damage_types]
clubs = ["Pressure"]
diamonds = ["Cold", "Sting"]
hearts = ["Sting"]
spades = ["Bite"]
faces = ["Madness"]
"""
FIGHTS = """
game = "dramatic-action"
npcs = [{ name = "Shrimp", hp = 1, hand_size = 1 }, { name = "Kraken", hp = 999, hand_size = 13 }]
encounters = [
  { name = "Rock pool", npcs = [{ name = "Shrimp" }] },
  { name = "The deep", npcs = [{ name = "Kraken", count = 4 }] },
]
"""


@pytest.fixture
def file(tmp_path):
    def holding(text, name="mine.toml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return holding


def test_a_new_pack_is_named_for_its_file_and_never_replaces_one(tmp_path):
    out = tmp_path / "salt-road.toml"
    assert facedown("pack", "new", "market", "--out", out, "--json").json["name"] == "Salt road"
    found = facedown("pack", "check", out, "--json").json
    assert (found["game"], found["name"], found["warnings"]) == ("market", "Salt road", [])
    before = out.read_bytes()
    again = facedown("pack", "new", "location-deck", "--out", out)
    assert (again.status, out.read_bytes()) == (2, before) and "left alone" in again.err


def test_check_gives_the_games_warnings(file):
    found = facedown("pack", "check", file('game = "pocket-party"\ndice = [6, 6, 4]')).out
    assert "It changes dice." in found and "Warning: Two dice are alike" in found


def test_mistakes_are_one_line_for_a_script_and_a_list_for_a_person(file, monkeypatch):
    command = ["pack", "check", str(file('game = "market"\nnmae = "x"\npoints = ""'))]
    script = facedown(*command, "--json")
    assert (script.status, script.out, script.err.count("\n")) == (2, "", 1)
    terminal = type("Terminal", (io.StringIO,), {"isatty": lambda self: True})()
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(sys, "argv", ["facedown", *command])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert terminal.getvalue().count("\n") == 3
    assert terminal.getvalue().split() == script.err.split()


def test_odds_follow_the_pack_and_a_rule_goes_over_it(file):
    ask = ["odds", "location-deck", "--type", "sting", "--pack", file(DEEP_WATER), "--json"]
    assert "10/27" in facedown(*ask).out
    other = facedown(*ask, "--rule", f"faces={registry.find('location-deck').options().faces}")
    assert other.status == 0 and "10/27" not in other.out


def test_a_sheet_and_a_rule_go_over_a_packs_own(file):
    market = registry.find("market")
    pack = read_pack(b"[rules]\ntarget = 3\nhand_limit = 5", market).pack
    sheet = file(facedown("deck", "house").out.replace("Fog Nets", "Mist Nets"), "mine.csv")
    options = read_options(market, ["target=4"], sheet, pack)
    assert (options.target, options.hand_limit) == (4, 5)
    assert "Mist Nets" in [card.name for card in options.deck.cards]


def test_the_lab_plays_a_packs_first_scenario_or_the_one_that_is_named(file):
    command = ["simulate", "dramatic-action", "--pack", file(FIGHTS), "--games", 3, "--workers", 1, "--json"]
    first, named = facedown(*command), facedown(*command, "--scenario", "the deep")
    assert [each.json["seats"][0]["rate"] for each in (first, named)] == [1, 0]
    assert "Playing “Rock pool”. --scenario can also name “The deep”." in first.err
    assert "choose “Rock pool” or “The deep”" in facedown(*command, "--scenario", "reef").err


def test_a_scenario_file_given_as_a_pack_is_the_one_that_is_played(file):
    party = registry.find("pocket-party")
    pack = read_pack_flag(party, str(file('name = "Tower"\nhero = 5\nshadow = true')))
    scene = read_scenario_flag(party, None, pack)
    assert (scene.name, scene.hero, scene.shadow) == ("Tower", 5, True)


@pytest.mark.slow
def test_two_packs_are_compared_by_flags_or_by_place(file):
    old, new = (file(f"[rules]\ntarget = {target}", f"{target}.toml") for target in (2, 3))
    usual = ["compare", "market", "--games", 4, "--workers", 1, "--json"]
    ways = [[old, new], ["--pack", old, "--other-pack", new], ["--target", 2, "--other-rule", "target=3"]]
    first, *others = (facedown(*usual, *way).json for way in ways)
    assert others == [first, first] and first != facedown(*usual, new, old).json


@pytest.mark.parametrize(
    ("pack", "cause"), [("deep", "choose house or deep-water"), ("deep.toml", "“deep.toml” cannot be read")]
)
def test_a_pack_that_is_not_there_is_named(pack, cause):
    refused = facedown("odds", "location-deck", "--pack", pack)
    assert refused.status == 2 and cause in refused.err


def test_a_file_of_the_other_kind_is_named_as_such(file):
    sheet, pack = file("Name,Kind\nFog Nets,Compost\n", "cards.csv"), file(DEEP_WATER)
    assert "If it is a sheet, give it as --deck" in facedown("pack", "check", sheet).err
    assert "If it is a pack, give it as --pack" in facedown("simulate", "market", "--deck", pack).err


def test_a_backslash_that_toml_took_for_an_escape_is_named(file):
    said = facedown("pack", "check", file('game = "market"\nback = "art\\back.png"'))
    assert "a backslash has run into the letter after it" in said.err


def test_a_pack_that_comes_with_a_game_is_checked_by_its_id():
    assert facedown("pack", "check", "night-train", "--json").json["game"] == "bonus-draws"
