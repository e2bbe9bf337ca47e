import json
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from facedown import registry
from facedown.packs import read_pack, shipped
from tests.support.browser import check_page, photograph

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def button(within, name):
    return within.get_by_role("button", name=name)


def at(page, *place):
    return page.locator(f"[data-place='{json.dumps(place, separators=(',', ':'))}']")


def field(page, *place):
    return at(page, *place).locator("input, select, textarea").first


def unfold(page, section, *entries):
    page.locator(f"""[data-fold*='["{section}"]'] > summary""").click()
    for place in entries:
        at(page, *place).locator("> summary").click()


def saved(page, server):
    button(page, "Save").click()
    page.wait_for_url(re.compile(r"/packs/\d+$"))
    return read_pack(server.http.get(f"/packs/{page.url.rpartition('/')[2]}/download").content)


def test_a_pack_is_made_on_a_phone_through_mistakes_and_a_reload_and_then_played(server, device):
    house = registry.find("dramatic-action").pack()
    names = [each.name for each in house.npcs]
    named = [[some.name for some in each.npcs] for each in house.encounters]
    first, second, *_ = dict.fromkeys(name for each in named for name in each)
    n = names.index(first)
    page = device()
    page.goto(f"{server.browser_url}/packs")
    check_page(page)
    page.get_by_role("link", name="Make a pack for Dramatic Action").click()
    field(page, "name").fill("Sewers")
    unfold(page, "npcs", ("npcs", n))
    for name in (second, "", "Rat"):  # On its way, the name is another NPC's, and then none.
        field(page, "npcs", n, "name").fill(name)
    button(page, "Copy: Rat").click()
    button(page, "Up: Rat 2").click()
    field(page, "npcs", n, "hp").fill("lots")
    button(page, "Add NPC").click()
    page.reload()

    expect(page.locator(".to-fix:not(:empty)")).to_have_text(["2 to fix"])
    button(page, "Save").click()
    expect(field(page, "npcs", n, "hp")).to_be_focused()
    expect(page.locator(".problem")).to_contain_text(["not “lots”", "cannot be empty"])
    check_page(page)
    photograph(page, "pack-mistakes")
    field(page, "npcs", n, "hp").fill("3")
    button(page, "Remove: NPC").click()
    button(page, "Remove: Rat 2").click()
    button(page, "Undo").click()
    unfold(page, "encounters", ("encounters", 0), ("encounters", 0, "npcs", 0))
    expect(field(page, "encounters", 0, "npcs", 0, "name").locator("option")).to_have_count(len(names) + 1)
    button(page, "See it").click()
    expect(page.locator("#preview")).to_contain_text("Rat 2")
    check_page(page)

    pack = saved(page, server).pack
    assert [each.name for each in pack.npcs] == [*names[:n], "Rat 2", "Rat", *names[n + 1 :]]
    assert [[some.name for some in each.npcs] for each in pack.encounters] == [
        ["Rat" if name == first else name for name in each] for each in named
    ]
    check_page(page)
    page.get_by_label("Your name").fill("Hana")
    button(page, "Play with friends").click()
    expect(page.locator("#panel [name=pack] :checked")).to_have_text("Sewers")


def test_pictures_icons_and_colours_are_chosen_and_the_pack_goes_to_a_friend(server, device):
    page = device(1280, 800)
    page.goto(f"{server.browser_url}/packs/house/edit?game=market")
    unfold(page, "resources", ("resources", "compost"))
    field(page, "resources", "compost", "name").fill("Oil")
    field(page, "resources", "compost", "colour").fill("#102030")
    button(page, "Find an icon").click()
    page.get_by_label("Search").fill("fuel")
    expect(button(page, "fuel")).to_be_visible()
    check_page(page)
    button(page, "fuel").click()
    unfold(page, "cards", ("cards", 0))
    expect(at(page, "cards", 0, "cost").get_by_label("Oil")).to_be_visible()
    photo = BytesIO()
    Image.new("RGB", (3000, 2000), "teal").save(photo, "WEBP")
    field(page, "cards", 0, "picture").set_input_files(
        {"name": "photo.webp", "mimeType": "image/webp", "buffer": photo.getvalue()}
    )
    expect(page.locator("#preview img")).to_be_visible()
    check_page(page)
    photograph(page, "pack-editor")
    bundle = saved(page, server)
    oil = bundle.pack.resources.compost
    assert (oil.name, oil.colour, oil.icon) == ("Oil", "#102030", "fuel")
    assert list(bundle.pictures) == [bundle.pack.cards[0].picture]

    page.get_by_role("link", name="Cards in a grid").click()
    page.locator("#grid > li").first.get_by_label("Name").fill("Renamed")
    page.reload()
    renamed = saved(page, server).pack.cards[0]
    assert (renamed.name, renamed.picture) == ("Renamed", bundle.pack.cards[0].picture)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the pack").click()
    button(page, "Delete this pack").click()
    page.wait_for_url("**/packs")
    opener = page.get_by_label("Open a friend’s pack")
    opener.set_input_files({"name": "a.toml", "mimeType": "", "buffer": b'game = "market"\npoints = ""'})
    expect(page.locator("#opening-problems")).to_contain_text("cannot be empty")
    opener.set_input_files(download.value.path())
    expect(page.locator(".pack-look img")).to_be_visible()
    page.wait_for_load_state()
    button(page, "Play solo").click()
    expect(page.locator(".game.front")).to_contain_text("Oil")


def test_two_editors_keep_both_edits_and_what_is_typed_during_a_slow_save(server, device):
    number = server.http.post("/packs/house/save?game=bonus-draws", json={"pack": {}}).json()["id"]
    first, second = device(), device()
    for page in (first, second):
        page.goto(f"{server.browser_url}/packs/{number}/edit")
    field(first, "name").fill("Heist")
    saved(first, server)
    field(second, "about").fill("One")
    button(second, "Save").click()
    expect(second.locator("#save-notice")).to_contain_text("Version 2 was saved while you were editing")

    def type_meanwhile(route):
        field(second, "about").fill("One night")
        route.continue_()

    second.route("**/save?*", type_meanwhile, times=1)
    button(second, "Save").click()
    expect(second.locator("#save-notice")).to_contain_text("Version 3 is saved, without what you have typed")
    pack = saved(second, server).pack
    assert (pack.name, pack.about) == ("Heist", "One night")

    second.get_by_role("link", name="Version 1").click()
    second.wait_for_url("**?version=1")
    button(second, "Go back to this version").click()
    expect(second.locator(".pack-banner")).to_contain_text("Version 5")
    expect(second.locator("h1")).to_have_text("House rules")


@pytest.mark.parametrize("game", registry.ids())
def test_every_part_of_a_games_form_and_a_packs_page_are_accessible(server, device, game):
    page = device()
    page.goto(f"{server.browser_url}/packs/house/edit?game={game}")
    expect(field(page, "name")).to_have_value("My pack")
    page.evaluate(
        """() => {
            const closed = ".section:not([open]), .subsection:not([open]), .entry:first-of-type:not([open])";
            const unfold = () => { for (let fold; (fold = document.querySelector(closed)); ) fold.unfold(); };
            unfold();
            for (let empty; (empty = document.querySelector(".list > .entries:empty")); unfold()) {
                empty.nextSibling.firstChild.click();
            }
        }"""
    )
    check_page(page)
    page.goto(f"{server.browser_url}/packs/{[*shipped(registry.find(game))][-1]}?game={game}")
    check_page(page)
    photograph(page, f"pack-{game}")
