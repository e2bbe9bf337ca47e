"""A sixth game, installed as a package of its own, gets all of Facedown with no change to it."""

import importlib
import json
import re
from fractions import Fraction
from itertools import product

import pyspiel
import pytest
from pettingzoo.test import seed_test
from playwright.sync_api import expect

from facedown.adapters import openspiel, pettingzoo
from facedown.conformance import check
from facedown.core import Policy, ScriptedChance
from facedown.odds import exact
from tests.examples.installed import ROOT, facedown, tutorial_code
from tests.support.browser import check_page, photograph, tap
from tests.support.server import Person

EXAMPLE = ROOT / "examples" / "kuhn-poker"


def value_to_first_player(box, *policies):
    def one_hand(chance):
        game = box.start(box.options(), 2, chance)
        while game.result() is None:
            [role] = game.waiting_on()
            game.apply(role, policies[role].choose(game, role, chance), chance)
        return game.result().payoffs[0]

    return sum(chips * chance for chips, chance in exact(one_hand).items())


class Pure(Policy):
    """Bold or not, for each card and each of a player's two situations."""

    def __init__(self, bold):
        self.bold = bold

    def choose(self, game, role, chance):
        return game.moves(role)[self.bold[2 * "JQK".index(game.hands[role][0]) + ("Bet" in game.said)]]


def test_it_is_at_most_eighty_lines():
    assert sum(len(file.read_text().splitlines()) for file in EXAMPLE.rglob("*.py")) <= 80


def test_facedown_itself_has_never_heard_of_it():
    assert not [file for file in (ROOT / "src").rglob("*.py") if "kuhn" in file.read_text("utf-8").lower()]


def test_the_tutorial_shows_the_code_as_it_is():
    shown = "".join(tutorial_code()[0])
    code = "".join(file.read_text() for file in sorted(EXAMPLE.glob("kuhn_poker/*.py")))
    assert shown.split() == code.split()


def test_it_conforms(box):
    check(box, seeds=range(20))


def test_a_folded_hand_stays_hidden_and_a_showdown_shows_both(box):
    for answer, seen in [(0, (None, None)), (1, ("JS", "KS"))]:
        game = box.start(box.options(), 2, ScriptedChance("JS", "KS"))
        game.apply(0, game.moves(0)[1], ScriptedChance())
        game.apply(1, game.moves(1)[answer], ScriptedChance())
        assert game.view(frozenset()).hands == seen


def test_the_equilibrium_is_worth_minus_one_eighteenth_and_neither_player_can_do_better(box):
    equilibrium = box.part("policies", "POLICIES")["equilibrium"]
    others = [Pure(bold) for bold in product((0, 1), repeat=6)]
    assert value_to_first_player(box, equilibrium, equilibrium) == Fraction(-1, 18)
    assert max(value_to_first_player(box, other, equilibrium) for other in others) == Fraction(-1, 18)
    assert min(value_to_first_player(box, equilibrium, other) for other in others) == Fraction(-1, 18)


def test_it_gets_exact_odds(box):
    answer = json.loads(facedown("odds", "kuhn-poker", "--bots", "equilibrium", "--json"))
    assert answer["averages"]["Player 1’s payoff"] == "-1/18"


def test_it_gets_bots_and_simulations(box):
    flags = ["--bots", "equilibrium,search:20", "--games", 30, "--seed", 1, "--workers", 1, "--json"]
    summary = json.loads(facedown("simulate", "kuhn-poker", *flags))
    assert sum(bot["wins"] for bot in summary["bots"]) == 30
    assert set(summary["endings"]) == {"fold", "showdown"}


def test_it_gets_the_terminal_with_a_bot_to_play_against(box, tmp_path):
    screen = facedown("play", "kuhn-poker", "--data", tmp_path, typed="2\n")
    assert "Player 1: Bet." in screen
    assert re.search(r"(Player 1|Medium bot) wins a pot of [24] chips", screen)


def test_the_encoding_in_the_manual_gives_it_both_adapters(box, site):
    manual = (ROOT / "docs" / "adapters.md").read_text("utf-8")
    (site / "kuhn_poker" / "encoding.py").write_text(re.search(r"```py\n(.*?)```", manual, re.DOTALL)[1])
    importlib.invalidate_caches()
    pyspiel.random_sim_test(openspiel.load("kuhn-poker"), num_sims=5, serialize=True, verbose=False)
    seed_test(lambda: pettingzoo.env("kuhn-poker"))


@pytest.mark.browser
def test_it_gets_the_browser_table(box, start_server, device):
    server = start_server()
    ana = Person.host(server.http, "Ana")
    ben = ana.invite("Ben")
    match = ana.start("kuhn-poker")
    assert ana.game(match)["view"]["hands"][1] is None and ben.game(match)["view"]["hands"][0] is None
    first, second = device.of(ana, server), device.of(ben, server)
    check_page(first)
    tap(first.get_by_role("button", name="Bet"), second)
    photograph(second, "kuhn-poker")
    tap(second.get_by_role("button", name="Call"), first)
    expect(first.get_by_text("wins a pot of 4 chips").filter(visible=True).first).to_be_visible()
