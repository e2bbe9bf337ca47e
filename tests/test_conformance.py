"""Every installed game conforms, for every number of players, option and scenario."""

from importlib.metadata import entry_points

import pytest

from facedown import registry
from facedown.conformance import check, setups


@pytest.mark.parametrize("game", [entry.name for entry in entry_points(group="facedown.games")])
@pytest.mark.parametrize("options", ["default", "changed"])
def test_the_game_conforms(game, options):
    box = registry.find(game)
    for setup in setups(box):
        if bool(setup.rules) == (options == "changed"):
            check(box, setup, seeds=[0], moves=60 if setup.rules else 150, scrutiny=0.15)
