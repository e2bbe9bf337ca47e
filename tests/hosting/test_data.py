"""Backups, exports, formats, and damage."""

import json
import os
import subprocess
import sys
from random import Random

import msgspec
import pytest

from facedown.packs import pictures_in
from facedown.table.state import Line, Score, TableState
from facedown.table.storage.reader import FILE, FORMAT
from tests.hosting.evening import GAMES, busy_table, closing_code, play_a_move, socket_of
from tests.hosting.stored import EXPORT, SAVED, rows_left, saved_folder, saved_people, saved_table, sql
from tests.support.server import Person


def rows_of(export):
    """An export as it is read today, when its rows may have gained fields."""
    kinds = {"state": TableState, "lines": list[Line], "scores": list[Score]}
    return export | {name: msgspec.convert(export[name], kind, str_keys=True) for name, kind in kinds.items()}


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize("kind", ["database", "export"])
def test_every_format_still_opens_and_plays_on(facedown, open_site, data, version, kind):
    if kind == "export":
        assert facedown("tables", "import", SAVED / f"format-{version}.json", "--data", data).status == 0
    else:
        saved_folder(data, version)
    people = saved_people(open_site(), version)
    assert [game["game"] for game in people[0].state()["games"]] == list(GAMES)
    assert "Same time next week?" in people[1].log()
    assert people[1].state()["notes"].startswith("The ferryman")
    for match in range(1, len(GAMES) + 1):
        play_a_move(people, match, Random(0))
    assert people[0].page().status_code == 200
    people[0].post("games/1/rewind", to=5)
    if version > 1:
        [back] = pictures_in(people[0].game(1))
        assert people[0].http.get(f"/pictures/{back}").content.startswith(b"\x89PNG")
    if version > 1 and kind == "database":
        for number, game in enumerate(GAMES, 2):
            began_with, again = people[0].game(number - 1), people[0].game(people[0].start(game, pack=number))
            assert again["view"]["options"] == began_with["view"]["options"]
    if kind == "database":
        match = people[0].start("market", deck=1)
        assert people[0].game(match)["view"]["options"]["deck"]["name"] == "Allotment"


def test_a_backup_made_while_serving_holds_every_step_and_only_its_owner_reads_it(
    facedown, site, data, tmp_path
):
    hana = Person.host(site)
    hana.start("market")
    restored = tmp_path / "restored"
    restored.mkdir()
    assert facedown("backup", restored / FILE, "--data", data).status == 0
    assert os.name == "nt" or (restored / FILE).stat().st_mode & 0o077 == 0
    for folder in (data, restored):
        facedown("tables", "export", hana.table, "--out", folder / "table.json", "--data", folder)
    assert (restored / "table.json").read_bytes() == (data / "table.json").read_bytes()


def test_a_backup_replaces_no_file_and_says_why_it_cannot_be_written(facedown, site, data, tmp_path):
    assert "File exists" in facedown("backup", data / FILE, "--data", data).err
    assert "No such file" in facedown("backup", tmp_path / "none" / "b", "--data", data).err
    assert "no Facedown data" in facedown("backup", tmp_path / "b", "--data", tmp_path / "none").err
    assert site.get("/health").is_success and not (tmp_path / "b").exists()


def test_a_table_can_be_exported_deleted_and_imported_while_serving(facedown, serve, data, tmp_path):
    people = busy_table(serve().http, moves=2)
    hana, file = people[0], tmp_path / "table.json"
    said = hana.post("chat", key="once", text="Hello")
    before = [(person.state(), person.get("export").json()) for person in people]
    facedown("tables", "export", hana.table, "--out", file, "--data", data)
    assert "already here" in facedown("tables", "import", file, "--data", data).err

    with socket_of(hana) as socket:
        socket.recv(10)
        assert facedown("tables", "delete", hana.table, "--yes", "--data", data).status == 0
        assert closing_code(socket) == 4401
    assert hana.get().status_code == 404 and rows_left(data) == 0

    assert facedown("tables", "import", file, "--data", data).status == 0
    assert [(person.state(), person.get("export").json()) for person in people] == before
    assert hana.post("chat", key="once", text="Hello") == said
    play_a_move(people, 1, Random(0))


def test_an_export_comes_back_the_same_however_an_editor_saved_it(facedown, data, tmp_path):
    table = saved_table()["state"]["id"]
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        file, again = tmp_path / "edited.json", tmp_path / f"{encoding}.json"
        file.write_text(
            json.dumps(saved_table(), indent=2, ensure_ascii=False, sort_keys=True), encoding, newline="\r\n"
        )
        assert facedown("tables", "import", file, "--data", data).status == 0
        facedown("tables", "export", table, "--out", again, "--data", data)
        assert rows_of(json.loads(again.read_bytes())) == rows_of(saved_table())
        assert facedown("tables", "delete", table, "--yes", "--data", data).status == 0


def test_only_the_command_line_can_import_or_delete_without_a_seat(serve):
    http = serve().http
    hana = Person.host(http)
    for headers in ({}, hana.headers):
        assert http.post(f"/keeper/tables/{hana.table}/delete", headers=headers).status_code == 401
        assert http.post("/keeper/tables", content=b"{}", headers=headers).status_code == 401
    assert hana.get().is_success


def test_the_host_gets_their_seat_back_through_the_command_line(facedown, serve, data):
    running = serve("--public-url", "https://cards.test", "--open")
    hana = Person.host(running.http)
    links = facedown("tables", "host", hana.table, "--data", data).out.splitlines()[1:]
    assert [link.split("/move")[0] for link in links] == [
        f"http://localhost:{running.port}",
        "https://cards.test",
    ]
    path = links[1].removeprefix("https://cards.test")
    assert "Play as Hana" in running.http.get(path).text
    reply = running.http.post(f"{hana.api}/transfer", json={"code": path.split("/")[-1]}).json()
    assert Person(running.http, hana.table, reply).state()["you"] == 1
    assert hana.get().status_code == 401 and running.http.get(path).status_code == 403


def test_a_seats_export_holds_nobody_elses_secrets_and_cannot_be_imported(facedown, site, data, tmp_path):
    hana = Person.host(site)
    ana, match = hana.invite("Ana"), hana.start("dramatic-action")
    hana.play(match, "write_notes", notes="The butler did it")
    export = ana.get("export")
    state = json.loads(sql(data, "SELECT state FROM tables")[0][0])
    secrets = ["butler", state["secret"], hana.state()["invite"], *(s["token_hash"] for s in state["seats"])]
    assert not [secret for secret in secrets if secret in export.text] and "butler" in hana.get("export").text
    hands = {each["role"]: each["hand"] for each in export.json()["games"][0]["view"]["characters"]}
    assert [role for role in hands if hands[role]] == [0]
    (tmp_path / "mine.json").write_bytes(export.content)
    assert "one seat's export" in facedown("tables", "import", tmp_path / "mine.json", "--data", tmp_path).err


def changed(path, value):
    table = part = saved_table(1 if path.endswith(("save", "counters")) else FORMAT)
    *route, last = [int(step) if step.lstrip("-").isdigit() else step for step in path.split()]
    for step in route:
        part = part[step]
    part[last] = value
    return json.dumps(table).encode()


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("format", FORMAT + 1, "newer Facedown"),
        ("state id", "../up", "its id"),
        ("state secret", "00", "256 bits"),
        ("state seq", 2**70, "out of range"),
        ("state host", 9, "no host"),
        ("state seats 1 id", 1, "seats are misnumbered"),
        ("state seats 1 name", "\x1b[2J", "not a name"),
        ("state seats 1 keeper", 9, "device that is not there"),
        ("state seats 1 token_hash", "é", "hash"),
        ("state matches 0 game", "chess", "not installed"),
        ("state matches 0 holders", {"0": 9}, "wrong players"),
        ("state matches 0 step", 1, "is missing"),
        ("state matches 0 over", True, "cannot be played"),
        ("positions 0 save", {}, "cannot be played"),
        ("positions 0 counters", {"deck": -1}, "counters"),
        ("positions 1 packed", "AAAA", "cannot be played"),
        ("positions 1 base", 5, "cannot be played"),
        ("positions 1 version", 99, "newer version of The Market"),
        ("positions 1 seq", 4, "there twice"),
        ("positions -1 match", 9, "a position is out of place"),
        ("steps 6", saved_table()["steps"][5] | {"seq": 7}, "one key"),
        ("lines 0 seq", 999, "a line of the log is out of place"),
        ("undone", [{"match": 1, "after": 5, "until": 999}], "stretch is out of place"),
        ("scores", 7, "not a list"),
        ("extra", 7, "unknown field"),
        ("steps", [], "steps are missing"),
        ("steps 1 seq", 1, "steps are misnumbered"),
        ("lines 0 text", "\x1b[2J", "control characters"),
    ],
)
def test_an_export_that_makes_no_sense_is_refused_whole(facedown, data, tmp_path, path, value, reason):
    (tmp_path / "bad.json").write_bytes(changed(path, value))
    refused = facedown("tables", "import", tmp_path / "bad.json", "--data", data)
    assert refused.status == 2 and reason in refused.err and refused.err.count("\n") == 1
    assert rows_left(data) == 0


@pytest.mark.parametrize(
    "content", [b"", b'{"format": 1, "ki', b"\xff\xfe\xfd", b"[" * 100_000, b"name,kind"]
)
def test_a_file_that_is_no_export_is_refused(facedown, data, tmp_path, content):
    (tmp_path / "bad.json").write_bytes(content)
    assert "not a whole export" in facedown("tables", "import", tmp_path / "bad.json", "--data", data).err


@pytest.mark.parametrize("command", ["serve --port 0", "tables list", f"tables import {EXPORT}", "backup b"])
def test_a_newer_database_is_refused_untouched(facedown, data, command, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    data.mkdir()
    sql(data, f"PRAGMA user_version = {FORMAT + 1}")
    before = {file: file.read_bytes() for file in data.iterdir()}
    refused = facedown(*command.split(maxsplit=2), "--data", data)
    assert refused.status == 2 and "newer Facedown" in refused.err
    assert {file: file.read_bytes() for file in data.iterdir()} == before


def test_a_file_that_is_no_database_is_refused_untouched(facedown, data):
    data.mkdir()
    (data / FILE).write_text("Dear diary" * 100)
    assert "cannot be read" in facedown("serve", "--port", 0, "--data", data).err
    assert (data / FILE).read_text() == "Dear diary" * 100


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = '{\"id\": ' WHERE id = ?",
        "UPDATE tables SET state = x'ff00' WHERE id = ?",
        "DELETE FROM positions WHERE number = (SELECT number FROM tables WHERE id = ?)",
        "UPDATE lines SET line = 'null' WHERE number = (SELECT number FROM tables WHERE id = ?)",
    ],
)
def test_a_damaged_table_harms_no_other_and_can_be_deleted(facedown, open_site, data, tmp_path, damage):
    facedown("tables", "import", EXPORT, "--data", data)
    sql(data, damage, saved_table()["state"]["id"])
    site = open_site()
    broken, sound = saved_people(site)[0], Person.host(site, "Sam")
    assert broken.get().status_code == 503 and "damaged" in broken.get().json()["error"]
    sound.start("market")
    site.cookies.update({f"seat-{each.table}": each.token for each in (broken, sound)})
    assert f"/t/{sound.table}" in site.get("/").text
    assert "Sam: The Market" in facedown("tables", "list", "--data", data).out
    assert facedown("backup", tmp_path / "backup", "--data", data).status == 0
    site.portal.call(site.app.state.tables.delete, broken.table)
    assert len(json.loads(facedown("tables", "list", "--json", "--data", data).out)["tables"]) == 1


def test_a_damaged_game_leaves_the_others_at_its_table_and_can_be_rewound(facedown, open_site, data):
    facedown("tables", "import", EXPORT, "--data", data)
    step = saved_table()["state"]["matches"][0]["step"]
    sql(data, "UPDATE positions SET packed = substr(packed, 1, 20) WHERE match = 1 AND seq = ?", step)
    people = saved_people(open_site())
    assert "damaged" in people[0].game(1)["error"] and people[0].page().status_code == 200
    assert "damaged" in facedown("tables", "export", people[0].table, "--out", data / "t", "--data", data).err
    play_a_move(people, 2, Random(0))
    people[0].post("games/1/rewind", to=step - 1)
    play_a_move(people, 1, Random(0))


def test_a_damaged_old_line_is_a_refusal_and_play_goes_on(facedown, open_site, data):
    facedown("tables", "import", EXPORT, "--data", data)
    hana = saved_people(open_site())[0]
    hana.state()
    sql(data, "UPDATE lines SET line = '{' WHERE seq = 1")
    assert hana.get("recap?whole").status_code == 503
    assert "damaged" in facedown("tables", "export", hana.table, "--data", data).err
    hana.post("chat", text="Still here")


def test_names_reach_a_pipe_that_takes_only_ascii(facedown, data):
    facedown("tables", "import", EXPORT, "--data", data)
    command = [sys.executable, "-m", "facedown", "tables", "list", "--data", data]
    listing = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, text=True)
    assert "Zo\\xeb" in listing
