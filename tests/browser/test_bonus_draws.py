import pytest
from playwright.sync_api import expect

from tests.browser.stacked_deck import StackedDeck
from tests.support.browser import check_page, move, photograph, tap

pytestmark = pytest.mark.browser


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.slow
def test_barretts_check_with_a_judge_and_an_onlooker(server, host, device):
    player, friend = host.invite("Barrett"), host.invite("Fletch")
    match = host.start("bonus-draws")
    deck = StackedDeck(host, match)
    everyone = judge, barrett, fletch = [device.of(each, server) for each in (host, player, friend)]

    button(barrett, "Edit your character").click()
    barrett.get_by_label("Traits and items that help").fill("Thief\nAgile")
    tap(button(barrett, "Done"), judge)

    tap(button(judge, "New check for Barrett"))
    tap(button(judge, "Add Thief as a Bonus"))
    judge.get_by_label("Name a complication").fill("Creaky")
    tap(button(judge, "Add"), barrett)
    tap(button(barrett, "Offer Agile as a Bonus"), *everyone)
    expect(fletch.locator(".side h4")).to_have_text(["2 Bonuses", "1 Penalty"])
    expect(fletch.locator(".odds")).to_contain_text("70%")
    check_page(judge)
    tap(move(judge, "call"), barrett)

    for card, page, name in (
        ("9C", barrett, "Turn a card"),
        ("4D", barrett, "Spend Thief"),
        ("KS", judge, "Turn a card"),
    ):
        deck.next(card)
        tap(button(page, name), *everyone)
    check_page(barrett)
    photograph(barrett, "bonus-draws")
    deck.next("AH")
    tap(button(barrett, "Spend Agile"), *everyone)

    expect(fletch.locator(".trail .spent")).to_have_text(["+ Thief", "− Creaky", "+ Agile"])
    expect(fletch.locator(".verdict")).to_have_text("Success")
    expect(fletch.locator(".front .prompt")).to_have_text("Barrett succeeds.")

    # The same check for Fletch, who has put her phone down.
    judge.get_by_text("Same check for…").click()
    tap(move(judge, "repeat").filter(has_text="Fletch"), fletch)
    deck.next("2S")
    tap(button(judge, "Turn a card"), fletch)
    tap(button(fletch, "Offer Stubborn as a Bonus"), judge)
    deck.next("3S")
    tap(button(judge, "Move play past Fletch"), barrett)
    expect(barrett.locator(".verdict")).to_have_text("Failure")


def test_a_lone_judge_repeats_a_check_in_two_taps(server, host, device):
    host.start("bonus-draws")
    judge = device.of(host, server)
    for name in ("New check for Scout", "Call the check", "Turn a card", "Again", "Turn a card"):
        tap(button(judge, name))
    assert sum(line.startswith(("Scout succeeds", "Scout fails")) for line in host.log()) == 2
