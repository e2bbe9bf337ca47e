"""The edition with no server, from a plain file server, under a path."""

import json
import re
import shutil

import psutil
import pytest
from playwright.sync_api import expect

from facedown.site.build import add_app
from tests.browser.test_lessons import play_through
from tests.site.visitor import STARTING, Visitor
from tests.support.browser import photograph
from tests.support.server import Person

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def another_tab(visitor, address):
    return Visitor(visitor.tab.context.new_page(), address).ready()


def kill(tab):
    """As a phone does when it wants the memory: the page gets no last word."""
    session = tab.context.browser.new_browser_cdp_session()
    with tab.expect_event("crash"):
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            if process["type"] == "renderer":
                psutil.Process(process["id"]).kill()
    tab.close()


def upload(visitor, file):
    visitor.page.locator("[data-upload]").set_input_files(file)


def test_after_one_visit_a_game_plays_to_its_end_with_no_network(device, files):
    ana = Visitor(device(), files.url).ready()
    expect(ana.page.get_by_text("ready to play with no network")).to_be_visible()
    photograph(ana.tab, "site-front")
    undo = ana.start_solo().page.get_by_role("button", name="Undo", disabled=False)
    while not undo.count():  # A move that showed a card cannot be taken back.
        ana.move()
    ana.tap(undo)
    ana.move()
    story = ana.story()
    files.stop()
    assert ana.reload().story() == story

    ana.press("Hint")
    expect(ana.page.locator("#toast")).to_contain_text("Hint:", timeout=STARTING)
    while not ana.page.locator(".game.over").count():
        ana.move()
    photograph(ana.tab, "site-solo")

    started = []
    ana.tab.on("worker", lambda worker: started.append(worker.url))
    ana.press("front page", "link")
    ana.press("Play a bot")
    ana.page.locator(".dock.yours").wait_for()
    began, own = ana.seq(), 0
    while ana.seq() == began + own:  # Until the bot has moved.
        ana.move()
        own += 1
        ana.page.locator(".dock.yours").wait_for()
    ana.tab.go_back()
    expect(ana.page.get_by_role("heading", name="Your tables")).to_be_visible()
    ana.page.get_by_text("Save a backup", exact=True).scroll_into_view_if_needed()
    photograph(ana.tab, "site-kept")
    assert not [address for address in started if address.endswith("/worker.js")]


def test_two_people_pass_the_phone(device, files):
    ana = Visitor(device(), files.url).ready()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.press("Start a table")
    ana.page.get_by_label("Their name").fill("Ben")
    ana.press("Add")
    expect(ana.page.get_by_role("list", name="At the table")).to_contain_text("Ben")
    photograph(ana.tab, "site-lobby")
    ana.press("Bonus Draws")
    ana.press("Start Bonus Draws")
    ana.page.locator(".game.front").wait_for()
    while not re.search("succeeds|fails", ana.story()):
        ana.take_the_phone()
        if "draw" in ana.offered():
            expect(ana.page.locator(".front [data-load]")).to_contain_text("%", timeout=STARTING)
        ana.move("decline", "draw", "call", "prepare")
    assert "seat=2" in ana.tab.url


def test_each_story_game_can_be_tried_alone_to_its_end(device, files):
    ana = Visitor(device(), files.url).ready()
    for game in ("bonus-draws", "dramatic-action", "location-deck", "pocket-party"):
        ana.page.locator(f".boxed.game-{game}").get_by_role("button", name="Try it").click()
        ana.page.locator(f".front.game-{game} .lesson").wait_for()
        play_through(ana.page, f"site-{game}", ana.tap)
        ana.press("front page", "link")


def test_a_killed_tab_and_a_second_tab_lose_and_double_nothing(device, files):
    first = Visitor(device(), files.url).ready().start_solo()
    first.move()
    address, before = first.tab.url, first.state()
    kill(first.tab)

    second = another_tab(first, address)
    assert second.state() == before
    third = another_tab(second, address)
    expect(second.news).to_contain_text("open in another tab")
    photograph(second.tab, "site-another-tab")
    third.move()
    after = third.state()
    assert after["seq"] == before["seq"] + 1

    with second.tab.expect_navigation():
        second.news.get_by_role("button", name="Play here").click()
    assert second.ready().state() == after


def test_a_tab_that_did_not_hear_of_another_still_cannot_write(device, files):
    deaf = device(service_workers="block")
    deaf.context.route(
        "**/store.js", lambda route: with_first(route, "BroadcastChannel.prototype.postMessage = () => {};")
    )
    first = Visitor(deaf, files.url).ready().start_solo()
    second = another_tab(first, first.tab.url)
    before = second.state()
    first.button_for("gather", "explore").click()
    expect(first.news).to_contain_text("open in another tab")
    assert second.reload().state() == before


def with_first(route, script):
    route.fulfill(content_type="text/javascript", body=script + route.fetch().text())


def test_a_new_build_replaces_the_old_one_and_keeps_a_game_in_progress(device, files, built, tmp_path):
    ana = Visitor(device(), files.url).ready().start_solo()
    ana.move()

    files.folder = shutil.copytree(built, tmp_path / "site", ignore=shutil.ignore_patterns("app-*", "sw.js"))
    app = shutil.copytree(next(built.glob("app-*")), tmp_path / "app")
    (app / "styles.css").write_text((app / "styles.css").read_text() + ":root { --build: second }")
    add_app(app, files.folder)
    files.asked.clear()
    ana.tab.evaluate("dispatchEvent(new Event('online'))")
    expect(ana.news).to_contain_text("A new version is ready", timeout=STARTING)
    assert not [path for path in files.asked if "/python-" in path]
    files.stop()
    ana.move()  # The old build plays on until it is asked to go.
    before = ana.state()
    photograph(ana.tab, "site-update")

    with ana.tab.expect_navigation():
        ana.news.get_by_role("button", name="Update").click()
    assert ana.ready().state() == before
    expect(ana.page.locator("html")).to_have_css("--build", "second")
    ana.move()
    assert len(ana.tab.evaluate("caches.keys()")) == 1


def test_a_first_visit_that_is_cut_off_can_be_tried_again(device, files):
    files.cut = ".wasm"
    ana = Visitor(device(), files.url)
    expect(ana.news).to_contain_text("could not be loaded whole", timeout=STARTING)
    files.cut = None
    files.asked.clear()
    with ana.tab.expect_navigation():
        ana.news.get_by_role("button", name="Try again").click()
    ana.press("Play solo")  # Before Python has loaded.
    ana.ready().page.locator(".dock.yours").wait_for()
    assert not [path for path in files.asked if path.endswith("stdlib.zip")]


def test_full_storage_refuses_a_move_plainly_and_takes_it_once_there_is_room(device, files):
    ana = Visitor(device(), files.url).ready().start_solo()
    before = ana.state()
    worker = next(each for each in ana.tab.workers if each.url.endswith("/worker.js"))
    worker.evaluate(
        """() => {
            self.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function () { this.transaction.abort() };
        }"""
    )
    ana.button_for("gather", "explore").click()
    expect(ana.page.locator("#toast")).to_contain_text("storage may be full")
    assert ana.state() == before
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    ana.move()
    assert ana.reload().seq() == before["seq"] + 1


def test_with_no_storage_it_says_so_and_a_backup_carries_the_game_to_another_browser(device, files):
    private = device(service_workers="block")
    private.context.route(
        "**/store.js", lambda route: with_first(route, "indexedDB.open = () => { throw 0 };")
    )
    ana = Visitor(private, files.url)
    expect(ana.news).to_contain_text("refuses to save", timeout=STARTING)
    ana.start_solo().move()
    before = ana.state()["games"]
    ana.press("front page", "link")
    backup = ana.save("Save a backup")

    ben = Visitor(device(), files.url).ready()
    upload(ben, backup)
    ben.page.locator(".tables a").click()
    ben.past(0)
    assert ben.state()["games"] == before


def test_a_table_from_a_server_deals_the_same_cards_here_and_goes_back(device, files, start_server, tmp_path):
    server = start_server()
    hana = Person.host(server.http)
    match = hana.start("market")
    (tmp_path / "table.json").write_bytes(
        server.http.get(f"/files/{hana.table}", headers=hana.headers).content
    )
    ana = Visitor(device(), files.url).ready()
    upload(ana, tmp_path / "table.json")
    ana.past(0)

    for turn in range(12):
        if moves := hana.game(match)["moves"]:
            move = moves[turn % len(moves)]
            hana.send(match, move)
            ana.post(f"games/{match}/moves", move=move | {"at": ana.state()["games"][0]["moves"][0]["at"]})
    played = hana.game(match)["view"]
    assert ana.state()["games"][0]["view"] == played

    ana.press("Extras")
    ana.press("Move this table")
    photograph(ana.tab, "site-file")
    file = ana.save("Save the table as a file")
    laptop = device(1280, 800)
    laptop.goto(server.browser_url)
    laptop.locator("[data-upload]").set_input_files(file)
    expect(laptop.locator("#toast")).to_contain_text("already here")
    hana.post("delete")
    laptop.locator("[data-upload]").set_input_files(file)
    laptop.wait_for_selector(".game.front")
    assert (
        json.loads(laptop.evaluate(f"fetch('{hana.api}').then(each => each.text())"))["games"][0]["view"]
        == played
    )


def test_an_odds_link_can_be_shared_and_a_deck_goes_out_and_comes_back_as_a_sheet(device, files):
    ana = Visitor(device(1280, 800), f"{files.url}#/odds/bonus-draws?bonuses=1&penalties=0").ready()
    expect(ana.page.locator("#answer")).to_contain_text("%", timeout=STARTING)
    before = ana.page.locator("#answer").text_content()
    ana.page.locator("[name=bonuses]").fill("3")
    expect(ana.page.locator("#answer")).not_to_have_text(before)
    assert re.match(re.escape(files.url) + r"#/odds/bonus-draws\?.*bonuses=3", ana.tab.url)
    assert ana.frame().evaluate("facedown.linkHere()") == ana.tab.url
    photograph(ana.tab, "site-odds")

    ana.press("Packs", "link")
    ana.page.locator("a[href='/packs/house?game=market']").click()
    expect(ana.page.get_by_text("printing and the balance lab need")).to_be_visible()
    expect(ana.page.locator("[href^='/lab'], [action^='/lab'], [value=a4]")).to_have_count(0)
    photograph(ana.tab, "site-deck")
    sheet = ana.save("XLSX").read_bytes()
    cards = ana.page.locator(".ware").count()
    ana.press("Packs", "link")
    ana.press("Type in a deck", "link")
    ana.page.locator("#file").set_input_files({"name": "Mine.xlsx", "mimeType": "", "buffer": sheet})
    expect(ana.page.locator("#grid > li").nth(5)).to_be_visible()
    ana.press("Save the deck")
    expect(ana.page.get_by_text("Version 1").first).to_be_visible()
    expect(ana.reload().page.locator(".ware")).to_have_count(cards)
