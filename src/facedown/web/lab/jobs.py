"""The lab's jobs, as the server sees them. It only passes messages: all the work is in other processes."""

import asyncio
import os
import pickle
import secrets
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Final, NamedTuple

import msgspec
from msgspec import structs

from facedown.core import Refusal
from facedown.lab.job import Failure, Mended, News, Progress, Results, Work
from facedown.lab.mending import Mending
from facedown.lab.simulation import Setup
from facedown.table.errors import NotFound, TooMany
from facedown.table.storage.shelf import Shelved

MOST_RUNNING: Final = 2
MOST_KEPT: Final = 20
MOST_STINTS: Final = 20
GRACE_SECONDS: Final = 180
"""Past its own limit, for drawing the report on a busy machine."""
LONGEST_NEWS: Final = 64 * 1024 * 1024
NICENESS = 10


class Subject(NamedTuple):
    """What a job is about. It has only its pack's key, since others may be given the job's link."""

    name: str
    setup: Setup
    key: str
    latest: int | None
    """A saved pack's latest version, when the report began."""


class Accepted(NamedTuple):
    shelved: Shelved
    notes: list[str]


class Job:
    def __init__(self, work: Work | Mending, subject: Subject, locked: Sequence[str] | None = None) -> None:
        # Not to be guessed: a prepared encounter is its game master's secret.
        self.id = secrets.token_hex(12)
        self.title = work.title
        self.work = work
        self.subject = subject
        self.locked = locked
        """The names that were ticked for a mending."""
        self.stints = 0
        self.progress: Progress | None = None
        self.results: Results | None = None
        self.mended: Mended | None = None
        self.accepted: list[Accepted] = []
        self.accepting = asyncio.Lock()
        self.failure = ""
        self._stop = asyncio.Event()

    @property
    def running(self) -> bool:
        return self.progress is not None

    @property
    def mends(self) -> bool:
        return isinstance(self.work, Mending)

    @property
    def stopping(self) -> bool:
        return self._stop.is_set()

    def begin(self) -> None:
        self.stints += 1
        self.progress, self.failure = Progress(0, "Shuffling"), ""
        self._stop.clear()
        self._task = asyncio.create_task(self._see_through())

    def stop(self) -> None:
        self._stop.set()

    async def _see_through(self) -> None:
        try:
            async with asyncio.timeout(self.work.seconds + GRACE_SECONDS):
                outcome = await self._run_process()
        except (OSError, ValueError):
            # A timeout, no process to be had, or news that is too long or cut short.
            outcome = None
        if isinstance(outcome, Results):
            self.results = outcome
        elif isinstance(outcome, Mended):
            self.mended = outcome
        else:
            self.failure = outcome.reason if isinstance(outcome, Failure) else "The job was lost. Try again."
        self.progress = None

    async def _run_process(self) -> News | None:
        pipe = asyncio.subprocess.PIPE
        command = (sys.executable, "-P", "-m", "facedown.lab.job")
        process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, limit=LONGEST_NEWS)
        assert process.stdin and process.stdout
        stopper = asyncio.create_task(self._pass_on_stop(process.stdin))
        try:
            _yield_to_tables(process.pid)
            work = structs.replace(self.work, kept=self.results.kept) if self.results else self.work
            process.stdin.write(pickle.dumps(work))
            news: News | None = None
            async for line in process.stdout:
                news = msgspec.json.decode(line, type=News)
                if isinstance(news, Progress):
                    self.progress = news
            await process.wait()
            return news
        finally:
            stopper.cancel()
            process.stdin.close()
            with suppress(ProcessLookupError):
                process.kill()  # Its workers end with it.
            await process.wait()

    async def _pass_on_stop(self, stdin: asyncio.StreamWriter) -> None:
        await self._stop.wait()
        stdin.close()


def _yield_to_tables(pid: int) -> None:
    if hasattr(os, "setpriority"):
        os.setpriority(os.PRIO_PROCESS, pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)


class Jobs:
    """They live as long as the server does. The oldest makes way for a new one."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def start(self, job: Job) -> Job:
        self._check_room()
        if len(self._jobs) >= MOST_KEPT:
            del self._jobs[next(old.id for old in self._jobs.values() if not old.running)]
        self._jobs[job.id] = job
        job.begin()
        return job

    def keep_going(self, job: Job) -> None:
        if job.running or job.mended:
            return
        self._check_room()
        if job.stints >= MOST_STINTS:
            raise TooMany(f"A job can run at most {MOST_STINTS} times. For more, use the command line.")
        job.begin()

    def drop(self, job: Job) -> None:
        if job.running:
            raise Refusal("That job is still running. Stop it first.")
        del self._jobs[job.id]

    def find(self, job: str) -> Job:
        if job not in self._jobs:
            raise NotFound(f"That job is gone. The server keeps the last {MOST_KEPT}, until it stops.")
        return self._jobs[job]

    def among(self, ids: list[str]) -> list[Job]:
        """The latest first."""
        return [job for job in reversed(self._jobs.values()) if job.id in ids]

    def _check_room(self) -> None:
        if sum(job.running for job in self._jobs.values()) >= MOST_RUNNING:
            raise TooMany(f"The lab runs at most {MOST_RUNNING} jobs at once. Wait for one, or stop it.")
