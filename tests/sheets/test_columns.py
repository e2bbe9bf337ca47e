import pytest

from facedown.games.market.cards import Card
from tests.sheets.samples import CARDS, HEAD, ROWS, cards, read, refusal, text, xlsx

OWN_WORDS = "Site,Kind,Glory,Oak,Flax,Iron,Made,Art\nŻuraw,Flax,2,1,0,3,2,crane.png\nVěž,Oak,1,0,1,0,1,"
BY_LETTER = dict(zip(ROWS[0], "ABCDEF", strict=True))


def test_columns_are_assigned_by_heading_letter_or_number_and_the_rest_are_worked_out():
    reading = read(OWN_WORDS, columns={"hope": "glory", "Name": "a", "count": 7})
    crane = Card("Żuraw", "fiddleheads", 2, (1, 0, 3))
    assert reading.deck.cards == (crane, crane, Card("Věž", "compost", 1, (0, 1, 0)))
    assert reading.deck.resources == ("Oak", "Flax", "Iron")
    assert "The words under “Art” were not used." in reading.notes


def test_an_assigned_column_overrules_its_heading_and_the_one_that_it_displaces_is_mentioned():
    reading = read(f"{HEAD},Score,Qty\nA,Compost,1,1,2,3,9,4", columns={"hope": "Score", "count": None})
    assert reading.deck.cards == (Card("A", "compost", 9, (1, 2, 3)),)
    assert reading.notes == ["The numbers under “hope” and “Qty” were not used."]


def test_costs_can_be_swapped():
    deck = read(f"{HEAD}\nA,Compost,1,1,2,3", columns={"compost": "E"}).deck
    assert (deck.cards[0].cost, deck.resources) == ((2, 1, 3), ("Compost", "Fiddleheads", "Synth Light"))
    deck = read(OWN_WORDS, columns={"hope": "C", "count": "G", "compost": "Iron"}).deck
    assert (deck.cards[0].cost, deck.resources) == ((3, 1, 0), ("Iron", "Oak", "Flax"))


def test_three_costs_can_be_picked_from_five():
    sheet = f"{HEAD},water,power\nA,Compost,1,1,2,3,4,5"
    deck = read(sheet, columns={"compost": "compost", "fiddleheads": "E", "synth_light": "water"}).deck
    assert (deck.cards[0].cost, deck.resources) == ((1, 2, 4), ("Compost", "Fiddleheads", "water"))


@pytest.mark.parametrize("top", [[], [["Nazwa", "Rodzaj", "Punkty", "K", "P", "S"]]])
@pytest.mark.parametrize("saved", [xlsx, lambda rows: text(rows, delimiter=";")])
def test_a_sheet_with_no_headings_or_none_that_are_known_is_read_by_its_letters(top, saved):
    reading = read(saved([*top, *ROWS[1:]]), columns=BY_LETTER)
    assert (reading.deck.cards, reading.notes) == (CARDS, [])


def test_a_first_card_that_is_named_like_a_heading_is_still_a_card():
    assert len(cards(text([["Title", "Compost", 1, 0, 0, 1], *ROWS[1:]]), columns=BY_LETTER)) == 4


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"colour": "B"}, "A card has no “colour”"),
        ({"hope": "Fame"}, "no column “Fame”. Choose “Site”"),
        ({"hope": 9}, "a letter from A to H"),
        ({"hope": None}, "needs a column for hope"),
        ({"hope": "C", "count": "Glory"}, "Column C cannot hold both hope and count"),
    ],
)
def test_a_wrong_assignment_is_named(columns, message):
    assert message in refusal(OWN_WORDS, columns=columns)
