import io
import itertools
import re
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import check_page, move, photograph, tap

pytestmark = pytest.mark.browser


def first_on_offer(page, *kinds):
    offered = page.locator("[data-move]").evaluate_all("all => all.map(each => each.dataset.move)")
    return move(page, next(kind for kind in kinds if kind in offered)).filter(visible=True).last


@pytest.mark.slow
def test_two_phones_play_to_a_win_through_a_reload_and_a_restart(device, start_server):
    server = start_server()
    ana, ben = device(), device()
    ana.goto(server.browser_url)
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_role("button", name="Start a table").click()
    ben.goto(ana.get_by_role("textbox", name="Link").input_value())
    ben.get_by_label("Your name").fill("Ben")
    ben.get_by_role("button", name="Join", exact=True).click()
    expect(ana.get_by_role("list", name="At the table")).to_contain_text("Ben")
    ana.get_by_role("button", name="The Market").click()
    ana.get_by_text("Change the rules").click()
    ana.get_by_label("Hope to win").fill("5")
    ben.wait_for_selector("[data-seq]")
    tap(ana.get_by_role("button", name="Start The Market"), ben)

    looks = itertools.cycle((False, False, True))
    for turn in range(300):
        if ana.locator(".game.over").count():
            break
        if turn == 2:
            ben.reload()
        if turn == 4:
            server.kill()
            expect(ana.get_by_text("Offline")).to_be_visible()
            server.start()
            expect(ana.get_by_text("Offline")).to_be_hidden()
        if turn == 6:
            check_page(ana)
            photograph(ana, "market-phone")
        phone = ana if ana.locator(".dock.yours").count() else ben
        otherwise = ("explore", "gather") if next(looks) else ("gather", "explore")
        tap(first_on_offer(phone, "buy", "purchase", "decline", "take", *otherwise), ana, ben)
    assert turn > 6

    for phone in (ana, ben):
        expect(phone.locator(".prompt")).to_contain_text(re.compile(r"(wins|share the win) with \d+ Hope"))
    tap(ben.get_by_role("button", name="Rematch"), ana)
    expect(ana.locator(".game.over")).to_have_count(0)


def test_a_solo_game_is_one_tap_away_keeps_its_score_and_opens_from_the_home_screen(device, server):
    page = device()
    page.goto(server.browser_url)
    check_page(page)
    page.get_by_role("button", name="Play solo").click()
    expect(page.locator(".tip")).to_be_visible()
    tap(move(page, "draw"))
    page.goto(server.browser_url + page.request.get(f"{server.url}/static/manifest.json").json()["start_url"])
    expect(move(page, "sell")).to_have_count(1)
    tap(page.get_by_role("button", name="Hint"))
    expect(page.get_by_role("alert")).to_contain_text("Hint: ")
    check_page(page)
    while not page.locator(".game.over").count():
        tap(first_on_offer(page, "draw", "sell"))
    expect(page.locator(".scores li")).to_contain_text("with a hint")
    tap(page.get_by_role("button", name="Play again"))
    expect(page.locator(".tip")).to_be_hidden()


def test_a_bot_is_one_tap_away_and_answers(device, server):
    page = device(width=1280)
    page.goto(server.browser_url)
    page.get_by_role("button", name="Play a bot").click()
    for _ in range(2):
        expect(page.locator(".dock.yours")).to_be_visible()
        tap(page.locator("[data-move=take], [data-move=gather]").first)
    expect(page.get_by_role("log")).to_contain_text("Medium bot ")
    expect(page.locator(".odds")).to_contain_text("%")


def test_a_name_typed_after_a_first_game_without_one_is_used(device, server):
    page = device()
    for typed, shown in (("", "You"), ("Ana", "Ana"), ("Ben", "Ana")):
        page.goto(server.browser_url)
        page.get_by_label("Your name").fill(typed)
        page.get_by_role("button", name="Play solo").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(shown)
        expect(page.locator(".town.mine h3")).to_contain_text(shown)


def test_play_solo_does_not_open_a_game_with_a_friend(device, server, host):
    host.invite("Ben")
    host.start("market")
    page = device.of(host, server)
    page.context.add_cookies([{"name": "solo", "value": host.table, "url": server.browser_url}])
    page.goto(server.browser_url)
    page.get_by_role("button", name="Play solo").click()
    expect(page.get_by_role("button", name="The Market solo")).to_have_attribute("aria-pressed", "true")


def test_long_names_are_shown_whole_on_a_phone(device, server, host):
    names = ("Community Rainwater Harvesting Workshop", "The Old Mill by the River")
    cards = [{"name": name, "kind": "compost", "hope": 1, "cost": [3, 3, 3]} for name in names]
    rival = host.invite("Medium bot")
    match = host.start("market", rules={"first": "1", "deck": {"name": "Wordy", "cards": cards}})
    rival.play(match, "take")
    for kind in ("explore", "decline"):
        host.play(match, kind)
    page = device.of(host, server)
    expect(page.locator(".ware .name")).to_have_count(2)
    cut = page.locator(".ware, .ware .name > span, .town h3 > :first-child").evaluate_all(
        """all => all
            .filter(each => each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth)
            .map(each => each.textContent)"""
    )
    assert not cut


def test_an_unfinished_solo_game_does_not_push_in_between_the_turns_of_another(device, server, host):
    host.start("market")
    host.invite("Ben")
    host.start("market", rules={"first": "2"})
    page = device.of(host, server)
    tap(move(page, "take").first)
    expect(page.get_by_role("button", name="The Market for 2")).to_have_attribute("aria-pressed", "true")


def test_two_solo_games_have_tabs_that_can_be_told_apart(device, server, host):
    host.start("market")
    host.start("market", rules={"time": "on"})
    expect(device.of(host, server).locator(".tabs button")).to_have_text(
        ["The Market solo (1)", "The Market solo (2)"]
    )


def test_a_card_that_cannot_be_bought_says_why(device, server, host):
    match = host.start("market")
    host.play(match, "explore")
    host.play(match, "decline")
    page = device.of(host, server)
    page.locator(".stalls [aria-disabled]").click(force=True)
    expect(page.get_by_role("alert")).to_contain_text("You need")


def test_a_double_tap_does_not_answer_the_question_that_its_first_tap_brought(device, server, host):
    host.start("market")
    page = device.of(host, server, has_touch=True)
    box = move(page, "explore").last.bounding_box()
    finger = {"touchPoints": [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}]}
    screen, now = page.context.new_cdp_session(page), time.time()

    def touch(after):
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "timestamp": now + after, **finger})
        screen.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "timestamp": now + after, "touchPoints": []}
        )

    touch(after=0)
    expect(move(page, "decline")).to_be_visible()
    with page.expect_request("**/moves") as sent:
        page.evaluate("addEventListener('click', () => (window.pressed = (window.pressed ?? 0) + 1))")
        touch(after=0.2)
        touch(after=2)
    assert page.evaluate("window.pressed") == 1
    assert sent.value.post_data_json["move"]["type"] == "decline"


@pytest.mark.slow
@pytest.mark.parametrize("width", [360, 1280])
def test_a_packs_pictures_show_and_the_hardest_colours_can_be_read(device, server, host, width):
    file = io.BytesIO()
    Image.new("RGB", (50, 40), "teal").save(file, "PNG")
    picture = server.http.post("/pictures", content=file.getvalue()).raise_for_status().json()["picture"]
    card = {"name": "Quay", "kind": "compost", "hope": 1, "cost": [1, 1, 1], "copies": 9}
    pack = {
        "points": "Points de victoire et de gloire éternels",
        "resources": {
            "compost": {"name": "Void", "colour": "#000000"},
            "fiddleheads": {"name": "Snow", "colour": "#ffffff", "icon": picture},
            "synth_light": {"name": "Ash", "colour": "#767676"},
        },
        "back": picture,
        "cards": [card | {"picture": picture, "flavour": "<b>Wet</b> all year."}],
    }
    host.play(host.start("market", pack=pack), "explore")
    page = device.of(host, server, width=width)
    expect(page.locator(".saying")).to_have_text("<b>Wet</b> all year.")
    expect(page.locator(".turned-up .art > img")).to_have_js_property("naturalWidth", 50)
    expect(page.locator(".pile img")).to_have_js_property("naturalWidth", 50)
    for place, (ground, ink) in enumerate([("0, 0, 0", "255, 255, 255"), ("255, 255, 255", "0, 0, 0")]):
        token = page.locator(".turned-up .cost .token").nth(place)
        expect(token).to_have_css("background-color", f"rgb({ground})")
        expect(token).to_have_css("color", f"rgb({ink})")
    check_page(page)
