import pytest
from playwright.sync_api import expect

from tests.support.browser import catch_up, check_page, move, photograph, seq, tap

pytestmark = pytest.mark.browser


def button(page, name):
    return page.locator(".game.front").get_by_role("button", name=name)


def card(page, words):
    return page.locator(".held button", has_text=words)


def write(page, opener, words, *others):
    button(page, opener).click()
    page.locator("#panel").get_by_label("Words").fill(words)
    tap(page.locator("#panel").get_by_role("button", name="Done"), *others)


@pytest.mark.slow
def test_three_people_play_a_whole_scene(server, host, device):
    people = [host, host.invite("Ana"), host.invite("Ben")]
    match = host.start("pocket-party")
    pages = guide, ana, ben = [device.of(person, server) for person in people]

    def turn_up(first, second):
        reply = host.play(match, "choose_cards", first=first, second=second)
        for page in pages:
            catch_up(page, reply["seq"])

    write(guide, "The scene’s goal", "Free the <b>moth</b> king", *pages)
    expect(ben.locator(".goal")).to_have_text("Free the <b>moth</b> king")

    # Ben helps, and Ana faces her fear on his card.
    tap(button(guide, "Ana deals"), *pages)
    tap(card(ana, "Climbs anything"), *pages)
    tap(card(ben, "torch"), *pages)
    expect(card(ben, "Moon owl")).to_have_attribute(
        "data-why", "A helper lends one card. Take yours back to change it."
    )
    tap(move(ana, "ready"), *pages)
    tap(card(guide, "Skull"), *pages)
    expect(ben.locator(".count")).to_contain_text("2 Hero · 1 Trouble")
    turn_up("backpack:1", "skull:-1")
    expect(ben.locator(".mine").get_by_role("img", name="skull counter 1")).to_be_visible()
    expect(move(ana, "face")).to_contain_text("d8 against skull 1")
    tap(move(ana, "face"), *pages)
    expect(ben.locator(".rolls")).to_contain_text("Courage holds")
    expect(ana.locator(".mine .sparked")).to_be_visible()
    write(guide, "The Escalation", "Wings rustle overhead", *pages)
    expect(ana.locator(".threat")).to_have_text("Wings rustle overhead")

    # The Tension goes in by itself. Ana is away when it shows, and Ben backs down.
    tap(button(guide, "Ben deals"), *pages)
    expect(ana.locator(".pile .is-tension")).to_be_visible()
    tap(card(ben, "Moon owl"), *pages)
    tap(card(ana, "rope"), *pages)
    turn_up("avatar:1", "tension:-1")
    tap(button(ben, "Raise puzzle"), *pages)
    tap(button(guide, "Move play past Ana"), *pages)
    tap(move(ben, "back_down"), *pages)

    # Ana triumphs with her Spark and Ben's Opportunity.
    tap(button(guide, "Ana deals"), *pages)
    tap(card(ana, "Spark"), *pages)
    tap(card(ana, "Opportunity"), *pages)
    turn_up("spark:0", "opportunity:0")
    expect(ben.get_by_role("heading", name="Triumph")).to_be_visible()
    tap(button(guide, "Scene won"), *pages)
    expect(ana.locator(".ended")).to_have_text("Scene 1 is won")
    expect(ana.locator(".ladder .reached")).to_have_count(0)


def test_a_plain_action_draw_takes_the_guide_three_taps(server, host, device):
    ana = host.invite("Ana")
    match = host.start("pocket-party")
    guide = device.of(host, server)
    first = seq(guide)

    tap(button(guide, "Ana deals"))
    ana.play(match, "add")
    ana.play(match, "ready")
    tap(card(guide, "Heart"))
    tap(button(guide, "Turn two cards"))

    expect(guide.get_by_role("heading", name="Showdown")).to_be_visible()
    assert seq(guide) - first == 3 + 2


@pytest.mark.slow
def test_a_full_table_with_long_words_fits_a_phone(server, host, device):
    ana, *helpers = [host.invite(name) for name in ("Ana", "Ben", "Cam", "Dee", "Eli", "W" * 30)]
    match = host.start("pocket-party")
    host.play(
        match, "prepare", plan=None, goal="Free the moth king", notes="He lies.", trouble=["skull", "shadow"]
    )
    host.play(match, "use_plan", plan=1, how="play")
    host.play(match, "correct_scene", escalation=2, opportunity=True, failed=["W" * 80])
    host.play(match, "correct", who=0, heart=3, grim=["skull"], spark=True)
    ana.play(match, "edit_sheet", avatar="W" * 500)
    host.play(match, "call", dealer=0, action="Swing across the chasm")
    for person in [*[ana] * 7, *helpers]:
        person.play(match, "add")
    dealer = device.of(ana, server)
    check_page(dealer)

    ana.play(match, "ready")
    host.play(match, "add_planned")
    guide = device.of(host, server)
    photograph(guide, "pocket-party")
    check_page(guide)

    host.play(match, "choose_cards", first="avatar:0", second="shadow:-1")
    tap(move(dealer, "face"))
    dealer.locator(".mine > summary").click()
    check_page(dealer)


@pytest.mark.slow
def test_a_player_picks_a_playbook_in_a_tap(server, host, device):
    person = host.invite("Ana")
    host.start("pocket-party", pack="night-tide")
    ana = device.of(person, server)
    ana.get_by_text("Pick a playbook…").click()
    expect(button(ana, "Rock-pooler")).to_have_attribute("aria-pressed", "true")
    check_page(ana)
    tap(button(ana, "Beachcomber"))
    expect(ana.locator(".mine .collection")).to_contain_text("Clever octopus")
    expect(ana.locator(".mine").get_by_role("img", name="Wits, d10: Fog counter 0")).to_be_visible()
    expect(ana.locator(".playbook", has_text="Beachcomber")).to_be_hidden()
