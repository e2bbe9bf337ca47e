"""The table under load, beside boardgame.io, over real sockets. It needs Node and npm.

One Node program loads both servers: 50 tables of four seats, each seat with a socket. A move is timed from
when it was due until all four seats have heard of it. Delay and speed are medians of three rounds.

The games differ. Facedown plays The Market, takes each move by POST, syncs it to disk, and sends each seat
its view, moves and log as JSON. The peer plays a game of one move, takes it by socket, and keeps it in
memory. Browsers get rendered pages instead of JSON, which pages.py measures.

The slow disk is a sleep of 10 ms before each commit. Memory is the server's resident size under load. The
old table is a game of Bonus Draws, timed in turn with young ones, and opened from the disk.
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
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles

import httpx
from report import Row, at_least, at_most, report

PARTS = Path(__file__).parent / "table_parts"
PEER = ["boardgame.io@0.50.2", "socket.io-client@4", "ws@8"]
TABLES, RATE, ROUNDS = 50, 100, 3


class Bench:
    def __init__(self, folder, modules, seconds):
        self.folder, self.seconds = folder, seconds
        self.env = os.environ | {"NODE_PATH": str(modules / "node_modules")}

    @contextmanager
    def running(self, *command, **env):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, env=self.env | env, text=True, **pipes) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def serving(self, server, **env):
        ours = [
            sys.executable,
            PARTS / "serve.py",
            "serve",
            "--port=0",
            "--data",
            tempfile.mkdtemp(dir=self.folder),
        ]
        with self.running(*(ours if server == "facedown" else ["node", PARTS / "peer.js"]), **env) as process:
            yield process, int(re.search(r"localhost:(\d+)", process.stdout.readline())[1])

    @contextmanager
    def loaded(self, server, tables=TABLES, **env):
        """A warm server with its tables open, and a function that gives the load generator an order."""
        with (
            self.serving(server, NODE_ENV="production", **env) as (process, port),
            self.running("node", PARTS / "load.js") as load,
        ):

            def order(name, **details):
                print(json.dumps({"order": name, **details}), file=load.stdin, flush=True)
                return json.loads(load.stdout.readline())

            order("open", server=server, port=port, count=tables)
            order("flatOut", seconds=2)
            yield order, process, port

    def speed(self, server):
        """The p99 in milliseconds at the steady rate, and moves a second flat out."""
        with self.loaded(server) as (order, _, _):
            return p99(order("steady", rate=RATE, seconds=self.seconds)), order(
                "flatOut", seconds=self.seconds / 2
            )

    def slow_disk(self):
        with self.loaded("facedown", COMMIT_SECONDS="0.01") as (order, _, _):
            return order("steady", rate=RATE, seconds=2 * self.seconds)

    def syncing(self):
        """Milliseconds for this disk to sync a write of a step's size. No durable move can be quicker."""
        delays = []
        with Path(self.folder, "synced").open("wb", buffering=0) as file:
            for _ in range(300):
                file.seek(0)
                file.write(bytes(32 * 1024))
                began = time.perf_counter()
                getattr(os, "fdatasync", os.fsync)(file.fileno())
                delays.append((time.perf_counter() - began) * 1000)
                time.sleep(1 / RATE)
        return delays

    def memory(self):
        """Megabytes with 500 live tables, and how many are still in memory once they are idle."""
        with self.loaded("facedown", tables=500) as (order, process, port):
            order("flatOut", seconds=self.seconds)
            kilobytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)]))
            order("close")
            time.sleep(1)
            return kilobytes / 1024, httpx.get(f"http://127.0.0.1:{port}/idle", trust_env=False).json()

    def ageing(self):
        """What a move and a cold opening cost at 10,000 steps, over their cost at 100."""
        with self.serving("facedown") as (_, port), httpx.Client(trust_env=False) as http:
            http.base_url = f"http://127.0.0.1:{port}"
            old, moves, openings = Campaign(http, 10_000), ([], []), ([], [])
            for _ in range(10):
                for age, campaign in enumerate((Campaign(http, 100), old)):
                    moves[age].extend(campaign.move() for _ in range(20))
                    for _ in range(5):
                        assert http.get("/idle").json() == 0
                        openings[age].append(campaign.look())
            return [(median(young) * 1000, median(aged) * 1000) for young, aged in (moves, openings)]


class Campaign:
    """A Judge who runs checks on characters of their own, for as many steps as are asked."""

    def __init__(self, http, steps):
        made = http.post("/api/tables", json={"name": "Judge"}).json()
        self.http, self.random = http, Random(0)
        self.api, self.headers = f"/api/tables/{made['table']}", {"Authorization": f"Bearer {made['token']}"}
        self.post("games", game="bonus-draws")
        for _ in range(steps - 2):
            self.move()

    def post(self, path, **body):
        self.http.post(f"{self.api}/{path}", json=body, headers=self.headers).raise_for_status()

    def look(self):
        began = time.perf_counter()
        self.state = self.http.get(self.api, headers=self.headers).raise_for_status().json()
        return time.perf_counter() - began

    def move(self):
        self.look()
        move, began = self.random.choice(self.state["games"][0]["moves"][:4]), time.perf_counter()
        self.post("games/1/moves", key=self.state["seq"], move=move)
        return time.perf_counter() - began


def p99(delays):
    return quantiles(delays, n=100)[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8, help="of each steady run")
    parser.add_argument("--modules", type=Path, help="a folder in which npm has already installed the peer")
    flags = parser.parse_args()
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("This benchmark needs node and npm, to run boardgame.io.")
    # Beside the checkout, as a temporary folder may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=PARTS) as folder:
        if not flags.modules:
            quietly = ["--silent", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
            subprocess.run(["npm", "install", *quietly, "--prefix", folder, *PEER], check=True)
        bench = Bench(folder, flags.modules or Path(folder), flags.seconds)
        rounds = [(*bench.speed("facedown"), *bench.speed("peer")) for _ in range(ROUNDS)]
        delay, rate, peer_delay, peer_rate = map(median, zip(*rounds, strict=True))
        syncs = bench.syncing()
        slow, (megabytes, left), (moves, openings) = bench.slow_disk(), bench.memory(), bench.ageing()
    early, late = median(slow[: len(slow) // 4]), median(slow[-len(slow) // 4 :])
    report(
        "The table, beside boardgame.io",
        [
            at_most(f"p99 from a move to every seat, at {RATE} a second / the peer's", 2, delay / peer_delay),
            at_least("moves a second, flat out / the peer's", 0.3, rate / peer_rate),
            at_most("on a 10 ms disk: delay in the last quarter / the first", 1.5, late / early),
            at_most("500 live tables of four seats", 500, megabytes, "{:.0f} MB"),
            Row("tables still in memory once idle", "0", str(left), left == 0),
            at_most("a move at 10,000 steps / at 100", 1.5, moves[1] / moves[0]),
            at_most("opening a table at 10,000 steps / at 100", 1.5, openings[1] / openings[0]),
        ],
        f"Facedown, durable: p99 {delay:.1f} ms, {rate:,.0f} moves a second.",
        f"boardgame.io, in memory only: p99 {peer_delay:.1f} ms, {peer_rate:,.0f} moves a second.",
        f"One sync of this disk, alone: median {median(syncs):.1f} ms, p99 {p99(syncs):.1f} ms.",
        f"On the 10 ms disk: median {early:.1f} ms at first, {late:.1f} ms at last, p99 {p99(slow):.1f} ms.",
        f"At 100 and 10,000 steps, a move took {moves[0]:.2f} and {moves[1]:.2f} ms, and opening the table "
        f"{openings[0]:.2f} and {openings[1]:.2f} ms.",
    )


if __name__ == "__main__":
    main()
