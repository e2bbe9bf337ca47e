import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, photograph

pytestmark = pytest.mark.browser


@pytest.mark.slow
def test_a_designer_changes_a_check_maps_it_and_keeps_the_link(server, device):
    page = device()
    page.goto(f"{server.browser_url}/odds")
    answer = page.locator("#answer")
    expect(answer).to_contain_text("579/833")
    fewer = page.get_by_role("button", name="Penalties: one fewer")
    fewer.click()
    expect(answer).to_contain_text("15/17")
    expect(fewer).to_be_focused()

    page.get_by_role("spinbutton", name="Bonuses").fill("-1")
    expect(answer).to_contain_text("Bonuses must be at least 0.")
    page.get_by_role("spinbutton", name="Bonuses").fill("1")
    page.get_by_role("button", name="Heat map").click()
    expect(answer.locator("td")).to_have_count(36)
    check_page(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    assert "2,1,outcome,success" in download.value.path().read_text("utf-8")

    friend = device(1280, 800)
    friend.goto(page.url)
    expect(friend.locator("#answer td")).to_have_count(36)
    friend.get_by_role("button", name="One answer").click()
    friend.get_by_text("The rules in force").click()
    friend.get_by_label("Show every ruling").check()
    expect(friend.locator(".odds-series li")).to_have_count(2)
    check_page(friend)


@pytest.mark.slow
def test_too_large_a_question_shows_its_progress_and_then_offers_an_estimate(server, device):
    page = device()
    page.goto(f"{server.browser_url}/odds/market?target=15")
    expect(page.locator("#progress")).to_contain_text("Working")
    expect(page.locator("#answer")).to_contain_text("limit of 6 seconds", timeout=40_000)
    page.get_by_role("spinbutton", name="Cards to use").fill("3")
    page.get_by_role("button", name="Estimate it").click()
    expect(page.locator("#answer")).to_contain_text("It is not exact.")
    assert "estimate=true" in page.url
    check_page(page)


def test_a_long_list_of_estimates_shows_each_interval(server, device):
    page = device()
    page.goto(f"{server.browser_url}/odds/location-deck-search?type=fire&estimate=true")
    interval = page.locator(".odds-single.long small").first
    expect(interval).to_be_visible()
    expect(interval).to_contain_text("% to ")
    photograph(page, "odds-estimates")
