"""What is written reads back the same, and a file that is changed keeps the rest of itself."""

import codecs
import json
import re
import tomllib

import msgspec
import pytest
from msgspec.structs import replace

from facedown import registry
from facedown.packs import Bundle, pack_from_data, read_pack, shipped, write_pack
from facedown.packs.fitting import Fitting
from facedown.packs.rewriting import rewritten
from facedown.packs.shapes import type_of
from facedown.packs.template import template
from tests.packs.harbour import BOX, Boat, Flags, HarbourPack, picture, read, zip_of
from tests.packs.inventing import invented

BOXES = [*registry.boxes(), BOX]
every_game = pytest.mark.parametrize("box", BOXES, ids=lambda box: box.pack.__name__)
every_game_slowly = pytest.mark.parametrize(
    "box", [BOX, *(pytest.param(box, id=box.id, marks=pytest.mark.slow) for box in registry.boxes())]
)


@every_game_slowly
def test_any_pack_comes_back_from_its_file_and_from_its_json(box):
    others = () if box is BOX else shipped(box).values()
    for bundle in [Bundle(box, box.pack()), invented(box, 0), invented(box, 1), *others]:
        assert read_pack(write_pack(bundle)[0], box) == bundle
        assert pack_from_data(box, json.loads(msgspec.json.encode(bundle.pack))) == bundle.pack


def test_a_written_pack_holds_only_what_differs_from_the_house():
    pack = HarbourPack(name="Mine", tide=None, boats=(Boat("Gull", 3),))
    text = (
        'game = "location-deck"\nformat = 1\nname = "Mine"\ntide = ""\n\n[[boats]]\nname = "Gull"\ncrew = 3\n'
    )
    assert write_pack(Bundle(BOX, pack)) == (text.encode(), ".toml")


@every_game
def test_the_file_to_start_from_plays_as_the_house_does(box):
    pack = read_pack(template(box, box.pack().name).encode(), box).pack
    assert replace(pack, rules={}) == box.pack()
    assert box.options_for(pack) == box.options()


@every_game
def test_the_settings_that_it_leaves_switched_off_can_be_switched_on(box):
    data = tomllib.loads(re.sub(r"^#(?! )", "", template(box, "Mine"), flags=re.MULTILINE))
    fitting = Fitting()
    box.options.parse(data.pop("rules", {}))
    fitting.fit({key: data[key] for key in data.keys() - {"game", "format"}}, type_of(box.pack))
    assert fitting.problems == []


def test_it_explains_each_value_once():
    text = template(BOX, "Mine")
    assert (
        '[[boats]]\nname = "Wren"\n# Crew: from 1 to 9.\ncrew = 2\n# Side: "port" or "starboard".\n' in text
    )
    assert "# Boats: up to 3 entries, each a name from boats.\n#boats = []\n" in text


MINE = """\
# My harbour.
Name = 'Mine'

[[Boats]]  # The quick one.
name = "Gull"
CREW = "3"  # Too few?
picture = "gull.png"

[[Boats]]
name = "Tern"
"""


def test_changed_values_go_back_among_the_files_own_comments_and_spelling():
    before = HarbourPack(name="Mine", boats=(Boat("Gull", 3), Boat("Tern")))
    after = replace(before, boats=(Boat("Gull", 4), Boat("Tern", 5)))
    expected = MINE.replace('"3"', "4") + "crew = 5\n"
    assert rewritten(MINE.encode(), before, after) == expected.encode()
    from_windows = [codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode() for text in (MINE, expected)]
    assert rewritten(from_windows[0], before, after) == from_windows[1]


@pytest.mark.parametrize(
    "content",
    [
        zip_of({"mine/p.toml": MINE, "mine/gull.png": picture()}),
        b'{"boats": {"name": "Gull"}, "rules": {"Faces": "planar_only"}}',
        b'boats = [{ name = "Gull" }]\nflags.port.name = "Left"',
    ],
    ids=["zip", "JSON", "inline"],
)
def test_a_change_to_what_the_file_left_out_is_written_too(content):
    before = read(content).pack
    first, *rest = before.boats
    flags = Flags(replace(before.flags.port, colour="#000000"))
    after = replace(before, tide=None, flags=flags, dice=(8, 6), boats=(replace(first, crew=9), *rest))
    after = replace(after, rules={} if before.rules else {"faces": "planar_only"})
    assert read(rewritten(content, before, after)).pack == after


@every_game_slowly
def test_one_pack_can_be_rewritten_into_any_other(box):
    def without_pictures(seed):
        return re.sub(rb"\w{32}\.png", b"", msgspec.json.encode(invented(box, seed).pack))

    before, after = (pack_from_data(box, json.loads(without_pictures(seed))) for seed in (0, 1))
    content = rewritten(write_pack(Bundle(box, before))[0], before, after)
    assert read_pack(content, box).pack == after
