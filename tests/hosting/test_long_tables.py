"""A long table comes and goes in pieces: in little memory, beside other tables, and on a full disk."""

import asyncio
import base64
import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tracemalloc
from itertools import chain, repeat
from pathlib import Path

import pytest

from facedown.core import Refusal
from facedown.table import commands, limits
from facedown.table.archive import export_for_seat
from facedown.table.errors import TooLarge
from facedown.table.recap import recap
from facedown.table.storage import pace, packing, strays
from facedown.table.storage.export import export_table
from facedown.table.storage.json_stream import JsonStream
from facedown.table.storage.reader import FILE
from facedown.table.storage.records import Records
from tests.hosting.evening import eventually
from tests.hosting.stored import EXPORT, long_export, rows_left, saved_people, saved_table, sql
from tests.table.sitting import Sitting, joined


@pytest.fixture
def sitting(data):
    sitting = Sitting(data)
    sitting.tables.database.pace.pause = 0
    yield sitting
    sitting.close()


def pieces(content, size=2**16):
    return (content[at : at + size] for at in range(0, len(content), size))


def restoring(sitting, chunks):
    return sitting.tables.restore(sitting.tables.database.pace.through(chunks))


def folder_size(data):
    return sum(file.stat().st_size for file in data.iterdir())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_json_reads_the_same_wherever_its_pieces_end(encoding):
    whole = {"a": 1234.5e-7, "rows": [True, None, 'say "🂠"\\', {"deep": [-10, {}]}, []], "none": []}

    async def read(content, size):
        stream = JsonStream(pace.Pace().through(pieces(content, size)), 100)
        return {
            name: [json.loads(each) async for each in stream.elements()]
            if await stream.peek() == "["
            else json.loads(await stream.value())
            async for name in stream.members()
        }

    for escaped in (True, False):
        content = json.dumps(whole, ensure_ascii=escaped).encode(encoding)
        assert all(asyncio.run(read(content, size)) == whole for size in range(1, 12))


def test_an_export_and_its_import_hold_only_a_few_rows_at_a_time(sitting):
    content = long_export(1500)
    games_loaded = sitting.run(restoring(sitting, [long_export(0)]))
    sitting.run(sitting.tables.delete(games_loaded))
    tracemalloc.start()
    try:
        table = sitting.run(restoring(sitting, pieces(content, 4096)))
        written = sum(map(len, export_table(sitting.tables.database, table)))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < written / 2


@pytest.mark.parametrize(
    ("start", "endless"),
    [(b'{"state": "', b"a"), (b"{", b" "), (b'{"steps": [[', b"[],"), (b'{"steps": [', b"0,"), (b"", b"\0")],
)
def test_an_endless_file_is_refused(sitting, monkeypatch, start, endless):
    monkeypatch.setattr(limits, "ROW_BYTES", 10_000)
    chunks = chain([start], repeat(endless * 1000, 100))
    with pytest.raises(Refusal):
        sitting.run(restoring(sitting, chunks))
    assert next(chunks)


def test_a_position_that_would_unpack_past_the_limit_is_refused(sitting):
    table = saved_table()
    table["positions"][0]["packed"] = base64.b64encode(packing.pack(b" " * limits.ROW_BYTES)).decode()
    with pytest.raises(TooLarge):
        sitting.run(restoring(sitting, [json.dumps(table).encode()]))


def test_of_two_imports_of_one_table_at_once_one_is_refused(sitting):
    async def both():
        twice = (restoring(sitting, pieces(EXPORT.read_bytes())) for _ in range(2))
        return await asyncio.gather(*twice, return_exceptions=True)

    first, second = sitting.run(both())
    assert first == saved_table()["state"]["id"] and "already here" in str(second)


def test_an_import_whose_last_commit_fails_after_reaching_the_disk_is_left_whole(sitting, monkeypatch):
    database, table = sitting.tables.database, saved_table()["state"]["id"]

    def commit_then_fail():
        database._writing.commit()
        if Records(database, table).exists():
            raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(database, "_commit", commit_then_fail)
    with pytest.raises(Refusal):
        sitting.run(restoring(sitting, [EXPORT.read_bytes()]))
    assert json.loads(b"".join(export_table(database, table)))["positions"] == saved_table()["positions"]


def test_a_server_refuses_a_long_file_before_its_end(facedown, serve, data, tmp_path):
    serve()
    (tmp_path / "long.json").write_bytes(b'{"format": 99,' + b" " * 20_000_000)
    assert "newer Facedown" in facedown("tables", "import", tmp_path / "long.json", "--data", data).err


def test_another_table_moves_all_through_an_import_a_recap_an_export_and_a_delete(sitting, monkeypatch):
    monkeypatch.setattr(pace, "SLICE_SECONDS", 0)
    tables = sitting.tables

    async def moves_beside(job):
        running, moves = asyncio.ensure_future(job), 0
        while not running.done():
            await sitting.table.do(commands.Chat("Hello"), sitting.seat("Hana"))
            moves += 1
        running.result()
        return moves

    async def each():
        yield await moves_beside(restoring(sitting, pieces(long_export(400))))
        table = tables.open(saved_table(1)["state"]["id"])
        yield await moves_beside(joined(recap(table, whole=True)))
        yield await moves_beside(joined(export_for_seat(table, table.state.seats[0])))
        yield await moves_beside(tables.delete(table.id))

    async def all_of_them():
        return [moves async for moves in each()]

    monkeypatch.setattr(tables.database, "write", _without_a_thread(tables.database))
    assert min(sitting.run(all_of_them())) > 10


def _without_a_thread(database):
    """A move then takes a fixed number of the loop's turns, however slow the disk is."""

    async def write(statements):
        async with database._turn:
            for statement in (("BEGIN", ()), *statements, ("COMMIT", ())):
                database._writing.execute(*statement)

    database._writing.execute("PRAGMA synchronous = OFF")
    return write


def test_a_long_recap_and_a_seats_long_export_arrive_whole(facedown, serve, data, tmp_path):
    (tmp_path / "long.json").write_bytes(long_export(300))
    facedown("tables", "import", tmp_path / "long.json", "--data", data)
    hana = saved_people(serve().http, 1)[0]
    said = [line["text"] for line in json.loads(long_export(300))["lines"][-300:]]
    assert [line["text"] for line in hana.get("export").json()["log"][-300:]] == said
    assert re.findall("[0-9a-f]{500}", hana.get("recap?whole").text) == said


def test_a_delete_gives_the_space_back(sitting, data):
    sitting.run(sitting.tables.database.shrink())
    before = folder_size(data)
    table = sitting.run(restoring(sitting, pieces(long_export(1000))))
    assert folder_size(data) > before + 500_000
    sitting.run(sitting.tables.delete(table))
    assert folder_size(data) < before + 50_000 and b"ferryman" not in (data / FILE).read_bytes()


def test_what_a_crash_left_of_a_delete_is_swept_at_the_next_start(facedown, open_site, data, monkeypatch):
    async def crash(*_):
        pass

    facedown("tables", "import", EXPORT, "--data", data)
    with monkeypatch.context() as patch:
        patch.setattr(strays, "sweep", crash)
        facedown("tables", "delete", saved_table()["state"]["id"], "--yes", "--data", data)
    assert rows_left(data) and not sql(data, "SELECT * FROM tables")
    open_site()
    eventually(lambda: rows_left(data) == 0)


@pytest.mark.slow
@pytest.mark.parametrize("serving", ["serving", "stopped"])
def test_a_delete_works_on_a_disk_with_no_byte_free(tmp_path, serving):
    """The disk is a small one in memory, which only that process can see."""
    alone = ["unshare", "--map-root-user", "--mount"]
    if (
        not shutil.which("unshare")
        or subprocess.run([*alone, "mount", "-t", "tmpfs", "x", tmp_path]).returncode
    ):
        pytest.skip("This system cannot make a disk to fill.")
    command = [*alone, sys.executable, "-m", "tests.hosting.full_disk", tmp_path, serving]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[2])
