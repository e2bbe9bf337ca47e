import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, move, photograph, tap

pytestmark = pytest.mark.browser


def best_button(page):
    """Buys what it can, looks while there is little for sale, and otherwise gathers."""
    for_sale = page.locator(".stalls .stall").count()
    order = (
        "buy",
        "purchase",
        "decline",
        "take",
        *(("explore", "gather") if for_sale < 4 else ("gather", "explore")),
    )
    return next((move(page, kind).last for kind in order if move(page, kind).count()), None)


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
    ben.wait_for_selector("[data-seq]")
    tap(ana.get_by_role("button", name="Start The Market"), ben)

    for turn in range(300):
        if ana.locator(".game.over").count():
            break
        if turn == 5:
            ben.reload()
        if turn == 10:
            server.kill()
            expect(ana.get_by_text("Offline")).to_be_visible()
            server.start()
            expect(ana.get_by_text("Offline")).to_be_hidden()
        if turn == 20:
            check_page(ana)
            photograph(ana, "market-phone")
        tap(best_button(ana if ana.locator(".dock.yours").count() else ben), ana, ben)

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
        kinds = ("buy", "purchase", "sell", "decline", "draw")
        tap(next(move(page, kind).first for kind in kinds if move(page, kind).count()))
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


def test_a_card_that_cannot_be_bought_says_why(device, server, host):
    match = host.start("market")
    host.play(match, "explore")
    host.play(match, "decline")
    page = device.of(host, server)
    page.locator(".stalls [aria-disabled]").click(force=True)
    expect(page.get_by_role("alert")).to_contain_text("You need")
