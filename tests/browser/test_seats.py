"""Going back, and coming and going, at the pace of real people."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, move, photograph, tap
from tests.support.slow_link import SlowLink


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize("delay", [0, pytest.param(0.4, marks=pytest.mark.slow)])
def test_undo_stays_after_a_bots_reply_and_takes_back_both(device, server, host, delay, request):
    host.start("market", bots=["easy"], rules={"first": "1"})
    link = SlowLink(server, delay)
    request.addfinalizer(link.close)
    page = device.of(host, link)
    expect(page.locator(".prompt")).to_have_text("Your turn, Hana.")
    before = host.game(1)["view"]
    tap(move(page, "gather").first)
    aimed_at = button(page, "Undo").bounding_box()["x"]
    expect(page.locator(".prompt")).to_have_text("Your turn, Hana.")
    assert button(page, "Undo").bounding_box()["x"] == aimed_at
    photograph(page, "undo-against-a-bot")
    tap(button(page, "Undo"))
    assert host.game(1)["view"] == before
    expect(page.locator(".story s").first).to_contain_text("Hana gathers")


@pytest.mark.slow
def test_a_shared_phone_offers_undo_and_the_hosts_tools_on_a_guests_turn(device, server, host):
    ben = host.invite("Ben")
    hugo = host.post("seats/local", name="Hugo")["seat"]
    host.start("market", players=[hugo, 1], rules={"first": "1"})
    page = device.of(host, server)
    host.play(1, "take")
    expect(page.get_by_role("heading", level=1)).to_have_text("Hugo")
    ben.post("claims", seat=ben.seat, invite=host.state()["invite"])
    expect(button(page, "Approve")).to_be_visible()
    photograph(page, "shared-phone")
    tap(button(page, "Undo"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Hana")


@pytest.mark.slow
def test_a_game_master_who_left_comes_back_on_their_own_phone_or_with_the_hosts_word(device, server, host):
    ben = host.invite("Ben")
    host.start("location-deck", game_master=ben.seat)
    link = f"{server.browser_url}/join/{host.table}/{host.state()['invite']}"
    hosts, phone = device.of(host, server), device.of(ben, server)

    def leave():
        button(phone, "People").click()
        button(phone, "Remove Ben").click()
        expect(phone.get_by_role("heading", level=1)).to_contain_text("You have left")
        expect(hosts.locator(".banner")).to_contain_text("Ben, the GM, has left")

    def join():
        phone.goto(link)
        phone.get_by_label("Your name").fill("Ben")
        button(phone, "Join").click()

    leave()
    photograph(hosts, "no-master")
    join()
    expect(button(phone, "Tools")).to_be_visible()
    leave()
    phone.context.clear_cookies()
    join()
    expect(phone.locator(".banner")).to_contain_text("Hana has been asked")
    photograph(phone, "asked-back")
    photograph(hosts, "give-back")
    check_page(hosts)
    tap(button(hosts, "Give it back"), phone)
    expect(button(phone, "Tools")).to_be_visible()
