import pytest
from playwright.sync_api import expect

from facedown import registry
from tests.browser.stacked_deck import StackedDeck
from tests.support.browser import catch_up, check_page, move, seq, tap

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>{{7*7}}"


def test_an_update_takes_away_neither_focus_nor_half_typed_text_nor_scroll(device, server, host):
    ben = host.invite("Ben")
    match = host.start("market", rules={"first": "1"})
    for number in range(30):
        ben.post("chat", text=f"Line {number}")
    page = device.of(host, server, width=1280, height=500)
    oldest = page.get_by_text("Line 0")
    oldest.scroll_into_view_if_needed()
    page.get_by_label("Say something").press_sequentially("half a tho")
    catch_up(page, ben.play(match, "take")["seq"])
    page.keyboard.type("ught")
    expect(page.get_by_label("Say something")).to_have_value("half a thought")
    expect(oldest).to_be_in_viewport()


def test_names_and_chat_stay_text(device, server, host):
    guest = host.invite(MARKUP)
    host.start("market")
    guest.post("chat", text=MARKUP)
    page = device.of(host, server, width=1280)
    page.get_by_role("button", name="People").click()
    for part in (".story", ".towns", "#panel"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0


def test_a_move_made_offline_is_sent_by_itself_and_counts_once(device, server, host):
    match = host.start("market")
    page = device.of(host, server)
    before = seq(page)
    page.context.set_offline(True)
    expect(page.get_by_text("Offline")).to_be_visible()
    move(page, "draw").click()
    page.context.set_offline(False)
    catch_up(page, before + 1)
    assert len(host.game(match)["view"]["hand"]) == 1


@pytest.mark.slow
def test_one_phone_follows_the_turn_where_nothing_is_secret_and_is_passed_where_something_is(
    device, server, host
):
    host.post("seats/local", name="Bea")
    market = host.start("market", rules={"first": "1"})
    page = device.of(host, server)
    expect(page.get_by_role("heading", level=1)).to_have_text("Bea")
    tap(move(page, "take").first)
    expect(page.get_by_role("heading", level=1)).to_have_text("Hana")

    host.post(f"games/{market}/close")
    story = host.start("dramatic-action")
    for kind in ("bring_in", "start_combat", "set_for_npcs"):
        host.play(story, kind)
    page.get_by_role("button", name="Pass the phone to Bea").click()
    page.get_by_role("button", name="I am Bea").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bea")


@pytest.mark.slow
def test_a_shared_phone_can_go_back_to_the_game_master_when_a_check_is_over(device, server, host):
    host.post("seats/local", name="Bea")
    match = host.start("bonus-draws")
    host.play(match, "prepare", who=0)
    host.play(match, "call")
    page = device.of(host, server)
    for name in ("Pass the phone to Bea", "I am Bea"):
        page.get_by_role("button", name=name).click()
    StackedDeck(host, match).next("2H")
    tap(move(page, "draw").last)
    for name in ("Pass the phone to Hana", "I am Hana"):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("button", name="Again")).to_be_visible()
    expect(page.locator(".passing")).to_have_count(0)


def test_the_list_for_a_rewind_opens_at_the_newest_line(device, server, host):
    host.start("market")
    for number in range(30):
        host.post("chat", text=f"Line {number}")
    page = device.of(host, server)
    for name in ("More", "Rewind…"):
        page.get_by_role("button", name=name).click()
    expect(page.locator("#panel").get_by_text("Line 29")).to_be_in_viewport()


def test_the_tab_says_when_it_is_your_turn_and_the_host_can_rewind(device, server, host):
    ben = host.invite("Ben")
    match = host.start("market", rules={"first": "1"})
    page = device.of(host, server)
    expect(page).to_have_title("Facedown")
    ben.play(match, "take")
    expect(page).to_have_title("● Your move · Facedown")
    page.get_by_role("button", name="Story", exact=True).click()
    tap(page.get_by_role("button", name="Rewind to just after: The Market begins"))
    expect(page).to_have_title("Facedown")


@pytest.mark.slow
def test_a_lost_seat_is_given_back_with_one_tap_and_the_old_phone_is_shut_out(device, server, host):
    ben = host.invite("Ben")
    hosts, old, new = device.of(host, server), device.of(ben, server), device()
    new.goto(f"{server.browser_url}/join/{host.table}/{host.state()['invite']}")
    new.get_by_text("I already have a seat here").click()
    check_page(new)
    new.get_by_role("button", name="I am Ben").click()
    expect(hosts.locator(".banner")).to_contain_text(new.locator(".code").inner_text())
    tap(hosts.get_by_role("button", name="Approve"))
    expect(new.get_by_role("heading", level=1)).to_have_text("Ben")
    expect(old.get_by_role("heading", level=1)).to_contain_text("no seat")


def test_a_player_moves_to_another_device_and_finds_the_table_listed_there(device, server, host):
    old, new = device.of(host, server), device()
    old.get_by_role("button", name="People").click()
    old.get_by_role("button", name="Move to another device").click()
    expect(old.locator("#panel-title")).to_have_text("Move to another device")
    new.goto(old.locator("#panel").get_by_role("textbox").input_value())
    new.get_by_role("button", name="Move my seat here").click()
    expect(new.get_by_role("heading", level=1)).to_have_text("Hana")
    new.goto(server.browser_url)
    expect(new.locator(".tables")).to_contain_text("Hana")


def test_a_shared_screen_shows_no_secret_even_from_a_players_own_device(device, server, host):
    host.play(host.start("market"), "draw")
    page = device.of(host, server, "?page=screen", width=1280)
    expect(page.get_by_role("img", name="A face-down card")).to_have_count(1)
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert page.locator("[data-move]").count() == 0
    check_page(page)


def test_a_shared_screen_turns_to_the_game_in_which_something_happened(device, server, host):
    place = host.start("location-deck")
    host.start("bonus-draws")
    page = device.of(host, server, "?page=screen")
    expect(page.locator(".game.front")).to_have_attribute("data-game", "bonus-draws")
    host.play(place, "enter_area")
    expect(page.locator(".game.front")).to_have_attribute("data-game", "location-deck")


def test_notes_typed_at_the_same_time_are_both_kept_in_sight(device, server, host):
    ben = host.invite("Ben")
    page = device.of(host, server)
    page.get_by_role("button", name="Extras").click()
    page.get_by_label("Shared notes").fill("Mine")
    catch_up(page, ben.post("notes", text="Theirs")["seq"])
    expect(page.locator("[data-edit='1']")).to_be_attached()
    page.get_by_role("button", name="Save the notes").click()
    expect(page.locator(".theirs")).to_be_visible()
    expect(page.get_by_label("Shared notes")).to_have_value("Mine")
    assert host.state()["notes"] == "Theirs"


def test_a_phone_tells_how_a_die_fell_and_points_out_new_chat(device, server, host):
    ben = host.invite("Ben")
    page = device.of(host, server)
    page.get_by_role("button", name="Extras").click()
    tap(page.get_by_role("button", name="d20"))
    expect(page.get_by_role("alert")).to_contain_text("Hana rolls 1d20: ")
    expect(page.get_by_label("New chat")).to_be_hidden()
    ben.post("chat", text="Nice roll")
    page.get_by_label("New chat").click()
    expect(page.get_by_text("Nice roll")).to_be_visible()
    expect(page.get_by_label("New chat")).to_be_hidden()


def test_the_lobby_and_every_panel_pass_axe(device, server, host):
    page = device.of(host, server)
    check_page(page)
    for name in ("The Market", "People", "Extras"):
        page.get_by_role("button", name=name).click()
        expect(page.locator("#panel-title")).to_have_text(name)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        check_page(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("game", [box.id for box in registry.boxes()])
def test_every_game_can_be_played_by_keyboard_alone(device, server, host, game):
    host.invite("Ben", spectator=game == "market")
    host.start(game)
    page = device.of(host, server, width=1280)
    for _ in range(2):
        before = seq(page)
        for _ in range(150):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.matches('.dock button[data-move]')"):
                break
        page.keyboard.press("Enter")
        catch_up(page, before + 1)
        if not page.locator(".dock button[data-move]:visible").count():
            break
    assert page.evaluate("document.activeElement.closest('.game') !== null")


def test_the_story_is_part_of_the_main_content_on_a_phone(device, server, host):
    page = device.of(host, server)
    page.get_by_role("button", name="Story", exact=True).click()
    expect(page.get_by_role("main").get_by_role("log")).to_be_visible()
    check_page(page)
