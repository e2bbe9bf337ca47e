"""With --public-url, a deck is for its maker, by every way that leads to one."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from facedown.table import limits
from facedown.table.storage.reader import FILE
from facedown.web.lab import jobs
from tests.hosting.evening import from_address
from tests.support.server import Person

PUBLIC = "https://cards.test"


def draft(name="Mine"):
    rows = [["Bee Wall", "Compost", "1", "", "2", "1", "6"]]
    return {"name": name, "resources": ["Compost", "Seeds", "Water"], "rows": rows}


def save(browser, name):
    return browser.post("/decks/house/save", json=draft(name))


def dealt(person, **body):
    """The name of the deck that a new game gets, or the status of the refusal."""
    reply = person.attempt("games", game="market", **body)
    if reply.is_error:
        return reply.status_code
    return person.game(reply.json()["id"])["view"]["options"]["deck"]["name"]


def solo(browser, **body):
    made = browser.post("/quick", json={"game": "market", **body}).raise_for_status().json()
    games = browser.get(f"/api/tables/{made['table']}").json()["games"]
    return games[-1]["view"]["options"]["deck"]["name"]


@pytest.fixture
def public(open_site, facedown, data):
    """Makes browsers, each with its own cookies, for a server that is open to all."""
    sites = []

    def browser(*, owner=False):
        sites[:] = sites or [open_site(public_url=PUBLIC, open_to_all=True)]
        made = from_address(sites[0], "192.0.2.7")
        made.headers["Facedown-Page"] = "1"
        if owner:
            key = facedown("owner-key", "--data", data).out.strip()
            made.post("/owner", json={"owner_key": key}).raise_for_status()
        return made

    return browser


def program(browser):
    """It has no cookies."""
    return from_address(browser, "192.0.2.8")


def every_way_to(deck, browser, host):
    pages = ("", "?version=1", "/edit", "/download?as=csv", "/download?as=xlsx", "/download?as=a4")
    return [
        *(browser.get(f"/decks/{deck}{page}") for page in pages),
        *(browser.post(f"/decks/{deck}/{act}", json=draft()) for act in ("check", "save", "delete")),
        *(
            browser.get(f"/packs/{deck}{page}")
            for page in ("", "?version=1", "/edit", "/download", "/download?as=png")
        ),
        *(
            browser.post(f"/packs/{deck}/{act}", json={"pack": {}})
            for act in ("check", "save", "restore", "private", "delete")
        ),
        *(browser.get(f"/{page}?pack={deck}") for page in ("odds/market", "odds/market.csv", "help/market")),
        browser.get(f"/lab?game=market&deck={deck}"),
        *(browser.get(f"/odds/market{kind}?saved={deck}") for kind in ("", ".csv")),
        *(
            browser.post("/lab/jobs", json={"game": "market", "kind": "compare", side: name})
            for side in ("deck", "other_deck")
            for name in (f"{deck}", f"{deck}:1")
        ),
        browser.post("/quick", json={"game": "market", "deck": deck}),
        host.attempt("games", game="market", deck=deck),
    ]


@pytest.mark.parametrize(("by_the_owner", "to_the_owner"), [(True, False), (False, False), (False, True)])
def test_someone_elses_deck_is_like_one_that_never_was(public, by_the_owner, to_the_owner):
    maker, other = public(owner=by_the_owner), public(owner=to_the_owner)
    save(other, "Other")
    deck, host = save(maker, "Secret").json()["id"], Person.host(other)
    theirs, none = every_way_to(deck, other, host), every_way_to(99, other, host)
    assert [(each.status_code, each.text) for each in theirs] == [(404, each.text) for each in none]
    lists = (
        "/",
        "/decks",
        "/packs",
        "/lab?game=market",
        "/odds/market?cards=2",
        f"/t/{host.table}/start/market",
    )
    assert all("Other" in (text := other.get(path).text) and "Secret" not in text for path in lists)
    assert "Bee Wall" in maker.get(f"/decks/{deck}").text


def test_each_browsers_play_solo_deals_its_own_last_deck(public):
    owner, guest, newcomer = public(owner=True), public(), public()
    save(owner, "Owner's"), save(guest, "Guest's")
    assert solo(guest) == "Guest's"
    assert (solo(newcomer), solo(guest, deck=0)) == ("Common Ground", "House deck")
    assert solo(owner) == "Owner's"


def test_a_deck_plays_at_its_makers_table_and_a_later_host_gets_only_what_was_dealt_there(public):
    maker = public()
    shown, kept = (save(maker, name).json()["id"] for name in ("Shown", "Kept"))
    hana = Person.host(maker)
    hana.http = program(maker)
    ana = hana.invite("Ana")
    assert "Shown" not in ana.page("start/market").text
    assert dealt(hana, deck=shown) == "Shown"
    hana.post("settings", host=ana.seat)
    assert "Shown" in ana.page("start/market").text and "Kept" not in ana.page("start/market").text
    assert (dealt(ana, deck=shown), dealt(ana, deck=kept)) == ("Shown", 404)

    claim = ana.post("claims", seat=hana.seat, invite=ana.state()["invite"])
    ana.post(f"claims/{claim['code']}", approve=True)
    ana.post("settings", host=hana.seat)
    assert dealt(Person(ana.http, ana.table, claim), deck=kept) == 404


def test_a_program_deals_the_owners_decks_at_a_table_that_the_key_opened(public):
    owner = public(owner=True)
    deck, key = save(owner, "Secret").json()["id"], {"Authorization": f"Bearer {owner.cookies['owner']}"}
    assert dealt(Person.host(program(owner), headers=key), deck=deck) == "Secret"
    assert dealt(Person.host(program(owner)), deck=deck) == 404
    assert program(owner).post("/api/tables", json={"name": "Eve", "maker": "owner"}).status_code == 400


def test_a_deck_from_format_1_is_the_owners_and_plays_by_number_until_they_end_that(public, data):
    data.mkdir()
    with closing(sqlite3.connect(data / FILE)) as old:
        old.executescript((Path(__file__).parent / "saved" / "format-1.sql").read_text("utf-8"))
    owner, guest = public(owner=True), public()
    host = Person.host(guest)
    assert "Allotment" in owner.get("/decks").text and guest.get("/decks/1").status_code == 404
    assert dealt(host, deck=1) == "Allotment" and "Allotment" not in host.page("start/market").text
    assert "deal it by its number" in owner.get("/decks/1").text
    owner.post("/packs/1/private").raise_for_status()
    assert dealt(host, deck=1) == 404


def test_a_link_carries_decks_to_another_device_which_keeps_its_own(public):
    laptop, phone = public(), public()
    save(laptop, "From the laptop"), save(phone, "From the phone")
    link = re.search(f'value="{PUBLIC}(.*?)"', laptop.get("/packs/carry").text)[1]
    assert phone.post(link[:-1]).status_code == 404
    assert "From the laptop" in phone.get(link).text and "From the laptop" not in phone.get("/decks").text
    phone.post(link).raise_for_status()
    save(phone, "Made later")
    assert all(name in phone.get("/decks").text for name in ("From the laptop", "From the phone"))
    assert "Made later" in laptop.get("/decks").text


def test_the_owner_keeps_the_decks_made_before_giving_the_key(public, facedown, data):
    browser = public()
    save(browser, "Early")
    browser.post("/owner", json={"owner_key": facedown("owner-key", "--data", data).out.strip()})
    assert "Early" in browser.get("/decks").text


def test_without_a_public_url_the_shelf_is_shared(site):
    deck = save(site, "Ours").json()["id"]
    assert not site.cookies and dealt(Person.host(program(site)), deck=deck) == "Ours"


def test_guests_who_fill_the_lab_leave_the_owner_room(public, monkeypatch):
    monkeypatch.setattr(jobs.Job, "begin", lambda _: None)
    monkeypatch.setattr(jobs.Job, "running", True)
    guest, owner = public(), public(owner=True)
    asking = [*[guest] * (jobs.MOST_RUNNING + 1), owner]
    statuses = [each.post("/lab/jobs", json={"game": "market"}).status_code for each in asking]
    assert statuses[-3:] == [200, 429, 200]


def test_guests_cannot_use_up_the_owners_room(public, monkeypatch):
    monkeypatch.setattr(limits, "GUESTS_DECKS", 1)
    monkeypatch.setattr(limits, "GUESTS_TABLES", 1)
    for browser, status in [(public(), 200), (public(), 429), (public(owner=True), 200)]:
        assert save(browser, "Deck").status_code == status
        assert browser.post("/api/tables", json={"name": "Hana"}).status_code == status
