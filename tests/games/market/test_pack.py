"""The Market under a pack."""

import msgspec
import pytest

from facedown.games.market import box
from facedown.games.market.cards import HOUSE_DECK, Card, Deck
from facedown.games.market.sheet import FORMAT
from facedown.packs import BadPack, pack_from_data

PICTURE = "0123456789abcdef0123456789abcdef.png"
HARBOUR = {
    "name": "Harbour",
    "points": "Renown",
    "resources": {
        "compost": {"name": "Oil", "colour": "#101010"},
        "fiddleheads": {"name": "Rope", "colour": "#ffff00"},
        "synth_light": {"name": "Salt", "icon": "shell"},
    },
}


def pack(**fields):
    return pack_from_data(box, HARBOUR | fields)


def card(name, hope=1, cost=(0, 0, 0), **more):
    return {"name": name, "kind": "compost", "hope": hope, "cost": cost} | more


def test_the_house_pack_gives_the_house_options_and_adds_nothing_to_their_json():
    options = box.options_for(box.pack())
    assert options == box.options()
    assert list(msgspec.to_builtins(options.deck)) == ["name", "cards", "resources"]


def test_a_renamed_resource_loses_the_houses_icon_and_no_two_share_one():
    assert HOUSE_DECK.icons == ("heap", "frond", "bulb")
    assert pack().deck().icons == ("droplet", "spool", "shell")
    assert Deck("Wet", HOUSE_DECK.cards, ("Oil", "Water", "Zest")).icons == ("droplet", "triangle", "diamond")


def test_any_deck_comes_out_of_a_pack_as_it_went_in():
    one, other = Card("Mill", "compost", 1, (0, 1, 2)), Card("Mill", "fiddleheads", 99, (99, 0, 0))
    plain = Deck("Mills", (one, one, other, one), ("Oil", "Rope", "Salt"))
    for deck in (plain, pack(back=PICTURE, cards=[card("Quay", flavour="Wet.", picture=PICTURE)]).deck()):
        assert box.options_for(FORMAT.pack_with(box.pack(), deck)).deck == deck


def test_a_new_deck_keeps_the_rest_of_its_pack():
    before = pack(rules={"target": 7}, cards=[card("Quay", flavour="Wet.", picture=PICTURE), card("Mill")])
    deck = Deck("Harbour", (Card("Quay", "compost", 5, (0, 0, 0)),) * 2, ("Oil", "Rope", "Salt"))
    assert FORMAT.pack_with(before, deck) == pack(
        rules={"target": 7}, cards=[card("Quay", 5, flavour="Wet.", picture=PICTURE, copies=2)]
    )


def test_too_many_copies_and_two_resources_of_one_name_are_told_together():
    with pytest.raises(BadPack) as refusal:
        pack(resources={"synth_light": {"name": "compost"}}, cards=[card("Quay", copies=1_001)] * 2)
    assert [problem.place for problem in refusal.value.problems] == [
        ("cards",),
        ("resources", "synth_light", "name"),
    ]
