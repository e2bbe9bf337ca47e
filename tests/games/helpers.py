"""Making moves as the table does, for the tests of any game."""

import pytest

from facedown.core import IllegalMove, ScriptedChance, SeededChance


def played(game, role, move, *outcomes):
    """Makes a move that must use exactly these cards and rolls, and returns its events."""
    chance, events = ScriptedChance(*outcomes), []
    game.apply(role, move, chance, events)
    assert not chance.outcomes, "Some of the scripted chance was not used."
    return events


def refused(game, role, move):
    """The reason given for a move that must be refused and change nothing."""
    before = game.save()
    with pytest.raises(IllegalMove) as refusal:
        game.apply(role, move, ScriptedChance())
    assert game.save() == before
    return str(refusal.value)


def started(box, pack, players=2):
    return box.start(box.options_for(pack), players, SeededChance(1), pack)
