from dataclasses import replace

import msgspec
import pytest

from facedown import registry
from facedown.core import Refusal, SeededChance


def renaming(old, new):
    return lambda save: {new if name == old else name: part for name, part in save.items()}


@pytest.fixture
def box():
    """Its field `question` was first called `asked`, and then `count`."""
    steps = (renaming("asked", "count"), renaming("count", "question"))
    return replace(registry.find("bonus-draws"), upgrades=steps)


@pytest.mark.parametrize(("version", "name"), [(1, "asked"), (2, "count"), (3, "question")])
def test_a_save_goes_through_each_upgrade_since_it_was_written(box, version, name):
    save = box.start(box.options(), 2, SeededChance(1)).save()
    stored = msgspec.json.encode(renaming("question", name)(msgspec.to_builtins(save, str_keys=True)))
    assert box.read_save(stored, version) == save


def test_a_save_from_a_later_version_of_its_game_is_refused(box):
    with pytest.raises(Refusal, match="save version 4, and this Bonus Draws reads 1 to 3"):
        box.read_save(b"{}", 4)
