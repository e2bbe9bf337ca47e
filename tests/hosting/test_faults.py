"""Crashes, full disks, stalled clients and bugs lose nothing, and stay where they strike."""

import gc
import json
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from socket import SO_RCVBUF, SOL_SOCKET, socket

import pytest

from facedown.games.bonus_draws import BonusDraws
from facedown.table.storage.database import Database
from facedown.table.storage.reader import FILE
from facedown.table.storage.records import Records
from facedown.web import api, live
from tests.hosting.crashing import crash
from tests.hosting.evening import eventually, socket_of
from tests.hosting.fuzzing import PROPERTIES
from tests.support.server import Person


def memory_and_disk_agree(app, person):
    tables = app.state.tables
    return tables._alive[person.table].state == Records(tables.database, person.table).state()


@pytest.mark.slow
def test_no_acknowledged_move_is_lost_to_kill_9_and_a_resent_one_counts_once(start_server):
    server = start_server()
    acknowledged, _ = crash(server, times=10)
    assert acknowledged >= 10 and server.errors.read_text() == ""


def test_a_step_is_synced_to_the_disk_which_no_kill_can_show(site):
    writing = site.app.state.tables.database._writing
    assert writing.execute("PRAGMA synchronous").fetchone() == (2,)
    assert writing.execute("PRAGMA fullfsync").fetchone() == (1,)
    assert writing.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(start_server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of another process.")
    server = start_server()
    hana = Person.host(server.http)
    move, before = hana.offer(hana.start("market"), "draw"), hana.state()
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(
        server.process.pid, resource.RLIMIT_FSIZE, ((server.data / f"{FILE}-wal").stat().st_size, most)
    )

    refused = hana.attempt("games/1/moves", key=1, move=move)
    assert refused.status_code == 503 and "disk full" in refused.json()["error"]
    assert server.http.post("/api/tables", json={"name": "Ana"}).status_code == 503
    assert hana.state() == before
    health = server.http.get("/health")
    assert health.status_code == 503 and "cannot be saved" in health.json()["error"]

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
    assert server.http.get("/health").json() == {"ok": True}
    assert hana.post("games/1/moves", key=1, move=move)["seq"] == before["seq"] + 1
    after = hana.state()
    server.kill()
    server.start()
    assert hana.state() == after


@pytest.mark.parametrize("reached_the_disk", [False, True])
def test_after_a_failed_commit_memory_and_disk_agree_and_a_resent_move_counts_once(site, reached_the_disk):
    hana = Person.host(site)
    move, database = hana.offer(hana.start("market"), "draw"), site.app.state.tables.database

    def fail():
        del database._commit
        if reached_the_disk:
            database._commit()
        raise sqlite3.OperationalError("disk I/O error")

    database._commit = fail
    assert hana.attempt("games/1/moves", key=1, move=move).status_code == 503
    assert memory_and_disk_agree(site.app, hana)
    assert hana.post("games/1/moves", key=1, move=move)["seq"] == hana.state()["seq"] == 3
    assert len(hana.game(1)["view"]["hand"]) == 1


def test_nobody_hears_of_a_step_before_it_is_stored(serve, monkeypatch):
    hana, commit, seen = Person.host(serve().http), Database._commit, []

    def look_then_commit(database):
        seen.append(hana.state()["seq"])
        commit(database)

    monkeypatch.setattr(Database, "_commit", look_then_commit)
    assert hana.post("chat", text="Hello")["seq"] == 2 and seen == [1]


def test_steps_that_wait_share_a_commit_and_one_bad_write_fails_alone(serve, monkeypatch):
    running, commit, commits = serve(), Database._commit, []
    database = running.app.state.tables.database
    first, *others, doomed = [Person.host(running.http) for _ in range(5)]

    def chat_during_a_commit(people):
        def commit_once_all_wait(_):
            if not commits:
                waiting.extend(threads.submit(each.attempt, "chat", text="Hi") for each in people)
                eventually(lambda: len(database._waiting) == len(people))
            commits.append(commit(database))

        monkeypatch.setattr(Database, "_commit", commit_once_all_wait)
        commits.clear()
        with ThreadPoolExecutor(len(people)) as threads:
            waiting = []
            first.post("chat", text="Hi")
            return [each.result().status_code for each in waiting]

    assert chat_during_a_commit(others) == [200] * 3 and len(commits) == 2
    number = Records(database, doomed.table).number
    database._writing.execute(
        f"CREATE TEMP TRIGGER doom BEFORE INSERT ON lines WHEN NEW.number = {number} "
        "BEGIN SELECT RAISE(FAIL, 'no'); END"
    )
    assert chat_during_a_commit([*others, doomed]) == [200] * 3 + [503]
    assert all(memory_and_disk_agree(running.app, each) for each in (*others, doomed))


def test_a_client_that_stops_reading_delays_nobody_and_is_dropped(serve, monkeypatch):
    monkeypatch.setattr(live, "SEND_SECONDS", 0.3)
    running = serve()
    hana = Person.host(running.http)
    ana, sockets = hana.invite("Ana"), running.app.state.sockets
    hana.post("notes", text="🂠" * 10_000)
    deaf = socket()
    deaf.setsockopt(SOL_SOCKET, SO_RCVBUF, 1024)
    deaf.connect(("127.0.0.1", running.port))
    with socket_of(ana, sock=deaf, max_queue=1, close_timeout=0), socket_of(hana) as listening:
        for _ in range(2000):
            seq = hana.post("chat", text="🂠" * 500)["seq"]
            while json.loads(listening.recv(20))["seq"] < seq:
                pass
            if sockets.total == 1:
                break
        assert list(sockets.by_device) == [(hana.table, hana.seat)]
        if sys.platform == "linux":  # What is left is Hana's socket, and her connection for requests.
            eventually(lambda: len(running.uvicorn.server_state.connections) == 2)


@pytest.mark.parametrize("method", ["play", "view", "moves", "forms"])
def test_a_bug_in_one_game_harms_no_other_game_or_table_and_logs_no_secret(site, monkeypatch, caplog, method):
    hana, other = Person.host(site), Person.host(site)
    hana.invite("Ana")
    buggy, sound = hana.start("bonus-draws"), hana.start("market", players=[1])
    move, before = hana.game(buggy)["moves"][0], hana.game(buggy)
    secret = "the Queen of " + "Spades"

    def bug(game, *_):
        game.deck.clear()
        raise KeyError(secret)

    with monkeypatch.context() as patch:
        patch.setattr(BonusDraws, method, bug if method == "play" else lambda *_: {}[secret])
        refused = hana.attempt(f"games/{buggy}/moves", move=move)
        assert refused.status_code == 503 or method == "forms"
        hana.play(sound, "draw")
        other.play(other.start("market"), "draw")
        hana.post(f"seats/{hana.invite('Ben').seat}/remove")
        assert hana.page().status_code == 200 and memory_and_disk_agree(site.app, hana)
    assert "KeyError" in caplog.text and secret not in caplog.text + refused.text
    assert method == "forms" or hana.game(buggy)["view"]["deck"] == before["view"]["deck"]


def test_a_bug_of_the_servers_own_is_a_plain_500_whose_message_is_not_logged(site, monkeypatch, caplog):
    hana = Person.host(site)
    monkeypatch.setattr(api, "as_data", lambda *_: {}[hana.token])
    assert hana.get().status_code == 500 and hana.get().json()["error"]
    assert "KeyError" in caplog.text and hana.token not in caplog.text


def test_an_idle_table_leaves_memory_and_comes_back_but_a_watched_one_stays(serve, monkeypatch):
    monkeypatch.setattr("facedown.table.tables.IDLE_SECONDS", 0.05)
    running = serve()
    idle, watched = Person.host(running.http), Person.host(running.http)
    idle.start("market")
    before = idle.state()
    with socket_of(watched):
        eventually(lambda: (gc.collect(), list(running.app.state.tables._alive))[1] == [watched.table])
    assert idle.state() == before


@pytest.mark.parametrize("holds", PROPERTIES)
def test_nothing_mangled_causes_a_fault_or_a_hang(serve, data, caplog, holds):
    http = serve().http
    for seed in range(5):
        holds(http, data, seed)
    assert caplog.text == ""
