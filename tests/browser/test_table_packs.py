"""Choosing a pack for a game, and a game master's own packs."""

import pytest
from playwright.sync_api import expect

from facedown.packs import read_pack
from facedown.table import owner
from tests.support.browser import check_page, photograph, tap
from tests.support.packs import SECRET_PACKS, zipped
from tests.support.server import Person

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_the_options_follow_the_pack_and_never_overrule_it(host, server, device):
    page = device.of(host, server, "?start=location-deck&pack=deep-water")
    pack, faces = page.get_by_label("Pack"), page.locator("[name='rules.faces']")
    expect(faces).to_have_value('"planar_only"')
    expect(faces).to_be_hidden()
    check_page(page)
    photograph(page, "start-pack")
    pack.select_option(label="House rules")
    expect(faces).not_to_have_value('"planar_only"')

    page.route("**/start/**", lambda route: route.abort())  # So the house's options are still in view.
    pack.select_option(label="Deep water")
    tap(page.get_by_role("button", name="Start Location Deck"))
    assert host.game(1)["view"]["options"]["faces"] == "planar_only"


def test_a_guest_brings_in_packs_and_downloads_what_they_have_prepared(start_server, device):
    server = start_server("--public-url", "https://cards.test", "--allow-host", "facedown.test")
    key = owner.new_key(server.data)
    hana = Person.host(server.http, headers={"Authorization": f"Bearer {key}"})
    ana, game = hana.invite("Ana"), "dramatic-action"
    hana.start(game, game_master=ana.seat)
    page = device.of(ana, server)

    def open_tool(name):
        page.get_by_role("button", name="Tools").click()
        page.get_by_role("button", name=name).scroll_into_view_if_needed()
        photograph(page, "pack-tools")
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("heading", name=name)).to_be_visible()
        check_page(page)
        photograph(page, name)

    open_tool("Bring in a pack")
    page.get_by_role("combobox").select_option(label="High noon")
    tap(page.get_by_role("button", name="Bring it in"))
    expect(page.locator("#toast")).to_contain_text("2 encounters and 2 NPCs")

    open_tool("Bring in a pack")
    file = {"name": "herd.zip", "mimeType": "application/zip", "buffer": zipped(SECRET_PACKS[game])}
    page.locator("[data-upload]").set_input_files(file)
    expect(page.locator("#toast")).to_contain_text("1 encounter and 1 NPC")

    open_tool("Save as a pack")
    page.get_by_label("Name").fill("Ana’s West")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Download").click()
    pack = read_pack(saving.value.path().read_bytes()).pack
    assert saving.value.suggested_filename == "Ana’s West.toml"
    assert {"Zebra", "Hired gun"} <= {each.name for each in pack.npcs}


def test_what_the_host_saves_as_a_pack_is_offered_first_for_the_next_game(start_server, device):
    server = start_server()  # Or it would be offered first in other tests too.
    host = Person.host(server.http)
    host.start("bonus-draws", pack="night-train")
    page = device.of(host, server, width=1280, height=800)
    page.get_by_role("button", name="Tools").click()
    page.get_by_role("button", name="Save as a pack").click()
    page.get_by_label("Name").fill("Night train: <the long way> to Trieste")
    photograph(page, "save-pack-wide")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#toast")).to_contain_text("Saved")
    page.get_by_role("button", name="Add a game").click()
    page.locator("#panel .picker .game-bonus-draws").click()
    expect(page.locator("[name=pack] option:checked")).to_have_text("Night train: <the long way> to Trieste")
    photograph(page, "start-pack-wide")


def test_packs_of_one_name_are_told_apart(start_server, device):
    server = start_server()
    host = Person.host(server.http)
    host.start("bonus-draws", pack="night-train")
    page = device.of(host, server)
    for names in (["Night train (saved)"], ["Night train (saved 2)", "Night train (saved 1)"]):
        page.get_by_role("button", name="Tools").click()
        page.get_by_role("button", name="Save as a pack").click()
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.locator("#panel")).to_be_hidden()
        page.get_by_role("button", name="Tools").click()
        page.get_by_role("button", name="Bring in a pack").click()
        expect(page.locator("[name=pack] option")).to_have_text([*names, "Night train", "House rules"])
        page.keyboard.press("Escape")


def test_a_player_reads_what_is_ready_made_and_takes_it_from_their_sheet(host, server, device):
    ana = host.invite("Ana")
    host.start("dramatic-action", pack="high-noon")
    page = device.of(ana, server)
    sheet, choices = page.locator(".board [data-key=sheet]"), page.locator("#panel .described button")
    sheet.get_by_role("button", name="Learn a ready-made Power").click()
    tap(choices.filter(has_text="9 healing to one ally or yourself"))
    expect(sheet).to_contain_text("Bite the bullet")
    sheet.get_by_role("button", name="Take a ready-made character").click()
    expect(choices.first).to_be_visible()
    check_page(page)
    tap(choices.first)
    expect(sheet).not_to_contain_text("Bite the bullet")
