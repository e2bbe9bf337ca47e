"""What the editor is given: sheets that are not right yet, and two edits of one deck."""

import pytest
from msgspec.structs import replace

from facedown.games.market.cards import Card, Deck
from facedown.web.decks.drafts import judge
from facedown.web.decks.merging import merge
from facedown.web.decks.uploads import import_sheet
from tests.sheets.samples import CARDS, HEAD, ROWS, text, xlsx

BEE, CAFE, LAMP = CARDS
DECK = Deck("Spring", CARDS)


def imported(sheet, **assigned):
    return import_sheet("market", sheet.encode() if isinstance(sheet, str) else sheet, "Spring", "", assigned)


def marked(sheet):
    return [(bad.row, bad.column) for bad in judge("market", imported(sheet).draft).problems]


def test_a_sheet_with_bad_cells_comes_into_the_grid_as_it_was_typed():
    sheet = "hope,synth light,fiddleheads,compost,kind,name\n1,0,X-1,2.0,compost,A\n2,1,0,0,Moss,B"
    assert imported(sheet).draft.rows == [
        ["A", "Compost", "1", "2", "X-1", "0", "1"],
        ["B", "Moss", "2", "0", "0", "1", "1"],
    ]
    assert marked(sheet) == [(0, 4), (1, 1)]


@pytest.mark.parametrize(
    "sheet",
    [
        f"{HEAD}\nA,Compost,3,0,1,0,2",
        f"{HEAD}\nA;Compost;1;0;0;0",
        f"{HEAD}\nA,,1,0,0,0",
        f"{HEAD}\n{'x' * 41},Compost,1,0,0,0",
        f"{HEAD}\nA\x1bB,Compost,1,0,0,0",
        f"{HEAD},count\nA,Compost,1,0,0,0,many",
        xlsx([ROWS[0], ["A", "Compost", "=1+1", 0, 0, 0]]),
        xlsx([ROWS[0], ["=B2", "Compost", 1, 0, 0, 0]]),
    ],
    ids=range(8),
)
def test_nothing_that_was_bad_in_the_sheet_passes_for_good_in_the_grid(sheet):
    assert imported(sheet).problems
    assert {row for row, _ in marked(sheet)} == {0}


def test_a_card_with_no_copies_comes_into_the_grid_and_is_said_to_be_left_out():
    draft = imported(f"{HEAD},count\nIdea,compost,?,1,,,0\nA,Compost,1,0,0,0,2").draft
    assert draft.rows[0] == ["Idea", "Compost", "?", "1", "", "", "0"]
    verdict = judge("market", draft)
    assert (verdict.left_out, len(verdict.deck.cards)) == ([0], 2)


@pytest.mark.parametrize(
    "rows",
    [
        ROWS[1:],
        [[cell or "" for cell in ROWS[1]]],
        [[number, row[1], row[0], *row[2:], 1, "art.png"] for number, row in enumerate(ROWS[1:])],
    ],
)
def test_the_columns_of_rows_with_no_headings_are_guessed(rows):
    found = imported(text(rows, delimiter="\t"))
    assert not found.headed
    assert judge("market", found.draft).deck.cards == CARDS[: len(rows)]


def test_a_sheet_whose_headings_are_not_enough_offers_its_columns_and_what_is_known_of_them():
    found = imported("Site,Kind,Glory,Compost,Fiddleheads,Synth,\nMill,Compost,2,1,0,3,old")
    assert found.draft is None and "no Hope column" in found.problems[0]
    assert (found.columns[2], found.columns[6]) == ("C: Glory", "G: old")
    assert found.assigned == {"kind": 2, "compost": 4, "fiddleheads": 5, "synth_light": 6}


def merged(saved, mine):
    draft, notes = merge("market", DECK, saved, mine)
    return judge("market", draft).deck, notes


def test_two_edits_that_do_not_meet_are_both_kept():
    mill, kiln = (Card(name, "compost", 1, (1, 0, 0)) for name in ("Mill", "Kiln"))
    saved = Deck("Spring", (replace(BEE, hope=7), LAMP, mill), ("Tin", "Wool", "Salt"))
    mine = Deck("Summer", (replace(BEE, kind="synth_light"), CAFE, kiln))
    both = (replace(BEE, hope=7, kind="synth_light"), kiln, mill)
    assert merged(saved, mine) == (Deck("Summer", both, ("Tin", "Wool", "Salt")), [])


def test_where_two_edits_disagree_the_unsaved_one_stands_and_the_other_is_told():
    saved = Deck("Spring", (replace(BEE, hope=7), replace(CAFE, hope=9), LAMP))
    deck, notes = merged(saved, Deck("Spring", (replace(BEE, hope=8), LAMP)))
    assert deck.cards == (replace(BEE, hope=8), LAMP, replace(CAFE, hope=9))
    assert notes == [
        "The Hope of “Bee Wall” was saved as “7”, and is “8” here.",
        "“Café Roof” was changed in one edit and removed in the other, so it stays.",
    ]
