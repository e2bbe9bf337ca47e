"""A sheet's own name for its points, and its flavour text."""

import pytest
from msgspec.structs import replace

from facedown.games.market import box
from facedown.games.market.sheet import FORMAT
from facedown.lab.sheets import read_sheet
from facedown.lab.sheets.writing import as_csv, as_table, as_xlsx
from facedown.packs import shipped

HOUSE = "Name,Kind,Hope,Compost,Fiddleheads,Synth Light"


def read(text, **columns):
    return read_sheet(FORMAT, text.encode(), "Last Harbour", columns=columns)


def flavours(deck):
    return {art.name: art.flavour for art in deck.look.art}


def test_a_sheet_about_oil_rope_and_salt_has_its_own_icons_and_points():
    sheet = "Building,Kind,Renown,Oil,Rope,Salt\nMill,Oil,1,0,2,1\nHall,Rope,2,1,0,2\nPans,Salt,3,2,1,0"
    deck = read(sheet, name="Building", hope="Renown").deck
    assert (deck.look.points, deck.icons) == ("Renown", ("droplet", "spool", "sparkles"))


@pytest.mark.parametrize(
    ("heading", "resources", "points"),
    [
        ("VP", "Wood,Stone,Ore", "VP"),
        ("Victory points (0-5)", "Wood,Stone,Ore", "Victory points"),
        ("Hope value", "Wood,Stone,Ore", "Hope"),
        ("VP", "Compost,Fiddleheads,Synth Light", "Hope"),
        ("Points: Fame", "Compost,Fiddleheads,Synth Light", "Fame"),
    ],
)
def test_a_heading_names_the_points_unless_it_only_spells_the_houses_another_way(heading, resources, points):
    sheet = f"Name,Kind,{heading},{resources}\nMill,{resources.split(',')[0]},1,0,2,1"
    assert read(sheet).deck.look.points == points


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
@pytest.mark.parametrize("points", ["Renown", "Oil cost", "Name", "=1+1"])
def test_a_packs_sheet_reads_back_with_its_points_and_flavour_text(write, points):
    deck = replace(shipped(box)["last-harbour"].pack, points=points).deck()
    reading = read_sheet(FORMAT, write(as_table(FORMAT, deck)), deck.name)
    assert (reading.deck.cards, reading.deck.look.art) == (deck.cards, deck.look.art)
    assert reading.deck.look.points == points


def test_no_flavour_text_is_reason_to_refuse_a_sheet():
    rows = [
        'A,Compost,1,1,1,1,"Two\nlines"',
        f"B,Compost,1,1,1,1,{'x' * 200}",
        "C,Compost,1,1,1,1,Wet, and cold",
    ]
    reading = read("\n".join([f"{HOUSE},Flavor text", *rows, "Big cards,,,,,,They come next"]))
    assert flavours(reading.deck) == {"A": "Two lines", "B": "x" * 119 + "…", "C": "Wet"}
    assert [note.partition(":")[0] for note in reading.notes] == [
        "The words under column H were not used.",
        "Flavour was cut to 120 characters",
        "Taken for headings or remarks, not cards",
    ]


def test_any_column_can_be_assigned_as_the_flavour_text():
    sheet = f"{HOUSE},Blurb\nA,Compost,1,1,1,1,'=Wet"
    assert flavours(read(sheet).deck) == {}
    assert flavours(read(sheet, flavour="Blurb").deck) == {"A": "=Wet"}


def test_a_column_of_flavour_text_can_be_left_unread():
    assert flavours(read(f"{HOUSE},Flavour\nA,Compost,1,1,1,1,Wet", flavour=None).deck) == {}


@pytest.mark.parametrize("route", ["read", "import"])
def test_a_sheets_points_and_flavour_text_pass_through_the_grid_into_its_pack(server, route):
    sheet = "Name,Kind,VP,Oil,Rope,Salt,Flavour\nQuay,Oil,1,0,2,1,Wet all year."
    draft = server.http.post(f"/decks/{route}?name=Quays", content=sheet).json()["draft"]
    assert server.http.post("/decks/check", json=draft).json()["labels"]["hope"] == "VP"
    number = server.http.post("/decks/house/save", json=draft).json()["id"]
    saved = server.http.get(f"/decks/{number}/download?as=csv").text
    assert "Points: VP" in saved and "Wet all year." in saved
