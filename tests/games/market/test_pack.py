"""The Market under a pack."""

import msgspec
import pytest

from facedown.core import SeededChance
from facedown.games.market import box
from facedown.games.market.cards import HOUSE_DECK, Card, Deck
from facedown.games.market.look import Art
from facedown.games.market.questions import TOPICS
from facedown.games.market.sheet import FORMAT
from facedown.lab.simulation import Experiment, arrange
from facedown.lab.simulation.checkpoints import _fingerprint
from facedown.odds import Budget
from facedown.odds.answers import exact_answer
from facedown.packs import BadPack, pack_from_data, shipped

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


def test_cards_that_differ_only_in_their_art_are_copies_and_its_maker_is_told():
    twins = pack(cards=[card("Quay", 9, flavour="Wet."), card("Quay", 9, flavour="Dry.", picture=PICTURE)])
    options = box.options_for(twins, {"target": 5, "top_rank": 5})
    assert box.start(options, 1, SeededChance(0)).deck == [0, 0]
    assert options.deck.look.art_of("Quay") == Art("Quay", PICTURE, "Wet.")
    assert ["“Quay” show one picture" in warning for warning in twins.warnings(options)] == [True]


def test_a_view_holds_a_cards_art_once_however_many_copies_it_has():
    options = box.options_for(pack(cards=[card("Quay", flavour="Wet.", picture=PICTURE, copies=50)]))
    view = box.start(options, 1, SeededChance(0)).save()
    json = msgspec.json.encode(view)
    assert (json.count(b"Wet."), json.count(PICTURE.encode()), box.read_view(json)) == (1, 1, view)


def test_a_kept_run_is_known_by_what_is_played_and_not_by_how_it_looks():
    def known_as(options):
        return _fingerprint(Experiment((arrange(box, options),)))

    plain = box.options(deck=Deck("Harbour", HOUSE_DECK.cards, ("Oil", "Rope", "Salt")))
    assert known_as(box.options_for(pack())) == known_as(plain) != known_as(box.options())


@pytest.mark.parametrize(("brings", "chance"), [(1, "0"), (2, "1/3"), (4, "2/3")])
def test_the_odds_under_a_pack_are_those_worked_by_hand(brings, chance):
    """Only the Tower wins, and only Sacrifices can pay its 4. It is lost if it is drawn to the hand.

    At 4 a Sacrifice, one Raft must be drawn: 2 in 3. At 2, both must: 2 in 3, and then 1 in 2.
    """
    cards = [card("Raft", 0, (0, 9, 0), copies=2), card("Tower", 3, (2, 0, 2))]
    rules = {"target": 3, "sacrifice": "hand", "sacrifice_brings": brings}
    question = TOPICS[0].ask(TOPICS[0].inputs(), box.options_for(pack(cards=cards, rules=rules)))
    assert str(exact_answer(question, Budget(60)).outcomes[0].value) == chance


def test_the_shipped_packs_give_no_warning():
    for bundle in shipped(box).values():
        assert not list(bundle.pack.warnings(box.options_for(bundle.pack)))


def test_a_deck_that_a_program_gives_among_the_rules_is_played():
    options = box.options_for(pack(), {"deck": {"name": "Mine", "cards": [card("Quay")]}})
    assert [each.name for each in options.deck.cards] == ["Quay"]
