import sys

import pytest

from facedown.bots import LEVELS, bot_names, make_bot
from facedown.core import Refusal, SeededChance
from facedown.games.market import box
from tests.bots.matches import moves_of, turn_of
from tests.games.market.positions import company, options

OWN_BOTS = """
from facedown.bots import Bot
from facedown.core import Policy

class Last(Bot):
    def choose(self, turn):
        return turn.moves[-1]

class Duck:
    def choose(self, turn):
        return turn.moves[-1]

class Heuristic(Policy):
    def choose(self, game, role, chance):
        return game.moves(role)[-1]

class Unfinished(Bot):
    pass

def function(turn):
    return turn.moves[-1]

ready = Last()
number = 3
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    (tmp_path / "broken_bots.py").write_text("import no_such_library")
    (tmp_path / "garbled_bots.py").write_text("def (")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each not in ("", ".")])
    yield
    sys.modules.pop("own_bots", None)


@pytest.mark.parametrize("name", [*bot_names(box), *LEVELS, "search:20", "search:.01s"])
def test_every_bot_makes_a_listed_move(name):
    turn = turn_of(box, company(), 0)
    assert make_bot(name, box).choose(turn) in turn.moves


def test_a_budget_is_in_iterations_or_in_seconds():
    assert make_bot("search:2000", box).iterations == 2000
    assert make_bot("search:0.5s", box).seconds == 0.5
    assert make_bot("hard", box).seconds < 1


def test_the_easy_bot_sometimes_strays_from_the_medium_one():
    def choices(level):
        return {make_bot(level, box).choose(turn_of(box, company(), 0, seed)) for seed in range(30)}

    assert choices("medium") < choices("easy")


def test_a_budget_in_iterations_is_repeatable():
    games = [moves_of(box, options(), ["search:30"] * 2, seed) for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def test_a_bot_never_changes_the_moves_that_it_is_given():
    game = box.start(options(), 2, SeededChance(0))
    turn = turn_of(box, game, game.turn)
    before = list(turn.moves)
    make_bot("search:30", box).choose(turn)
    assert turn.moves == before


@pytest.mark.parametrize("name", ["Last", "Duck", "Heuristic", "function", "ready"])
def test_your_own_bot_is_found_in_the_current_folder(folder, name):
    turn = turn_of(box, company(), 0)
    assert make_bot(f"own_bots:{name}", box).choose(turn) == turn.moves[-1]


def test_a_name_from_the_network_imports_nothing(folder):
    with pytest.raises(Refusal, match="no bot called"):
        make_bot("own_bots:Last", box, custom=False)
    assert "own_bots" not in sys.modules


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("clever", "Choose random, greedy, search, easy, medium, hard or your own as module:name"),
        ("search:", "A search takes"),
        ("search:0", "A search takes"),
        ("search:0s", "A search takes"),
        ("search:infs", "A search takes"),
        ("search:61s", "A search takes"),
        ("search:" + "9" * 5000, "A search takes"),
        ("greedy:50", "Name your own bot as module:name"),
        ("../own_bots:Last", "Name your own bot as module:name"),
        ("absent.bots:Last", "no module called “absent.bots”"),
        ("own_bots:First", "has nothing called “First”"),
        ("own_bots:number", "is not a bot"),
        ("own_bots:Unfinished", "could not be loaded: TypeError"),
        ("broken_bots:Last", "No module named 'no_such_library'"),
        ("garbled_bots:Last", "could not be loaded: SyntaxError"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistaken_name_is_refused_with_its_cause(folder, name, reason):
    with pytest.raises(Refusal, match=reason):
        make_bot(name, box)
