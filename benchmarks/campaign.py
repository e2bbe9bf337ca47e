"""A campaign of years, beside the release: its size, its round trip, and how it holds up another table.

Each version plays the campaign through its own API: Dramatic Action with five seats, 20 saved NPCs with four
Powers each, 4,000 characters of the Storyteller's notes and as many of shared ones. A step's size is the
database file's, over the steps. Memory is the peak resident size of the command, plus the server's if one
is running.

A stall is the longest that a neighbour, who plays The Market flat out, waits for any one reply while a job
runs, over that neighbour's median move when nothing else does. Each is the median of several runs. A second
with no job is measured in the same way, to show this computer's own noise.

It needs about 3 GB of disk and as much memory, nearly all for the release.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from types import SimpleNamespace

from campaign_parts.playing import Campaign, Neighbour, Seat
from command import FACEDOWN
from release import ROOT, environment, unpacked
from report import Row, at_most, report

DATABASE = "facedown.sqlite"
JOBS = ("a recap", "a whole recap", "a seat's export", "the owner's export", "a delete", "an import")


def finish(process):
    """Whether it succeeded, and its peak memory in megabytes."""
    _, status, usage = os.wait4(process.pid, 0)
    return status == 0, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


class Version:
    def __init__(self, tree, folder, steps):
        self.env, self.folder, self.played = environment(tree), folder, folder / "played"
        self.export, note = folder / "export.json", folder / "campaign.json"
        if not note.exists():
            shutil.rmtree(self.played, ignore_errors=True)
            with self.serving(self.played) as server:
                campaign = Campaign(server.port)
                campaign.play_until(steps)
            note.write_text(json.dumps([campaign.master.table, campaign.master.token, campaign.seq]))
        self.table, self.token, self.steps = json.loads(note.read_text())
        self.step_bytes = (self.played / DATABASE).stat().st_size / self.steps

    def run(self, data, *arguments):
        command = [*FACEDOWN, "tables", *map(str, arguments), "--data", data]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=self.env, **quiet) as process:
            return finish(process)

    @contextmanager
    def serving(self, data):
        command = [*FACEDOWN, "serve", "--port=0", "--data", data]
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True) as process:
            server = SimpleNamespace(port=int(re.search(r"localhost:(\d+)", process.stdout.readline())[1]))
            try:
                yield server
            finally:
                process.terminate()
                _, server.megabytes = finish(process)

    def export_from(self, data):
        self.export.unlink(missing_ok=True)
        worked, megabytes = self.run(data, "export", self.table, "--out", self.export)
        assert worked
        return megabytes

    def import_memory(self, export):
        """With no server, and with one. Infinite, if the import is refused."""
        with tempfile.TemporaryDirectory(dir=self.folder) as data:
            worked, alone = self.run(data, "import", export)
        with tempfile.TemporaryDirectory(dir=self.folder) as data, self.serving(data) as server:
            also_worked, command = self.run(data, "import", export)
        return (alone, command + server.megabytes) if worked and also_worked else (float("inf"),) * 2

    def stalls(self, rounds):
        """Milliseconds for a usual move, and the longest wait beside each job."""
        found = defaultdict(list)
        for _ in range(rounds):
            with tempfile.TemporaryDirectory(dir=self.folder) as data:
                shutil.copy(self.played / DATABASE, data)
                os.sync()
                with self.serving(data) as server:
                    for name, seconds in self._stalls(data, server.port):
                        found[name].append(seconds * 1000)
        return {name: median(each) for name, each in found.items()}

    def _stalls(self, data, port):
        def host():
            return Seat(port, self.table, self.token)

        neighbour = Neighbour(port)
        host().ask()
        yield "usual", median(neighbour.move()[1] for _ in range(300))
        jobs = (
            lambda: host().fetch("recap"),
            lambda: host().fetch("recap?whole"),
            lambda: host().fetch("export"),
            lambda: self.export_from(data),
            lambda: host().fetch("delete", {}),
            lambda: self.run(data, "import", self.export),
        )
        with ThreadPoolExecutor(1) as thread:
            for name, job in [("nothing", lambda: time.sleep(1)), *zip(JOBS, jobs, strict=True)]:
                running, waits = thread.submit(job), list(neighbour.move())
                while not running.done():
                    waits += neighbour.move()
                running.result()
                yield name, max(waits)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3, help="of each stall")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the played campaigns for the next run")
    flags = parser.parse_args()
    # Beside the checkout, as a temporary folder may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as scratch:
        folder = flags.keep or Path(scratch)
        old, new = (
            Version(unpacked(), folder / "release", flags.steps),
            Version(ROOT, folder / "now", flags.steps),
        )
        old_export, new_export = old.export_from(old.played), new.export_from(new.played)
        sizes = [each.export.stat().st_size / 2**20 for each in (old, new)]
        old_import, own, releases = (
            old.import_memory(old.export)[0],
            new.import_memory(new.export),
            new.import_memory(old.export),
        )
        before, after = old.stalls(flags.rounds), new.stalls(flags.rounds)

    def memory(what, megabytes):
        return at_most(f"memory to {what}", 300, megabytes, "{:.0f} MB")

    def stall(job):
        ratio = after[job] / after["usual"]
        figures = f"{ratio:.1f}x, {after[job]:.0f} ms (release {before[job]:,.0f} ms)"
        return Row(f"stall by {job} / a usual move", "at most 5x", figures, ratio <= 5)

    report(
        f"A campaign of {new.steps:,} steps, beside the release",
        [
            at_most("database bytes for a step", 2048, new.step_bytes, "{:,.0f}"),
            memory("export", new_export),
            memory("import", own[0]),
            memory("import, with a server", own[1]),
            memory("import the release's export", releases[0]),
            memory("import the release's export, with a server", releases[1]),
            *map(stall, JOBS),
        ],
        f"The release: {old.step_bytes:,.0f} bytes a step, and {old_export:,.0f} MB of memory to export. "
        + (
            "It refused the import."
            if old_import == float("inf")
            else f"Its import took {old_import:,.0f} MB."
        ),
        f"The export is {sizes[1]:,.0f} MB, and the release's {sizes[0]:,.0f} MB.",
        f"A usual move took {after['usual']:.1f} ms, and {before['usual']:.1f} ms at the release.",
        f"In a second with no job, the longest wait was {after['nothing']:.0f} ms.",
    )


if __name__ == "__main__":
    main()
