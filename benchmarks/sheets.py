"""The memory and time that `deck check` needs for the worst files. Run: python benchmarks/sheets.py

Each of `FILES` fits in 5 MB, and is read or refused by the whole command in a process of its own. Its peak
resident memory and its processor time are as the system reports them, start-up included. Unix only.
"""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from report import at_most, report

from facedown.lab.sheets import MOST_BYTES
from facedown.lab.sheets.writing import as_xlsx

MB = 1024**2
HEAD = "name,kind,hope,compost,fiddleheads,synth light\n"
CARD = "Bee Wall,Compost,1,1,0,0\n"


def text(start, filling):
    return (start + filling * ((MOST_BYTES - len(start)) // len(filling.encode()))).encode()


def workbook(before, filling, times=1):
    """A small XLSX with `filling` put in ahead of the text `before`."""
    out = io.BytesIO()
    small = zipfile.ZipFile(io.BytesIO(as_xlsx([HEAD.strip().split(","), CARD.strip().split(",")])))
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as large:
        for name in small.namelist():
            start, found, end = small.read(name).partition(before.encode())
            with large.open(name, "w") as part:
                part.write(start)
                for _ in range(times if found else 0):
                    part.write(filling.encode())
                part.write(found + end)
    return out.getvalue()


def ods(rows, tables=1):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", f"<document>{f'<table>{rows}</table>' * tables}</document>")
    return out.getvalue()


ENDLESS = '<table-cell number-columns-repeated="999999"><p>x</p></table-cell>'
FILES = {
    "2,000 different cards": lambda: (
        HEAD + "".join(f"C{n},Compost,1,{n % 99},0,0\n" for n in range(2000))
    ).encode(),
    "5 MB of cards": lambda: text(HEAD, CARD),
    "5 MB of blank lines": lambda: text(HEAD + CARD, "\n"),
    "5 MB in one row": lambda: text(HEAD + "🌱", "ab,"),
    "5 MB of headings": lambda: text("", "a b,c;d|" * 150 + "\n"),
    "5 MB in no known encoding": lambda: bytes(range(128, 256)) * (MOST_BYTES // 128),
    "XLSX with a far-off cell": lambda: workbook("</sheetData>", '<row><c r="XFD1048576"><v>1</v></c></row>'),
    "XLSX that unpacks to 1 GB": lambda: workbook("</sheetData>", " " * MB, 1024),
    "XLSX of 9 million cells": lambda: workbook("</row>", "<c/>" * 1000, 9000),
    "XLSX with a 39 MB cell": lambda: workbook("</t>", "🌱" + "a" * MB, 39),
    "ODS that repeats without end": lambda: ods(
        f'<table-row number-rows-repeated="999999">{ENDLESS}</table-row>', 500
    ),
}


def measure(path):
    """Megabytes at the peak, seconds of processor time, and the exit status."""
    command = [sys.executable, "-m", "facedown", "deck", "check", "--game", "market", "--json", str(path)]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    peak = usage.ru_maxrss / (MB if sys.platform == "darwin" else 1024)
    return peak, usage.ru_utime + usage.ru_stime, os.waitstatus_to_exitcode(status)


def main():
    rows, notes = [], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "deck"
        for name, make in FILES.items():
            path.write_bytes(make())
            peak, seconds, status = measure(path)
            outcome = {0: "read", 2: "refused"}[status]
            rows.append(at_most(name, 512, peak, "{:.0f} MB"))
            notes.append(f"{name}: {outcome} in {seconds:.1f} s of processor time, start-up included.")
    report("Memory to read or refuse a sheet", rows, *notes)


if __name__ == "__main__":
    main()
