from facedown.core import GM, Names, ScriptedChance
from facedown.games.bonus_draws import BonusDraws, DrawOptions, box
from facedown.games.bonus_draws.moves import Add, Call, Prepare
from tests.games.helpers import played

ANA, BEN = 0, 1
NAMES = {ANA: "Ana", BEN: "Ben"}


def table(players=2, **rules):
    return BonusDraws.start(DrawOptions.parse(rules), players, ScriptedChance())


def do(game, role, move, *cards):
    """Makes a move that must draw exactly `cards`, and returns the lines that it adds to the story."""
    events = played(game, role, move, *cards)
    return [box.wording.event(event, Names(NAMES | game.npcs())) for event in events]


def prepared(game=None, bonuses=(), penalties=(), who=ANA, **rules):
    game = game or table(**rules)
    do(game, GM, Prepare(who))
    for kind, names in (("bonus", bonuses), ("penalty", penalties)):
        for name in names:
            do(game, GM, Add(kind, name))
    return game


def called(game=None, **check):
    game = prepared(game, **check)
    do(game, GM, Call())
    return game
