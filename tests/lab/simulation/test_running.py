import multiprocessing
import re

import pytest

from facedown.core import Refusal
from facedown.games.market import box as market
from facedown.lab.simulation import Experiment, arrange, checkpoints, referee, run, summarize
from tests.lab.simulation.duel import box as duel
from tests.lab.simulation.playing import ROGUES, figures_of, tally_of


def seed_in(refusal):
    return int(re.search(r"--seed (\d+) --games 1", str(refusal.value))[1])


def test_a_game_that_declares_only_its_box_gets_its_true_odds():
    figures = figures_of(arrange(duel, duel.options(first_die=3)), 4000)
    first, tied = figures.one("seats", "Seat 1"), figures.one("endings", "tied")
    assert first.low < (3 + 3 / 2) / 18 < first.high
    assert tied.low < 1 / 6 < tied.high
    summary = summarize(figures)
    assert sum(seat["wins"] for seat in summary["seats"]) == 4000
    # A tie pays both players in full.
    assert sum(each["mean"] for each in summary["payoffs"].values()) == pytest.approx(1 + tied.value)


def test_any_number_of_workers_gives_the_same_tally():
    experiment = Experiment((arrange(market, bots=["greedy", "random", "random"]),), observed=1)
    assert tally_of(experiment, 60, workers=1) == tally_of(experiment, 60, workers=3)


def test_an_outside_bot_remembers_nothing_from_one_game_to_the_next():
    assert figures_of(arrange(duel, bots=[f"{ROGUES}:Grudge"]), 50).histogram("decisions") == {6: 50}


def test_each_bot_sits_in_each_seat_equally_often():
    lopsided = duel.options(first_die=1)
    bots = ["random", f"{ROGUES}:Grudge"]
    rotated = figures_of(arrange(duel, lopsided, bots=bots), 400)
    fixed = figures_of(arrange(duel, lopsided, bots=bots, rotate=False), 400)
    assert rotated.total("bots", "random") == pytest.approx(200, abs=10)
    assert fixed.total("bots", "random") == fixed.total("seats", "Seat 1") < 50


def test_runs_from_neighbouring_seeds_share_no_games():
    one, two = (arrange(duel, seed=seed) for seed in (1, 2))
    assert not set(map(one.seed_of, range(1000))) & set(map(two.seed_of, range(1000)))


def test_the_cards_do_not_depend_on_how_much_chance_the_bots_use():
    thoughtful, blunt = (figures_of(arrange(duel, bots=[bot]), 200) for bot in ("random", f"{ROGUES}:Grudge"))
    assert thoughtful.of("seats") == blunt.of("seats")


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_that_raises_is_named_with_the_seed_that_repeats_it(workers):
    bots = ["random", f"{ROGUES}:raiser"]
    with pytest.raises(
        Refusal, match=r"rogues:raiser raised ZeroDivisionError .* line \d+ of rogues.py"
    ) as first:
        figures_of(arrange(duel, bots=bots), 500, workers)
    with pytest.raises(Refusal) as again:
        figures_of(arrange(duel, bots=bots, seed=seed_in(first)), 1)
    assert str(again.value) == str(first.value)


def test_a_bot_cannot_make_a_move_legal_by_adding_it_to_the_list():
    with pytest.raises(Refusal, match="rogues:cheat played an illegal move"):
        figures_of(arrange(duel, bots=[f"{ROGUES}:cheat"]), 1)


def test_unfinished_games_are_counted_apart(monkeypatch):
    monkeypatch.setattr(referee, "MOST_DECISIONS", 20)
    summary = summarize(figures_of(arrange(duel, bots=[f"{ROGUES}:staller"]), 300))
    finished = sum(summary["endings"].values())
    assert 30 < summary["unfinished"] == 300 - finished < 70
    assert sum(seat["wins"] for seat in summary["seats"]) == finished
    assert sum(seat["rate"] for seat in summary["seats"]) == pytest.approx(1)


def test_a_dead_worker_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("KILL_ONCE", str(tmp_path / "killed"))
    experiment = Experiment((arrange(duel, bots=[f"{ROGUES}:killer_once"]),))
    survived = tally_of(experiment, 200, workers=2)
    assert (tmp_path / "killed").exists()
    assert survived == tally_of(experiment, 200)


def test_a_game_that_kills_every_worker_is_named():
    with pytest.raises(Refusal, match="A worker died") as deadly:
        figures_of(arrange(duel, bots=[f"{ROGUES}:killer"]), 200, workers=2)
    with pytest.raises(Refusal) as raising:
        figures_of(arrange(duel, bots=[f"{ROGUES}:raiser"]), 200)
    assert seed_in(deadly) == seed_in(raising)


def test_a_stopped_run_equals_a_shorter_one_and_leaves_no_workers():
    experiment = Experiment((arrange(duel),))
    others = multiprocessing.active_children()
    steps = run(experiment, 10**9, workers=2)
    so_far = next(tally for tally in steps if tally.games > 30)
    steps.close()
    assert so_far == tally_of(experiment, so_far.games)
    assert set(multiprocessing.active_children()) <= set(others)


def test_a_kept_run_goes_on_as_if_it_had_never_stopped(tmp_path):
    experiment = Experiment((arrange(duel), arrange(duel, duel.options(first_die=8))))
    checkpoints.keep(tmp_path / "run", experiment, checkpoints.Kept(tally_of(experiment, 40), 1))
    kept = checkpoints.resume(tmp_path / "run", experiment)
    assert tally_of(experiment, 100, tally=kept.tally) == tally_of(experiment, 100)
    with pytest.raises(Refusal, match="set up differently"):
        checkpoints.resume(tmp_path / "run", Experiment(experiment.setups[::-1]))
