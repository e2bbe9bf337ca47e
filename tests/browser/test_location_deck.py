import pytest
from playwright.sync_api import expect

from tests.browser.stacked_deck import StackedDeck
from tests.support.browser import check_page, move, photograph, tap

pytestmark = pytest.mark.browser


@pytest.mark.slow
def test_a_whole_scene_with_a_game_master_and_two_players(server, host, device):
    people = host, host.invite("Ana"), host.invite("Ben")
    match = host.start("location-deck")
    deck = StackedDeck(host, match)
    everyone = master, ana, ben = [device.of(each, server) for each in people]
    showing = ben.locator(".here .pair .card")

    deck.next("3C", "9D")
    tap(move(master, "enter_area"), *everyone)
    host.play(match, "describe", area="The foundry")

    deck.next("JOKER")
    tap(ana.get_by_role("button", name="Hurl debris with the 3 of Clubs"), *everyone)
    ana.locator("summary", has_text="Hearts").click()
    check_page(ana)
    tap(ana.get_by_role("button", name="Name it the Queen of Hearts"), *everyone)
    expect(ben.locator(".moment .type")).to_have_text(["Blunt", "Fire", "Caustic", "Planar"])
    expect(ben.locator(".moment .value")).to_have_text(["Value 3", "Value 12"])
    tap(move(ana, "resolve"), *everyone)

    deck.next("5S")
    tap(move(master, "move_on"))
    tap(master.get_by_role("button", name="over the Joker"))

    master.get_by_text("Fix a card…").click()
    master.get_by_role("button", name="Search for a player’s feature").click()
    master.get_by_label("In place of").select_option(index=host.game(match)["view"]["showing"].index("9D"))
    tap(master.get_by_role("button", name="Done"))
    deck.next("2C")
    tap(move(master, "turn_card"))
    deck.next("8H")
    tap(move(master, "turn_until_found"), *everyone)
    expect(ben.locator(".fixed .caption")).to_have_text("Fixed: Spreading flames")
    photograph(ben, "location-deck")

    deck.next("KD")
    tap(ben.get_by_role("button", name="Ward with the 8 of Hearts"), master)
    tap(master.get_by_role("button", name="Move play past Ben"), ben)
    expect(ben.locator(".fixed .card")).to_have_accessible_name("8 of Hearts")

    master.get_by_text("The Fixed card…").click()
    check_page(master)
    deck.next("AS")
    tap(move(master, "disrupt"), ben)
    expect(showing).to_have_count(2)
    assert {each.get_attribute("aria-label") for each in showing.all()} == {"5 of Spades", "Ace of Spades"}


def test_the_two_cards_stay_in_view_on_a_phone_while_another_game_is_in_front(server, host, device):
    ana = host.invite("Ana")
    host.play(host.start("location-deck"), "enter_area")
    host.start("bonus-draws")
    phone = device.of(ana, server, width=360, height=640)
    expect(phone.locator(".game.front")).to_have_attribute("data-game", "bonus-draws")
    for index in (0, 1):
        expect(phone.locator(".game-location-deck .glance .card").nth(index)).to_be_in_viewport(ratio=1)
