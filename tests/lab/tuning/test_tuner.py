import multiprocessing
import os
import signal
from functools import cache
from itertools import count

import msgspec
import pytest

from facedown.core import Refusal
from facedown.lab.simulation import arrange
from facedown.lab.tuning import ask, crew, lockable, tune
from tests.lab.simulation import duel
from tests.lab.simulation.playing import figures_of
from tests.lab.tuning.climb import Kit, box


@cache
def mended():
    return tune(ask(box))


def test_it_makes_the_one_change_that_matters_and_says_so():
    outcome = mended()
    (change,) = outcome.changes
    assert change.sentence == f"Climber: Grip 2 to {outcome.options.grip}"
    assert outcome.options == Kit(grip=change.after)
    assert outcome.met
    assert outcome.findings[0].sentence == "With 1 change, the kit meets every goal."


def test_it_aims_for_search_and_not_for_the_quick_bot():
    assert 65 <= mended().options.chance(roped=True) <= 75


def test_its_figures_are_those_of_a_plain_run_of_search():
    (figure,) = mended().figures
    plain = [figures_of(arrange(box, kit, bots=["search"]), 200) for kit in (Kit(), mended().options)]
    assert [figure.before, figure.after] == [each.one("seats", "Seat 1") for each in plain]


def test_it_keeps_to_its_budget_and_confirms_on_seeds_that_it_never_saw(monkeypatch):
    seeds, play = [], crew.play_games

    def watched(experiment, numbers):
        seeds.extend(map(experiment.setups[0].seed_of, numbers))
        return play(experiment, numbers)

    monkeypatch.setattr(crew, "play_games", watched)
    outcome = tune(ask(box, budget=700, confirming=30))
    assert 500 < outcome.games <= 700
    assert len(seeds) == outcome.games + 2 * 30
    assert set(seeds[: outcome.games]).isdisjoint(seeds[outcome.games :])


def test_what_meets_its_goals_comes_back_unchanged():
    outcome = tune(ask(box, Kit(grip=8)))
    assert (outcome.met, outcome.changes, outcome.options) == (True, [], Kit(grip=8))
    assert outcome.games < mended().games / 2


def test_a_handful_of_games_does_not_show_that_a_goal_is_met():
    outcome = tune(ask(box, Kit(grip=8), budget=700, confirming=3))
    assert outcome.figures[0].after.value == 2 / 3
    assert (outcome.met, outcome.figures[0].verdict) == (False, "unsure")


def test_a_goal_out_of_reach_is_named_with_the_lock_that_is_in_the_way():
    outcome = tune(ask(box, lock=["grip"]))
    assert not outcome.met
    assert outcome.options.grip == 2
    assert outcome.needs == ["Climber: Grip"]
    _, missed, advice = (finding.sentence for finding in outcome.findings)
    assert missed == f"Climbs: {outcome.figures[0].after}, for a goal of 60 to 80%."
    assert advice == "To come nearer, it would need to be allowed to change Climber: Grip."


def test_a_seed_gives_the_same_outcome_on_any_number_of_workers():
    request = ask(box, budget=700, confirming=20)
    assert tune(request, workers=2) == tune(request)


def test_stopping_keeps_the_best_so_far_and_claims_no_figures():
    told = []
    outcome = tune(ask(box), tell=lambda *news: told.append(news), stop=lambda: "1 change" in str(told[-1:]))
    assert outcome.stopped
    assert (outcome.met, outcome.figures, len(outcome.changes)) == (False, [], 1)
    assert "no fresh games have confirmed" in outcome.findings[0].sentence
    assert [share for _, share in told] == sorted(share for _, share in told)


def test_a_confirmation_that_is_stopped_gives_the_figures_that_it_has():
    told = [""]
    request = ask(box, budget=700, confirming=100)
    outcome = tune(request, tell=lambda words, _: told.append(words), stop=lambda: ": 50 of" in told[-1])
    assert outcome.stopped
    assert outcome.confirmed_on == outcome.figures[0].before.games == outcome.figures[0].after.games == 20


@pytest.mark.slow
def test_a_dead_worker_changes_nothing():
    beats = count()

    def kill_one(words, share):
        if next(beats) == 20:
            os.kill(multiprocessing.active_children()[0].pid, signal.SIGKILL)

    assert tune(ask(box), workers=2, tell=kill_one) == mended()


def test_an_outcome_is_plain_data():
    data = msgspec.json.decode(msgspec.json.encode(mended().as_data()))
    assert data["changes"][0]["what"] == "Climber: Grip"
    assert data["after"]["Climbs"].keys() == {"rate", "interval"}
    assert data["goals"] == [{"what": "Climbs", "goal": "60 to 80%", "verdict": "met"}]


def test_a_lock_names_an_owner_a_trait_or_both():
    def locked(*names):
        return sorted(ask(box, lock=names).locked)

    assert locked("hat") == locked("Hat: quality") == ["Hat: Quality"]
    assert locked("Quality") == ["Boots: Quality", "Chalk: Quality", "Hat: Quality"]
    assert list(lockable(box)) == ["Climber", "Boots", "Chalk", "Hat", "Grip", "Quality"]


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"lock": ["Chalks"]}, "Try “Chalk”"),
        ({"goals": {"rounds": 3}}, "no goal called “rounds”. Choose win"),
        ({"goals": {"win": 170}}, "Win must be at most 100"),
        ({"budget": 5}, "at least 200 games"),
        ({"confirming": 0}, "at least one game"),
    ],
)
def test_what_cannot_be_done_is_refused_before_any_game(asked, words):
    with pytest.raises(Refusal, match=words):
        ask(box, **asked)


def test_a_game_that_declares_no_tuning_is_refused():
    with pytest.raises(Refusal, match="Duel has nothing that can be tuned"):
        ask(duel.box)
