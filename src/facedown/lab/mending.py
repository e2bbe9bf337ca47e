"""Tuning within so many seconds. It times the game's bots here, and then plays as many games as will fit."""

import time
from collections.abc import Callable
from concurrent.futures import wait
from typing import Final, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from facedown.core import Refusal
from facedown.lab.simulation import Experiment
from facedown.lab.simulation.pace import time_left
from facedown.lab.simulation.pool import pool
from facedown.lab.simulation.referee import play_games
from facedown.lab.simulation.runner import BATCH_SECONDS, HEARTBEAT_SECONDS
from facedown.lab.tuning import Outcome, Request, tune
from facedown.lab.tuning.aims import experiment
from facedown.lab.tuning.request import LEAST_BUDGET
from facedown.lab.tuning.tuner import CONFIRMING_BOT

PLANNED: Final = 0.8
"""The share of the time that is planned for. The rest is for games that run longer than those timed."""
LEAST_CONFIRMING: Final = 10

Timings: TypeAlias = dict[tuple[int, str], float]
"""The seconds that a game takes, by its trial's number and its bot."""


class Mending(Struct, frozen=True):
    request: Request
    """Its budget is the most that may be played."""
    seconds: int
    title: str = ""


def mend(
    work: Mending, workers: int, tell: Callable[[str, float], None], stop: Callable[[], bool]
) -> tuple[Outcome, float]:
    """Also gives the share of the budget that there was time for."""
    deadline = time.monotonic() + work.seconds

    def is_over() -> bool:
        return stop() or time.monotonic() > deadline

    tell("Timing the bots", 0)
    pace = _timed(work.request, workers, is_over)
    request, planned = fitted(work.request, pace, workers, PLANNED * (deadline - time.monotonic()))
    began = time.monotonic()

    def tell_with_time(words: str, share: float) -> None:
        now = time.monotonic()
        left = max(began + planned - now, max(planned, now - began) * (1 - share))
        tell(f"{words}, {time_left(min(left, deadline - now))}", share)

    outcome = tune(request, workers=workers, tell=tell_with_time, stop=is_over)
    return outcome, request.budget / work.request.budget


def fitted(request: Request, pace: Timings, workers: int, seconds: float) -> tuple[Request, float]:
    """With its budget and its confirmation cut alike to fit the time, and how long that will take."""
    trials = request.trials
    judges = [(number, judge) for number, trial in enumerate(trials) for judge in trial.judges]
    usual, confirming = sum(judge.games for _, judge in judges), max(trial.confirming for trial in trials)
    to_tune = sum(judge.games * pace[number, judge.bot] for number, judge in judges) / workers
    before_and_after = 2 * sum(pace[number, CONFIRMING_BOT] for number in range(len(trials))) / workers
    share = min(request.budget / usual, seconds / (to_tune + confirming * before_and_after))
    budget = max(LEAST_BUDGET, round(share * usual))
    confirming = max(LEAST_CONFIRMING, round(share * confirming))
    takes = budget / usual * to_tune + confirming * before_and_after
    return replace(request, budget=budget, confirming=confirming), takes


def _timed(request: Request, workers: int, is_over: Callable[[], bool]) -> Timings:
    """All the workers play at once, as they will later."""
    with pool(workers) as executor:
        timings = {
            (number, bot): executor.submit(_seconds_a_game, experiment(request.setup, trial, bot))
            for number, trial in enumerate(request.trials)
            for bot in {CONFIRMING_BOT, *(judge.bot for judge in trial.judges)}
        }
        while wait(timings.values(), HEARTBEAT_SECONDS).not_done:
            if is_over():
                raise Refusal("It ended before every bot had finished a game, so nothing was tried.")
        return {key: timing.result() for key, timing in timings.items()}


def _seconds_a_game(played: Experiment) -> float:
    play_games(played, range(0))  # A worker's first call imports the game.
    began, games = time.perf_counter(), 0
    while (seconds := time.perf_counter() - began) < 2 * BATCH_SECONDS or not games:
        more = games // 2 + 1
        play_games(played, range(games, games + more))
        games += more
    return seconds / games
