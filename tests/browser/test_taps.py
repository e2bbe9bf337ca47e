"""A tap does what was under the thumb when it was aimed, or nothing."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import aim_at, catch_up, check_page, move, photograph, seq, tap

pytestmark = pytest.mark.browser


def in_front(page):
    return page.locator(".game.front")


def test_a_tap_aimed_at_one_game_does_not_play_in_another_that_comes_forward(device, server, host):
    ana = host.invite("Ana")
    fight = host.start("dramatic-action")
    host.play(fight, "bring_in")
    place = host.start("location-deck")
    host.play(place, "enter_area")
    page = device.of(ana, server, f"?game={place}")
    landed = aim_at(page.locator(".front .dock .actions button:visible").last, late=0.9)
    step = host.play(fight, "start_combat")["seq"]
    assert landed() == "shield"
    expect(in_front(page)).to_have_attribute("data-game", "dramatic-action")
    expect(page.get_by_role("alert")).to_contain_text("that tap did nothing")
    assert ana.state()["seq"] == step
    tap(page.locator(".front .dock [data-move]:visible").first)


@pytest.mark.slow
def test_no_move_slides_under_undo(device, server, host):
    ben = host.invite("Ben")
    match = host.start("market", rules={"first": "1"})
    ben.play(match, "take")
    page = device.of(host, server)
    tap(move(page, "gather").first)
    undo = page.get_by_role("button", name="Undo").bounding_box()
    catch_up(page, ben.play(match, "gather")["seq"])
    assert move(page, "explore").last.bounding_box()["y"] >= undo["y"] + undo["height"]


def test_a_control_that_stays_where_it_is_takes_a_tap_at_once(device, server, host):
    ben = host.invite("Ben", spectator=True)
    host.start("market")
    page = device.of(host, server)
    landed = aim_at(move(page, "draw"), late=0)
    step = ben.post("chat", text="Go on")["seq"]
    assert "draw" in landed()
    catch_up(page, step + 1)


@pytest.mark.slow
def test_games_against_bots_wait_in_their_tabs_and_are_told_apart(device, server, host):
    for level in ("easy", "hard"):
        match = host.start("market", bots=[level], rules={"first": "1"})
    page = device.of(host, server)
    expect(page.locator(".tabs button")).to_have_text(
        ["The Market with Easy bot", "The Market with Hard bot"]
    )
    page.evaluate(
        """() => {
            window.fronts = new Set();
            new MutationObserver(() => fronts.add(document.querySelector(".front").dataset.match))
                .observe(document.body, { subtree: true, attributes: true });
        }"""
    )
    tap(page.locator(".front :is([data-move=gather], [data-move=take])").first)
    assert page.evaluate("[...fronts]") == [str(match)]
    page.get_by_role("button", name="Story", exact=True).click()
    expect(page.locator(".whose-lines").last).to_have_text("The Market with Hard bot")
    photograph(page, "two-markets")


@pytest.mark.slow
def test_a_running_clock_calls_a_player_and_combat_is_scrolled_into_view(device, server, host):
    ana = host.invite("Ana")
    fight = host.start("dramatic-action")
    for _ in range(4):
        host.play(fight, "bring_in")
    page = device.of(ana, server, f"?game={host.start('location-deck')}", height=560)
    host.play(fight, "open_conflict")
    ana.play(fight, "state_goal", goal="Get past")
    host.play(fight, "arbitrate")
    expect(page.locator(".front").get_by_role("timer")).to_be_visible()
    page.locator(".front .board").evaluate("board => board.scrollTop = board.scrollHeight")
    host.play(fight, "start_combat")
    expect(page.locator(".front .track")).to_be_in_viewport(ratio=0.5)


@pytest.mark.slow
def test_the_tabs_stay_where_they_are_whichever_games_need_you(device, server, host):
    host.invite("Ana")
    for game in ("market", "bonus-draws", "pocket-party", "dramatic-action", "location-deck"):
        host.start(game)
    page = device.of(host, server)
    boxes = "tabs => tabs.map(tab => tab.getBoundingClientRect().toJSON())"
    tabs = page.locator(".tabs button")
    before = tabs.evaluate_all(boxes)
    tabs.evaluate_all(
        "tabs => tabs.forEach(tab => tab.insertAdjacentHTML('beforeend', '<span class=need>!</span>'))"
    )
    assert tabs.evaluate_all(boxes) == before
    assert len({box["top"] for box in before}) == 1
    photograph(page, "five-tabs")
    check_page(page)


def test_a_form_that_destroys_something_asks_first(device, server, host):
    host.invite("Ana")
    match = host.start("pocket-party")
    before = host.play(match, "correct", who=0, heart=3)["seq"]
    page = device.of(host, server, agrees=False)
    page.get_by_role("button", name="Tools").click()
    page.locator("#panel").get_by_role("button", name="Clear all counters").click()
    assert "counters will go to 0" in page.questions[0]
    assert seq(page) == host.state()["seq"] == before


@pytest.mark.slow
def test_a_seat_that_is_chosen_by_hand_is_kept_until_play_moves_on(device, server, host):
    host.post("seats/local", name="Bea")
    host.start("market", rules={"first": "1"})
    page = device.of(host, server)
    expect(page.get_by_role("heading", level=1)).to_have_text("Bea")
    for name in ("People", "Play as", "I am Hana"):
        page.get_by_role("button", name=name).click()
    catch_up(page, host.post("chat", text="One moment")["seq"])
    expect(page.get_by_role("button", name="Pass the phone to Bea")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Hana")
