"""A small deck, and positions set up by hand."""

import pytest

from facedown.core import IllegalMove, ScriptedChance
from facedown.games.market.cards import Card, Deck
from facedown.games.market.game import Market
from facedown.games.market.options import MarketOptions
from facedown.games.market.view import MarketView, PlayerView

DECK = Deck(
    "Test deck",
    (
        Card("Bin", "compost", 1, (1, 0, 0)),
        Card("Fern", "fiddleheads", 2, (0, 2, 0)),
        Card("Lamp", "synth_light", 3, (2, 0, 1)),
        Card("Grove", "fiddleheads", 4, (2, 2, 1)),
        Card("Spire", "synth_light", 9, (0, 0, 4)),
        Card("Gift", "compost", 6, (0, 0, 0)),
        Card("Moon", "compost", 5, (9, 9, 9)),
    ),
)
BIN, FERN, LAMP, GROVE, SPIRE, GIFT, MOON = range(7)
COMPOST, FIDDLEHEAD, LIGHT = (1, 0, 0), (0, 1, 0), (0, 0, 1)
FULL = (3, 3, 3)


def options(**rules):
    return MarketOptions(**{"deck": DECK, "first": "1"} | rules)


def start(players, *chance, **rules):
    return Market.start(options(**rules), players, ScriptedChance(*chance))


def _position(rivals, stock=(0, 0, 0), owned=(), deck=(BIN, FERN, LAMP), market=(), hand=(), **rules):
    players = (PlayerView(stock, owned), *rivals)
    return Market.load(MarketView(options(**rules), players, deck, market=market, hand=hand))


def company(*rivals, **position):
    """It is the first player's turn. `stock` and `owned` are theirs."""
    return _position(rivals or (PlayerView(),), **position)


def solo(**position):
    return _position((), **position)


def do(game, move, *cards):
    """Makes a move that must draw exactly `cards`, and returns its events."""
    chance, events = ScriptedChance(*cards), []
    game.apply(game.turn, move, chance, events)
    assert not chance.outcomes
    return events


def refusal(game, move, role=None):
    before = game.save()
    with pytest.raises(IllegalMove) as caught:
        game.apply(game.turn if role is None else role, move, ScriptedChance())
    assert game.save() == before
    return str(caught.value)


def offered(game):
    return game.moves(game.turn)


def stock(game, role=0):
    return game.players[role].stock
