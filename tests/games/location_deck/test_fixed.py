import pytest

from facedown.core import GM
from facedown.core.cards import JOKER
from facedown.core.piles import MoveCard
from facedown.games.location_deck import LocationDeck, LocationOptions
from facedown.games.location_deck.moves import (
    Disrupt,
    EnterArea,
    HandPick,
    MoveOn,
    Replace,
    Resolve,
    StartSearch,
    TurnCard,
    TurnUntilFound,
    UseCard,
)
from facedown.games.location_deck.view import Fixed
from tests.games.helpers import refused
from tests.games.location_deck.helpers import (
    ANA,
    HURL,
    LEFT,
    RIGHT,
    area,
    do,
    leave_in_deck,
    volcano,
)


def test_the_game_master_may_hand_pick_a_card_and_fix_it_with_its_feature():
    game = area()
    refused(game, ANA, HandPick("KH", RIGHT, "Lava"))
    do(game, GM, HandPick("KH", RIGHT, "Lava"))
    assert game.showing == ["3C", "KH"] and game.fixed == Fixed(RIGHT, "Lava") and game.discards == ["9D"]


def test_a_hand_picked_card_can_come_from_the_discards():
    game = area()
    do(game, GM, MoveCard("KH", "discards"))
    do(game, GM, HandPick("KH", LEFT))
    assert game.showing == ["KH", "9D"] and game.discards == ["3C"]


def test_a_hand_picked_card_that_is_showing_is_fixed_where_it_lies_and_never_copied():
    game = area()
    do(game, GM, HandPick("9D", LEFT))
    assert game.showing == ["3C", "9D"] and game.fixed == Fixed(RIGHT, "Sheet ice")


def test_a_hand_picked_card_is_never_a_joker():
    assert "not one of the choices" in refused(area(JOKER), GM, HandPick(JOKER, LEFT))


def test_the_picker_suggests_a_sort_of_place_for_each_suit_and_for_faces():
    picker = next(form for form in area().forms(GM) if isinstance(form.default, HandPick))
    assert all(kind in picker.fields[0].hint for kind in ("Clubs", "Diamonds", "Hearts", "Spades", "Faces"))


def test_at_most_one_card_is_fixed_so_a_second_pick_replaces_the_first():
    game = volcano()
    assert "Only one card can be Fixed" in refused(game, GM, HandPick("2S", RIGHT))
    do(game, GM, HandPick("2S", LEFT, "Thorns"))
    assert game.showing == ["2S", "9D"] and game.fixed == Fixed(LEFT, "Thorns")


def test_picking_the_fixed_card_again_changes_only_its_feature():
    game = volcano()
    do(game, GM, HandPick("KH", LEFT, "Ash"))
    assert (game.showing, game.fixed) == (["KH", "9D"], Fixed(LEFT, "Ash"))


def test_fixing_the_other_showing_card_discards_and_replaces_the_old_fixed_one():
    game = volcano()
    do(game, GM, HandPick("9D", LEFT, "Hail"), "2S")
    assert game.showing == ["2S", "9D"] and game.fixed == Fixed(RIGHT, "Hail")


@pytest.mark.parametrize("who", [ANA, GM], ids=["a player", "an NPC"])
def test_using_the_fixed_card_draws_a_new_one_which_is_discarded_once_the_ability_resolves(who):
    game = volcano()
    do(game, who, UseCard(HURL, LEFT), "2S")
    assert game.pending.counts_as == ("KH", "2S") and game.discards == []
    do(game, who, Resolve())
    assert game.showing == ["KH", "9D"] and game.discards == ["2S"] and game.fixed


def test_the_card_beside_a_fixed_one_is_used_as_ever():
    game = volcano()
    do(game, ANA, UseCard(HURL, RIGHT), "2S")
    assert game.showing == ["KH", "2S"] and game.fixed == Fixed(LEFT, "Lava")


def test_a_disrupted_features_card_is_discarded_and_replaced_from_the_deck():
    game = volcano()
    do(game, GM, Disrupt(), "2S")
    assert game.showing == ["2S", "9D"] and game.discards == ["KH"] and game.fixed is None
    assert refused(game, GM, Disrupt()) == "No card is Fixed."


@pytest.mark.parametrize(("place", "fixed"), [(LEFT, None), (RIGHT, Fixed(LEFT, "Lava"))])
def test_a_move_can_replace_the_fixed_card_and_then_it_is_gone(place, fixed):
    game = volcano()
    do(game, GM, MoveOn(), "2S")
    do(game, GM, Replace(place))
    assert game.fixed == fixed


def test_a_new_area_discards_the_fixed_card_too():
    game = volcano()
    do(game, GM, EnterArea(), "2S", "4S")
    assert game.fixed is None and "KH" in game.discards


def test_a_players_feature_takes_the_first_card_that_carries_its_damage_type():
    game = area()
    do(game, GM, StartSearch("fire", RIGHT, "Burning wood"))
    do(game, GM, TurnUntilFound(), "2S", "4C", "6H")
    assert game.showing == ["3C", "6H"] and game.fixed == Fixed(RIGHT, "Burning wood")


def test_jokers_do_not_match_and_rejected_cards_are_set_aside_until_the_search_ends():
    game = area()
    do(game, GM, StartSearch("fire", LEFT))
    do(game, GM, TurnCard(), JOKER)
    assert game.pending.rejected == (JOKER,) and game.discards == []
    do(game, GM, TurnCard(), "6H")
    assert game.discards == [JOKER, "3C"]


def test_a_reshuffle_in_mid_search_leaves_the_rejected_cards_aside():
    game = area()
    leave_in_deck(game, "2S")
    do(game, GM, StartSearch("fire", LEFT))
    do(game, GM, TurnUntilFound(), "2S", "6H")
    assert game.discards == ["2S", "3C"]


def test_with_planar_only_a_face_card_does_not_match_its_suit():
    game = LocationDeck.searching(LocationOptions(faces="planar_only"), "fire")
    do(game, GM, TurnUntilFound(), "QH", "6H")
    assert game.showing == ["6H"]


def test_a_found_card_replaces_one_that_was_already_fixed():
    game = volcano()
    refused(game, GM, StartSearch("ice", RIGHT))
    do(game, GM, StartSearch("ice", LEFT))
    do(game, GM, TurnCard(), "2D")
    assert game.showing == ["2D", "9D"] and game.fixed == Fixed(LEFT, "Sheet ice")
