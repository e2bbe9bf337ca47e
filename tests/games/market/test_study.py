"""What a balance report concludes from a solo deck's figures."""

from facedown.core.study import Estimate
from facedown.games.market.study import STUDY


class Figures:
    """Each rate is known to within a point."""

    def __init__(self, **rates):
        self.rates = {"turns": {"": 20}} | rates

    def of(self, measure, together=False):
        rates = self.rates.get(measure, {})
        return {label: Estimate(rate, rate - 0.01, rate + 0.01, 1000, True) for label, rate in rates.items()}


def conclusion(**rates):
    return list(STUDY.findings(Figures(**rates)))[-1]


def test_a_card_can_be_dominant_where_most_games_are_won():
    found = conclusion(buyer_wins={"Bin": 0.83, "Fern": 0.84, "Lamp": 0.87, "Gift": 0.98})
    assert found.alert and "buyers win: Gift at 98.0%" in found.sentence
    assert not conclusion(buyer_wins={"Bin": 0.84, "Gift": 0.92}).alert


def test_where_nearly_every_game_is_won_the_report_says_that_it_cannot_tell():
    assert conclusion(buyer_wins={"Bin": 0.97, "Gift": 0.99}).sentence.endswith(
        "no card can show as dominant."
    )


def test_a_top_rank_that_is_often_reached_is_flagged():
    found = conclusion(endings={"top_rank": 0.63})
    assert found.alert and "near impossible, but 63.0%" in found.sentence
    assert not conclusion(endings={"top_rank": 0.1}).alert
