"""Shares games out among workers, and gathers them in order."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager
from typing import Final, TypeAlias

from facedown.core import Refusal
from facedown.lab.simulation.referee import play_games
from facedown.lab.simulation.setup import Experiment
from facedown.lab.simulation.tally import Tally

BATCH_SECONDS: Final = 0.2
"""Long enough to make sending a batch cheap, and short enough for progress to keep moving."""
HEARTBEAT_SECONDS: Final = 0.5
"""How often a run that waits for its workers yields all the same, so that it can be stopped."""
TRIES: Final = 3

Crew: TypeAlias = Callable[[], AbstractContextManager[Executor]]


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    experiment: Experiment, games: int, workers: int = 1, tally: Tally | None = None
) -> Generator[Tally, None, None]:
    """Plays on from `tally` up to `games`, and yields the whole tally after each batch.

    Each is of the first so many games, with no gaps. So a run that is stopped does not favour the games that
    end soonest, and equals a shorter run. Close the iterator to stop the workers.
    """
    tally = tally or Tally()
    workers = min(workers, games - tally.games)
    if workers <= 1:
        yield from _alone(experiment, games, tally)
    else:
        from facedown.lab.simulation.pool import pool  # One worker starts sooner without multiprocessing.

        yield from share_out(experiment, games, tally, workers, lambda: pool(workers))


def _alone(experiment: Experiment, games: int, tally: Tally) -> Iterator[Tally]:
    size = 1
    while tally.games < games:
        batch, size = _play_batch(experiment, range(tally.games, min(tally.games + size, games)))
        tally += batch
        yield tally


def share_out(experiment: Experiment, games: int, tally: Tally, workers: int, crew: Crew) -> Iterator[Tally]:
    """When a worker dies, a new crew takes over from the last game that was gathered."""
    deaths = 0
    while tally.games < games:
        try:
            with crew() as executor:
                for batch in _batches(executor, experiment, range(tally.games, games), workers, deaths > 0):
                    tally += batch
                    deaths = 0 if batch.games else deaths
                    yield tally
        except BrokenExecutor:
            deaths += 1
            if deaths == TRIES:
                seed = experiment.setups[0].seed_of(tally.games)
                raise Refusal(
                    f"A worker died {TRIES} times over the game with seed {seed}. "
                    f"Repeat it with --seed {seed} --games 1."
                ) from None


def _batches(
    executor: Executor, experiment: Experiment, left: range, workers: int, wary: bool
) -> Iterator[Tally]:
    """A `wary` start plays one game by itself, so that a game that kills its worker is known for sure."""
    out: deque[Future[tuple[Tally, int]]] = deque()
    size = 1
    while left or out:
        while left and len(out) < (1 if wary else 4 * workers):
            # The last batches shrink, so that the workers finish together.
            count = max(1, min(size, len(left) // (2 * workers)))
            out.append(executor.submit(_play_batch, experiment, left[:count]))
            left = left[count:]
        while wait([out[0]], timeout=HEARTBEAT_SECONDS).not_done:
            yield Tally()
        batch, size = out.popleft().result()
        wary = False
        yield batch


def _play_batch(experiment: Experiment, numbers: range) -> tuple[Tally, int]:
    """Also returns a good size for the next batch."""
    began = time.perf_counter()
    tally = play_games(experiment, numbers)
    fitting = len(numbers) * BATCH_SECONDS / max(time.perf_counter() - began, 1e-6)
    return tally, max(1, min(int(fitting), 16 * len(numbers)))
