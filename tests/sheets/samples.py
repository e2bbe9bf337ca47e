"""Sheets as designers save them, built from plain rows."""

import csv
import io
import zipfile

import openpyxl
import pytest

from facedown.core import Refusal
from facedown.games.market.cards import KINDS, RESOURCE_NAMES, Card
from facedown.games.market.sheet import FORMAT
from facedown.lab.sheets import read_sheet

HEAD = "name,kind,hope,compost,fiddleheads,synth light"
ROWS = [
    HEAD.split(","),
    ["Bee Wall", "Compost", 1, 0, 2, 1],
    ["Café Roof", "Fiddleheads", 3, 2, 0, 1],
    ["Tide Lamp", "Synth Light", 2, 1, 1, 0],
]
CARDS = (
    Card("Bee Wall", "compost", 1, (0, 2, 1)),
    Card("Café Roof", "fiddleheads", 3, (2, 0, 1)),
    Card("Tide Lamp", "synth_light", 2, (1, 1, 0)),
)


def read(sheet, **more):
    return read_sheet(FORMAT, sheet.encode() if isinstance(sheet, str) else sheet, **more)


def cards(sheet, **more):
    return read(sheet, **more).deck.cards


def notes(sheet):
    return " ".join(read(sheet).notes)


def refusal(sheet, **more):
    with pytest.raises(Refusal) as caught:
        read(sheet, **more)
    return str(caught.value)


def rows_of(deck_cards):
    kinds = dict(zip(KINDS, RESOURCE_NAMES, strict=True))
    return [[card.name, kinds[card.kind], card.hope, *card.cost] for card in deck_cards]


def text(rows=ROWS, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def xlsx(rows=ROWS, change=lambda sheet: None):
    book = openpyxl.Workbook()
    book.active.title = "Cards"
    for row in rows:
        book.active.append([None if cell == "" else cell for cell in row])
    change(book.active)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def ods_cell(value):
    """A value, or a cell's own XML if it starts with `<`."""
    if isinstance(value, int):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    if value.startswith("<"):
        return value
    return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'


def ods_row(row, attributes=""):
    return f"<table:table-row {attributes}>{''.join(map(ods_cell, row))}</table:table-row>"


def ods(rows=ROWS, prologue=""):
    """Each row is its values, or its own XML."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = "".join(row if isinstance(row, str) else ods_row(row) for row in rows)
    content = (
        f"{prologue}<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Cards">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(workbook):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(workbook, old, new):
    """The workbook with some of its XML replaced."""
    parts = unzipped(workbook)
    assert any(old.encode() in part for part in parts.values())
    return zipped({name: part.replace(old.encode(), new.encode()) for name, part in parts.items()})
