"""Games conform under packs that nobody thought of. `tests/test_conformance.py` has the shipped ones."""

import pytest

from facedown import registry
from facedown.conformance import Setup, check
from tests.packs.inventing import invented

every_game = pytest.mark.parametrize("box", registry.boxes(), ids=lambda box: box.id)


@pytest.mark.slow
@every_game
def test_invented_packs_change_every_field(box):
    packs, house = [invented(box, seed).pack for seed in range(4)], box.pack()
    fields = set(house.__struct_fields__) - {"rules"}
    assert {
        name for name in fields for pack in packs if getattr(pack, name) != getattr(house, name)
    } == fields


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("seed", range(4))
def test_a_game_conforms_under_an_invented_pack(box, seed):
    pack = invented(box, seed).pack
    assert all(isinstance(warning, str) for warning in pack.warnings(box.options_for(pack)))
    fewest, most = box.players
    tables = [Setup(players, pack=pack) for players in (fewest, min(most, 4))]
    scenarios = [Setup(scenario=each, pack=pack) for each in list(pack.scenarios().values())[:2]]
    check(box, *tables, *scenarios, seeds=[seed], moves=80, scrutiny=0.15)
