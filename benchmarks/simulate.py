"""The whole `simulate` command: its speed, a second worker, and memory. Run: python benchmarks/simulate.py

Two random bots play The Market, and the command is timed from launch to end, with one worker and with
two. OpenSpiel's `crazy_eights`, another game, is driven from Python in the same rounds. Memory is the peak
of the largest process, at the full number of games and at a tenth. It needs two idle cores.
"""

import subprocess
import sys
from pathlib import Path
from statistics import median

from command import Ran, build, facedown
from report import at_least, at_most, report

GAMES = 100_000
ROUNDS = 3


def simulate(games: int, workers: int) -> Ran:
    return facedown("simulate", "market", "--bots", "random,random", "--games", games, "--workers", workers)


def peer() -> float:
    """In a process of its own: a child's peak memory starts from its parent's, which must stay small."""
    code = "import peer; print(peer.driven_from_python(3))"
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parent))


def main() -> None:
    rounds = [(peer(), simulate(GAMES, 1), simulate(GAMES, 2)) for _ in range(ROUNDS)]
    _, one, two = rounds[0]
    assert one.reply == two.reply, "Two workers gave other results than one."
    theirs = median(speed for speed, _, _ in rounds)
    ours = median(one.reply["decisions"] / one.seconds for _, one, _ in rounds)
    growth = [many.memory / simulate(GAMES // 10, workers).memory for workers, many in ((1, one), (2, two))]
    rows = [
        at_least("the whole command, one worker / the peer driven from Python", 0.5, ours / theirs),
        at_least("two workers / one", 1.7, median(one.seconds / two.seconds for _, one, two in rounds)),
        at_most("memory at ten times the games", 1.2, max(growth)),
    ]
    report(
        "facedown simulate",
        rows,
        f"{build()}: {ours:,.0f} decisions a second, against {theirs:,.0f} for OpenSpiel's crazy_eights. "
        "The games differ.",
        f"The Market for two random bots, {GAMES:,} games, from its launch to its end. Times are "
        f"medians of {ROUNDS} rounds. Memory is the peak of the largest process, against "
        f"{GAMES // 10:,} games, with one worker or two, whichever grew more.",
    )


if __name__ == "__main__":
    main()
