"""The compiled games' rules, beside the release's. Run: python benchmarks/rules.py [GAME]

It compiles both trees, and gives each the same seeded work, compiled and as plain Python. They take short
turns, so that a busy moment slows both alike, and each ratio is the median of the turns' CPU times.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from release import ROOT, environment, unpacked
from report import at_least, report

TURNS = 25
PLAIN_SHARE = 4
"""Plain Python is given this many times less work."""

# Each work's game, players, bot and decisions in a turn. With no players, it is the sample scenario.
WORK = {
    "The Market for two, random decisions": ("market", 2, None, 40_000),
    "The Market for four, random decisions": ("market", 4, None, 30_000),
    "The Market alone, random decisions": ("market", 1, None, 30_000),
    "The Market for two, search": ("market", 2, "search:100", 32),
    "The Market alone, search": ("market", 1, "search:100", 32),
    "Dramatic Action, random decisions": ("dramatic-action", 0, None, 4_000),
    "Dramatic Action, search": ("dramatic-action", 0, "search:20", 8),
}


def work(game_id: str, players: int, bot_name: str | None, decisions: int, rounds: int) -> float:
    """The CPU seconds that it takes. It runs in the tree that is measured, and uses only public names."""
    from facedown import registry
    from facedown.bots import Turn, make_bot
    from facedown.core import SeededChance

    box = registry.find(game_id)
    options, bot = box.options(), bot_name and make_bot(bot_name, box)
    cards, whims = SeededChance(1), SeededChance(2)
    left, began = decisions * rounds, time.process_time()
    while left:
        if players:
            game = box.start(options, players, cards)
        else:
            game = box.scenarios.start(box.scenarios.sample, options, cards)
        while left and (waiting := game.waiting_on()):
            role = waiting[0]
            moves = game.moves(role)
            if bot:
                move = bot.choose(Turn(box, game.view(frozenset({role})), role, moves, whims))
            else:
                move = moves[whims.roll(len(moves)) - 1]
            game.play(role, move, cards, None)
            left -= 1
    return time.process_time() - began


def compiled(tree: Path, folder: Path) -> Path:
    """A tree whose `src` is the compiled build of `tree`. One that is already in `folder` is used again."""
    if not (folder / "src").exists():
        with tempfile.TemporaryDirectory() as copy:
            shutil.copytree(tree / "src", Path(copy, "src"))
            for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
                shutil.copy(tree / name, copy)
            install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", folder / "src"]
            subprocess.run([sys.executable, "-m", "pip", *install, copy], check=True)
    version = [sys.executable, "-m", "facedown", "--version"]
    if b"compiled" not in subprocess.check_output(version, env=environment(folder)):
        sys.exit(f"{tree} could not be compiled.")
    return folder


def speed_by_time(release: Path, present: Path, job: list) -> float:
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        workers = [
            stack.enter_context(subprocess.Popen(_WORKER, env=environment(tree), **pipes))
            for tree in (release, present)
        ]

        def seconds(worker: subprocess.Popen) -> float:
            print(json.dumps([*job, 1]), file=worker.stdin, flush=True)
            return float(worker.stdout.readline())

        return median(seconds(workers[0]) / seconds(workers[1]) for _ in range(TURNS))


def speed_by_instructions(release: Path, present: Path, job: list) -> float:
    def count(tree: Path, rounds: int) -> int:
        counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
        variables = environment(tree) | {"PYTHONHASHSEED": "0"}
        order = json.dumps([*job, rounds])
        run = subprocess.run([*counter, *_WORKER], env=variables, input=order, text=True, capture_output=True)
        run.check_returncode()
        return int(re.search(r"I\s+refs:\s+([\d,]+)", run.stderr)[1].replace(",", ""))

    for tree in (release, present):  # So that no count includes writing its bytecode.
        subprocess.check_output(_WORKER, env=environment(tree), input=json.dumps([*job, 0]), text=True)
    then, now = (count(tree, 1) - count(tree, 0) for tree in (release, present))
    return then / now


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=sorted({job[0] for job in WORK.values()}))
    parser.add_argument("--only", choices=["compiled", "plain"])
    parser.add_argument("--instructions", action="store_true", help="count them with Valgrind, not the time")
    parser.add_argument("--release-in", type=Path, metavar="DIR", help="keep the compiled release here")
    parser.add_argument("--present-in", type=Path, metavar="DIR", help="the same; delete it after an edit")
    flags = parser.parse_args()
    speed = speed_by_instructions if flags.instructions else speed_by_time
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        for build in [flags.only] if flags.only else ["compiled", "plain"]:
            release, present = unpacked(), ROOT
            if build == "compiled":
                release = compiled(release, flags.release_in or Path(scratch, "release"))
                present = compiled(present, flags.present_in or Path(scratch, "present"))
            for what, (game, players, bot, decisions) in WORK.items():
                if flags.game in (None, game):
                    job = [game, players, bot, decisions // (PLAIN_SHARE if build == "plain" else 1)]
                    rows.append(at_least(f"{what}, {build}", 0.95, speed(release, present, job)))
    method = "Instructions, counted by Valgrind." if flags.instructions else f"Medians of {TURNS} turns."
    report("Speed, over the release's", rows, method)


_WORKER = [sys.executable, __file__, "--worker"]

if __name__ == "__main__":
    if sys.argv[1:] == ["--worker"]:
        for line in sys.stdin:
            print(work(*json.loads(line)), flush=True)
    else:
        main()
