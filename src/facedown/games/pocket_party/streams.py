"""The Stack and the dice, for a table that plays with real ones."""

from facedown.core import Stream
from facedown.games.pocket_party.cards import Card
from facedown.games.pocket_party.position import Seen


def _label(sight: Seen, card: Card) -> str:
    return sight.game.written(card).name(sight.names)


STREAMS = (
    Stream("stack", "The Stack’s cards", "Stack", gathered=True, card=Card, label=_label),
    Stream("dice", "The dice", "fate die", drawn_as="fate {role}"),
)
