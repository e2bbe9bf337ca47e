import pytest

from facedown.games.market import box
from facedown.lab.reports import balance_experiment, balance_report, page
from facedown.lab.simulation import arrange
from tests.lab.simulation.playing import facedown, tally_of


def simulate(*flags):
    return facedown("simulate", "market", "--games", 20, "--workers", 1, *flags)


def report_for(options, *counts, games=5):
    experiment = balance_experiment(*(arrange(box, options, players=count) for count in counts))
    return balance_report(experiment, tally_of(experiment, games))


@pytest.mark.parametrize("detail", [(), ("--detail",)])
def test_each_number_of_players_has_the_figures_of_a_run_by_itself(detail):
    whole = simulate("--players", "1,3..4", "--json", *detail).json
    assert (whole["games"], whole["stopped"], list(whole["players"])) == (20, False, ["1", "3", "4"])
    for count, part in whole["players"].items():
        assert part | {"stopped": False} == simulate("--players", count, "--json", *detail).json


def test_the_terminal_says_who_won_at_each_number_of_players():
    lines = simulate("--players", "1..4").out.splitlines()
    assert "20 games each for 1, 2, 3 and 4 players" in lines[1]
    told = [line[2:].partition(":")[0] for line in lines if " won " in line]
    assert told == ["Alone", "With 2 players", "With 3 players", "With 4 players"]


def test_a_warning_that_holds_for_several_numbers_of_players_is_given_once():
    report = report_for(box.options(target=500), 2, 3, 4)
    alerts = [finding.sentence for finding in report.findings if "500" in finding.sentence]
    assert [alert.partition(":")[0] for alert in alerts] == ["With 2 players", "With 3 and 4 players"]


def test_seats_are_charted_against_their_own_fair_share():
    report = report_for(box.options(), 1, 2, 4, games=20)
    leads = {row.label: row.value for row in report.sections[0].rows}
    assert len(leads) == 6
    assert leads["Seat 3 of 4"] == pytest.approx(report.parts[2].sections[0].rows[2].value - 0.25)


def test_every_chart_of_every_part_stands_under_its_own_title(monkeypatch):
    monkeypatch.setattr(page, "_charts", lambda sections: (f"[{each.title}]" for each in sections))
    report = report_for(box.options(), 1, 2)
    drawn = page.render(report).split("<h3>")[1:]
    assert len(drawn) == sum(len(each.sections) for each in (report, *report.parts))
    assert all(f"[{section.partition('</h3>')[0]}]" in section for section in drawn)


def test_a_run_for_several_numbers_of_players_can_be_kept_and_go_on(tmp_path):
    flags = ("--players", "2..3", "--json")
    simulate(*flags, "--keep", tmp_path / "run.json")
    assert simulate(*flags, "--keep", tmp_path / "run.json").out == simulate(*flags, "--games", 40).out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players 1..5", "1 to 4 players"),
        ("--players many", "Write --players as"),
        ("--players 2..3 --bots greedy,random", "2 bots cannot play 3 players"),
    ],
)
def test_a_number_that_cannot_play_is_refused_before_any_game(flags, cause):
    status, out, err = simulate(*flags.split())
    assert (status, out) == (2, "") and cause in err
