"""The Location Deck: two shared cards stand for the place, and Abilities draw on them."""

from facedown.core import Box
from facedown.games.location_deck.game import LocationDeck
from facedown.games.location_deck.moves import MOVES
from facedown.games.location_deck.options import LocationOptions
from facedown.games.location_deck.pack import LocationPack
from facedown.games.location_deck.streams import STREAMS
from facedown.games.location_deck.view import LocationView
from facedown.games.location_deck.wording import LocationWording

__all__ = ["LocationDeck", "LocationOptions", "box"]

box = Box(
    id="location-deck",
    title="Location Deck",
    package=__name__,
    rules=LocationDeck,
    view=LocationView,
    moves=MOVES,
    players=(0, 12),
    options=LocationOptions,
    wording=LocationWording(),
    blurb="Two cards stand for the ground you fight on. Use them before your foes do.",
    credit="Based on the card mechanics of Kleptonomicon (kleptonomicon.com).",
    game_master="GM",
    streams=STREAMS,
    pack=LocationPack,
)
