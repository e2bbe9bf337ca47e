"""One stint of a report, a comparison or a mending, in a process of its own: `python -m facedown.lab.job`.

It reads a pickled `Work` or `Mending` from stdin and writes lines of `News` to stdout. When stdin closes,
because its server said stop or has died, it reports on the games so far and ends.
"""

import os
import pickle
import signal
import sys
import time
from contextlib import closing, suppress
from threading import Event, Thread
from typing import TypeAlias

import msgspec
from msgspec import Struct

from facedown.core import Refusal
from facedown.core.study import Finding
from facedown.lab.mending import Mending, mend
from facedown.lab.reports import Comparison, balance_report, look_further
from facedown.lab.reports.page import render
from facedown.lab.simulation import Experiment, Tally, all_cores, checkpoints, run
from facedown.lab.simulation.pace import Pace
from facedown.lab.tuning import Outcome

MOST_WORKERS = 8


class Work(Struct, frozen=True):
    experiment: Experiment
    compare: bool
    games: int
    seconds: int
    """It ends after so many more games, or so long, whichever comes first."""
    title: str = ""
    kept: bytes = b""


class Progress(Struct, frozen=True, tag=True):
    share: float
    words: str


class Results(Struct, frozen=True, tag=True):
    summary: str
    findings: list[Finding]
    legend: str
    page: str
    kept: bytes


class Mended(Struct, frozen=True, tag=True):
    pickled: bytes
    """The outcome holds the game's own types, which JSON would lose."""
    share: float
    """Of the games that were asked for, so many fitted the time."""

    @property
    def outcome(self) -> Outcome:
        outcome: Outcome = pickle.loads(self.pickled)
        return outcome


class Failure(Struct, frozen=True, tag=True):
    reason: str


News: TypeAlias = Progress | Results | Mended | Failure


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C at the server's terminal is for the server.
    work: Work | Mending = pickle.load(sys.stdin.buffer)
    stop = Event()
    Thread(target=_await_stop, args=(_take_stdin(), stop), daemon=True).start()
    with suppress(BrokenPipeError):
        try:
            _tell(_mend(work, stop) if isinstance(work, Mending) else _report(work, stop))
        except Refusal as refusal:
            _tell(Failure(str(refusal)))


def _take_stdin() -> int:
    """On Windows, a worker that inherits a pipe which is being read hangs as it starts (CPython 78961)."""
    pipe = os.dup(sys.stdin.fileno())
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return pipe


def _await_stop(pipe: int, stop: Event) -> None:
    os.read(pipe, 1)  # A buffered read would hold a lock that the interpreter needs to end.
    stop.set()


def _mend(work: Mending, stop: Event) -> News:
    outcome, share = mend(work, _workers(), lambda words, done: _tell(Progress(done, words)), stop.is_set)
    return Mended(pickle.dumps(outcome), share)


def _report(work: Work, stop: Event) -> News:
    before, looks = checkpoints.unpack(work.experiment, work.kept)
    deadline = time.monotonic() + work.seconds

    def play(experiment: Experiment, games: int, start: Tally | None = None) -> Tally:
        return _play(experiment, games, start or Tally(), deadline - time.monotonic(), stop)

    tally = play(work.experiment, work.games, before)
    if tally.games == before.games:
        return Failure("It ended before a game was finished. Allow more time, or choose quicker bots.")
    if work.compare:
        report = Comparison(work.experiment, tally, looks + 1).report()
    else:
        report = balance_report(work.experiment, tally, look_further(work.experiment, tally, play))
    _tell(Progress(1, "Drawing the report"))
    kept = checkpoints.pack(work.experiment, checkpoints.Kept(tally, looks + 1))
    return Results(report.summary, report.findings, report.legend, render(report, work.title), kept)


def _play(experiment: Experiment, games: int, start: Tally, seconds: float, stop: Event) -> Tally:
    if seconds <= 0 or stop.is_set():
        return start
    goal = start.games + games
    pace = Pace(start.games, goal, seconds)
    with closing(run(experiment, goal, _workers(), start)) as steps:
        for tally in steps:
            if stop.is_set() or pace.seconds >= seconds:
                break
            _tell(Progress(pace.share(tally.games), pace.words(tally.games)))
    return tally


def _workers() -> int:
    """Even on one core the games go to workers, which can be stopped in the middle of one."""
    return min(max(all_cores(), 2), MOST_WORKERS)


def _tell(news: News) -> None:
    with open(sys.stdout.fileno(), "wb", closefd=False) as pipe:
        pipe.write(msgspec.json.encode(news) + b"\n")


if __name__ == "__main__":
    main()
