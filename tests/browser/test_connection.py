import pytest
from playwright.sync_api import expect

from tests.support.browser import catch_up

pytestmark = pytest.mark.browser


def test_no_socket_is_tried_until_a_fetch_is_answered_and_then_the_whole_page_comes(device, server, host):
    match = host.start("market")
    page = device.of(host, server)
    catch_up(page, host.post("chat", text="Connected")["seq"])
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.context.set_offline(True)
    for _ in range(2):
        page.wait_for_event("requestfailed", lambda request: "/log" in request.url)
    assert not sockets
    missed = host.play(match, "draw")["seq"]
    page.context.set_offline(False)
    catch_up(page, missed)
    expect(page.locator(".held .stall")).to_have_count(1)
    assert sockets


def test_chat_shows_in_the_dock_but_only_a_move_has_the_odds_fetched_again(device, server, host):
    match = host.start("market")
    page = device.of(host, server)
    expect(page.locator(".odds")).to_contain_text("If you Explore")
    asked = []
    page.on("request", lambda request: "/odds" in request.url and asked.append(request))
    catch_up(page, host.post("chat", text="Hello")["seq"])
    expect(page.locator(".latest")).to_have_text("Hana: Hello")
    with page.expect_response(lambda response: "/odds" in response.url):
        host.play(match, "draw")
    assert len(asked) == 1
