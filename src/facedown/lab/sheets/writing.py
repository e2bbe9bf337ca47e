"""A deck as a sheet that reads back the same, and in which no name can become a formula."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from html import escape
from itertools import groupby
from typing import Any, TypeAlias

from facedown.core.decks import DeckFormat
from facedown.lab.sheets.cells import as_text
from facedown.lab.sheets.columns import NAME
from facedown.lab.sheets.grid import letters
from facedown.lab.sheets.own_words import heading_for

Table: TypeAlias = Sequence[Sequence[str | int]]

_SCHEMAS = "http://schemas.openxmlformats.org"
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_TYPE = "application/vnd.openxmlformats"
_PART = f"{_TYPE}-officedocument.spreadsheetml"


def headings_for(
    form: DeckFormat[Any, Any], resource_names: Sequence[str], labels: Mapping[str, str] | None = None
) -> list[str]:
    columns = [heading_for(each, labels[each.key]) if labels else each.label for each in form.columns]
    return ["Name", *columns, *(f"{name} cost" for name in resource_names), "Count"]


def as_table(form: DeckFormat[Any, Any], deck: Any, *, with_texts: bool = True) -> Table:
    """Headings, then a row for each run of equal cards. Any columns of words come last."""
    names, rows = form.resource_names(deck), form.rows(deck)
    texts = [each for each in form.texts if with_texts and any(each.key in row for row in rows)]
    headings = [*headings_for(form, names, form.labels(deck)), *(each.label for each in texts)]
    table: list[Sequence[str | int]] = [headings]
    for row, copies in groupby(rows):
        values = [
            names[row[each.key]] if each.holds == "resource" else row[each.key] for each in form.columns
        ]
        costs, lines = [row[each.key] for each in form.resources], [row.get(each.key, "") for each in texts]
        table.append([row[NAME], *values, *costs, len(list(copies)), *lines])
    return table


def as_csv(table: Table) -> bytes:
    """With the mark that tells Excel that it is UTF-8."""
    return "".join(",".join(map(_csv_cell, row)) + "\r\n" for row in table).encode("utf-8-sig")


def _csv_cell(value: str | int) -> str:
    text = as_text(str(value))
    # Semicolons too: where they are the separator, what follows one would start a cell of its own.
    return '"' + text.replace('"', '""') + '"' if re.search(r'[",;\t\r\n]', text) else text


def as_xlsx(table: Table) -> bytes:
    rows = "".join(
        f'<row r="{row}">{"".join(_xlsx_cell(row, *each) for each in enumerate(values, 1))}</row>'
        for row, values in enumerate(table, 1)
    )
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_TYPE}-package.relationships+xml"/>'
        f'<Override PartName="/xl/workbook.xml" ContentType="{_PART}.sheet.main+xml"/>'
        f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_PART}.worksheet+xml"/>'
        "</Types>",
        "_rels/.rels": _link("officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": _link("worksheet", "worksheets/sheet1.xml"),
        "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">'
        '<sheets><sheet name="Cards" sheetId="1" r:id="rId1"/></sheets></workbook>',
        "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{_MAIN}"><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
        '<cols><col min="1" max="1" width="28" customWidth="1"/>'
        f'<col min="2" max="{len(table[0])}" width="16" customWidth="1"/></cols>'
        f"<sheetData>{rows}</sheetData></worksheet>",
    }
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as workbook:
        for name, xml in parts.items():
            workbook.writestr(name, f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{xml}')
    return out.getvalue()


def _link(kind: str, target: str) -> str:
    return (
        f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
        f'<Relationship Id="rId1" Type="{_LINKS}/{kind}" Target="{target}"/></Relationships>'
    )


def _xlsx_cell(row: int, column: int, value: str | int) -> str:
    if isinstance(value, int):
        return f'<c r="{letters(column)}{row}"><v>{value}</v></c>'
    # The apostrophe is kept here too, for the day that the cell is edited or saved as CSV.
    text = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(as_text(value)))
    return f'<c r="{letters(column)}{row}" t="inlineStr"><is><t>{text}</t></is></c>'


WRITERS = {".csv": as_csv, ".xlsx": as_xlsx}
"""By the ending of a file's name."""
