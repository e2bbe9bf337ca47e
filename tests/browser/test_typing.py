"""Typed words are never lost."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import catch_up, check_page, move, photograph, tap

pytestmark = pytest.mark.browser


def kept(page):
    return page.locator(".kept:visible textarea")


def a_check(host):
    match = host.start("bonus-draws")
    host.play(match, "prepare", who=0)
    return match


def test_typing_goes_on_when_its_form_goes_away_and_can_go_into_the_story(device, server, host):
    host.invite("Ana")
    match = a_check(host)
    page = device.of(host, server)
    page.get_by_label("Name a complication").press_sequentially("The dogs are")
    catch_up(page, host.play(match, "call_off")["seq"])
    page.keyboard.type(" awake")
    expect(kept(page)).to_have_value("The dogs are awake")
    page.reload()
    expect(kept(page)).to_have_value("The dogs are awake")
    photograph(page, "kept-words")
    check_page(page)
    tap(page.get_by_role("button", name="Add to the story"))
    assert host.log()[-1] == "The dogs are awake"
    expect(kept(page)).to_have_count(0)
    page.reload()
    expect(kept(page)).to_have_count(0)


@pytest.mark.slow
def test_unsent_words_are_back_in_their_field_after_a_reload(device, server, host):
    host.invite("Ana")
    a_check(host)
    page = device.of(host, server)
    page.get_by_label("Name a complication").fill("The dogs are awake")
    page.reload()
    expect(page.get_by_label("Name a complication")).to_have_value("The dogs are awake")
    expect(kept(page)).to_have_count(0)


@pytest.mark.slow
def test_a_goal_is_kept_when_someone_else_proposes_an_outcome(device, server, host):
    ana, ben = host.invite("Ana"), host.invite("Ben")
    match = host.start("dramatic-action")
    host.play(match, "open_conflict")
    page = device.of(ana, server)
    page.get_by_label("Goal", exact=True).press_sequentially("To cross")
    catch_up(page, ben.play(match, "propose", outcome="We pay")["seq"])
    page.keyboard.type(" the bridge")
    expect(page.locator(":focus")).to_have_value("To cross the bridge")


@pytest.mark.slow
def test_words_in_a_panel_outlast_closing_it_and_the_end_of_their_form(device, server, host):
    host.invite("Ana")
    match = a_check(host)
    page = device.of(host, server)
    for typed in ("Pick the", " lock"):
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Say what is attempted").click()
        page.locator("#panel").get_by_role("textbox").press("End")
        page.keyboard.type(typed)
    host.play(match, "call_off")
    expect(kept(page)).to_have_value("Pick the lock")
    photograph(page, "kept-in-a-panel")
    page.keyboard.press("Escape")
    expect(page.locator("body > #kept textarea")).to_be_visible()

    kept(page).fill("word " * 150 + "\n\nThe end")
    page.get_by_role("button", name="Add to the story").click()
    expect(kept(page)).to_have_count(0)
    assert " ".join(host.log()[-3:]) == "word " * 150 + "The end"


def test_a_move_asks_before_it_leaves_typed_words_behind(device, server, host):
    host.invite("Ana")
    match = a_check(host)
    page = device.of(host, server, agrees=False)
    page.get_by_label("Name a complication").fill("Dogs")
    move(page, "call").click()
    assert "“Dogs”" in page.questions[0]
    tap(page.get_by_role("button", name="Add", exact=True))
    tap(move(page, "call"))
    assert "Dogs" in str(host.game(match)["view"]["check"])
    assert len(page.questions) == 1
    expect(kept(page)).to_have_count(0)


@pytest.mark.slow
def test_a_line_that_is_refused_comes_back(device, server, host):
    page = device.of(host, server, width=1280)
    page.route("**/chat", lambda route: route.fulfill(status=429, json={"error": "Slow down."}))
    page.get_by_label("Say something").fill("Hello")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Slow down.")
    expect(page.get_by_label("Say something")).to_have_value("Hello")


@pytest.mark.slow
def test_kept_words_are_not_shown_to_the_next_player_on_a_shared_phone(device, server, host):
    host.post("seats/local", name="Bea")
    match = a_check(host)
    page = device.of(host, server)
    page.get_by_label("Name a complication").fill("A secret trap")
    host.play(match, "call_off")
    expect(kept(page)).to_have_count(1)
    for name, count in (("Bea", 0), ("Hana", 1)):
        for button in ("People", "Play as", f"I am {name}"):
            page.get_by_role("button", name=button).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        expect(kept(page)).to_have_count(count)
