"""One guest can use up neither the server's disk nor its workers, and play is never held back."""

import asyncio
import itertools
from random import Random

import pytest
from starlette.requests import HTTPConnection

from facedown.lab import printing
from facedown.table.workers import Workers
from facedown.web import budgets, guard, pacing, work
from facedown.web.odds import pages as odds_pages
from tests.hosting.evening import from_address, play_a_move, until_refused
from tests.support.server import Person


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(guard, "PAUSE_SECONDS", 0)


@pytest.fixture
def shrink(monkeypatch):
    """Makes budgets small, and stops them from filling again."""

    def change(budget, **bursts):
        for kind, burst in bursts.items():
            monkeypatch.setitem(budget, kind, budget[kind]._replace(burst=burst, a_minute=0))

    return change


def test_talk_runs_out_for_a_seat_then_its_table_then_its_address(site, shrink):
    shrink(budgets.TALK, seat=3, table=6, address=8)
    hana, other = Person.host(site), Person.host(site)
    ana = hana.invite("Ana")
    for person, room, kind in [(ana, 3, "seat"), (hana, 2, "table"), (other, 2, "address")]:
        done, status, reason = until_refused(lambda: person.attempt("chat", text="Hi"), 3)  # noqa: B023
        assert (done, status) == (room, 429) and f"budget for one {kind}" in reason
    other.http = from_address(site, "192.0.2.7")
    other.post("chat", text="Hi")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("notes", {"text": "Hi"}),
        ("dice", {}),
        ("cards", {}),
        ("seats/me", {}),
        ("seats/local", {"name": "C"}),
    ],
)
def test_all_talk_shares_the_budget_of_its_device(site, shrink, path, body):
    shrink(budgets.TALK, seat=1)
    hana = Person.host(site)
    beside = hana.post("seats/local", name="Ben")["seat"]
    assert hana.attempt(f"{path}?seat={beside}", **body).status_code == 429


def test_long_text_runs_out_in_notes_and_in_moves_alike(site, shrink):
    shrink(budgets.TEXT, seat=20)
    hana = Person.host(site)
    match = hana.start("bonus-draws")
    done, status, reason = until_refused(lambda: hana.attempt("notes", text="x" * 10_000), 5)
    assert (done, status) == (2, 429) and "KB of long text" in reason
    form = next(form for form in hana.game(match)["forms"] if "notes" in form["default"]["type"])
    move = form["default"] | {form["fields"][0]["name"]: "x" * 4000}
    assert hana.attempt(f"games/{match}/moves", move=move).status_code == 429


def test_play_and_keeping_order_go_on_when_every_budget_is_spent(site, shrink):
    hana = Person.host(site)
    ana = hana.invite("Ana")
    for budget in (budgets.TALK, budgets.TEXT):
        shrink(budget, seat=0, table=0, address=0)
    match = hana.start("market")
    play_a_move([hana, ana], match, Random(0))
    hana.post("settings", locked=True)
    hana.post("invite")
    hana.post(f"seats/{ana.seat}/remove")
    assert hana.attempt("chat", text="Hi").status_code == 429


def test_a_refusal_costs_nothing_and_a_repeat_gets_its_first_reply(site, shrink):
    shrink(budgets.TALK, table=1)
    hana = Person.host(site)
    assert site.post(f"{hana.api}/seats", json={"name": "Eve", "invite": "guess"}).status_code == 403
    first = hana.post("chat", text="Hi", key="one")
    assert hana.attempt("chat", text="Hi", key="two").status_code == 429
    assert hana.post("chat", text="Hi", key="one") == first


def test_a_tables_next_line_waits_for_a_costly_one_and_nothing_else_does(site, monkeypatch):
    hana, other = Person.host(site), Person.host(site)
    monkeypatch.setattr(pacing, "LONGEST_REST_SECONDS", 3600)
    monkeypatch.setattr(pacing, "thread_time", itertools.count(step=1000).__next__)
    hana.post("chat", text="Hi")
    resting = site.app.state.pacing._turns[hana.table]
    hana.start("market")
    other.post("chat", text="Hi")
    assert resting.locked()
    site.portal.call(resting.release)
    hana.post("chat", text="Again")


def test_an_ipv6_network_counts_as_one_address():
    hosts = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"]
    counted = [guard.address_of(HTTPConnection({"type": "http", "client": (host, 1)})) for host in hosts]
    assert counted[0] == counted[1] and len(set(counted)) == 4


@pytest.mark.parametrize("public_url", [None, "https://cards.test"])
def test_a_strangers_questions_do_not_block_the_owner(open_site, facedown, data, monkeypatch, public_url):
    stuck = set()

    async def one_at_a_time(workers, job, *arguments):
        if job is printing.download:
            return printing.Download(b"Too late" if workers in stuck else b"%PDF", ".pdf", "application/pdf")
        stuck.add(workers)
        return await asyncio.Event().wait()

    monkeypatch.setattr(Workers, "run", one_at_a_time)
    monkeypatch.setattr(odds_pages, "PATIENCE", 0.01)
    site = open_site(public_url=public_url, open_to_all=True)
    owner = {"Authorization": f"Bearer {facedown('owner-key', '--data', data).out.strip()}"}
    pages = [site.get(f"/odds/bonus-draws?bonuses={number}").text for number in range(8)]
    assert site.get("/decks/house/download?as=a4", headers=owner).content == b"%PDF"
    if public_url:
        assert sum("One address can have" in page for page in pages) == 8 - work.WAITING_AN_ADDRESS
        assert "One address" not in from_address(site, "192.0.2.7").get("/odds/bonus-draws?bonuses=7").text
