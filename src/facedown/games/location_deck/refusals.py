"""Why a move is not on offer, and what can be wrong with a filled-in form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from facedown.core import GM, Move, Role
from facedown.core.cards import JOKER
from facedown.games.location_deck.moves import (
    CorrectCard,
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
from facedown.games.location_deck.view import Arrival, Search, Use

if TYPE_CHECKING:
    from facedown.games.location_deck.rules import LocationDeck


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


def objection(game: LocationDeck, move: Move) -> str | None:
    if isinstance(move, CorrectCard) and move.card == JOKER and game.fixed and game.fixed.place == move.place:
        return "A Joker cannot be Fixed."
    return None
