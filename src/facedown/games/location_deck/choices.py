"""The listed moves of each role."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from facedown.core import GM, Move, Role
from facedown.core.cards import standard_deck
from facedown.games.location_deck.moves import (
    Disrupt,
    EnterArea,
    MoveOn,
    NameJoker,
    Replace,
    Resolve,
    TurnCard,
    TurnUntilFound,
    UseCard,
)
from facedown.games.location_deck.view import Arrival, Place, Search, Use

if TYPE_CHECKING:
    from facedown.games.location_deck.rules import LocationDeck

PLACES: Final[tuple[Place, ...]] = (0, 1)

_NAMES: Final[list[Move]] = [NameJoker(card) for card in standard_deck()]
_TURNS: Final[list[Move]] = [TurnCard(), TurnUntilFound()]


def listed_for(game: LocationDeck, role: Role) -> list[Move]:
    """One thing resolves at a time, and meanwhile nobody else can touch the cards."""
    if not game.is_present(role) or (game.pending and role not in game.waiting_on()):
        return []
    match game.pending:
        case Arrival():
            return [Replace(place) for place in PLACES]
        case Use() as use:
            return _NAMES if use.has_unnamed_joker else [Resolve()]
        case Search():
            return _TURNS
    if not game.showing:
        return [EnterArea()] if role == GM else []
    uses: list[Move] = [UseCard(ability, place) for ability in game.abilities(role) for place in PLACES]
    if role != GM:
        return uses
    return [MoveOn(), EnterArea(), *([Disrupt()] if game.fixed else []), *uses]
