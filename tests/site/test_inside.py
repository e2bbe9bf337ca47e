"""The edition's Python, on a store in memory. It needs no browser."""

import asyncio
import json
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from facedown import registry
from facedown.packs import Bundle, read_pack
from facedown.site.inside.edition import Edition
from facedown.table.storage import journal
from facedown.table.storage.export import export_table
from facedown.table.storage.reader import FILE, Reader
from facedown.table.workers import Workers
from facedown.web.app import create_app
from facedown.web.settings import Settings
from tests.support.packs import NoProcesses, market_pack, picture, zipped
from tests.support.server import Person

SAVED = Path(__file__).parent.parent / "hosting/saved"


class Store:
    def __init__(self, copy=b""):
        self.copy, self.entries, self.cookies, self.refuses = copy, [], {}, ()

    def _check(self, what):
        if what in self.refuses:
            raise OSError

    async def put_entry(self, place, entry):
        self._check("entries")
        self.entries[place:] = [entry]

    async def put_copy(self, copy):
        self._check("copies")
        self.copy, self.entries = copy, []

    async def put_cookies(self, cookies):
        self._check("cookies")
        self.cookies = dict(cookies)


class Tab:
    """It starts from nothing but what its store holds."""

    def __init__(self, folder, store, runner):
        self.store, self.run = store, runner.run
        self.edition = Edition(folder, store, store.copy, store.entries, store.cookies)
        self.run(self.edition.start())

    def ask(self, address, body=None):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        method = "GET" if body is None else "POST"
        return self.run(self.edition.request(method, address, {"Facedown-Page": "1"}, content))

    def json(self, address, body=None):
        return json.loads(self.ask(address, body).body)

    def play_solo(self):
        return "/api/tables/" + self.json("/quick", {"game": "market"})["table"]

    def move(self, table):
        return self.json(f"{table}/games/1/moves", {"move": self.json(table)["games"][0]["moves"][0]})


@pytest.fixture
def open_tab(tmp_path):
    numbers, tabs = count(), []
    with asyncio.Runner() as runner:

        def open_tab(store=None):
            tabs.append(Tab(tmp_path / str(next(numbers)), store or Store(), runner))
            return tabs[-1]

        yield open_tab
        for tab in tabs:
            runner.run(tab.edition.tables.__aexit__())


def test_the_store_holds_every_step_that_was_answered_through_new_copies(open_tab, monkeypatch):
    monkeypatch.setattr(journal, "LONGEST_JOURNAL", 3)
    tab = open_tab()
    table = tab.play_solo()
    for _ in range(5):
        tab.move(table)
        shown, tab = tab.json(table), open_tab(tab.store)
        assert tab.json(table) == shown and len(tab.store.entries) <= 3


def test_a_step_that_the_store_refuses_changes_nothing_and_says_why(open_tab):
    tab = open_tab()
    table = tab.play_solo()
    before, tab.store.refuses = tab.json(table), ("entries",)
    assert "storage may be full" in tab.move(table)["error"]
    assert "storage may be full" in tab.json(f"{table}/delete", {})["error"]
    assert tab.json(table) == open_tab(tab.store).json(table) == before
    tab.store.refuses = ()
    assert tab.move(table)["seq"] == open_tab(tab.store).json(table)["seq"] == before["seq"] + 1


def test_play_and_deleting_go_on_when_there_is_no_room_for_a_second_copy(open_tab, monkeypatch):
    monkeypatch.setattr(journal, "LONGEST_JOURNAL", 2)
    tab = open_tab()
    table = tab.play_solo()
    tab.store.refuses = ("copies",)
    assert tab.move(table)["seq"] == open_tab(tab.store).json(table)["seq"]
    tab.json(f"{table}/delete", {})
    assert open_tab(tab.store).ask(table).status == 404


def test_a_table_whose_cookie_was_never_stored_is_still_on_the_front_page(open_tab):
    tab = open_tab()
    tab.store.refuses = ("cookies",)
    table = tab.play_solo()
    assert table.replace("/api/tables", "/t").encode() in open_tab(tab.store).ask("/").body


def test_a_store_of_an_earlier_format_is_upgraded_and_plays_on(open_tab):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((SAVED / "format-1.sql").read_text("utf-8") + "PRAGMA user_version = 1;")
        [(table,)] = old.execute("SELECT id FROM tables").fetchall()
        tab = open_tab(Store(old.serialize()))
    tab.json(f"/api/tables/{table}/chat", {"text": "Still here"})
    assert "Still here" in open_tab(tab.store).json(f"/api/tables/{table}")["log"][-1]["text"]


def test_a_backup_adds_the_tables_and_decks_that_are_missing_and_replaces_nothing(open_tab):
    old, new, box = open_tab(), open_tab(), registry.find("market")
    table, own = old.play_solo(), new.play_solo()
    old.run(old.edition.tables.shelf.save_pack(Bundle(box, box.pack(name="Mine"))))
    backup = old.ask("/backup").body
    assert new.json("/backup", backup) == {}
    assert new.json(table)["games"] == old.json(table)["games"] and new.ask(own).status == 200
    moved = new.move(table)
    assert "already here" in new.json("/backup", backup)["error"]
    assert new.json(table)["seq"] == moved["seq"]
    assert [deck.name for deck in new.edition.tables.shelf.packs()] == ["Mine"]


def test_a_backup_brings_the_pictures_of_packs_and_of_games_and_they_outlast_the_tab(open_tab, monkeypatch):
    monkeypatch.setattr(Workers, "make_pool", NoProcesses)
    old, new = open_tab(), open_tab()
    shelf = old.edition.tables.shelf
    played, saved = (
        read_pack(zipped(market_pack("a.png"), **{"a.png": picture(each)})) for each in ("red", "blue")
    )
    old.json("/quick", {"game": "market", "pack": old.run(shelf.save_pack(played)).id})
    old.run(shelf.delete(1))
    old.run(shelf.save_pack(saved))
    assert new.json("/backup", old.ask("/backup").body) == {}
    reopened = open_tab(new.store)
    assert reopened.edition.tables.shelf.pack(saved.box, 1) == saved.pack
    for name, content in {**played.pictures, **saved.pictures}.items():
        assert reopened.ask(f"/pictures/{name}").body == content


def test_a_server_can_be_started_on_a_backup(open_tab, tmp_path):
    tab = open_tab()
    table = tab.play_solo()
    (tmp_path / "served").mkdir()
    (tmp_path / "served" / FILE).write_bytes(tab.ask("/backup").body)
    with TestClient(create_app(Settings(tmp_path / "served")), cookies=tab.store.cookies) as served:
        assert served.get(table).json()["games"] == tab.json(table)["games"]


def test_a_damaged_backup_is_refused(open_tab):
    tab = open_tab()
    tab.play_solo()
    backup, other = tab.ask("/backup").body, open_tab()
    for damaged in (backup[:5000], backup[:4096] + b"\xff" * (len(backup) - 4096), b"name,cost"):
        assert other.ask("/backup", damaged).status == 400
    assert b"Your tables" not in other.ask("/").body


def test_a_table_from_a_server_has_all_its_seats_on_this_device(open_tab, server):
    hana = Person.host(server.http)
    ben = hana.invite("Ben")
    hana.start("market")
    file = b"".join(exported(server.data, hana.table))
    tab = open_tab()
    assert tab.json("/backup", file) == {"table": hana.table}
    assert tab.json(f"{hana.api}?seat={ben.seat}")["games"] == ben.state()["games"]
    assert "already here" in tab.json("/backup", file)["error"]


def exported(folder, table):
    with closing(Reader(folder)) as reader:
        yield from export_table(reader, table)
