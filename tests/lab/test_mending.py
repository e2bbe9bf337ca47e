"""Mending in the browser. What the tuner finds is given here, so that no games are played."""

import html
import json
import pickle

import pytest
from msgspec.structs import replace
from starlette.testclient import TestClient

from facedown.core.study import Estimate, Finding
from facedown.games.dramatic_action import box as drama
from facedown.games.market import box as market
from facedown.games.pocket_party import box as party
from facedown.lab.job import Mended, Results
from facedown.lab.mending import LEAST_CONFIRMING, Mending, fitted, mend
from facedown.lab.tuning import Change, Figure, Outcome, ask
from facedown.packs import Bundle
from facedown.packs.writing import as_toml
from facedown.web.app import create_app
from facedown.web.lab import jobs
from facedown.web.settings import Settings
from tests.hosting.evening import from_address
from tests.lab.simulation.duel import box as duel
from tests.support.server import Person

FIGURE = Figure(
    "Wins", "40 to 60%", Estimate(0.2, 0.1, 0.3, 50, True), Estimate(0.5, 0.4, 0.6, 50, True), "missed", "met"
)


class Lab:
    def __init__(self, http):
        self.http, self.shelf = http, http.app.state.tables.shelf

    def job(self, path):
        return self.http.app.state.lab_jobs.find(path.rpartition("/")[2])

    def start(self, path, **order):
        return "/lab/jobs/" + self.http.post(path, json=order).raise_for_status().json()["job"]

    def report(self, **order):
        path = self.start("/lab/jobs", **order)
        self.job(path).results = Results("", [], "", "", b"")
        return path

    def mended(self, change, **order):
        """A mending that has changed the options, or the scenario, by this function."""
        path = self.start(f"{self.report(**order)}/mend")
        setup = self.job(path).subject.setup
        subject = "scenario" if setup.scenario else "options"
        setup = replace(setup, **{subject: change(getattr(setup, subject))}) if change else setup
        changes = [Change("<i>It", 1, 2, "<i>It: 1 to 2")] if change else []
        found = [Finding("The headline.")]
        outcome = Outcome(setup.options, setup.scenario, changes, [FIGURE], True, [], found, 9, 50, False)
        self.job(path).mended = Mended(pickle.dumps(outcome), 1)
        return path

    def page(self, path):
        return html.unescape(self.http.get(path).raise_for_status().text)

    def accept(self, path, box=market):
        saved = self.http.post(f"{path}/accept").raise_for_status().json()
        return saved["pack"], saved["version"], self.shelf.pack(box, saved["pack"])

    def save(self, pack, number=None, box=market):
        return self.http.portal.call(self.shelf.save_pack, Bundle(box, pack), number).id


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs.Job, "begin", lambda _: None)
    with TestClient(create_app(Settings(tmp_path))) as http:
        yield Lab(http)


def first_card_worth_9(options):
    first, *rest = options.deck.cards
    return replace(options, deck=replace(options.deck, cards=(replace(first, hope=9), *rest)))


def foes_with_77_hp(encounter):
    players, foes = encounter.sides
    foes = replace(foes, characters=tuple(replace(each, hp=77) for each in foes.characters))
    return replace(encounter, sides=(players, foes))


def test_a_report_leads_to_goals_and_locks_in_its_packs_words(lab):
    report = lab.report(game="market", pack=str(lab.save(market.pack(points="Renown"))))
    assert lab.page(report).count("Mend it") == 1
    assert "Fair seats" in (form := lab.page(f"{report}/mend")) and '"Renown"' in form and "Hope" not in form
    mending = lab.start(f"{report}/mend", goals={"fair": 7}, locked=["Renown"], games=900, seconds=120)
    work = lab.job(mending).work
    assert (work.request.goals.fair, work.request.budget, work.seconds) == (7, 900, 120)
    assert work.request.locked and all(name.endswith("Renown") for name in work.request.locked)
    assert 'value="7"' in (again := lab.page(f"{mending}/mend")) and '"Renown"" checked' in again


def test_the_players_characters_are_locked_until_their_ticks_are_taken_off(lab):
    report = lab.report(game="dramatic-action")

    def locked(**order):
        return {
            name.split(":")[0] for name in lab.job(lab.start(f"{report}/mend", **order)).work.request.locked
        }

    assert (locked(), locked(locked=["Crow"]), locked(locked=[])) == ({"Ash", "Briar"}, {"Crow"}, set())


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"goals": {"luck": 1}}, "no goal called"),
        ({"goals": {"players": []}}, "at least one number of players"),
        ({"locked": ["Nobody"]}, "nothing called"),
        ({"seconds": 601}, "at most 600"),
        ({"games": 10**7}, "at most 1000000"),
    ],
)
def test_a_bad_order_for_a_mending_is_refused(lab, order, cause):
    assert cause in lab.http.post(f"{lab.report(game='market')}/mend", json=order).json()["error"]


def test_a_mending_waits_for_room_like_any_job(lab, monkeypatch):
    report = lab.report(game="market")
    monkeypatch.setattr(jobs.Job, "running", True)
    statuses = [lab.http.post(f"{report}/mend", json={}).status_code for _ in range(jobs.MOST_RUNNING)]
    assert statuses[-2:] == [200, 429]


def test_accepting_makes_one_new_version_under_the_rules_that_were_played(lab):
    number = lab.save(market.pack(name="Mine", points="Renown", rules={"target": 7}))
    job = lab.mended(first_card_worth_9, game="market", pack=str(number), rules={"building_limit": 4})
    page = lab.page(job)
    assert "<i>It: 1 to 2" in page and "<i>" not in lab.http.get(job).text and "40 to 60%" in page
    assert "As version 2 of “Mine”" in page and "also takes" in page
    _, version, pack = lab.accept(job)
    assert (version, pack.points, pack.cards[0].hope) == (2, "Renown", 9)
    assert pack.rules == {"target": 7, "building_limit": 4}
    assert lab.accept(job)[:2] == (number, 2) and "Saved as version 2" in lab.page(job)


def test_accepting_keeps_what_was_saved_meanwhile(lab):
    mine = market.pack(name="Mine")
    number = lab.save(mine)
    job = lab.mended(first_card_worth_9, game="market", pack=str(number))
    lab.save(replace(mine, points="Renown", cards=mine.cards[:-1]), number)
    _, version, pack = lab.accept(job)
    assert (version, pack.points, len(pack.cards), pack.cards[0].hope) == (
        3,
        "Renown",
        len(mine.cards) - 1,
        9,
    )
    assert "This one has both edits" in lab.page(job)


def test_a_shipped_pack_or_a_deleted_one_is_accepted_as_a_new_pack(lab):
    assert lab.accept(lab.mended(first_card_worth_9, game="market", pack="last-harbour"))[2].name == (
        "Last Harbour, mended"
    )
    number = lab.save(market.pack(name="Gone"))
    job = lab.mended(first_card_worth_9, game="market", pack=str(number))
    lab.http.post(f"/packs/{number}/delete").raise_for_status()
    _, version, pack = lab.accept(job)
    assert (version, pack.name, pack.cards[0].hope) == (1, "Gone, mended", 9)


def test_a_typed_scene_becomes_a_pack_that_gives_it_back(lab):
    job = lab.mended(lambda scene: replace(scene, draws=9), game="pocket-party", scenario='name = "The weir"')
    *_, pack = lab.accept(job, party)
    assert (pack.name, pack.scenarios()["The weir"].draws) == ("The weir, mended", 9)


def a_tables_encounter(lab):
    storyteller = Person.host(lab.http)
    match = storyteller.start("dramatic-action")
    for name in ("Mill race", "Secret lair"):
        storyteller.play(match, "save_encounter", name=name, npcs=["Goblin x3"])
    lab.http.cookies.set(f"seat-{storyteller.table}", storyteller.token)
    sides = [
        {"name": side, "characters": [{"name": who}]} for side, who in (("Party", "Pia"), ("Foes", "Goblin"))
    ]
    order = {
        "pack": f"{match}@{storyteller.table}",
        "scenario": json.dumps({"name": "Mill race", "sides": sides}),
    }
    return storyteller, match, lab.mended(foes_with_77_hp, game="dramatic-action", **order)


def test_a_tables_encounter_is_mended_and_can_go_back_to_that_table(lab):
    storyteller, match, job = a_tables_encounter(lab)
    number, *_ = lab.accept(job, drama)
    assert f"/api/tables/{storyteller.table}/games/{match}/pack" in lab.page(job)
    assert storyteller.post(f"games/{match}/pack", pack=number)["brought"] == "1 encounter and 1 NPC"
    assert "'max_hp': 77" in str(storyteller.game(match))


def test_the_other_encounters_that_a_change_reaches_are_named(lab):
    job = lab.mended(
        foes_with_77_hp, game="dramatic-action", scenario=as_toml(drama.pack().scenarios()["Goblin ambush"])
    )
    assert "also in “Toll bridge”, which will play differently" in lab.page(job)


def test_a_link_to_a_mending_gives_a_stranger_no_more_than_its_scenario(lab):
    number = lab.save(party.pack().with_scenario(replace(party.scenarios.sample, name="Secret")), box=party)
    job = lab.mended(
        lambda scene: replace(scene, draws=9), game="pocket-party", pack=str(number), scenario='name = "Weir"'
    )
    lab.http = from_address(lab.http, "192.0.2.8")
    other, _, pack = lab.accept(job, party)
    assert other != number and list(pack.scenarios()) == ["Weir"]


def test_what_needs_no_change_has_nothing_to_accept(lab):
    job = lab.mended(None, game="market")
    assert "The headline." in (page := lab.page(job)) and "Accept" not in page
    assert "no changes to accept" in lab.http.post(f"{job}/accept").json()["error"]


def test_dropping_saves_nothing(lab):
    job = lab.mended(first_card_worth_9, game="market")
    lab.http.post(f"{job}/drop").raise_for_status()
    assert (lab.http.get(job).status_code, lab.shelf.packs()) == (404, [])


def test_a_plug_ins_tuned_options_become_its_packs_rules():
    pack = duel.pack_under(duel.pack(), duel.options(first_die=9))
    assert pack.rules == {"first_die": 9} and duel.pack_under(pack, duel.options()).rules == {}


class Evenly(dict):
    def __missing__(self, _):
        return 0.001


def test_the_games_are_cut_to_fit_the_time_and_never_raised():
    request = ask(party)
    whole, takes = fitted(request, Evenly(), 2, 600)
    assert whole.budget == request.budget and takes == pytest.approx(
        (whole.budget + 2 * whole.confirming) / 2000
    )
    half, _ = fitted(request, Evenly(), 2, takes / 2)
    assert (half.budget, half.confirming) == pytest.approx((whole.budget / 2, whole.confirming / 2), abs=1)
    assert fitted(request, Evenly(), 2, 0)[0].confirming == LEAST_CONFIRMING


@pytest.mark.slow
def test_a_mending_that_is_stopped_gives_its_best_so_far():
    told = []
    outcome, _ = mend(Mending(ask(party), 600), 2, lambda words, _: told.append(words), lambda: len(told) > 3)
    assert outcome.stopped and not outcome.figures and told[-1].endswith(" left")
