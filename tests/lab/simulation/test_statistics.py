from collections import Counter
from math import comb
from random import Random

import pytest

from facedown.core.intervals import RISK
from facedown.lab.simulation import Experiment, Figures, arrange
from facedown.lab.simulation.statistics import Sample, difference, risk_at, share
from tests.lab.simulation.duel import box as duel
from tests.lab.simulation.playing import tally_of


@pytest.mark.parametrize(
    ("hits", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0.0, 0.1611), (20, 20, 0.8389, 1.0), (1, 29, 0.0061, 0.1718)],
)
def test_a_rate_has_wilsons_interval(hits, games, low, high):
    rate = share(hits, games).estimate(rate=True)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=1e-4)


def test_a_mean_has_students_interval():
    mean = Sample({(amount, 1): 1 for amount in range(1, 11)}).estimate(rate=False)
    assert (mean.value, mean.high - mean.value) == pytest.approx((5.5, 2.2622 * 0.95743), abs=2e-3)


def test_things_that_always_happen_together_count_as_one():
    by_tens = Sample({(10, 10): 30, (0, 10): 70}).estimate(rate=True)
    assert by_tens == pytest.approx(share(30, 100).estimate(rate=True))


def test_all_the_looks_together_spend_no_more_than_the_risk():
    assert 0.99 * RISK < sum(risk_at(look) for look in range(1, 1000)) < RISK


def compared(random, games, lift):
    """Two rates that share most of their luck."""
    pairs = Counter()
    for _ in range(games):
        luck = random.random()
        other = luck if random.random() < 0.7 else random.random()
        pairs[int(luck < 0.4), 1, int(other < 0.4 + lift), 1] += 1
    first, second = (share(sum(pair[place] * n for pair, n in pairs.items()), games) for place in (0, 2))
    return difference(first, second, pairs, RISK)


def test_noise_is_called_real_about_as_often_as_stated():
    random = Random(1)
    assert 25 <= sum(compared(random, 400, 0).real for _ in range(1000)) <= 60


def test_the_smallest_detectable_difference_is_found_about_four_times_in_five():
    random = Random(2)
    detectable = compared(random, 2000, 0.02).detectable
    assert 0.72 <= sum(compared(random, 2000, detectable).real for _ in range(200)) / 200 <= 0.88


def test_a_handful_of_games_settles_nothing():
    assert not difference(share(0, 10), share(10, 10), {(0, 1, 1, 1): 10}, RISK).real


def test_games_that_never_disagree_still_leave_a_margin():
    same = difference(share(50, 100), share(50, 100), {(0, 1, 0, 1): 50, (1, 1, 1, 1): 50}, RISK)
    assert same.margin > 3 / 100


@pytest.mark.parametrize(("measure", "label"), [("seats", "Seat 1"), ("endings", "tied")])
def test_the_margin_of_paired_games_is_that_of_their_differences(measure, label):
    setups = (arrange(duel), arrange(duel, duel.options(first_die=7)))
    experiment = Experiment(setups)
    before, after = map(Figures, setups, tally_of(experiment, 500).setups)

    def one_game(setup, number):
        alone = arrange(duel, setup.options, seed=setup.seed_of(number))
        return Figures(alone, tally_of(Experiment((alone,)), 1).setups[0]).total(measure, label)

    gaps = Sample(Counter((one_game(setups[1], n) - one_game(setups[0], n), 1) for n in range(500)))
    change = after.against(before, measure, label, RISK)
    assert change.value == pytest.approx(gaps.value)
    assert change.margin == pytest.approx(1.9647 * (gaps.variance + 4 / 500**2) ** 0.5, rel=1e-3)


@pytest.mark.parametrize("truth", [0.0005, 0.002, 0.01, 0.03, 0.1])
def test_the_interval_of_a_rare_count_holds_the_truth_as_often_as_stated(truth):
    covered = 0
    for hits in range(201):
        mean = Sample({(1, 1): hits, (0, 1): 200 - hits}).estimate(rate=False)
        assert mean.low >= 0
        if mean.low <= truth <= mean.high:
            covered += comb(200, hits) * truth**hits * (1 - truth) ** (200 - hits)
    assert covered >= 0.95


def test_what_was_never_seen_is_not_said_to_be_impossible():
    assert str(Sample({(0, 1): 200}).estimate(rate=False)) == "0.00 (0.00 to 0.02)"
    assert str(Sample({(0, 1): 20_000}).estimate(rate=False)) == "0.00 (0.00 to <0.01)"
