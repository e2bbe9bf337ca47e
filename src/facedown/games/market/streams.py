"""The deck, for a table that plays with a boxed copy. Facedown always picks who goes first."""

from collections.abc import Iterable
from typing import Any

from facedown.core import Role, Sight, Stream
from facedown.core.streams import DISCARDS
from facedown.games.market.cards import card_label
from facedown.games.market.view import MarketView


def _places(view: MarketView, owner: Role | None) -> dict[str, Iterable[int | None]]:
    return {
        DISCARDS: view.discards,
        "in the market": (*view.market, view.shown),
        "in the hand": view.hand,
        "among the bought cards": [card for player in view.players for card in player.owned],
    }


def _label(sight: Sight[Any, MarketView], card: int) -> str:
    deck = sight.view.options.deck
    return card_label(deck.cards[card], deck)


STREAMS = (Stream("deck", "The deck", places=_places, card=int, label=_label),)
