"""Plays many short runs on one set of workers. Who plays which game cannot change a result."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack, contextmanager
from typing import TypeAlias

from facedown.core import Refusal
from facedown.core.study import Reading
from facedown.lab.simulation import Experiment
from facedown.lab.simulation.referee import play_games
from facedown.lab.simulation.runner import BATCH_SECONDS, HEARTBEAT_SECONDS, TRIES

Job: TypeAlias = tuple[Experiment, range]
"""One setup, and the numbers of the games to play."""
_Batch: TypeAlias = tuple[Counter[Reading], float]


class Crew:
    """With no way to `hire` workers, it plays by itself. It often calls `beat`, which may raise."""

    def __init__(
        self, beat: Callable[[], None], workers: int = 1, hire: Callable[[], Executor] | None = None
    ):
        self._beat, self._workers, self._hire = beat, workers, hire
        self._executor: Executor | None = None
        self._seconds: dict[tuple[str, ...], float] = {}
        """What a game last took, by its bots."""
        self.games = 0

    def play(self, jobs: Sequence[Job]) -> list[Counter[Reading]]:
        """When a worker dies, new ones play these jobs again."""
        before = self.games
        for _ in range(TRIES):
            readings: list[Counter[Reading]] = [Counter() for _ in jobs]
            self.games = before
            try:
                for job, games, (batch, seconds) in self._batches(jobs):
                    readings[job].update(batch)
                    self._seconds[jobs[job][0].setups[0].bots] = seconds / games
                    self.games += games
                    self._beat()
            except BrokenExecutor:
                self._executor = None
            else:
                return readings
        raise Refusal(f"A worker died {TRIES} times over the same games, so tuning cannot go on.")

    def _batches(self, jobs: Sequence[Job]) -> Iterator[tuple[int, int, _Batch]]:
        if self._hire is None:
            for job, numbers in self._cut(jobs):
                yield job, len(numbers), _play(jobs[job][0], numbers)
            return
        self._executor = self._executor or self._hire()
        out: deque[tuple[int, int, Future[_Batch]]] = deque()
        for job, numbers in self._cut(jobs):
            out.append((job, len(numbers), self._executor.submit(_play, jobs[job][0], numbers)))
            if len(out) >= 4 * self._workers:
                yield self._gather(*out.popleft())
        while out:
            yield self._gather(*out.popleft())

    def _cut(self, jobs: Sequence[Job]) -> Iterator[tuple[int, range]]:
        for job, (experiment, numbers) in enumerate(jobs):
            while numbers:
                seconds = self._seconds.get(experiment.setups[0].bots, BATCH_SECONDS)
                size = max(1, int(BATCH_SECONDS / max(seconds, 1e-5)))
                yield job, numbers[:size]
                numbers = numbers[size:]

    def _gather(self, job: int, games: int, future: Future[_Batch]) -> tuple[int, int, _Batch]:
        while wait([future], timeout=HEARTBEAT_SECONDS).not_done:
            self._beat()
        return job, games, future.result()


@contextmanager
def assemble(beat: Callable[[], None], workers: int, cluster: str | None) -> Iterator[Crew]:
    with ExitStack() as stack:
        if cluster is not None:
            from facedown.lab.simulation.cluster import connect

            executor, workers = stack.enter_context(connect(cluster))
            yield Crew(beat, workers, lambda: executor)
        elif workers > 1:
            from facedown.lab.simulation.pool import pool

            yield Crew(beat, workers, lambda: stack.enter_context(pool(workers)))
        else:
            yield Crew(beat)


def _play(experiment: Experiment, numbers: range) -> _Batch:
    began = time.perf_counter()
    return play_games(experiment, numbers).setups[0].readings, time.perf_counter() - began
