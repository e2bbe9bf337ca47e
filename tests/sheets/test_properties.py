import pytest

from tests.sheets.habits import PROPERTIES


@pytest.mark.parametrize("holds", PROPERTIES)
def test_for_random_decks(holds):
    for seed in range(60):
        holds(seed)
