"""Every installed game conforms, for every number of players, option and scenario."""

from importlib.metadata import entry_points

import pytest

from facedown import registry
from facedown.conformance import check, check_thoroughly, setups

GAMES = [entry.name for entry in entry_points(group="facedown.games")]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("options", ["default", "changed"])
def test_the_game_conforms(game, options):
    box = registry.find(game)
    for setup in setups(box):
        if (changed := bool(setup.rules or setup.pack)) == (options == "changed"):
            check(box, setup, seeds=[0], moves=60 if changed else 150, scrutiny=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_move_gets_played_and_nothing_ruled_out_is_imagined(game):
    # Random play seldom reaches two of Pocket Party's moves: a choice of friends, and planned Trouble.
    check_thoroughly(registry.find(game), seeds=range(3 if game == "pocket-party" else 1))
