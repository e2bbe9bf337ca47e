import re

import pytest
from playwright.sync_api import expect

from tests.sheets.samples import CARDS, ROWS, cards, text, xlsx
from tests.support.browser import check_page, photograph

pytestmark = pytest.mark.browser

PASTE = """(cell, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def row(page, number):
    return page.locator("#grid > li").nth(number)


def button(page, name):
    return page.get_by_role("button", name=name)


@pytest.mark.slow
def test_a_deck_is_typed_in_on_a_phone_then_edited_and_compared(server, device):
    page = device()
    page.goto(f"{server.browser_url}/packs")
    check_page(page)
    page.get_by_role("link", name="Type in a deck").click()
    page.wait_for_url("**/decks/new*")
    page.get_by_text("Rename the resources").click()
    page.get_by_label("In place of Fiddleheads").fill("Wool")
    row(page, 0).get_by_label("Name").fill("Loom")
    row(page, 0).get_by_label("Kind").select_option("Wool")
    row(page, 0).get_by_label("Wool cost").fill("x")
    expect(row(page, 0)).to_contain_text("“x” is not a whole number")
    check_page(page)
    row(page, 0).get_by_label("Wool cost").fill("9")
    expect(page.locator("#warnings")).to_contain_text("“Loom” can never be bought")
    page.keyboard.press("Enter")
    page.keyboard.type("Spindle")
    button(page, "Add a card").click()
    button(page, "Save the deck").click()
    expect(page.locator(".ware .name")).to_have_text(["Loom", "Spindle"])
    expect(page.locator(".ware .art").get_by_label("Wool")).to_have_count(2)

    page.get_by_role("link", name="Cards in a grid").click()
    page.wait_for_url("**/edit*")
    row(page, 0).get_by_label("Wool cost").fill("1")
    button(page, "Save a new version").click()
    expect(button(page, "Compare with version 1")).to_be_visible()
    check_page(page)
    photograph(page, "deck")
    deck = page.url.rpartition("/")[2]
    page.route(
        "**/lab/jobs", lambda route: route.fulfill(body=route.request.post_data, content_type="text/plain")
    )
    button(page, "Compare with version 1").click()
    expect(page.locator("body")).to_contain_text(f"kind=compare&pack={deck}%3A1&other_pack={deck}%3A2")

    page.go_back()
    button(page, "Delete this pack").click()
    expect(page).to_have_url(re.compile("/packs$"))
    assert server.http.get(f"/decks/{deck}").status_code == 404


def test_a_sheet_is_pasted_or_uploaded_and_nothing_typed_is_lost(server, device):
    page = device(1280, 800)
    page.goto(f"{server.browser_url}/decks/new#import")
    row(page, 0).get_by_label("Name").fill("Typed")
    page.reload()
    expect(row(page, 0).get_by_label("Name")).to_have_value("Typed")

    page.locator("#pasted").fill(text(delimiter="\t"))
    button(page, "Read these cells").click()
    expect(page.locator("#grid > li")).to_have_count(3)
    button(page, "Undo").click()
    expect(row(page, 0).get_by_label("Name")).to_have_value("Typed")

    workbook = xlsx(ROWS, lambda sheet: sheet.parent.copy_worksheet(sheet))
    page.locator("#file").set_input_files({"name": "two.xlsx", "mimeType": "", "buffer": workbook})
    button(page, "Cards Copy").click()
    expect(page.get_by_label("Name of the deck")).to_have_value("Cards Copy")
    check_page(page)
    button(row(page, 0), "Remove").click()
    button(page, "Save the deck").click()
    page.wait_for_url(re.compile(r"/packs/\d+$"))
    with page.expect_download() as download:
        button(page, "CSV").click()
    assert cards(download.value.path().read_bytes()) == CARDS[1:]


def saved_cards(page, server):
    page.wait_for_url(re.compile(r"/packs/\d+$"))
    return cards(server.http.get(f"/decks/{page.url.rpartition('/')[2]}/download?as=csv").content)


@pytest.mark.slow
def test_a_sheet_in_its_own_words_and_with_bad_cells_is_put_right_on_a_phone(server, device):
    page = device(agrees=False)
    page.goto(f"{server.browser_url}/decks/new#import")
    heading = "Site,Kind,Glory,Compost,Fiddleheads,Synth Light,Art"
    page.locator("#pasted").fill(f"{heading}\nBee Wall,Moss,1,0,X-1,1,bee.png")
    button(page, "Read these cells").click()
    expect(page.locator("#import-problems")).to_contain_text("no Hope column")
    page.locator("#columns").get_by_label("Hope").select_option("C: Glory")
    expect(page.locator("#import-notes")).to_contain_text("“Site” and “Art” were not used")
    page.locator("#columns").get_by_label("Name").select_option("A: Site")
    expect(row(page, 0).get_by_label("Name")).to_have_value("Bee Wall")
    expect(row(page, 0).locator("[aria-invalid]")).to_have_count(2)
    check_page(page)
    row(page, 0).get_by_label("Kind").select_option("Compost")
    row(page, 0).get_by_label("Fiddleheads cost").fill("2")
    assert not page.questions
    page.locator("#columns").get_by_label("Name").select_option("None")
    expect(row(page, 0).get_by_label("Name")).to_have_value("Bee Wall")
    assert "in place of what you have typed" in page.questions[0]

    swapped = [[*card[:3], card[4], card[3], card[5]] for card in ROWS[2:]]
    row(page, 0).get_by_label("Name").evaluate(PASTE, text(swapped, delimiter="\t"))
    expect(page.locator("#undo-message")).to_have_text("Added 2 rows.")
    page.locator("#columns").get_by_label("Cost 1").select_option(index=5)
    expect(row(page, 1).get_by_label("Compost cost")).to_have_value("2")
    button(page, "Save the deck").click()
    assert saved_cards(page, server) == CARDS


@pytest.mark.slow
def test_a_deck_that_is_edited_in_two_tabs_keeps_both_edits_and_says_what_it_leaves_out(server, device):
    draft = server.http.post("/decks/read", content=text()).json()["draft"]
    deck = server.http.post("/decks/house/save", json=draft).json()["id"]
    first = device(1280, 800)
    second = first.context.new_page()
    for tab in (first, second):
        tab.goto(f"{server.browser_url}/decks/{deck}/edit?version=1")
    row(second, 0).get_by_label("Hope").fill("8")
    row(first, 1).get_by_label("Hope").fill("9")
    row(first, 2).get_by_label("Copies").fill("0")
    expect(row(first, 2)).to_contain_text("left out of the saved deck")
    button(first, "Save a new version").click()
    assert [card.hope for card in saved_cards(first, server)] == [1, 9]
    assert "“Tide Lamp” will not be in the saved deck" in first.questions[0]

    second.goto(f"{server.browser_url}/decks/{deck}/edit?version=2")
    button(second, "Save a new version").click()
    expect(second.locator("#save-notice")).to_contain_text("Version 2 was saved while you were editing")
    button(second, "Save a new version").click()
    assert [card.hope for card in saved_cards(second, server)] == [8, 9]


def test_rows_that_are_not_shown_yet_are_saved_too(server, device):
    page = device()
    page.goto(f"{server.browser_url}/decks/new#import")
    page.locator("#pasted").fill(text([ROWS[0], *ROWS[1:] * 35]))
    page.locator("#read-pasted").click()
    expect(page.locator("#more")).to_have_text("Show more (5 left)")
    page.get_by_text("Rename the resources").click()
    page.locator("[name=resource]").nth(1).fill("Wool")
    page.locator("#save").click()
    assert saved_cards(page, server) == CARDS * 35


@pytest.mark.slow
def test_a_deck_is_played_from_its_page_under_its_own_resource_names(server, device):
    page = device()
    page.goto(f"{server.browser_url}/decks/new#import")
    page.locator("#pasted").fill("kind,hope,Tin,Wool,Salt,count\nwool,2,1,0,1,9")
    button(page, "Read these cells").click()
    expect(page.locator("#verdict")).to_contain_text("9 cards")
    button(page, "Save the deck").click()
    expect(button(page, "Play a bot")).to_be_visible()
    check_page(page)
    photograph(page, "deck-to-play")
    button(page, "Play a bot").click()
    expect(page.locator(".game.front")).to_contain_text("Wool")

    page.goto(f"{server.browser_url}/decks/house")
    button(page, "Play a bot").click()
    expect(page.locator(".game.front")).to_contain_text("Fiddleheads")
