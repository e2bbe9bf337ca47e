import html
import os
import re
import time
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from facedown.games.market import box as market
from facedown.games.market.cards import Card
from facedown.packs import Bundle
from facedown.web.app import create_app
from facedown.web.lab import jobs
from facedown.web.settings import Settings
from tests.lab.simulation.playing import deck
from tests.support.packs import with_deck
from tests.support.server import Person

ENDLESS = {"game": "market", "games": 1_000_000, "seconds": 600}


@pytest.fixture
def http(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "NICENESS", 1)  # Any nicer, and other tests would starve these.
    with TestClient(create_app(Settings(tmp_path))) as http:
        yield http


def start(http, **order):
    return "/lab/jobs/" + http.post("/lab/jobs", json=order).raise_for_status().json()["job"]


def wait_for(http, job, pattern):
    for _ in range(1500):
        if re.search(pattern, state := html.unescape(http.get(f"{job}/state").text)):
            return state
        time.sleep(0.08)
    raise AssertionError(state)


def done(http, job):
    return wait_for(http, job, "data-action=.more")


def setups(http, job):
    return http.app.state.lab_jobs.find(job.rpartition("/")[2]).work.experiment.setups


def job_processes():
    children = " ".join(path.read_text() for path in Path("/proc/self/task").glob("*/children")).split()
    return [int(pid) for pid in children if b"facedown.lab.job" in Path(f"/proc/{pid}/cmdline").read_bytes()]


on_linux = pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="It looks in /proc.")


@pytest.mark.slow
def test_one_tap_compares_a_deck_with_its_version_before_and_can_keep_going(http):
    shelf = http.app.state.tables.shelf
    saved = http.portal.call(shelf.save_pack, with_deck(deck()))
    http.portal.call(shelf.save_pack, with_deck(deck(Card("<b>Pond", "compost", 1, (0, 2, 0)))), saved.id)
    form = {"game": "market", "kind": "compare", "deck": f"{saved.id}:1", "other_deck": saved.id, "games": 40}
    page = http.post("/lab/jobs", data=form)
    job = page.url.path
    assert "Test deck: version 1 against version 2" in page.text
    assert re.search("<b>Pond is new.* How often <b>Pond is bought", done(http, job))
    assert "<b>Pond" not in http.get(job).text
    http.post(f"{job}/more")
    assert "80 pairs of games" in done(http, job)
    report = http.get(f"{job}/report?download")
    assert "this is look 2" in report.text and "attachment" in report.headers["content-disposition"]
    assert "<h1>Test deck: version 1 against version 2" in report.text and job not in report.text
    assert f'href="{job}"' in http.get(f"{job}/report").text
    assert job in http.get("/lab").text
    http.cookies.clear()
    assert job not in http.get("/lab").text


@on_linux
def test_a_job_runs_in_a_process_that_yields_and_a_lost_one_says_so(http):
    job = start(http, **ENDLESS)
    wait_for(http, job, "left")
    [pid] = job_processes()
    assert os.getpriority(os.PRIO_PROCESS, pid) == min(19, os.getpriority(os.PRIO_PROCESS, 0) + 1)
    assert Path(f"/proc/{pid}/fd/0").resolve() == Path(os.devnull), "On Windows its workers would hang."
    os.kill(pid, 9)
    assert "The job was lost" in done(http, job)


def test_a_job_ends_at_its_time_limit_even_in_the_middle_of_a_game(http):
    crowd = '{"sides": [%s, %s]}' % tuple(  # noqa: UP031
        f'{{"name": "{side}", "characters": [{{"name": "{side}", "count": 20, "hp": 999}}]}}' for side in "AB"
    )
    job = start(http, game="dramatic-action", scenario=crowd, bot="search", seconds=1)
    assert "before a game was finished" in done(http, job)


def test_only_so_many_jobs_run_at_once(http, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_RUNNING", 1)
    job = start(http, **ENDLESS)
    refused = http.post("/lab/jobs", json=ENDLESS)
    http.post(f"{job}/stop")
    assert (refused.status_code, "jobs at once" in refused.json()["error"]) == (429, True)


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"bot": "os:getcwd"}, "The bots can be"),
        ({"bot": "search:9999999"}, "The bots can be"),
        ({"games": 10**7}, "at most 1000000"),
        ({"seconds": 601}, "at most 600"),
        ({"deck": "7"}, "no such deck"),
        ({"deck": "../x"}, "has no pack"),
        ({"kind": "compare"}, "set up alike"),
        ({"kind": "compare", "players": 0}, "one number of players"),
        ({"rules": {"time": "maybe"}}, "off or on"),
        ({"game": "location-deck"}, "nothing to simulate"),
        ({"game": "pocket-party", "scenario": "hero ="}, "not valid TOML"),
    ],
)
def test_a_bad_order_is_refused_before_anything_starts(http, order, cause):
    assert cause in http.post("/lab/jobs", json={"game": "market"} | order).json()["error"]


def test_a_prepared_scene_is_offered_to_its_game_master_alone(http):
    guide = Person.host(http)
    player = guide.invite("Pia")
    guide.play(guide.start("pocket-party"), "prepare", goal="Cross the quarry")
    for person, offered in ((guide, True), (player, False)):
        http.cookies.set(f"seat-{person.table}", person.token)
        assert ("Cross the quarry" in http.get(f"/lab?game=pocket-party&table={guide.table}").text) == offered


def test_on_the_internet_every_route_needs_the_owners_key(tmp_path):
    with TestClient(create_app(Settings(tmp_path, public_url="https://cards.test"))) as http:
        looks = [
            http.get(f"/lab{path}")
            for path in ("", "/jobs/a", "/jobs/a/state", "/jobs/a/report", "/jobs/a/mend")
        ]
        acts = [
            http.post(f"/lab/jobs{path}", json={"game": "market"})
            for path in ("", "/a/stop", "/a/more", "/a/mend", "/a/accept", "/a/drop")
        ]
    assert {response.status_code for response in looks + acts} == {401}


def test_a_packs_scenarios_are_offered_and_read_under_its_options(http):
    assert "Carry the light out of the wreck" in http.get("/lab?game=pocket-party&pack=night-tide").text
    order = {"game": "pocket-party", "pack": "night-tide", "scenario": "hero = 0\nfear = []"}
    assert "or the Wrecker" in http.post("/lab/jobs", json=order).text


def test_the_pack_of_a_game_in_play_is_for_its_game_master_alone(http):
    guide = Person.host(http)
    player, match = guide.invite("Pia"), guide.start("pocket-party", pack="night-tide")
    order = {"game": "pocket-party", "pack": f"{match}@{guide.table}", "scenario": "hero = 0\nfear = []"}
    for person, refusal in ((guide, "or the Wrecker"), (player, "you no longer run it")):
        http.cookies.set(f"seat-{person.table}", person.token)
        assert refusal in http.post("/lab/jobs", json=order).text


def test_one_report_can_be_for_every_number_of_players(http, monkeypatch):
    monkeypatch.setattr(jobs.Job, "begin", lambda _: None)
    job = http.post("/lab/jobs", data={"game": "market", "players": 0}).url.path
    assert [len(setup.bots) for setup in setups(http, job)] == [1, 2, 3, 4]


def test_a_deck_is_played_under_the_rules_and_words_of_its_pack(http, monkeypatch):
    monkeypatch.setattr(jobs.Job, "begin", lambda _: None)
    shelf, pack = http.app.state.tables.shelf, market.pack(points="Renown", rules={"target": 7})
    saved = http.portal.call(shelf.save_pack, Bundle(market, pack))

    def planned(**order):
        return setups(http, start(http, game="market", **order))[0].options

    assert planned(deck=str(saved.id)).target == 7
    assert planned(deck=str(saved.id), rules={"target": 9}).target == 9
    assert planned(pack="last-harbour").deck.name == "Last Harbour"
    for asked in (saved.id, "last-harbour"):
        form = http.get(f"/lab?game=market&pack={asked}").text
        assert "Renown to win" in form and "Hope" not in form
