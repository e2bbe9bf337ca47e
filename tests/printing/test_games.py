from collections import Counter
from typing import get_args

import pytest

from facedown import registry
from facedown.core import Refusal
from facedown.core.printing import find_printing
from facedown.core.printing.decks import DeckPrinting
from facedown.games.market import printing as market_printing
from facedown.games.pocket_party.cards import TITLES, Kind
from facedown.lab.printing.card_set import card_set
from facedown.lab.printing.pages import as_pdf
from facedown.packs import Bundle, shipped
from tests.printing.samples import bundle, design, market, party, words

PLAYBOOK = {"name": "Diver", "character": ["Calm", "Quick", "Kind"], "backpack": "A snorkel", "avatar": "Eel"}


def names(pile):
    return Counter(card.name for card in pile.cards)


@pytest.mark.parametrize(("players", "decks"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_there_are_enough_decks_and_buildings_for_the_players(players, decks):
    deck, buildings = card_set(
        market(cards=[design("Kiln", copies=2), design("Well")]), players=players
    ).piles
    assert names(deck) == {"Kiln": 2 * decks, "Well": decks}
    assert names(buildings) == dict.fromkeys(["Compost", "Fiddleheads", "Synth Light"], players)


def test_a_market_card_says_all_that_its_pack_does():
    card = design("Kiln", hope=7, cost=[0, 4, 5], flavour="It never quite cools.")
    salt = {"name": "Salt", "colour": "#ffffff"}
    said = words(as_pdf(card_set(market(points="Glory", resources={"synth_light": salt}, cards=[card]))))
    assert said.startswith("7 Glory Compost Kiln 4 Fiddleheads 5 Salt It never quite cools.")
    assert "Hope" not in said


def test_a_building_counts_as_high_as_the_rules_allow():
    said = words(as_pdf(card_set(market(cards=[design("Kiln")]), players=1, rules={"building_limit": 7})))
    assert said.count("7") == 3


def test_every_card_that_can_go_in_a_stack_is_printed_with_the_one_back():
    stack, fates = card_set(party(playbooks=[PLAYBOOK]), players=3).piles
    assert not any(card.reverse for card in stack.cards)
    assert {TITLES[kind] for kind in get_args(Kind)} <= set(names(stack))
    counts = {"Diver Eel": 1, "Avatar": 2, "Character": 6, "Spark": 3, "Grim Focus": 3, "Opportunity": 1}
    assert {name: names(stack)[name] for name in counts} == counts
    assert names(fates) == {"Courage": 3, "Focus": 3, "Empathy": 3}
    assert len({card.reverse for card in fates.cards} - {None, fates.back}) == 3


def test_pocket_party_prints_a_packs_words_and_none_of_its_secrets():
    pack = party(
        playbooks=[PLAYBOOK | {"strongest": "heart"}],
        dice=[10, 8, 6],
        fears={"skull": {"name": "Dark", "fate": "Nerve"}},
        ladder={"crisis": "Flood"},
        adventures=[{"name": "The wreck", "scenes": [{"goal": "Find the bell"}]}],
    )
    said = words(as_pdf(card_set(pack, players=1)))
    assert [
        each
        for each in (
            "A snorkel",
            "Grim Nerve",
            "Dark counter",
            "Flood",
            "Nerve d8 · Focus d6 · Empathy d10",
            "11+",
        )
        if each not in said
    ] == []
    assert [each for each in ("Skull", "Courage", "Crisis", "d4", "wreck", "bell") if each in said] == []


def test_a_game_with_only_a_sheet_format_prints_from_that(monkeypatch):
    monkeypatch.delattr(market_printing, "PRINTING")
    pack = market(cards=[design("Kiln")])
    assert type(find_printing(pack.box)) is DeckPrinting
    assert words(as_pdf(card_set(pack))).startswith("1 Hope Compost Kiln 1 Fiddleheads 2 Synth Light")


def test_a_game_that_is_played_with_ordinary_cards_has_none_to_print():
    with pytest.raises(Refusal, match="Bonus Draws has no cards of its own to print"):
        card_set(bundle("bonus-draws"))


def test_too_many_players_are_refused():
    with pytest.raises(Refusal, match="8 players, not 9"):
        card_set(party(), players=9)


@pytest.mark.parametrize("box", [*filter(find_printing, registry.boxes())], ids=lambda box: box.id)
def test_every_pack_that_comes_with_a_game_prints(box):
    for pack in [Bundle(box, box.pack()), *shipped(box).values()]:
        printed = as_pdf(card_set(pack))
        assert printed.cards > 9 and printed.pages % 2 == 0 and not printed.notes
