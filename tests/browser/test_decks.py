import re

import pytest
from playwright.sync_api import expect

from tests.sheets.samples import CARDS, HEAD, ROWS, cards, text, xlsx
from tests.support.browser import check_page, photograph

pytestmark = pytest.mark.browser


def row(page, number):
    return page.locator("#grid > li").nth(number)


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_deck_is_typed_in_on_a_phone_then_edited_and_compared(server, device):
    page = device()
    page.goto(f"{server.browser_url}/decks")
    check_page(page)
    page.get_by_role("link", name="Type in a deck").click()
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
    expect(page.locator(".proof-title")).to_have_text(["Loom", "Spindle"])
    expect(page.locator(".proof-kind")).to_have_text(["Wool", "Wool"])

    page.get_by_role("link", name="Edit").click()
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
    expect(page.locator("body")).to_contain_text(f"kind=compare&deck={deck}%3A1&other_deck={deck}%3A2")

    page.go_back()
    button(page, "Delete this deck").click()
    expect(page).to_have_url(re.compile("/decks$"))
    assert server.http.get(f"/decks/{deck}").status_code == 404


def test_a_sheet_is_pasted_or_uploaded_and_nothing_typed_is_lost(server, device):
    page = device(1280, 800)
    page.goto(f"{server.browser_url}/decks/new#import")
    row(page, 0).get_by_label("Name").fill("Typed")
    page.reload()
    expect(row(page, 0).get_by_label("Name")).to_have_value("Typed")

    page.locator("#pasted").fill(f"{HEAD}\nA,Moss,1,0,0,0")
    button(page, "Read these cells").click()
    expect(page.locator("#import-problems")).to_contain_text("row 2, column kind")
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
    with page.expect_download() as download:
        button(page, "CSV").click()
    assert cards(download.value.path().read_bytes()) == CARDS[1:]


def test_rows_that_are_not_shown_yet_are_saved_too(server, device):
    page = device()
    page.goto(f"{server.browser_url}/decks/new#import")
    page.locator("#pasted").fill(text([ROWS[0], *ROWS[1:] * 35]))
    page.locator("#read-pasted").click()
    expect(page.locator("#more")).to_have_text("Show more (5 left)")
    page.get_by_text("Rename the resources").click()
    page.locator("[name=resource]").nth(1).fill("Wool")
    page.locator("#save").click()
    page.wait_for_url(re.compile(r"/decks/\d+"))
    assert (
        cards(server.http.get(f"/decks/{page.url.rpartition('/')[2]}/download?as=csv").content) == CARDS * 35
    )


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
