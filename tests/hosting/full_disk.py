"""Fills a disk of its own, and deletes a table from it. It runs in a mount namespace, for one test."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.hosting.stored import long_export, saved_table
from tests.support.server import Person, Server


def tables(*arguments):
    command = [sys.executable, "-m", "facedown", "tables", *arguments, "--data", disk / "data"]
    return subprocess.check_output(command, text=True)


def fill():
    with suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))
    assert shutil.disk_usage(disk).free == 0


folder, serving = Path(sys.argv[1]), sys.argv[2] == "serving"
disk, table = folder / "disk", saved_table(1)["state"]["id"]
disk.mkdir()
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "disk", disk], check=True)
(folder / "long.json").write_bytes(long_export(6000))
tables("import", folder / "long.json")
(folder / "data").symlink_to(disk / "data")  # So that the server's log is not on the full disk.
server = Server(folder / "data")
try:
    hana = Person.host(server.http)
    for number in range(300):  # New pages that are only in the write-ahead log, where the delete comes next.
        hana.post("chat", text=f"{number} " + "🂠" * 490)
    if not serving:
        server.stop()
    fill()
    if serving:
        assert server.http.get("/health").status_code == 503
        assert hana.attempt("chat", text="Hello").status_code == 503
    assert table in tables("list")
    tables("delete", table, "--yes")
    assert shutil.disk_usage(disk).free > 4_000_000
    if not serving:
        server.start()
    assert server.http.get("/health").is_success and table not in tables("list")
    assert hana.post("chat", text="Hello")["seq"] == 302
finally:
    server.kill()
