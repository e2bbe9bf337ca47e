"""Random decks, saved with random habits and then damaged. `scripts/fuzz-sheets` runs these for longer."""

import csv
import io
from random import Random

import openpyxl
from python_calamine import CalamineWorkbook

from facedown.core import Refusal
from facedown.games.market.cards import KINDS, RESOURCE_NAMES, Card, Deck
from facedown.games.market.sheet import FORMAT
from facedown.lab.sheets.workbooks import read_workbook
from facedown.lab.sheets.writing import as_csv, as_table, as_xlsx
from tests.sheets.samples import cards, ods, read, rows_of, text, unzipped, xlsx, zipped

_PLAIN = [
    "Bee",
    "Wall",
    "Café",
    "Total",
    "Hope",
    "name",
    "7",
    "Rain, Sun",
    'the "Big"',
    "a;b",
    "Über",
    "1|2|3",
]
_AWKWARD = [*"=+-@'\"#;,<&", "=1+1", "'=", "_x0041_", "太陽", "🌱", "sep=", "//", '="x"', "cost", "Sum"]
_HEADINGS = [
    ["Name", "Card Name", "title"],
    ["kind", "Type", "Resource"],
    ["Hope", "VP", "points"],
    *([name, f"{name} cost", f"Cost ({name})", name.replace(" ", "_")] for name in RESOURCE_NAMES),
]


def _deck(random, pieces, joint, resources=RESOURCE_NAMES):
    def card():
        name = joint.join(random.choices(pieces, k=random.randint(1, 3)))
        cost = tuple(random.choice([0, 0, 1, 2, 3, 99]) for _ in KINDS)
        return [Card(name, random.choice(KINDS), random.randint(0, 12), cost)] * random.choice([1, 1, 3])

    return Deck("Deck", tuple(each for _ in range(random.randint(1, 6)) for each in card()), resources)


def _saved(random, deck):
    case = random.choice([str, str.upper, str.lower])
    zero = random.choice([0, "", "-"])
    rows = [[case(random.choice(options)) for options in _HEADINGS] + ["Notes"]]
    for name, kind, hope, *cost in rows_of(deck.cards):
        rows.append(
            [name, case(kind), hope, *(each or zero for each in cost), random.choice(["", "a, b; c"])]
        )
        rows += random.choice([[], [], [[""] * 7], [["Late game", *[""] * 6]]])
    rows += random.choice([[], [["Totals", "", 9, 9, 9, 9, ""]]])
    order = random.sample(range(7), 7)
    rows = random.choice([[], [["Hope, draft 2"], []]]) + [[row[column] for column in order] for row in rows]
    if workbook := random.choice([None, None, None, xlsx, ods]):
        return workbook(rows)
    saved = text(
        rows,
        delimiter=random.choice(",;\t|"),
        lineterminator=random.choice(["\n", "\r\n", "\r"]),
        quoting=random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    )
    return saved.encode(random.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]))


def habits_change_no_card(seed):
    random = Random(seed)
    deck = _deck(random, _PLAIN, " ")
    assert cards(_saved(random, deck)) == deck.cards


def a_download_reads_back_the_same_and_holds_no_formula(seed):
    random = Random(seed)
    own = tuple(
        random.sample(["Tin", "=Wool", "Hope", "Total", "Low cost", "a;b", "+1", "Set (b)", "Name"], 3)
    )
    deck = _deck(random, _PLAIN + _AWKWARD, "", random.choice([RESOURCE_NAMES, own]))
    table = as_table(FORMAT, deck)
    assert read(as_csv(table)).deck == read(as_xlsx(table)).deck == deck
    cells = [cell for row in csv.reader(io.StringIO(as_csv(table).decode("utf-8-sig"))) for cell in row]
    cells += [
        str(cell) for row in openpyxl.load_workbook(io.BytesIO(as_xlsx(table))).active.values for cell in row
    ]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def a_workbook_has_the_cells_that_calamine_finds(seed):
    random = Random(seed)
    data = random.choice([xlsx, ods])([[], *rows_of(_deck(random, _PLAIN, " ").cards)])
    theirs = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0).to_python(False)
    shown = [[f"{cell:g}" if isinstance(cell, float) else cell for cell in row] for row in theirs]
    assert [list(cells.values()) for cells in read_workbook(data)[0].rows.values()] == [
        r for r in shown if any(r)
    ]


def _damaged(random, data):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        place = random.randrange(len(data) + 1)
        junk = [b"", b'"', b"\0", b"\n", b",", b"-", b"9" * 12, b"e999", b"_xD800_", random.randbytes(2)]
        data[place : place + random.choice([0, 1, 1, 9])] = random.choice(junk)
    return bytes(data)


def damage_gives_a_deck_or_one_printable_line(seed):
    random = Random(seed)
    data = _saved(random, _deck(random, _PLAIN, " "))
    if data.startswith(b"PK") and random.random() < 0.8:
        parts = unzipped(data)
        name = random.choice(
            [name for name in parts if name.startswith(("xl/", "content")) and "theme" not in name]
        )
        data = zipped(parts | {name: _damaged(random, parts[name])})
    else:
        data = _damaged(random, data)
    try:
        reading = read(data)
    except Refusal as refusal:
        said = str(refusal)
    else:
        said = " ".join(reading.notes)
        assert cards(as_csv(as_table(FORMAT, reading.deck))) == reading.deck.cards
    assert not any(sign < " " or "\x7f" <= sign <= "\x9f" or "\ud800" <= sign <= "\udfff" for sign in said)


PROPERTIES = [
    habits_change_no_card,
    a_download_reads_back_the_same_and_holds_no_formula,
    a_workbook_has_the_cells_that_calamine_finds,
    damage_gives_a_deck_or_one_printable_line,
]
