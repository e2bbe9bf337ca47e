"""The same work on a Dask cluster, which sees to its own dead workers."""

import logging
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, nullcontext
from importlib.metadata import version
from typing import Any, Final

from facedown.core import Refusal
from facedown.core.text import quoted
from facedown.lab.extras import require
from facedown.lab.simulation.runner import share_out
from facedown.lab.simulation.setup import Experiment
from facedown.lab.simulation.tally import Tally

PATIENCE: Final = 10
"""Seconds to wait for the scheduler, and then for its first worker."""


def run_on_cluster(
    experiment: Experiment, games: int, address: str, tally: Tally
) -> Generator[Tally, None, None]:
    """As `run` does, and with the same results."""
    with connect(address) as (executor, workers):
        yield from share_out(experiment, games, tally, workers, lambda: nullcontext(executor))


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster, and how many games it can play at once."""
    distributed = require("distributed", "--cluster", "cluster")
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, AssertionError):
        raise Refusal(f"No Dask scheduler answers at {quoted(address)}.") from None
    with client:
        workers = _count_workers(client)
        # Unless it is told otherwise, Dask gives calls that look alike one shared result.
        executor = client.get_executor(pure=False)
        try:
            yield executor, workers
        except distributed.KilledWorker:
            raise Refusal("The same games killed one worker after another, so the cluster gave up.") from None
        except (CancelledError, OSError):
            raise Refusal(f"The cluster at {quoted(address)} was lost.") from None


def _count_workers(client: Any) -> int:
    """Other rules would give other results, so every worker must have this very version."""
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError:
        raise Refusal("The cluster has no workers.") from None
    ours = version("facedown")
    for worker, theirs in client.run(version, "facedown", on_error="return").items():
        if theirs != ours:
            raise Refusal(f"The worker at {worker} needs Facedown {ours} installed.")
    return int(sum(client.nthreads().values()))
