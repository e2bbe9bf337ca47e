import re
import subprocess
import sys

import pytest
from msgspec import structs

from facedown.games.market import box as market
from facedown.games.market.cards import Card
from facedown.lab.reports import Comparison, balance_experiment, balance_report
from facedown.lab.reports.about import changes
from facedown.lab.reports.page import render
from facedown.lab.reports.words import asides
from facedown.lab.simulation import Experiment, arrange
from facedown.lab.simulation.statistics import share
from tests.lab.simulation.duel import box as duel
from tests.lab.simulation.playing import deck, tally_of

MARKUP = '<img src=x> & "co"'


def on(cards, **flags):
    return arrange(market, market.options(deck=cards), **flags)


def report_on(setup, games):
    experiment = balance_experiment(setup)
    return balance_report(experiment, tally_of(experiment, games))


def alerts(report):
    return " ".join(finding.sentence for finding in report.findings if finding.alert)


def compare(before, after, games):
    experiment = Experiment((before, after), observed=2)
    return Comparison(experiment, tally_of(experiment, games))


def edited(cards, place, **change):
    edit = structs.replace(cards.cards[place], **change)
    return structs.replace(cards, cards=(*cards.cards[:place], edit, *cards.cards[place + 1 :]))


def test_an_unfair_seat_is_flagged_and_a_fair_one_is_not():
    assert "Seat 2 won 7" in alerts(report_on(arrange(duel, duel.options(first_die=3)), 1000))
    assert not alerts(report_on(arrange(duel), 1000))


def test_a_bot_that_keeps_its_seat_is_not_mistaken_for_an_unfair_seat():
    report = report_on(on(deck(), bots=["greedy", "random"], rotate=False), 40)
    assert "seat matters" not in alerts(report)
    assert report.findings[0].sentence.startswith("Seat 1, played by greedy, won")


def test_unequal_bots_lead_the_report_and_no_seat_is_called_fair():
    first, second, *_ = report_on(on(deck(), bots=["greedy", "random"]), 40).findings
    assert first.sentence.startswith("Playing each seat in turn, greedy won")
    assert second.sentence.endswith("give them all one bot.")


def test_a_handful_of_games_calls_no_seat_fair():
    assert "too few" in report_on(arrange(duel), 5).findings[0].sentence


def test_a_target_out_of_reach_comes_next_and_only_for_those_who_play():
    cards = structs.replace(deck(), cards=deck().cards[:2])
    experiment = Experiment((on(cards, players=1),))
    report = balance_report(experiment, tally_of(experiment, 5))
    assert report.summary == "“Test deck”: 5 games alone, played by greedy from seed 1."
    assert report.findings[1].sentence.startswith("The 15 Hope to win alone cannot be reached")
    assert "two players" not in alerts(report)


def test_dead_and_dominant_cards_are_flagged_and_no_others():
    cards = deck(Card("Folly", "compost", 1, (6, 6, 6)), Card("Windfall", "compost", 9, (1, 1, 1)))
    flagged = alerts(report_on(on(cards), 600))
    assert re.search(r"Dead cards[^:]*: Folly at 0% \([^)]*\)\.", flagged)
    assert re.search(r"Dominant cards[^:]*: Windfall at [^,]*, against .* no proof of cause", flagged)


def test_a_solo_deck_that_gives_away_the_top_rank_is_flagged():
    cards = deck(*[Card("Windfall", "compost", 9, (0, 0, 0))] * 4)
    assert "top rank is meant to be near impossible" in alerts(report_on(on(cards, players=1), 30))


def test_too_few_games_call_no_card_dead():
    report = report_on(on(deck(Card("Folly", "compost", 1, (6, 6, 6)))), 10)
    assert "Dead" not in alerts(report)
    assert any("More games would tell" in finding.sentence for finding in report.findings)


def test_a_solo_report_has_hope_ranks_and_solo_actions():
    sections = {each.title: each for each in report_on(on(deck(), players=1), 60).sections}
    assert sum(row.value for row in sections["Final Hope"].rows) == pytest.approx(1)
    assert "Fell short" in {row.label for row in sections["Endings"].rows}
    assert {row.label for row in sections["Actions in a game"].rows} == {
        "Gather",
        "Sell",
        "Explore",
        "Purchase",
    }


def test_a_comparison_leads_with_the_changed_card_and_finds_it():
    comparison = compare(on(deck()), on(edited(deck(), 0, cost=(2, 1, 0))), 500)
    lead = next(comparison.findings()).sentence
    assert lead.startswith("Small compost: Compost cost went from 1 to 2. How often Small compost")
    assert "a real difference" in lead and comparison.verdict == "different"
    assert comparison.report().sections[0].rows[0].label == "Small compost (changed)"


def test_one_deck_on_two_seeds_is_the_same_and_says_what_it_could_have_missed():
    comparison = compare(on(deck()), on(deck(), seed=2), 500)
    assert comparison.verdict == "same"
    assert any(each.change.value for each in comparison.contrasts)
    assert "smallest difference that this run could detect" in list(comparison.findings())[-1].sentence


def test_a_few_games_leave_a_comparison_undecided():
    assert compare(arrange(duel), arrange(duel, duel.options(first_die=1)), 20).verdict == "undecided"


@pytest.mark.parametrize(
    ("after", "told"),
    [
        (structs.replace(deck(), cards=deck().cards[::-1], resources=("Mud", "Ferns", "Sun")), []),
        (edited(deck(), 0, kind="fiddleheads"), ["Small compost: Kind went from Compost to Fiddleheads."]),
        (deck(deck().cards[0]), ["Small compost: copies went from 1 to 2."]),
        (structs.replace(deck(), cards=deck().cards[1:]), ["Small compost was taken out."]),
        (
            deck(Card("Pond", "compost", 1, (0, 2, 0))),
            ["Pond is new: Kind Compost, Hope 1, Fiddleheads cost 2."],
        ),
    ],
)
def test_changes_to_a_deck_are_told_by_card(after, told):
    assert [change.sentence for change in changes(on(deck()), on(after))] == told


def test_a_rate_that_is_nearly_certain_is_not_rounded_to_certain():
    told = f"Won {share(9999, 10_000).estimate(True)}."
    assert asides(told) == ["Won >99.9% ", "(>99.9% to >99.9%)", "."]


def test_a_page_stands_alone_names_its_sources_and_keeps_text_as_text():
    cards = structs.replace(deck(Card(MARKUP, "compost", 1, (1, 0, 0))), resources=("Mud", "Ferns", "Sun"))
    page = render(report_on(on(cards, seed=4321), 3))
    assert page.index("Findings") < page.index("<svg")
    assert all(fact in page for fact in ("greedy", "4321", "building_limit=3", "Test deck", "Ferns cost"))
    assert "&lt;img" in page
    assert not re.search(r"<img|<script|<link|href=|url\((?!#)", page)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit.")
def test_a_report_whose_charts_cannot_be_drawn_still_has_its_figures(tmp_path):
    command = 'ulimit -v 4000000; "$0" -m facedown simulate market --games 10 --workers 1 --report "$1"'
    subprocess.run(
        ["sh", "-c", command, sys.executable, tmp_path / "r.html"], check=True, capture_output=True
    )
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "could not be drawn" in page and "<details open>" in page
