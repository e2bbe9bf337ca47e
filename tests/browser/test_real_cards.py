"""Real cards, entered one by one on a phone."""

import pytest
from playwright.sync_api import expect

from facedown.core.cards import card_name
from tests.support.browser import check_page, move, photograph, seq, tap

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def enter(page, cards, *others):
    for card in cards.split():
        tap(page.locator(".came-up").get_by_role("button", name=f"the {card_name(card)}"), *others)


def fits_on_one_screen(page):
    for corner in (page.locator(".came-up button").first, page.locator(".draw-for button").last):
        expect(corner).to_be_in_viewport(ratio=1)


def test_barretts_check_costs_one_tap_a_card(server, host, device):
    player = host.invite("Barrett")
    judge = device.of(host, server, "?start=bonus-draws")
    judge.locator("#panel summary", has_text="Real cards").click()
    judge.get_by_label("The deck of 52 cards").check()
    photograph(judge, "real-start")
    tap(button(judge, "Start Bonus Draws"))
    barrett = device.of(player, server, height=640)
    button(barrett, "Edit your character").click()
    barrett.get_by_label("Traits and items that help").fill("Thief\nAgile")
    tap(button(barrett, "Done"), judge)
    for name in ("New check for Barrett", "Add Thief as a Bonus", "Add Agile as a Bonus"):
        tap(button(judge, name))
    judge.get_by_label("Name a complication").fill("Creaky")
    tap(button(judge, "Add"))
    tap(move(judge, "call"), barrett)

    # With Facedown's deck, a card and a redraw take two taps. Each step here is one tap.
    began = seq(barrett)
    tap(button(barrett, "Turn a card"), judge)
    fits_on_one_screen(barrett)
    expect(judge.locator(".front .prompt")).to_have_text("Waiting for Barrett to say what came up.")
    photograph(judge, "real-waiting")
    enter(barrett, "9C")
    tap(button(barrett, "Spend Thief"))
    fits_on_one_screen(barrett)
    enter(barrett, "4D")
    assert seq(barrett) - began == 2 + 2

    tap(button(barrett, "Turn a card"))
    button(barrett, "the 9 of Clubs").click(force=True)
    expect(barrett.locator("#toast")).to_contain_text("Facedown has the 9 of Clubs on the table.")
    enter(barrett, "KH")
    tap(button(barrett, "Undo"))
    barrett.reload()
    enter(barrett, "KS")
    tap(button(barrett, "Spend Agile"))
    check_page(barrett)
    photograph(barrett, "real-picker")
    enter(barrett, "AH", judge)
    expect(judge.locator(".trail .spent")).to_have_text(["+ Thief", "− Creaky", "+ Agile"])
    expect(judge.locator(".verdict")).to_have_text("Success")


def test_fletchs_climb_fails_on_its_third_penalty(server, host, device):
    host.invite("Fletch")
    host.start("bonus-draws", real=True)
    judge = device.of(host, server)
    tap(button(judge, "New check for Fletch"))
    for trouble in ("Sheer", "Heavy satchel", "Wind"):
        judge.get_by_label("Name a complication").fill(trouble)
        tap(button(judge, "Add"))
    tap(move(judge, "call"))
    for card in ("2H", "QD", "7H", "7S"):
        tap(button(judge, "Turn a card"))
        enter(judge, card)
    expect(judge.locator(".trail .spent")).to_have_text(["− Sheer", "− Heavy satchel", "− Wind"])
    expect(judge.locator(".verdict")).to_have_text("Failure")


def test_a_search_of_the_location_deck_is_one_tap_a_card_on_a_picker_that_keeps_still(server, host, device):
    match = host.start("location-deck")
    master = device.of(host, server)
    master.locator("[data-panel='games/1']").first.click()
    master.locator("#panel summary", has_text="Real cards").click()
    master.get_by_label("The deck of 52 cards and two Jokers").check()
    photograph(master, "real-menu")
    tap(button(master, "Play on this way"))
    tap(move(master, "enter_area"))
    enter(master, "3C JOKER")
    host.play(match, "start_search", damage="fire", place=1)
    tap(move(master, "turn_until_found"))
    heart = button(master, "the 8 of Hearts")
    place = heart.bounding_box()
    enter(master, "2C JOKER KS 9D")
    assert heart.bounding_box() == place
    photograph(master, "real-search")
    photograph(device.of(host, server, width=1280, height=800), "real-wide")
    enter(master, "8H")
    expect(master.locator(".fixed .card")).to_have_accessible_name("8 of Hearts")
    expect(master.locator(".to-do")).to_contain_text("Discard the 2 of Clubs, the 9 of Diamonds")
    photograph(master, "real-discard")


def test_hands_are_entered_at_once_and_the_lower_card_acts_first(server, host, device):
    people = [host, host.invite("Ana"), host.invite("Bo")]
    host.start("dramatic-action", real=True)
    everyone = sam, ana, bo = [device.of(each, server) for each in people]
    enter(ana, "3S 7H QD")
    enter(bo, "5C 6C")
    fits_on_one_screen(ana)
    check_page(ana)
    photograph(ana, "real-hand")
    photograph(sam, "real-npc")
    enter(ana, "2D KS")
    photograph(ana, "real-entered")
    enter(bo, "7C 8C 9C", sam)
    expect(bo.locator(".front .prompt")).to_have_text("Waiting for Hana to say what came up.")
    tap(button(sam, "Draw it for Bandit"), *everyone)
    expect(sam.locator(".to-do")).to_contain_text("out of Bandit’s deck")
    photograph(sam, "real-drawn")

    tap(move(sam, "start_combat"), *everyone)
    tap(button(ana, "Set the 3 of Spades"))
    tap(button(bo, "Set the 5 of Clubs"), sam)
    tap(move(sam, "set_card").last, *everyone)
    order = bo.locator(".track .who").all_text_contents()
    assert order.index("Ana") < order.index("Bo")


def test_a_showdown_with_a_real_stack_and_a_real_die(server, host, device):
    ana = host.invite("Ana")
    match = host.start("pocket-party", real=True)
    host.play(match, "call", dealer=0)
    for _ in range(3):
        ana.play(match, "add")
    ana.play(match, "ready")
    for _ in range(2):
        host.play(match, "add")
    guide, phone = device.of(host, server), device.of(ana, server)
    tap(move(guide, "turn"))
    expect(guide.locator(".to-do")).to_have_text("Shuffle these 5 cards together as the Stack.")
    check_page(guide)
    photograph(guide, "real-stack")
    tap(button(guide, "the Skull"))
    tap(move(guide, "came_up").first, phone)
    tap(move(phone, "face"))
    expect(move(phone, "came_up")).to_have_count(8)
    check_page(phone)
    photograph(phone, "real-die")
    tap(button(phone, "6"))
    expect(phone.locator(".rolls")).to_contain_text("Courage holds")


def test_a_boxed_market_against_a_bot(server, host, device):
    match = host.start("market", bots=["easy"], rules={"first": "1"}, real=True)
    page = device.of(host, server)
    tap(move(page, "explore").last)
    tap(move(page, "came_up").nth(4))
    tap(move(page, "decline").last)
    expect(move(page, "came_up")).to_have_count(11)
    photograph(page, "real-market")
    fits_on_one_screen(page)
    check_page(page)
    tap(move(page, "came_up").first)
    assert host.game(match)["view"]["market"] == [4]
    assert host.post(f"games/{match}/hint")["hint"]
