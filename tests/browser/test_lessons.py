import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, photograph, tap

pytestmark = pytest.mark.browser


def try_it(server, page, game):
    page.goto(server.browser_url)
    page.locator(f".boxed.game-{game}").get_by_role("button", name="Try it").click()
    expect(page.locator(".lesson")).to_be_visible()


def play_through(page, name, tap=tap):
    """Taps as a newcomer would: a card that is not in yet, or else the boldest button."""
    again = page.get_by_role("button", name="Try it again")
    choices = [
        ".held[role=group] [aria-pressed=false]",
        "[data-move=attack]",
        ".primary[data-post]",
        ":is(.hand, .grip) [data-post]:visible",
        ".names details:not([open]) summary",
        "[data-move=use_card], [data-move=pick]",
    ]
    dock = page.locator(".front .dock.yours .actions, .front .dock:has([data-move=use_card]) .actions")
    for turn in range(200):
        expect(dock.or_(again)).to_be_visible()
        photograph(dock.page, f"{name}-{turn:02}")
        if again.count():
            return
        choice = next(found.first for each in choices if (found := dock.locator(each)).count())
        tap(choice) if choice.get_attribute("data-post") else choice.click()
    pytest.fail("The lesson does not end.")


@pytest.mark.slow
def test_one_tap_starts_a_lesson_that_survives_a_reload_and_leads_to_a_table_for_friends(server, device):
    page = device()
    try_it(server, page, "bonus-draws")
    tap(page.get_by_role("button", name="Turn a card"))
    said = page.locator(".lesson").inner_text()
    try_it(server, page, "bonus-draws")
    expect(page.locator(".lesson")).to_have_text(said)

    play_through(page, "lesson")
    expect(page.locator(".prompt")).to_contain_text("of 4 checks")
    check_page(page)
    page.get_by_text("Run it for friends…").click()
    page.get_by_label("Your name").fill("Hana")
    photograph(page, "lesson-friends")
    page.get_by_role("button", name="Start a table").click()
    expect(page.get_by_role("button", name="Start Bonus Draws")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["dramatic-action", "location-deck", "pocket-party"])
def test_a_lesson_can_be_played_to_its_end_and_again_on_a_phone(server, device, game):
    page = device()
    try_it(server, page, game)
    first = page.locator(".lesson").inner_text()
    check_page(page)
    play_through(page, game)
    check_page(page)
    tap(page.get_by_role("button", name="Try it again"))
    expect(page.locator(".lesson")).to_have_text(first)


def test_trying_another_game_asks_before_it_ends_an_unfinished_lesson(server, device):
    page = device()
    for game in ("bonus-draws", "bonus-draws", "pocket-party"):
        try_it(server, page, game)
    assert page.questions == ["This ends your unfinished lesson in Bonus Draws. Go ahead?"]
