"""What the pages say before anything is replaced, and where they keep what was earned."""

import html
import re

import pytest
from starlette.testclient import TestClient

from facedown.web.app import create_app
from facedown.web.settings import Settings
from tests.support.server import Person


@pytest.fixture
def hana(tmp_path):
    with TestClient(create_app(Settings(tmp_path))) as http:
        yield Person.host(http)


def warnings(page):
    return " ".join(re.findall(r'data-confirm="([^"]*)"', page.text))


def test_removing_a_seat_warns_of_those_who_share_its_device(hana):
    hana.invite("Ben").post("seats/local", name="Bea")
    assert "Give up Ben’s seat? Bea, on the same device, will go too." in warnings(hana.page("people"))


def test_handing_over_a_role_warns_of_what_goes_with_it(hana):
    ben, _ = hana.invite("Ben"), hana.invite("Cy")
    hana.start("bonus-draws")
    ben.post(f"seats/{ben.seat}/remove")
    said = warnings(hana.page("games/1"))
    assert "Cy will be able to read Hana’s private notes and preparations." in said
    assert said.count("Cy’s own character will be set aside.") == 2


def test_a_game_that_waits_for_a_departed_master_says_who_can_do_what(hana):
    ben, cy = hana.invite("Ben"), hana.invite("Cy")
    hana.start("pocket-party", game_master=ben.seat)
    ben.post(f"seats/{ben.seat}/remove")
    assert "waits for their return, unless Hana hands it to someone else" in cy.page().text
    assert "Hand it over…" in hana.page().text


def test_a_program_comes_back_by_sending_its_old_token(hana):
    ben = hana.invite("Ben")
    hana.start("pocket-party", game_master=ben.seat)
    ben.post(f"seats/{ben.seat}/remove")
    seat = ben.post("seats", name="Ben", invite=hana.state()["invite"])["seat"]
    assert {each["role"]: each["seat"] for each in hana.game(1)["roles"]}[-1] == seat


def test_a_seventh_player_sees_why_they_have_no_character(hana):
    guests = [hana.invite(name) for name in "ABCDEF"]
    hana.start("dramatic-action")
    assert "has room for 6 players. You join in when" in hana.invite("Gus").page().text
    assert "has room for" not in guests[0].page().text.partition('class="story"')[0]


def test_a_shared_screen_that_opens_the_invite_again_is_still_a_shared_screen(hana):
    link = f"/join/{hana.table}/{hana.state()['invite']}"
    screen, watcher = hana.invite("Tv", screen=True), hana.invite("Wes", spectator=True)
    assert hana.http.get(link, headers=screen.headers).url.query == b"page=screen"
    assert hana.http.get(link, headers=watcher.headers).url.query == b""


def test_a_host_who_has_lost_their_phone_is_told_how_to_get_their_seat_back(hana):
    for link in (f"/join/{hana.table}/{hana.state()['invite']}", f"/t/{hana.table}"):
        page = hana.http.get(link, headers={"Accept": "text/html"})
        assert f"facedown tables host {hana.table}" in page.text


def test_changing_options_begins_from_the_players_bots_and_options_of_the_game(hana):
    hana.invite("Ben")
    hana.start("market", players=[1], bots=["hard", "easy"], rules={"time": "on", "target": 7})
    page = hana.page("start/market?like=1").text
    assert re.findall(r"checked>(\w+)", page) == ["Hana"]
    assert {"Hard", "Easy", "Day and Night"} <= set(re.findall(r"selected>([^<]+)", page))
    assert re.search(r'name="rules.target"[^>]* value="7"', page)


def test_the_recap_is_safe_to_send_round_and_private_lines_are_a_separate_download(hana):
    hana.start("bonus-draws")
    hana.play(1, "write_notes", notes="A trap.")
    private = hana.log()[-1]
    assert private not in hana.get("recap").text
    assert f"{private} *(only you saw this)*" in hana.get("recap?private").text


def test_undone_lines_are_struck_through_and_only_the_rewind_itself_leads_back_to_them(hana):
    hana.start("market")
    hana.play(1, "draw")
    hana.play(1, "draw")
    hana.post("games/1/rewind", to=2)
    page = hana.page("history").text
    assert page.count("<s>Hana gathers a card.</s>") == 2
    assert re.findall(r'"to": ?(\d+)', html.unescape(page)) == ["2", "4"]


def test_best_scores_can_be_found_after_the_game_is_put_away_and_name_the_top_rank(hana):
    free = {"name": "Gift", "kind": "compost", "hope": 10, "cost": [0, 0, 0]}
    hana.start("market", rules={"deck": {"name": "Gifts", "cards": [free] * 2}})
    for kind in ("explore", "buy") * 2:
        hana.play(1, kind)
    hana.post("games/1/close")
    assert re.search(r"<b>20</b>\s*top rank", hana.page().text)
    hana.start("market")
    assert "<b>20</b>" in hana.page("extras").text and "<b>20</b>" in hana.page("games/2").text
