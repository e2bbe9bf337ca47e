import datetime
import io
import zipfile

import pytest
from odf import opendocument, table
from odf import text as odf_text

from facedown.lab.sheets import archive
from facedown.lab.sheets.workbooks import read_workbook
from tests.sheets.samples import (
    CARDS,
    ROWS,
    cards,
    edited,
    notes,
    ods,
    ods_row,
    refusal,
    unzipped,
    xlsx,
    zipped,
)


def with_cost(value):
    return [ROWS[0], [*ROWS[1][:3], value, *ROWS[1][4:]], *ROWS[2:]]


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_workbook_gives_the_same_cards_as_a_text_file(workbook):
    assert cards(workbook()) == CARDS


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_rows_keep_their_numbers_under_an_empty_area(workbook):
    assert "row 4, column compost" in refusal(workbook([[], [], *(["", *row] for row in with_cost("x"))]))


def test_an_ods_file_from_another_writer_is_read():
    document, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Deck")
    for values in ROWS:
        sheet.addElement(row := table.TableRow())
        for value in values:
            row.addElement(cell := table.TableCell())
            cell.addElement(odf_text.P(text=str(value)))
    document.spreadsheet.addElement(sheet)
    document.write(out := io.BytesIO())
    assert cards(out.getvalue()) == CARDS


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        ("#DIV/0!", "shows the error"),
        ("=1+1", "no saved result"),
        (datetime.date(1900, 1, 2), "a date"),
        (datetime.time(0, 0), "a date"),
        (True, "“TRUE” is not a whole number"),
        (1.125, "not a whole number"),
    ],
)
def test_an_xlsx_cell_that_is_no_number_is_not_taken_for_0(value, reason):
    message = refusal(xlsx(with_cost(value)))
    assert "row 2, column compost" in message
    assert reason in message


@pytest.mark.parametrize(
    ("attributes", "reason"),
    [
        (
            'table:formula="of:=1/0" office:value-type="string" office:string-value="#DIV/0!"',
            "shows the error",
        ),
        ('table:formula="of:=1+1"', "no saved result"),
        ('office:value-type="date" office:date-value="2026-01-02"', "a date"),
    ],
)
def test_an_ods_cell_that_is_no_number_is_not_taken_for_0(attributes, reason):
    assert reason in refusal(ods(with_cost(f"<table:table-cell {attributes}/>")))


def test_a_formula_gives_its_saved_result_unless_that_is_only_a_placeholder():
    sheet = xlsx(with_cost("=1+1"))
    assert cards(edited(sheet, "<v />", "<v>1.9999999999999998</v>"))[0].cost == (2, 2, 1)
    placeholder = edited(sheet, "<v />", "<v>0</v>")
    assert "no saved result" in refusal(placeholder)
    assert cards(edited(placeholder, ' fullCalcOnLoad="1"', "")) == CARDS


def test_errors_in_columns_that_are_not_used_do_no_harm():
    assert cards(xlsx([[*ROWS[0], "ratio"], *([*row, "#DIV/0!"] for row in ROWS[1:])])) == CARDS


def test_a_kind_merged_down_counts_for_each_card_beside_it():
    merged = cards(xlsx(change=lambda sheet: sheet.merge_cells("B2:B3")))
    assert [card.kind for card in merged] == ["compost", "compost", "synth_light"]


def test_a_cost_merged_across_two_resources_is_refused():
    assert "row 3, column fiddleheads: the cell is merged" in refusal(
        xlsx(change=lambda s: s.merge_cells("D3:E3"))
    )


def test_a_heading_merged_across_the_sheet_is_no_card():
    assert cards(xlsx([ROWS[0], ["Early"], *ROWS[1:]], lambda sheet: sheet.merge_cells("A2:F2"))) == CARDS


def test_a_hidden_row_is_in_the_deck_and_is_mentioned():
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True

    for sheet in (
        xlsx(change=hide),
        ods([*ROWS[:2], ods_row(ROWS[2], 'table:visibility="filter"'), ROWS[3]]),
    ):
        assert cards(sheet) == CARDS
        assert "Hidden in the spreadsheet, but in the deck: row 3" in notes(sheet)


def another_worksheet(name, rows, state="visible"):
    def add(sheet):
        other = sheet.parent.create_sheet(name, 0)
        other.sheet_state = state
        sheet.parent.active = sheet
        for row in rows:
            other.append(row)

    return xlsx(change=add)


def test_the_one_visible_worksheet_with_a_deck_is_read():
    for sheet in (another_worksheet("Old", [["Ideas"]]), another_worksheet("Old", ROWS[:2], "hidden")):
        assert cards(sheet) == CARDS
        assert "“Cards” was read, and not “Old”" in notes(sheet)


def test_of_two_decks_one_must_be_named():
    sheet = another_worksheet("Draft", ROWS[:2])
    assert "“Draft” and “Cards”" in refusal(sheet)
    assert cards(sheet, worksheet="draft") == CARDS[:1]
    assert "no worksheet called “Final”" in refusal(sheet, worksheet="Final")


def test_ods_repeats_and_comments_are_read_as_they_look():
    twice = '<table:table-cell table:number-columns-repeated="2" office:value-type="float" office:value="1"/>'
    name = (
        "<table:table-cell><office:annotation><text:p>Too cheap?</text:p></office:annotation>"
        "<text:p><text:span>Tide</text:span><text:s/>Lamp</text:p></table:table-cell>"
    )
    row = ods_row([name, "Synth Light", 2, twice, 0], 'table:number-rows-repeated="2"')
    padding = ods_row(
        ['<table:table-cell table:number-columns-repeated="16384"/>'], 'table:number-rows-repeated="999999"'
    )
    assert cards(ods([ROWS[0], row, padding])) == (CARDS[2], CARDS[2])


def test_a_far_off_cell_does_no_harm():
    assert cards(edited(xlsx([*ROWS, ["stray"]]), 'r="A5"', 'r="XFD1048576"')) == CARDS


def test_a_long_cell_is_not_kept_whole_for_each_repeat():
    row = ods_row(["x" * 30_000], 'table:number-rows-repeated="3"')
    assert [len(cells[1]) for cells in read_workbook(ods([row]))[0].rows.values()] == [120] * 3


def test_a_cell_repeated_without_end_is_refused():
    cell = '<table:table-cell table:number-columns-repeated="999999"><text:p>1</text:p></table:table-cell>'
    assert "too long" in refusal(ods([ROWS[0], ods_row([cell], 'table:number-rows-repeated="999999"')]))


@pytest.mark.parametrize(
    ("limit", "filling"),
    [
        ("MOST_UNPACKED", " " * 200_000),
        ("MOST_TAGS", "<a/>" * 20_000),
        ("_LONGEST_TAG", f'<a b="{"c" * 300_000}"/>'),
    ],
    ids=["bytes", "tags", "one tag"],
)
def test_a_workbook_that_unpacks_past_a_limit_is_refused(monkeypatch, limit, filling):
    sheet = ods([*ROWS, filling])
    assert cards(sheet) == CARDS
    monkeypatch.setattr(archive, limit, 10_000)
    assert "unpacks to more" in refusal(sheet)


@pytest.mark.parametrize(
    "sheet",
    [
        xlsx()[:-200],
        ods(prologue='<!DOCTYPE d [<!ENTITY a "aaaa">]>'),
        ods([*ROWS, "<a>" * 200 + "</a>" * 200]),
        zipped(unzipped(ods()), zipfile.ZIP_BZIP2),
        edited(xlsx(), "</sheetData>", ""),
    ],
    ids=["cut short", "entities", "nesting", "bzip2", "bad xml"],
)
def test_a_damaged_workbook_is_refused(sheet):
    assert "damaged" in refusal(sheet)


def test_another_kind_of_archive_is_refused():
    assert "no XLSX or ODS" in refusal(zipped({"Index/Document.iwa": "x"}))


def test_the_main_part_is_wherever_the_package_says():
    parts = unzipped(xlsx())
    moved = {name.replace("xl/", "").replace("workbook.", "book."): part for name, part in parts.items()}
    for name in ("_rels/.rels", "_rels/book.xml.rels"):
        moved[name] = moved[name].replace(b"xl/", b"").replace(b"workbook.", b"book.")
    assert cards(zipped(moved)) == CARDS
    assert "no XLSX or ODS workbook" in refusal(zipped(moved | {"book.xml": b"<document/>"}))


def test_an_empty_attribute_is_as_good_as_none():
    assert cards(edited(xlsx(), '<c r="C2" t="n"', '<c r="" s="" t=""')) == CARDS
