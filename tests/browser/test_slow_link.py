"""With 0.4 seconds of delay each way, people tap again and type ahead."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import aim_at, catch_up, move, tap
from tests.support.slow_link import SlowLink

pytestmark = [pytest.mark.browser, pytest.mark.slow]


@pytest.fixture
def link(server):
    link = SlowLink(server)
    yield link
    link.close()


def tap_until_the_table_opens(page, name):
    """Gives the requests that were sent. The page does the tapping, as Playwright waits for a navigation."""
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.wait_for_load_state()
    button = page.get_by_role("button", name=name, exact=True).first
    button.evaluate("button => { button.click(); setInterval(() => button.click(), 300) }")
    page.wait_for_selector("[data-seq]")
    return posts


def test_tapping_join_again_and_again_takes_one_seat(device, link, host):
    page = device()
    page.goto(f"{link.browser_url}/join/{host.table}/{host.state()['invite']}")
    page.get_by_label("Your name").fill("Ben")
    assert len(tap_until_the_table_opens(page, "Join")) == 1
    assert [seat["name"] for seat in host.state()["seats"]] == ["Hana", "Ben"]


@pytest.mark.parametrize("name", ["Start a table", "Play solo"])
def test_tapping_again_and_again_starts_one_table(device, link, name):
    page = device()
    page.goto(link.browser_url)
    page.get_by_label("Your name").fill("Ana")
    assert len(tap_until_the_table_opens(page, name)) == 1


def test_a_join_whose_reply_is_lost_is_sent_again_and_takes_one_seat(device, server, host):
    def lose_the_reply(route):
        server.http.post(
            f"{host.api}/seats", json=route.request.post_data_json, headers={"Facedown-Page": "1"}
        )
        server.http.cookies.clear()
        route.abort()

    page = device()
    page.route("**/seats", lose_the_reply, times=1)
    page.goto(f"{server.browser_url}/join/{host.table}/{host.state()['invite']}")
    page.get_by_label("Your name").fill("Ben")
    page.get_by_role("button", name="Join", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ben")


def test_a_tap_that_is_repeated_as_its_answer_comes_is_not_a_second_move(device, link, host):
    match = host.start("market")
    page = device.of(host, link)
    landed = aim_at(move(page, "draw"), late=0.4)
    tap(move(page, "draw"))
    assert landed() == "shield"
    tap(move(page, "draw"))
    assert len(host.game(match)["view"]["hand"]) == 2


def test_lines_typed_ahead_of_their_replies_arrive_whole_and_in_order_while_others_move(device, link, host):
    ben = host.invite("Ben")
    match = host.start("market", rules={"first": "1"})
    page = device.of(host, link, width=1280)
    chat = page.get_by_label("Say something")
    chat.press_sequentially("One\nTwo\nThe start of")
    ben.play(match, "take")
    expect(page.locator(".chat-line")).to_have_text(["Hana: One", "Hana: Two"])
    page.keyboard.type(" the third")
    catch_up(page, host.state()["seq"])
    expect(chat).to_have_value("The start of the third")


def test_what_is_typed_while_notes_are_being_saved_is_kept(device, link, host):
    page = device.of(host, link)
    page.get_by_role("button", name="Extras").click()
    notes = page.get_by_label("Shared notes")
    notes.fill("One")
    notes.evaluate("notes => { notes.form.requestSubmit(); notes.value += ', two' }")
    expect(page.locator("[data-edit='1']:not([aria-busy])")).to_be_attached()
    expect(notes).to_have_value("One, two")
    expect(page.locator(".theirs")).to_be_hidden()
    tap(page.get_by_role("button", name="Save the notes"))
    assert host.state()["notes"] == "One, two"
