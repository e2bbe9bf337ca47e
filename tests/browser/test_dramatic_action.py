from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.support.browser import catch_up, check_page, move, photograph, tap

pytestmark = pytest.mark.browser

ANA, BO, BANDIT = 0, 1, -2


def button(page, name, exact=True):
    return page.locator(".game.front").get_by_role("button", name=name, exact=exact)


def hand_out(storyteller, match, cards, *pages):
    """A real table's deal cannot be scripted, but the Storyteller can put a card in a hand."""
    for who, card in cards.items():
        step = storyteller.play(match, "correct_card", who=who, card=card, place="hand")
    for page in pages:
        catch_up(page, step["seq"])


@pytest.mark.slow
def test_a_whole_scene_with_a_storyteller_and_two_players(server, host, device):
    people = [host, host.invite("Ana"), host.invite("Bo")]
    match = host.start("dramatic-action")
    everyone = sam, ana, bo = [device.of(each, server) for each in people]

    tap(button(sam, "Open a conflict"), *everyone)
    ana.get_by_label("Goal", exact=True).fill("To cross the bridge")
    tap(button(ana, "State it"), *everyone)
    expect(bo.locator(".goals")).to_contain_text("To cross the bridge")
    button(bo, "Propose…").click()
    bo.locator("#panel").get_by_label("Outcome").fill("We pay the toll")
    tap(bo.locator("#panel form .primary"), *everyone)
    expect(ana.get_by_role("timer")).to_be_visible()
    check_page(sam)
    tap(button(ana, "No Only this proposal falls."), *everyone)
    tap(button(sam, "Start combat"), *everyone)

    # Ana's Attack makes the Bandit Flinch, and Bo pays a card to use a Power of another suit.
    hand_out(host, match, {ANA: "3S", BO: "5C", BANDIT: "KH"}, *everyone)
    tap(button(ana, "Set the 3 of Spades"), *everyone)
    expect(bo.locator(".track .card.back")).to_have_count(1)
    tap(button(bo, "Set the 5 of Clubs"), *everyone)
    tap(button(sam, "Bandit: Set the King of Hearts"), *everyone)
    expect(bo.locator(".track .who")).to_have_text(["Ana", "Bo", "Bandit"])
    tap(button(ana, "Attack Bandit. 3 damage, and a Flinch.", exact=False), *everyone)
    bo.locator("label.way", has_text="Scheme").click()
    tap(button(bo, "Use Scheme on yourself", exact=False))
    tap(move(bo, "pay").first, *everyone)
    expect(move(sam, "attack")).to_have_count(0)
    tap(move(sam, "grasp"), *everyone)

    # The Bandit and Ana tie. She softens its blow, and the Storyteller moves past Bo.
    host.play(match, "correct", who=BANDIT, hp=1)
    hand_out(host, match, {ANA: "KS", BO: "2H", BANDIT: "KD"}, *everyone)
    tap(button(ana, "Set the King of Spades"))
    tap(button(bo, "Set the 2 of Hearts"))
    tap(button(sam, "Bandit: Set the King of Diamonds"), *everyone)
    tap(button(sam, "Move play past Bo"), *everyone)
    tap(button(ana, "Attack Bandit", exact=False), *everyone)
    assert "Ana attacks Bandit for 13." not in host.log()
    tap(button(sam, "Attack Ana", exact=False), *everyone)
    check_page(ana)
    tap(move(ana, "discard").first)
    tap(button(ana, "Take 11 damage Leaves 9 HP."), *everyone)

    expect(bo.locator(".verdict")).to_have_text("Victory for Party.")
    tap(button(sam, "End the scene"), *everyone)
    expect(ana.locator(".playbill h3")).to_have_text("Scene 2")
    expect(bo.locator(".fighter summary .vitals b")).to_have_text(["9", "20", "2"])


@pytest.mark.slow
def test_a_round_with_five_npcs_takes_the_storyteller_at_most_fifteen_taps(server, host, device):
    players = [host.invite(name) for name in ("Ana", "Bo", "Cyrus", "Dagny", "Eleanor Ann", "Fay")]
    match = host.start("dramatic-action")
    host.play(match, "bring_encounter", encounter="Goblin ambush")
    for player in players:
        player.play(match, "standing_answer", soak="never")
    host.play(match, "start_combat")
    sam = device.of(host, server, height=640)
    sam.evaluate("window.taps = 0; addEventListener('pointerdown', () => window.taps++)")

    # All seven set in the same instant.
    cards = [player.offer(match, "set_card") for player in players]
    with ThreadPoolExecutor(6) as pool:
        sent = [pool.submit(each.send, match, card) for each, card in zip(players, cards, strict=True)]
        tap(move(sam, "set_for_npcs"))
    assert len({each.result()["seq"] for each in sent}) == 6

    turns = 0
    while (game := host.game(match))["view"]["round"] == 1:
        if not game["moves"]:
            for player in players:
                if any(each["type"] == "pass" for each in player.game(match)["moves"]):
                    player.play(match, "pass")
            continue
        catch_up(sam, host.state()["seq"])
        if not turns:
            check_page(sam)
            photograph(sam, "dramatic-action")
            assert sam.locator(".dock").bounding_box()["height"] < 640 / 2
        # Defend is as slow as an action gets: one tap to pick it, and one for the target.
        sam.locator("label.way", has_text="Defend").click()
        tap(move(sam, "defend").first)
        turns += 1
    assert turns == 5
    assert 11 <= sam.evaluate("window.taps") <= 15


def test_copies_of_an_npc_with_a_long_name_keep_their_numbers_on_the_track(server, host, device):
    match = host.start("dramatic-action")
    host.play(match, "save_npc", was="", name="Skeleton archer of the crypt")
    host.play(match, "bring_in", npc="Skeleton archer of the crypt", count=4)
    host.play(match, "start_combat")
    names = device.of(host, server).locator(".track .who", has_text="Skeleton")
    expect(names).to_have_text([f"Skeleton archer of the crypt {number}" for number in (1, 2, 3, 4)])
    assert names.evaluate_all("all => all.every(each => each.scrollWidth <= each.clientWidth)")


def test_three_games_share_one_name_keep_the_location_in_view_and_come_forward(server, host, device):
    player = host.invite("Ana")
    place, check, fight = map(host.start, ("location-deck", "bonus-draws", "dramatic-action"))
    host.play(place, "enter_area")
    ana = device.of(player, server)
    location = ana.locator(".game-location-deck .glance .card")

    button(ana, "Name your character").click()
    ana.locator("#panel input").fill("Vesper")
    tap(ana.locator("#panel").get_by_role("button", name="Save"))
    for game in ("location-deck", "bonus-draws", "dramatic-action"):
        expect(ana.locator(f"section.game-{game} .board")).to_contain_text("Vesper")

    def in_front(game):
        expect(ana.locator(".game.front")).to_have_attribute("data-game", game)
        for card in (location.first, location.nth(1)):
            expect(card).to_be_in_viewport(ratio=1)

    host.play(check, "prepare", who=ANA)
    host.play(check, "call")
    in_front("bonus-draws")
    tap(button(ana, "Turn a card"))

    host.play(fight, "start_combat")
    in_front("dramatic-action")
    hand_out(host, fight, {ANA: "2S", BANDIT: "KH"}, ana)
    host.play(fight, "set_card", card="KH")
    tap(button(ana, "Set the 2 of Spades"))
    in_front("dramatic-action")
    expect(button(ana, "Attack Bandit", exact=False)).to_be_in_viewport(ratio=1)
    check_page(ana)
    photograph(ana, "three-games")
