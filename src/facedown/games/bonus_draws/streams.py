"""The deck, for a table that plays with a real one."""

from collections.abc import Iterable

from facedown.core import Role, Stream
from facedown.core.cards import Card
from facedown.core.streams import DISCARDS
from facedown.games.bonus_draws.position import STREAM
from facedown.games.bonus_draws.view import DrawsView


def _places(view: DrawsView, owner: Role | None) -> dict[str, Iterable[Card]]:
    return {DISCARDS: view.discards, "on the table": view.check.cards if view.check else ()}


STREAMS = (Stream(STREAM, "The deck of 52 cards", places=_places),)
