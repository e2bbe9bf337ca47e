"""A folder of format 1 is read as it is, and becomes the present format whole or not at all."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from facedown.core import Refusal
from facedown.table.storage import migration
from facedown.table.storage.database import Database
from facedown.table.storage.reader import FILE, FORMAT
from facedown.table.storage.records import Records
from tests.hosting.stored import SAVED, saved_folder, saved_people, saved_table, sql

TABLE = saved_table(1)["state"]["id"]


@pytest.fixture
def old(data):
    saved_folder(data, 1)
    return data


def holds_every_position(data):
    with closing(Database(data)) as database:
        records = Records(database, TABLE)
        state = records.state()
        for row in saved_table(1)["positions"]:
            position = records.position(state.match(row["match"]), row["seq"])
            assert (json.loads(position.save), position.counters) == (row["save"], row["counters"])
            assert position.version == 1
        return database.format == FORMAT and len(list(records.lines_before())) == len(saved_table(1)["lines"])


def migrate_elsewhere(data, beforehand):
    program = f"""
import os, pathlib, resource, sys
from facedown.table.storage import database, migration
{beforehand}
database.Database(pathlib.Path(sys.argv[1]))
"""
    return subprocess.run([sys.executable, "-c", program, data], capture_output=True, text=True)


def test_every_position_comes_through_a_migration_or_an_import(facedown, old, tmp_path):
    facedown("tables", "import", SAVED / "format-1.json", "--data", tmp_path / "imported")
    assert holds_every_position(old) and holds_every_position(tmp_path / "imported")
    assert not (old / migration.UNFINISHED).exists()


def test_commands_that_only_read_leave_an_old_folder_as_it_is(facedown, old, tmp_path):
    before = (old / FILE).read_bytes()
    assert "The Market" in facedown("tables", "list", "--data", old).out
    assert "/move/" in facedown("tables", "host", TABLE, "--data", old).out
    (tmp_path / "backup").mkdir()
    assert facedown("backup", tmp_path / "backup" / FILE, "--data", old).status == 0
    assert facedown("tables", "export", TABLE, "--out", tmp_path / "t.json", "--data", old).status == 0
    assert (old / FILE).read_bytes() == before
    assert facedown("tables", "import", tmp_path / "t.json", "--data", tmp_path / "imported").status == 0
    assert holds_every_position(tmp_path / "backup") and holds_every_position(tmp_path / "imported")


def test_notes_outlast_the_first_step_after_a_migration(open_site, old):
    hana = saved_people(open_site(), 1)[0]
    hana.post("chat", text="Where were we?")
    assert Records(hana.http.app.state.tables.database, TABLE).state().notes.startswith("The ferryman")


def test_decks_become_the_owners_and_a_deleted_decks_number_stays_used(old):
    sql(old, "UPDATE sqlite_sequence SET seq = 7")
    Database(old).close()
    assert sql(old, "SELECT name, maker FROM decks") == [("Allotment", None)]
    assert sql(old, "SELECT * FROM sqlite_sequence") == [("decks", 7)]


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limits on the size of files.")
@pytest.mark.parametrize(
    ("beforehand", "said"),
    [
        ("migration.Packer.pack = lambda *_: os._exit(9)", ""),
        ("pathlib.Path.replace = lambda *_: os._exit(9)", ""),
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (80_000, 80_000))", "Nothing in it is lost"),
    ],
    ids=["killed half-way", "killed before the rename", "a full disk"],
)
def test_a_migration_that_is_cut_short_keeps_the_original_and_its_log(old, beforehand, said):
    killed_after_a_step = (
        "import os, sqlite3, sys; database = sqlite3.connect(sys.argv[1], isolation_level=None); "
        "database.execute('UPDATE tables SET played = 12345'); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", killed_after_a_step, old / FILE], check=True)
    assert (old / f"{FILE}-wal").stat().st_size
    ran = migrate_elsewhere(old, beforehand)
    assert ran.returncode and said in ran.stderr
    with closing(sqlite3.connect(f"{(old / FILE).as_uri()}?mode=ro", uri=True)) as original:
        assert original.execute("PRAGMA user_version").fetchone() == (1,)
    assert holds_every_position(old) and sql(old, "SELECT played FROM tables") == [(12345,)]


def test_a_migration_does_not_replace_a_file_that_something_else_has_open(old, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *path, **more: connect(*path, **more | {"timeout": 0}))
    with closing(sqlite3.connect(old / FILE)) as other:
        other.execute("SELECT * FROM tables").fetchall()
        with pytest.raises(Refusal, match="locked"):
            Database(old)
    assert holds_every_position(old)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = x'ff00'",
        "UPDATE positions SET save = CAST(x'ff' AS TEXT), counters = 7",
        "UPDATE lines SET line = CAST(x'ff' AS TEXT)",
        "UPDATE steps SET record = x'ff'",
    ],
)
def test_a_damaged_row_does_not_stop_a_migration(old, damage):
    sql(old, damage)
    Database(old).close()
    assert sql(old, "SELECT id FROM tables") == [(TABLE,)] and sql(old, "PRAGMA user_version") == [(FORMAT,)]


def test_a_torn_page_marks_its_table_as_damaged_and_the_original_is_kept(facedown, old):
    [(page,)] = sql(old, "SELECT rootpage FROM sqlite_master WHERE name = 'lines'")
    with (old / FILE).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    Database(old).close()
    assert "damaged" in facedown("tables", "list", "--data", old).out
    assert sql(old, "SELECT name FROM decks") and (old / migration.DAMAGED).exists()
