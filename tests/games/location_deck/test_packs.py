from fractions import Fraction

import pytest

from facedown.core import GM, Names, Refusal, ScriptedChance
from facedown.games.location_deck import box
from facedown.games.location_deck.moves import EnterArea, StartSearch, TakeCharacter, TurnCard
from facedown.odds.inquiry import Inquiry, inquire
from facedown.odds.topics import topics
from facedown.packs import BadPack, pack_from_data, shipped
from tests.games.helpers import played, refused, started

DEEP = shipped(box)["deep-water"].pack
TYPES = {"clubs": ["Pressure"], "diamonds": ["Cold", "Sting"], "hearts": ["sting"], "faces": ["EMP burst"]}


def chance_of_a_match(pack, damage, **rules):
    report = inquire(box, topics(box)[0], Inquiry({"type": damage}, rules, pack=pack))
    return report.cells[0].answer.outcomes[0].value


def test_the_odds_count_the_packs_damage_types():
    assert chance_of_a_match(DEEP, "sting") == Fraction(20, 54)
    assert chance_of_a_match(DEEP, "Sting", faces="additive") == Fraction(26, 54)
    assert chance_of_a_match(pack_from_data(box, {"damage_types": TYPES}), "emp burst") == Fraction(12, 54)
    with pytest.raises(Refusal, match="can be pressure, cold, sting, bite or madness, not “fire”"):
        chance_of_a_match(DEEP, "fire")


def test_a_search_takes_only_the_packs_types_and_the_story_uses_their_names():
    game = started(box, pack_from_data(box, {"damage_types": TYPES}))
    played(game, GM, EnterArea(), "2C", "3S")
    assert "not one of the choices" in refused(game, GM, StartSearch("fire", 0))
    played(game, GM, StartSearch("EMP burst", 0))
    (fixed,) = played(game, GM, TurnCard(), "QH")
    assert fixed.card.damage == ("sting", "emp burst")
    assert (
        fixed.line(Names()) == "The search Fixes the Queen of Hearts (12; Sting, EMP burst) for “EMP burst”."
    )


def test_a_type_that_a_face_card_carries_twice_is_shown_once():
    game = started(box, pack_from_data(box, {"damage_types": {"faces": ["Fire"]}}))
    assert game.shown("KH").names == ("Fire", "Caustic")


def test_players_start_with_the_packs_characters_and_can_take_another():
    game = started(box, DEEP)
    assert game.abilities(1) == ("Stir up the wildlife", "Know the cure")
    played(game, 1, TakeCharacter("Pilot"))
    assert game.abilities(1) == ("Ride the current", "Ram")


def test_the_npcs_abilities_are_brought_in_once():
    game = box.start(box.options(), 1, ScriptedChance())
    assert DEEP.bring_into(game) == "3 Abilities"
    assert game.abilities(GM) == ("Lair attack", "Ambush", "Drag under", "Cloud of ink", "Lure")
    with pytest.raises(Refusal, match="already"):
        DEEP.bring_into(game)


def test_no_damage_type_is_called_joker():
    with pytest.raises(BadPack, match="A Joker is a card"):
        pack_from_data(box, {"damage_types": {"spades": ["JOKER"]}})


def test_a_feature_that_no_card_can_bring_is_a_warning():
    pack = pack_from_data(box, {"features": [{"damage_type": "Flame", "feature": "A bonfire"}]})
    (warning,) = pack.warnings(box.options_for(pack))
    assert "No card carries “Flame”" in warning
