from facedown.core import GM, Names, ScriptedChance
from facedown.core.cards import standard_deck
from facedown.games.location_deck import LocationDeck, LocationOptions, box
from facedown.games.location_deck.moves import EnterArea, HandPick
from tests.games.helpers import played

ANA, BEN = 0, 1
LEFT, RIGHT = 0, 1
HURL = "Hurl debris"


def table(**rules):
    return LocationDeck.start(LocationOptions.parse(rules), 2, ScriptedChance())


def do(game, role, move, *cards):
    """Makes a move that must draw exactly `cards` and lose none, and returns its lines of the story."""
    events = played(game, role, move, *cards)
    assert sorted(game.census()["deck"]) == sorted(standard_deck(jokers=2))
    return [box.wording.event(event, Names({ANA: "Ana", BEN: "Ben"})) for event in events]


def area(left="3C", right="9D", **rules):
    game = table(**rules)
    do(game, GM, EnterArea(), left, right)
    return game


def volcano():
    """The King of Hearts is Fixed on the left, beside the 9 of Diamonds."""
    game = area("KH")
    do(game, GM, HandPick("KH", LEFT, "Lava"))
    return game


def leave_in_deck(game, *cards):
    for card in cards:
        game.deck.remove(card)
    game.discards += game.deck
    game.deck = list(cards)
