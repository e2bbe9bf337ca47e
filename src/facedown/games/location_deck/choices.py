"""The moves on offer, and why another is not."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from facedown.core import GM, Move, Role
from facedown.core.cards import JOKER, standard_deck
from facedown.games.location_deck.moves import (
    Disrupt,
    EnterArea,
    HandPick,
    MoveOn,
    NameJoker,
    Replace,
    Resolve,
    StartSearch,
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


def why_not(game: LocationDeck, role: Role, move: Move) -> str | None:
    starts = isinstance(move, EnterArea | MoveOn | HandPick | StartSearch | Disrupt)
    if role != GM and (starts or isinstance(move, Replace | TurnCard | TurnUntilFound)):
        return "Only the game master can do that."
    if isinstance(move, HandPick | NameJoker) and move.card == JOKER:
        return "Choose one of the 52 other cards, not a Joker."
    if starts or isinstance(move, UseCard):
        match game.pending:
            case Use(ability=ability):
                return f"One thing at a time: {ability} is still being resolved."
            case Arrival():
                return "The game master has yet to place the new card."
            case Search():
                return "The search for a Fixed card is still going on."
        if not game.showing:
            return "There are no Location cards until the party enters an area."
    if isinstance(move, Disrupt) and not game.fixed:
        return "No card is Fixed."
    if isinstance(move, HandPick | StartSearch) and game.fixed:
        return "Only one card can be Fixed, so the new one takes the place of the old."
    if isinstance(move, Resolve | NameJoker) and isinstance(use := game.pending, Use):
        if role not in game.waiting_on():
            return "That is up to whoever used the Ability."
        if isinstance(move, Resolve):
            return "Name the Joker first."
        return "Name one of the 52 cards." if use.has_unnamed_joker else "There is no Joker to name."
    return None
