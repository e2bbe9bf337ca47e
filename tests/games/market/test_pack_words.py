"""Under a pack that renames them, the house's words show nowhere."""

import io
import re
from html import unescape

import pytest
from rich.console import Console

from facedown.core import Names, SeededChance
from facedown.games.market import box
from facedown.games.market.moves import Buy, Gather, Purchase
from facedown.games.market.questions import TOPICS
from facedown.games.market.sheet import FORMAT
from facedown.games.market.terminal import layout
from facedown.lab.reports import balance_experiment, balance_report
from facedown.lab.sheets.writing import as_table
from facedown.lab.simulation import arrange
from facedown.packs import shipped
from facedown.web.rendering import jinja
from tests.lab.simulation.playing import tally_of

PACK = shipped(box)["last-harbour"].pack
SOLO = {"sacrifice": "owned", "time": "on", "target": 3}


def is_in_its_own_words(*texts):
    """The ids stay, but they are in lower case."""
    text = "\n".join(map(str, texts))
    assert not re.findall("(?:Hope|Compost|Fiddlehead|Synth).{0,30}", text)
    return "Renown" in text


def words_of_a_game(options, players):
    chance, names, words = SeededChance(3), Names(), box.wording
    game, screen = box.start(options, players, chance), Console(file=io.StringIO(), width=100)
    for turn in range(1_000):
        sight, role = box.sight(game, frozenset({game.turn}), names), game.turn
        yield from (words.prompt(sight), words.tip(sight), words.panels(sight))
        if not (moves := game.moves(role)):
            break
        if turn % 10 == 0:
            screen.print(layout(sight))
        yield from (tell(sight, role, move) for move in moves for tell in (words.label, words.risk))
        yield from (
            game.why_not(role, move) for move in (Buy(), Gather((2, 0, 0)), *map(Purchase, game.market))
        )
        events = []
        game.apply(role, moves[chance.roll(len(moves)) - 1], chance, events)
        yield from (words.event(event, names) for event in events)
    assert game.over
    yield screen.file.getvalue()


@pytest.mark.parametrize(("players", "rules"), [(1, SOLO), (3, {"target": 4})])
def test_in_prompts_labels_refusals_the_log_and_the_terminal(players, rules):
    assert is_in_its_own_words(*words_of_a_game(box.options_for(PACK, rules), players))


def test_on_the_table_its_panels_and_its_scores(host):
    match = host.start("market", pack="last-harbour", rules=SOLO)
    pages = [host.page().text]
    host.play(match, "explore")
    pages.append(host.page().text)
    host.play(match, "finish")
    for path in ("", f"games/{match}", f"games/{match}/help", f"start/market?like={match}"):
        pages.append(host.page(path).raise_for_status().text)
    assert all(is_in_its_own_words(unescape(page)) for page in pages)
    assert is_in_its_own_words(*host.log())


def test_in_the_help_for_any_number_of_players_and_on_the_packs_own_page():
    context = {"box": box, "pack": PACK, "options": box.options_for(PACK), "players": None}
    for template in ("panels/help.html", "market/pack.html"):
        assert is_in_its_own_words(jinja.get_template(template).render(context))


def test_in_options_odds_sheets_and_warnings():
    options = box.options_for(PACK, {"target": 999, "building_limit": 1})
    inputs = TOPICS[0].inputs
    assert is_in_its_own_words(options.inputs(), options.variant())
    assert is_in_its_own_words(inputs.fields(options), TOPICS[0].ask(inputs(), options).assumes)
    assert is_in_its_own_words(as_table(FORMAT, options.deck))
    assert is_in_its_own_words(*map(FORMAT.face, FORMAT.rows(options.deck)))
    assert is_in_its_own_words(*PACK.warnings(options))


def test_in_a_balance_report():
    experiment = balance_experiment(arrange(box, box.options_for(PACK), bots=["random"] * 2))
    assert is_in_its_own_words(balance_report(experiment, tally_of(experiment, 10)))


def test_a_player_who_is_called_hope_keeps_her_name():
    options = box.options_for(PACK)
    game = box.start(options, 1, SeededChance(0))
    game.apply(0, box.read_move({"type": "finish"}), SeededChance(0))
    told = box.wording.ending_under(options, game.result(), Names({0: "Hope"}))
    assert told == "Hope ends on 0 Renown, short of a win."
