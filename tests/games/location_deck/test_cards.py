import pytest

from facedown.core import GM
from facedown.core.cards import JOKER, standard_deck
from facedown.games.location_deck import LocationOptions
from facedown.games.location_deck.damage import damage_types
from facedown.games.location_deck.moves import (
    EnterArea,
    MoveOn,
    NameJoker,
    Replace,
    Resolve,
    UseCard,
)
from tests.games.helpers import refused
from tests.games.location_deck.helpers import (
    ANA,
    BEN,
    HURL,
    LEFT,
    RIGHT,
    area,
    do,
    leave_in_deck,
    table,
)


def test_the_deck_is_52_standard_cards_and_two_jokers():
    assert sorted(table().deck) == sorted([*standard_deck(), JOKER, JOKER])


@pytest.mark.parametrize(("card", "value"), [("AS", 1), ("7S", 7), ("JS", 11), ("QS", 12), ("KS", 13)])
def test_an_ace_is_1_and_the_faces_are_11_to_13(card, value):
    assert f"of Spades ({value};" in do(table(), GM, EnterArea(), card, "2C")[0]


@pytest.mark.parametrize(
    ("card", "carries"),
    [("5C", ("blunt",)), ("5D", ("ice", "shock")), ("5H", ("fire", "caustic")), ("5S", ("sharp",))],
)
def test_each_suit_carries_its_damage_types_and_both_where_it_has_two(card, carries):
    assert damage_types(card, LocationOptions()) == carries


def test_face_cards_carry_planar_but_aces_and_unnamed_jokers_do_not():
    planar = {card for card in standard_deck(2) if "planar" in damage_types(card, LocationOptions())}
    assert planar == {rank + suit for rank in "JQK" for suit in "CDHS"}


def test_a_face_card_adds_planar_to_its_suit_unless_the_table_plays_planar_only():
    assert damage_types("QH", LocationOptions()) == ("fire", "caustic", "planar")
    assert damage_types("QH", LocationOptions(faces="planar_only")) == ("planar",)


def test_entering_a_new_area_deals_two_cards_for_all_to_see():
    seen = area("3C", "9D").view(frozenset())
    assert seen.showing == ("3C", "9D") and len(seen.deck) == 52


def test_there_is_nothing_to_use_before_the_first_area():
    assert "until the party enters an area" in refused(table(), ANA, UseCard(HURL, LEFT))


def test_a_new_area_discards_both_cards_and_the_discards_are_public():
    game = area()
    do(game, GM, EnterArea("The docks"), "2S", "4S")
    assert game.showing == ["2S", "4S"] and game.view(frozenset()).discards == ("3C", "9D")


def test_with_each_area_the_discards_are_shuffled_in_before_the_new_cards_are_dealt():
    game = area(reshuffle="each_area")
    do(game, GM, EnterArea(), "3C", "4S")
    assert game.discards == [] and len(game.deck) == 52


@pytest.mark.parametrize(("place", "showing"), [(LEFT, ["2S", "9D"]), (RIGHT, ["3C", "2S"])])
def test_a_move_deals_one_card_and_the_game_master_sees_it_before_picking_its_place(place, showing):
    game = area()
    do(game, GM, MoveOn("The pier"), "2S")
    assert game.showing == ["3C", "9D"] and game.view(frozenset({GM})).pending.drawn == "2S"
    assert refused(game, ANA, Replace(place)) == "Only the game master can do that."
    do(game, GM, Replace(place))
    assert game.showing == showing and game.location == "The pier"


def test_using_a_card_sends_it_to_the_discards_and_a_new_one_shows_in_its_place():
    game = area()
    do(game, ANA, UseCard(HURL, RIGHT), "2S")
    assert game.showing == ["3C", "2S"] and game.discards == ["9D"]


def test_a_use_names_its_ability_and_reads_out_both_cards():
    assert do(area(), ANA, UseCard(HURL, LEFT), "QH") == [
        "Ana uses the 3 of Clubs (3; Blunt) for Hurl debris,"
        " and draws the Queen of Hearts (12; Fire, Caustic, Planar)."
    ]


def test_a_card_is_used_only_through_a_named_ability_and_the_user_picks_which():
    game = area()
    assert {move.place for move in game.moves(ANA) if move.ability == HURL} == {LEFT, RIGHT}
    assert refused(game, ANA, UseCard("", LEFT)) == "Ability cannot be empty."
    do(game, ANA, UseCard("Something new", LEFT), "2S")
    assert game.pending.ability == "Something new"


def test_one_pair_of_cards_serves_players_and_npcs_alike():
    game = area()
    do(game, ANA, UseCard(HURL, LEFT), "2S")
    do(game, ANA, Resolve())
    assert do(game, GM, UseCard("Ambush", LEFT), "4S")[0].startswith("An NPC uses the 2 of Spades")


def test_one_use_resolves_at_a_time():
    game = area()
    do(game, ANA, UseCard(HURL, LEFT), "2S")
    assert "still being resolved" in refused(game, BEN, UseCard("Ward", RIGHT))
    assert "still being resolved" in refused(game, GM, MoveOn())
    assert refused(game, BEN, Resolve()) == "That is up to whoever used the Ability."


def test_whoever_uses_a_joker_names_it_as_any_of_the_52_with_both_cards_showing():
    game = area(JOKER)
    do(game, ANA, UseCard(HURL, LEFT), "2S")
    assert [move.card for move in game.moves(ANA)] == standard_deck()
    assert refused(game, ANA, Resolve()) == "Name the Joker first."
    assert "not a Joker" in refused(game, ANA, NameJoker(JOKER))
    do(game, ANA, NameJoker("9D"))
    assert game.pending.counts_as == ("9D", "2S")


def test_a_newly_drawn_joker_is_named_too_and_for_that_ability_only():
    game = area()
    do(game, ANA, UseCard(HURL, LEFT), JOKER)
    do(game, ANA, NameJoker("KS"))
    assert game.pending.counts_as == ("3C", "KS")
    do(game, ANA, Resolve())
    do(game, BEN, UseCard("Ward", LEFT), "2S")
    assert game.pending.counts_as == (JOKER, "2S")


def test_the_game_master_names_an_npcs_jokers_the_used_one_first():
    game = area(JOKER)
    do(game, GM, UseCard("Ambush", LEFT), JOKER)
    refused(game, ANA, NameJoker("AS"))
    do(game, GM, NameJoker("AS"))
    do(game, GM, NameJoker("KH"))
    assert game.pending.counts_as == ("AS", "KH")


def test_drawing_from_an_empty_deck_first_shuffles_the_discards_back():
    game = area()
    leave_in_deck(game, "2S")
    story = do(game, GM, EnterArea(), "2S", "4S")
    assert story[0] == "The deck is empty, so the discards become the deck."
    assert game.discards == [] and len(game.deck) == 52


def test_a_reshuffle_never_brings_the_used_card_straight_back():
    game = area()
    leave_in_deck(game)
    do(game, ANA, UseCard(HURL, LEFT), "2S")
    assert game.discards == ["3C"]
