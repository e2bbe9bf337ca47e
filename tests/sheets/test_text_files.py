import csv

import pytest

from facedown.games.market.cards import Card
from facedown.lab.sheets import MOST_BYTES
from tests.sheets.samples import CARDS, HEAD, ROWS, cards, notes, read, refusal, text


def test_a_clean_sheet_is_read_without_a_note():
    reading = read(text(), name="Spring")
    assert (reading.deck.name, reading.deck.cards, reading.notes) == ("Spring", CARDS, [])


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " "])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_separator_and_line_ending_will_do(separator, ending):
    assert cards(text(delimiter=separator, lineterminator=ending)) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_guess(encoding):
    reading = read(text(delimiter="\t").encode(encoding))
    assert (reading.deck.cards, reading.notes) == (CARDS, [])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Café Roof", "Anna’s Größe"]),
        ("mac_roman", ["Café Roof", "Grüne Wand"]),
        ("cp850", ["Café Roof", "Grüne Wand"]),
        ("cp1250", ["Żółta łąka", "Światło słońca"]),
        ("cp1251", ["Солнечная башня", "Дождевая бочка"]),
        ("cp932", ["太陽の塔", "みみずの家"]),
    ],
)
def test_an_older_encoding_is_guessed_and_the_guess_is_told(encoding, names):
    sheet = text([ROWS[0], *([name, "Compost", 1, 1, 0, 0] for name in names)]).encode(encoding)
    assert [card.name for card in cards(sheet)] == names
    assert "not UTF-8" in notes(sheet)


def test_a_file_in_two_encodings_is_refused_at_the_row_where_they_meet():
    assert "row 5" in refusal(text().encode() + "Señor,Compost,1,1,0,0".encode("cp1252"))


def test_a_sep_line_is_obeyed_and_is_not_a_row():
    assert cards("sep=!\n" + text(delimiter="!")) == CARDS
    assert "row 2, column hope" in refusal(f"sep=,\n{HEAD}\nA,Compost,x,0,0,0")


def test_titles_blank_rows_and_loose_headings_change_nothing():
    sheet = (
        "Hope, draft 3;;;\n;;;\n"
        ";Cost (Synth-Light); CARD NAME ;Art;fiddlehead_cost;VP (0-3);CompostCost;Type;\n"
        ";1;Bee  Wall;bee.png;2;1,0;;COMPOST;\n"
        ";;;;;;;;\n"
        ";1;Cafe\u0301 Roof;;-;3;2.00;fiddlehead;\n"
        ";;Tide Lamp\xa0;;1;+2;1E+00;synthlight"
    )
    assert cards(sheet) == CARDS


def test_spaces_round_quoted_cells_change_nothing():
    assert cards(text(quoting=csv.QUOTE_ALL).replace('","', '" , "')) == CARDS


def test_headings_may_take_two_rows():
    assert (
        cards(text([["Name", "Kind", "Hope", "Cost", "", ""], ["", "", "", *ROWS[0][3:]], *ROWS[1:]]))
        == CARDS
    )


def test_sections_totals_and_repeated_headings_are_no_cards_and_are_told():
    sheet = text(
        [ROWS[0], ["Early"], ROWS[1], ["Late", "", ""], ROWS[0], *ROWS[2:], ["Total", "", 6, 3, 3, 2]]
    )
    assert cards(sheet) == CARDS
    assert "row 2 (“Early”) and row 4 (“Late”)" in notes(sheet)
    assert "totals, not cards: row 8" in notes(sheet)


def test_a_card_above_the_headings_is_not_dropped_in_silence():
    assert "Above the headings, so not read: row 1" in notes(text([ROWS[1], *ROWS]))


def test_a_card_with_a_misspelt_kind_is_not_taken_for_a_total():
    assert "row 2, column kind" in refusal(f"{HEAD}\nTotal Eclipse,Compst,1,0,0,0")


def test_a_card_may_be_called_total():
    assert cards(f"{HEAD}\nTotal,Compost,1,0,0,0")[0].name == "Total"
    assert "but read as a card: row 2" in notes(f"{HEAD}\nTotal,Compost,1,0,0,0")


def test_a_count_repeats_a_card_and_a_count_of_0_cuts_it_even_half_written():
    sheet = text([[*ROWS[0], "Qty"], [*ROWS[1], "2x"], ["Idea", "?", "", "", "", "", 0], [*ROWS[2], ""]])
    assert cards(sheet) == (CARDS[0], CARDS[0], CARDS[1])
    assert "count of 0: row 3 (“Idea”)" in notes(sheet)
    assert "one copy each: row 4" in notes(sheet)


def test_a_sheet_may_have_its_own_resources_and_no_names():
    reading = read("id,suit,points,Tin,Wool,Salt\n7,salt,2,,1,3\n8,tin,1,1,0,0\n")
    assert reading.deck.resources == ("Tin", "Wool", "Salt")
    assert reading.deck.cards == (
        Card("Salt 1", "synth_light", 2, (0, 1, 3)),
        Card("Tin 1", "compost", 1, (1, 0, 0)),
    )
    assert "Tin, Wool and Salt stand in for Compost, Fiddleheads and Synth Light" in reading.notes[0]


def test_one_resource_may_be_renamed():
    deck = read("name,kind,hope,Sun,compost,fiddleheads\nA,sun,1,1,2,3").deck
    assert deck.resources == ("Compost", "Fiddleheads", "Sun")
    assert deck.cards == (Card("A", "synth_light", 1, (2, 3, 1)),)


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("kind,hope,a,b,c,d,e\na,1,1,1,1,1,1\nb,1,1,1,1,1,1\nc,1,1,1,1,1,1", "has 5 resources"),
        (f"{HEAD},water,metal\nA,Water,1,1,1,1,1,1", "has 5 resources"),
        (f"{HEAD},water,power\nA,Compost,1,1,1,1,2,0", "has 5 resources"),
        ("kind,hope,tin,compost,wool,fiddleheads,synth light\nCompost,1,1,1,1,2,0", "has 5 resources"),
        ("name,kind,hope,cost\nA,Compost,1,2C 1F", "a column each for Compost, Fiddleheads and Synth Light"),
        (f"{HEAD},water cost\nA,Compost,1,1,1,1,1", "has 4 resources"),
        ("name,kind,hope,compost,fiddleheads\nA,Compost,1,1,1", "no column for Synth Light"),
        ("name,kind,compost,fiddleheads,synth light\nA,Compost,1,1,1", "no Hope column"),
        (f"{HEAD},Hope\nA,Compost,1,1,1,1,2", "“hope” (column C) and “Hope” (column G) could each"),
        (f"{HEAD},Compost cost\nA,Compost,1,1,1,1,2", "columns D and G are each the cost"),
        ("A,Compost,1,1,1,1", "no row of headings"),
        (HEAD, "no cards"),
        (" \n,,\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a sheet"),
        (b"\xd0\xcf\x11\xe0", "old XLS"),
    ],
)
def test_a_sheet_of_the_wrong_shape_is_told_just_that(sheet, message):
    assert message in refusal(sheet)


@pytest.mark.parametrize(
    "sheet",
    [
        "name,kind,hope,compost cost,fiddleheads cost,synth light cost,water,metal\nA,Compost,1,1,2,3,4,5",
        f"{HEAD},rating,times won,notes\nA,Compost,1,1,2,3,4,5,",
        f"{HEAD},playtests,complexity\nA,Compost,1,1,2,3,12,0.5",
        f"{HEAD},sell compost,sell fiddleheads\nA,Compost,1,1,2,3,4,5",
        f"{HEAD},count,water,metal\nA,Compost,1,1,2,3,1,4,5",
    ],
)
def test_numbers_that_are_set_apart_from_the_costs_are_no_resources(sheet):
    assert [card.cost for card in read(sheet).deck.cards] == [(1, 2, 3)]
    assert "were not used" in notes(sheet)


def test_every_column_that_is_not_used_is_mentioned():
    told = notes(f"{HEAD},Effect,Art,In deck?,Flavour,\nA,Compost,1,1,1,1,Draw a card,a.png,no,,old")
    assert told == (
        "The words under “Effect”, “Art”, “In deck?” and column K were not used. "
        "There is nothing under “Flavour”."
    )
    assert "“Points” were not used" in notes(f"{HEAD},Points\nA,Compost,1,1,1,1,1")


def test_numbers_that_are_not_used_are_mentioned():
    assert "“water” were not used. As costs they would make 4 resources" in notes(
        f"{HEAD},water\nA,Compost,1,1,1,1,2"
    )
    assert "not from “Score”" in notes(f"{HEAD},Score\nA,Compost,1,1,1,1,9")
    assert "under no heading" in notes(f"{HEAD},\nA,Compost,1,1,1,1,2")


@pytest.mark.parametrize(
    "cell",
    ["X-2", "1.5", "-1", "100", "1.000", '"1,000"', "1/2", "2-Jan", "#REF!", "=A1", "TRUE", "1 2", "²", "3%"],
)
def test_a_doubtful_number_is_never_guessed(cell):
    assert "row 2, column compost" in refusal(f"{HEAD}\nA,Compost,1,{cell},0,0")


def test_all_problems_come_at_once_with_the_rows_that_a_spreadsheet_shows():
    message = refusal(
        f'Draft\n\n{HEAD}\n"Two\nlines",Moss,1,n,0,0\n\n{"x" * 41},,1,0,0,0\n\x1b[2J,Compost,1,0,0,0'
    )
    for place in (
        "4, column kind",
        "4, column compost",
        "6, column name",
        "6, column kind",
        "7, column name",
    ):
        assert f"row {place}:" in message
    assert "\x1b" not in message


@pytest.mark.parametrize(
    "row", ["A,Compost,3,0,1,0,2", '"A,Compost,1,0,0,0\nB,Compost,1,0,0,0', "A;Compost;1;0;0;0", ",,,2,,"]
)
def test_a_broken_row_is_neither_shifted_nor_dropped(row):
    assert "row 5" in refusal(text() + row)


def test_one_mistake_in_many_rows_is_told_once():
    rows = [[f"Hut {n}", "Compost" if n == 30 else "Hut", 1, f"{n}c", 0, 0] for n in range(50)]
    assert refusal(text([ROWS[0], *rows])) == (
        "This sheet has 99 problems: rows 2 to 31 and 33 to 51, column kind: “Hut” is not a resource, "
        "so choose Compost, Fiddleheads or Synth Light; "
        "rows 2 to 51, column compost: for example, “0c” is not a whole number."
    )


def test_three_headings_that_say_cost_are_the_costs_whatever_the_kinds_say():
    sheet = "Kind,Hope,Oak cost,Flax cost,Iron cost,Peat\nOak,1,0,1,1,0\nPeat,1,1,0,0,2"
    assert "row 3, column Kind: “Peat” is not a resource" in refusal(sheet)


@pytest.mark.parametrize("separator", ",;\t")
def test_headings_that_are_not_known_are_still_seen_and_told_what_would_do(separator):
    sheet = text(
        [["Draft 2"], ["Age", "Suit", "Glory", "Oak", "Flax", "Iron"], [1, "Oak", 2, 0, 1, 1]],
        delimiter=separator,
    )
    assert (
        "no Hope column among its headings in row 2. For Hope, a heading such as “Hope”, “points”"
        in refusal(sheet)
    )


def test_a_short_row_a_blank_hope_and_a_shared_name_are_mentioned():
    said = notes(f"{HEAD}\nA,Compost,1,1\nA,Compost,,1,0,0")
    assert "read as blank: row 2" in said
    assert "No Hope, so 0: row 3" in said
    assert "share a name: “A”" in said


def test_a_deck_may_have_2000_cards_and_no_more():
    row = "\nA,Compost,1,0,0,0"
    assert len(cards(HEAD + row * 2000)) == 2000
    assert "2,000 cards" in refusal(HEAD + row * 2001)
    assert "2,000 cards" in refusal(f"{HEAD},count{row},2000{row},1")
    assert "2,000" in refusal(f"{HEAD},count{row},999999999999")
    assert "2,000 cards" in refusal(HEAD + row * 20_000)


def test_a_file_past_5_mb_is_refused():
    assert "5 MB" in refusal(text().encode().ljust(MOST_BYTES + 1, b"\n"))
