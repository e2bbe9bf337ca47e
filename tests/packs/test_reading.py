"""A pack typed as people type gives the same result, or names the cause."""

import codecs
import json
import pickle
import tomllib

import pytest

from facedown import registry
from facedown.packs import BadPack, load_pack, pack_from_data, read_pack
from tests.packs.harbour import BOX, Boat, Flag, HarbourPack, Race, read, refused, zip_of

REGATTA = """\
name = "Régate"
story = '''
Fog.
More fog.'''
dice = [8, 8]

[rules]
faces = "planar_only"

[flags.port]
name = "Larboard"
icon = "tree-pine"

[[boats]]
name = "Gull"
crew = 3
side = "port"
leaky = true

[[races]]
title = "Dawn"
boats = ["Gull"]
"""


def test_what_is_left_out_keeps_its_house_value_inside_a_table_too():
    pack = read(REGATTA + '[[lights]]\nname = "Buoy"').pack
    assert pack.flags.port == Flag("Larboard", "#aa0000", "tree-pine")
    assert pack.lights == (Flag("Buoy", "#ffffff"), Flag("Far"))
    assert (pack.flags.starboard, pack.tide) == (HarbourPack().flags.starboard, 6)
    assert (pack.boats, pack.races) == ((Boat("Gull", 3, leaky=True),), (Race("Dawn", ("Gull",)),))
    assert BOX.options_for(pack).faces == "planar_only"


def test_empty_text_empties_a_value_that_may_be_empty():
    assert read('tide = ""').pack.tide is None


SAVED = {
    "a BOM and CRLF": codecs.BOM_UTF8 + REGATTA.replace("\n", "\r\n").encode(),
    "CR": REGATTA.replace("\n", "\r"),
    "UTF-16": REGATTA.encode("utf-16"),
    "JSON": json.dumps(tomllib.loads(REGATTA)),
    "capital keys": REGATTA.replace("name", "Name").replace("[rules]\nfaces", "[RULES]\nFaces"),
    "spoken choices": REGATTA.replace("planar_only", "Planar only").replace("tree-pine", "Tree Pine"),
    "its own name for a choice": REGATTA.replace('"port"', '"larboard"'),
    "quoted numbers": REGATTA.replace("3", '" 3"').replace("[8, 8]", '["8", 8]').replace("true", '"Yes"'),
    "no brackets": REGATTA.replace('["Gull"]', '"GULL"').replace("[[races]]", "[races]"),
    "game and format": 'Game = "Location Deck"\nformat = 1\n' + REGATTA,
    "a zip": zip_of({"regatta.TOML": REGATTA, "read me.txt": "Hello"}),
    "a zip from macOS": zip_of(
        {"My pack/": "", "My pack/p.toml": REGATTA, "__MACOSX/My pack/._p.toml": "\0", "._q.toml": "\0"}
    ),
    "a zip from Windows": zip_of({"My pack\\p.toml.txt": REGATTA}),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_pack_reads_the_same_however_it_was_typed_or_saved(way):
    assert read(SAVED[way]).pack == read(REGATTA).pack


def test_every_mistake_is_named_at_once_with_its_place_and_the_choices():
    bad = refused(
        "storey = 'x'\ndice = [4, 7]\n[rules]\nfaces = 'none'\n[flags.port]\nicon = 'ancor'\ncolour = 'red'\n"
        "[[boats]]\nname = 'Gull'\n[[boats]]\nname = 'gull'\nsails = 2\n[[races]]\nboats = ['Tern']"
    )
    expected = [
        "There is nothing called “storey”. You can set game, format, name, about, rules, story, tide",
        "In rules, faces: Faces can be ",
        "In dice 2: Dice can be 4, 6 or 8, not 7.",
        "In flags, port, colour: Colour must be a colour written like",
        "In boats 2 (“gull”): There is nothing called “sails”. You can set name, crew, side, leaky",
        "In races 1, title: Title is missing.",
        "In races 1, boats 1: Nothing in boats is called “Tern”. Choose “Gull”.",
        "In flags, port, icon: There is no icon called “ancor”. Did you mean anchor",
        "In boats 2 (“gull”): “gull” is here twice.",
    ]
    assert [line[: len(start)] for line, start in zip(bad.lines, expected, strict=True)] == expected
    assert bad.lines[0].endswith("Did you mean story?")
    assert bad.problems[2].place == ("dice", 1)
    assert str(bad) == " ".join(["The pack has 9 mistakes.", *bad.lines])
    again = pickle.loads(pickle.dumps(bad))
    assert (again.problems, again.lines, str(again)) == (bad.problems, bad.lines, str(bad))


def test_a_wrong_number_does_not_hide_a_name_that_is_there_twice():
    bad = refused("boats = [{ name = 'Gull', crew = 70 }, { name = 'Gull' }]")
    assert [problem.place for problem in bad.problems] == [("boats", 0, "crew"), ("boats", 1)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "The pack is empty."),
        ("name = “Gull”", "curly quotes"),
        ('name = "Ana’s" x', "That line is “name"),
        ('story = "art\\gull.png"', "backslash"),
        ("{\\rtf1\\ansi name", "rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not TOML or JSON"),
        (b"name = 'x'\n# caf\xe9", "Line 2 of the pack is not UTF-8"),
        ("name = 'a'\nNAME = 'b'", "“NAME” is given twice"),
        ("name = ' '", "Name cannot be empty"),
        (f"name = '{'x' * 41}'", "at most 40 characters, not 41"),
        ('name = "a\\nb"', "on one line"),
        ('name = "\\u001b[2J"', "no control characters"),
        ('{"name": "\\ud800"}', "no control characters"),
        ("name = 2026-01-01", "must be text in quotes"),
        ("tide = 1.5", "a whole number from 0 to 12, not “1.5”"),
        ("tide = true", "a whole number from 0 to 12, not true"),
        ("tide = 0x" + "f" * 9000, "at most 12, not so large a number"),
        ("pennant = { name = 'Jack', icon = 'anchor', size = 2 }", "nothing called “size”"),
        ("dice = [4]", "exactly 2 entries, not 1"),
        ("flags = 3", "must be a table that sets port or starboard, not 3"),
        ("rules = [1]", "Rules must be a table of options, not a list"),
        ("[rules]\ntide = 3", "The pack's own tide goes above the first heading."),
        ("faces = 'planar_only'", "faces goes under [rules]."),
        ("[rules]\nown = 1", "nothing called “own”"),
        ("races = [{}, {}, {}, {}, {}, {}]", "at most 5 entries, not 6"),
        ("game = 'market'", "This pack is for “market”, not for Location Deck."),
        ("format = 2\nnew_thing = 1", "in format 2, and this Facedown reads format 1. Open it with a later"),
        ("format = 'one'", "Format must be 1, not “one”"),
        (zip_of({"cards.csv": ""}), "no .toml file"),
        (zip_of({"a.toml": "", "b.toml": ""}), "“a.toml” and “b.toml”. Keep one"),
        (zip_of({"a.toml": REGATTA})[:-30], "zip is damaged"),
    ],
    ids=lambda each: repr(each)[:24],
)
def test_a_bad_pack_is_refused_with_its_one_cause(content, cause):
    (line,) = refused(content).lines
    assert cause in line and line.isprintable()


def test_a_pack_on_its_own_must_say_its_game():
    assert read_pack(b'game = "The Market"').box is registry.find("market")
    for content, cause in ((b'name = "x"', "does not say its game"), (b'game = "chess"', "no game called")):
        with pytest.raises(BadPack, match=f"{cause}.*market"):
            read_pack(content)


def test_a_file_that_is_not_there_is_named(tmp_path):
    with pytest.raises(BadPack, match=r"“gone\.toml” cannot be read"):
        load_pack(tmp_path / "gone.toml")


def test_an_option_that_only_its_game_can_judge_is_placed_in_the_rules():
    with pytest.raises(BadPack) as caught:
        read_pack(b'game = "market"\npoints = ""\n[rules]\nhead_starts = "lots"\ntime = true')
    assert [problem.place for problem in caught.value.problems] == [("rules", "head_starts"), ("points",)]


def test_house_lists_that_stay_bring_along_the_house_entries_that_they_name():
    box = registry.find("dramatic-action")
    pack = pack_from_data(box, {"npcs": [{"name": "Crab"}], "powers": [], "characters": [{"name": "Ana"}]})
    assert pack.encounters == box.pack().encounters
    named = {npc.name for each in pack.encounters for npc in each.npcs}
    assert {npc.name for npc in pack.npcs} == {"Crab", *named}
    assert {each.name for each in pack.powers} == {name for npc in pack.npcs for name in npc.powers} != set()
    with pytest.raises(BadPack, match="and this list is full"):
        pack_from_data(box, {"npcs": [{"name": str(number)} for number in range(30)]})


def test_a_scenario_file_opens_as_a_pack_that_holds_it():
    sides = [{"name": side, "characters": [{"name": side, "hp": 7}]} for side in ("Party", "Crabs")]
    file = json.dumps({"name": "Low tide", "sides": sides}).encode()
    box = registry.find("dramatic-action")
    pack = read_pack(file, box).pack
    assert pack.name == "Low tide"
    assert [sheet.max_hp for sheet in pack.scenarios()["Low tide"].sheets()] == [7, 7]
    with pytest.raises(BadPack, match=r"under “Party”: HP must be at most.* under “Crabs”: HP must"):
        read_pack(file.replace(b"7", b"7000"), box)


def test_a_scenario_too_large_for_a_table_does_not_open_as_a_pack():
    horde = [{"name": f"Crab {kind}", "count": 8} for kind in "ABCD"]
    sides = [{"name": "Party", "characters": [{"name": "Ana"}]}, {"name": "Crabs", "characters": horde}]
    with pytest.raises(BadPack, match=r"These are 32\. The limit is 20"):
        read_pack(json.dumps({"sides": sides}).encode())
