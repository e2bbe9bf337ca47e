"""The deck, for a table that plays with a real one."""

from collections.abc import Iterable

from facedown.core import Role, Stream
from facedown.core.cards import Card
from facedown.core.streams import DISCARDS
from facedown.games.location_deck.damage import full_deck
from facedown.games.location_deck.position import STREAM
from facedown.games.location_deck.view import LocationView


def _places(view: LocationView, owner: Role | None) -> dict[str, Iterable[Card]]:
    aside = full_deck()
    for card in (*view.deck, *view.discards, *view.showing):
        aside.remove(card)
    return {DISCARDS: view.discards, "on the table": view.showing, "set aside": aside}


STREAMS = (Stream(STREAM, "The deck of 52 cards and two Jokers", places=_places),)
