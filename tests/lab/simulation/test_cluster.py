import os
import socket

import pytest

from facedown.core import Refusal
from facedown.games.market import box as market
from facedown.lab.simulation import Experiment, Tally, arrange, cluster
from facedown.lab.tuning import ask, tune
from tests.lab.simulation.playing import facedown, tally_of
from tests.lab.tuning import climb

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    """Dask would listen on every interface, for work and for HTTP, unless it is told where."""
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        protocol="tcp://",
        scheduler_port=0,
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        local_directory=tmp_path_factory.mktemp("dask"),
    ) as local:
        yield local


def test_one_process_a_pool_and_dask_give_identical_results(scheduler):
    command = ["compare", "market", "--other-rule", "target=8", "--games", 60, "--json"]
    ways = [("--workers", 1), ("--workers", 2), ("--cluster", scheduler.scheduler_address)]
    alone, pooled, dask = (facedown(*command, *way) for way in ways)
    assert alone.json["games"] == 60
    assert alone.out == pooled.out == dask.out


@pytest.mark.slow
def test_the_tuner_gives_the_same_outcome_on_a_cluster(scheduler):
    request = ask(climb.box, budget=200, confirming=10)
    assert tune(request, cluster=scheduler.scheduler_address) == tune(request)


def test_a_run_on_a_cluster_survives_a_dead_worker(scheduler):
    experiment = Experiment((arrange(market, bots=["random"]),))
    steps = cluster.run_on_cluster(experiment, 600, scheduler.scheduler_address, Tally())
    next(steps)
    os.kill(scheduler.workers[0].pid, 9)
    *_, tally = steps
    assert tally == tally_of(experiment, 600)


def test_an_address_where_nothing_answers_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(Refusal, match=f"No Dask scheduler answers at “{address}”"):
            next(cluster.run_on_cluster(Experiment((arrange(market),)), 1, address, Tally()))
