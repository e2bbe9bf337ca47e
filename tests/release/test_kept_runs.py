"""A simulation that a release kept in a file goes on."""

from pathlib import Path

import pytest

from facedown import registry
from facedown.lab.simulation import Experiment, arrange, checkpoints
from tests.lab.simulation.playing import tally_of

KEPT = sorted(Path(__file__).parent.glob("*/kept/*.json"))


@pytest.mark.parametrize("file", KEPT, ids=lambda file: file.stem)
def test_it_opens_and_its_seeds_still_give_the_games_that_it_holds(file):
    experiment = Experiment((arrange(registry.find(file.stem)),))
    kept = checkpoints.resume(file, experiment).tally
    assert kept.games == 4
    assert kept.setups[0].readings == tally_of(experiment, 4).setups[0].readings
