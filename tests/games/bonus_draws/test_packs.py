import pytest

from facedown.core import GM, Refusal
from facedown.games.bonus_draws import box
from facedown.games.bonus_draws.moves import Add, Prepare, TakeCharacter
from facedown.packs import pack_from_data, shipped
from tests.games.helpers import played, started

TRAIN = shipped(box)["night-train"].pack


def test_a_check_offers_the_packs_traits_and_circumstances():
    game = started(box, TRAIN)
    played(game, 0, TakeCharacter("Acrobat"))
    played(game, GM, Prepare(0))
    offered = {move.name for move in game.moves(GM) if isinstance(move, Add)}
    assert {"Silk rope", "In a tunnel", "Nearly dawn"} <= offered
    assert not {"Marked deck", "Darkness"} & offered


def test_a_judge_alone_starts_with_the_packs_stand_in():
    assert list(started(box, TRAIN, players=0).npcs().values()) == ["Porter"]


def test_a_page_whose_name_is_taken_is_brought_in_once_under_another():
    game, pack = started(box, box.pack()), pack_from_data(box, {"npcs": [{"name": "guard"}]})
    assert pack.bring_into(game) == "1 character"
    assert [each.name for each in game.prepared.library.characters] == ["Scout", "Guard", "guard 2"]
    with pytest.raises(Refusal, match="already"):
        pack.bring_into(game)


def test_a_pack_that_does_not_fit_in_the_library_changes_nothing():
    game = started(box, box.pack())
    before, tasks = game.save(), [{"name": f"Task {number}"} for number in range(29)]
    with pytest.raises(Refusal, match="31 saved challenges, and the limit is 30"):
        pack_from_data(box, {"npcs": [{"name": "Cook"}], "challenges": tasks}).bring_into(game)
    assert game.save() == before
