"""Each character's deck, for a table that plays with real ones.

A card that is picked blindly from a hand, as for someone who is away, is always Facedown's to pick.
"""

from collections.abc import Iterable

from facedown.core import Role, Stream
from facedown.core.cards import Card
from facedown.core.streams import DISCARDS
from facedown.games.dramatic_action.view import DramaView


def _places(view: DramaView, owner: Role | None) -> dict[str, Iterable[Card | None]]:
    character = next(each for each in view.characters if each.role == owner)
    return {
        DISCARDS: character.discards,
        "in the hand": character.hand or (),
        "on the table": (character.card,),
    }


STREAMS = (
    Stream(
        "players", "The players’ decks", drawn_as="deck {role}", owners="players", secret=True, places=_places
    ),
    Stream("npcs", "The NPCs’ decks", drawn_as="deck {role}", owners="npcs", secret=True, places=_places),
)
