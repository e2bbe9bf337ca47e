"""A pack that was once written opens whole in every later Facedown.

Each folder in `formats` holds packs as that format had them, and beside each the JSON of what it meant.
"""

import json
from pathlib import Path

import msgspec
import pytest

from facedown import registry
from facedown.packs import load_pack, pictures_in
from facedown.packs.bundle import FORMAT

FORMATS = Path(__file__).parent / "formats"
MEANINGS = sorted(FORMATS.glob("*/*.json"))


def holds(found, meant):
    """A pack may have gained fields since, and another Pillow may give a picture another name."""
    if isinstance(meant, dict):
        return all(key in found and holds(found[key], value) for key, value in meant.items())
    if isinstance(meant, list):
        return len(found) == len(meant) and all(map(holds, found, meant))
    return found == meant or bool(pictures_in(meant) and pictures_in(found))


@pytest.mark.parametrize("meaning", MEANINGS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_pack_of_any_format_so_far_opens_whole(meaning):
    (file,) = (path for path in meaning.parent.glob(f"{meaning.stem}.*") if path != meaning)
    bundle, meant = load_pack(file), json.loads(meaning.read_bytes())
    assert holds(json.loads(msgspec.json.encode(bundle.pack)), meant)
    assert len(bundle.pictures) == len(pictures_in(meant))


def test_every_game_has_a_pack_of_the_present_format_here():
    assert {path.stem for path in FORMATS.glob(f"{FORMAT}/*.json")} == set(registry.ids())
