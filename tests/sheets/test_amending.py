import io

import openpyxl
import pytest
from msgspec.structs import replace
from openpyxl.styles import Font
from python_calamine import CalamineWorkbook

from facedown.games.market.sheet import FORMAT
from facedown.lab.sheets.amending import Sheet
from tests.sheets.samples import HEAD, ROWS, edited, ods, ods_row, read, unzipped, xlsx


def changed(sheet, name, **numbers):
    deck = read(sheet).deck
    return replace(deck, cards=tuple(replace(c, **numbers) if c.name == name else c for c in deck.cards))


def amended(sheet, name, **numbers):
    return Sheet(FORMAT, sheet).holding(changed(sheet, name, **numbers))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(("separator", "ending"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_a_text_file_changes_in_its_numbers_alone(encoding, separator, ending):
    def written(hope, compost):
        lines = [
            f"sep={separator}",
            f"notes,{HEAD}",
            '"Two\nlines, and ""quotes""",Bee Wall,Compost,1,0,2,1',
            "",
            f'5" tall,Café Roof,Fiddleheads, "{hope}",{compost},0,1',
        ]
        return ending.join(lines).replace(",", separator).encode(encoding)

    assert amended(written(3, ""), "Café Roof", hope=12, cost=(4, 0, 1)) == written(12, 4)


def test_a_short_row_grows_and_every_row_of_a_card_changes():
    def written(costs):
        return (
            f"{HEAD},count\nLamp,Compost,1,{costs}\nBee,Compost,1,1,1,1,2\nLamp,Compost,1,{costs}\n".encode()
        )

    assert amended(written("2"), "Lamp", cost=(2, 0, 3)) == written("2,,3")


def test_an_xlsx_keeps_its_styles_formulas_and_other_worksheets():
    def decorate(sheet):
        sheet["C3"].font = Font(bold=True)
        sheet["H3"] = "=SUM(D3:F3)"
        sheet["E3"] = None
        sheet.parent.create_sheet("Ideas", 0)["C3"] = "Keep me"

    before = xlsx(change=decorate)
    after = amended(before, "Café Roof", hope=2, cost=(2, 5, 1))
    book = openpyxl.load_workbook(io.BytesIO(after))
    assert [cell.value for cell in book["Cards"][3]][2:] == [2, 2, 5, 1, None, "=SUM(D3:F3)"]
    assert book["Cards"]["C3"].font.bold
    assert sum(part != unzipped(before)[name] for name, part in unzipped(after).items()) == 1


def test_an_ods_cell_is_cut_out_of_a_run_of_equal_ones():
    ones = '<table:table-cell table:number-columns-repeated="4" office:value-type="float" office:value="1"/>'
    twice = ods_row(["Lamp", "Compost", ones], 'table:number-rows-repeated="2"')
    before = ods([ROWS[0], twice, ["Bee", "Compost", 2, 1]])
    after = amended(amended(before, "Lamp", cost=(1, 7, 1)), "Bee", cost=(1, 0, 3))
    rows = CalamineWorkbook.from_filelike(io.BytesIO(after)).get_sheet_by_index(0).to_python()
    assert [row[2:] for row in rows[1:]] == [[1, 1, 7, 1], [1, 1, 7, 1], [2, 1, "", 3]]


def test_a_formula_or_a_merged_cell_cannot_take_a_number():
    formula = '<table:table-cell table:formula="of:=1" office:value-type="float" office:value="1"/>'
    sheets = [
        edited(xlsx(), '<c r="C2" t="n"><v>1</v>', '<c r="C2"><f>F2</f><v>1</v>'),
        xlsx(change=lambda sheet: sheet.merge_cells("C2:C3")),
        ods([ROWS[0], ["Bee Wall", "Compost", formula, 0, 2, 1]]),
    ]
    for sheet in sheets:
        assert not Sheet(FORMAT, sheet).can_hold(changed(sheet, "Bee Wall", hope=2))
        assert Sheet(FORMAT, sheet).can_hold(changed(sheet, "Bee Wall", cost=(1, 1, 1)))
