"""Which move a tap on a card makes, on the generic board."""

from types import SimpleNamespace

from facedown.core import Move, Panel
from facedown.web.generic import card_taps
from facedown.web.offers import Offers


class Play(Move, frozen=True):
    card: str


class Swap(Move, frozen=True):
    give: str
    take: str


class Pass(Move, frozen=True):
    pass


def tapped(moves, hand, table=()):
    """What a tap on each card in the hand does, and the moves that stay buttons."""
    offers = Offers(SimpleNamespace(by_role=[SimpleNamespace(role=0, moves=moves, forms=[])]))
    game = SimpleNamespace(refusal=lambda role, move: f"Not {move.card}.")
    on_table, in_hand = card_taps([Panel("Table", cards=table), Panel("Hand", cards=hand)], offers, game)
    assert not on_table
    taps = {card: tap if isinstance(tap, str) else tap.move for card, tap in in_hand.items()}
    return taps, [offer.move for offer in offers.left()]


def test_a_card_plays_the_move_that_names_it_and_its_neighbours_say_why_they_cannot():
    taps, buttons = tapped([Play("AS"), Play("2S"), Pass()], hand=("AS", "KH", None, "2S"), table=("9S",))
    assert taps == {"AS": Play("AS"), "2S": Play("2S"), "KH": "Not KH."}
    assert buttons == [Pass()]


def test_a_card_that_two_moves_name_is_not_tapped():
    moves = [Play("AS"), Swap("AS", "deck")]
    assert tapped(moves, hand=("AS",)) == ({}, moves)


def test_a_move_that_names_two_cards_stays_a_button():
    assert tapped([Swap("AS", "9S")], hand=("AS",), table=("9S",)) == ({}, [Swap("AS", "9S")])


def test_a_card_with_a_twin_in_another_panel_is_not_tapped():
    assert tapped([Play("AS")], hand=("AS",), table=("AS",)) == ({}, [Play("AS")])
