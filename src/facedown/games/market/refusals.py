"""Why a move is not on offer, in a player's words. Nothing here decides what is legal."""

from typing import TYPE_CHECKING

from facedown.core import Move, Role
from facedown.core.text import counted, listed
from facedown.games.market.cards import Amounts, resource_name
from facedown.games.market.catalogue import GATHERS
from facedown.games.market.moves import (
    Buy,
    Decline,
    Draw,
    Explore,
    Finish,
    Gather,
    Purchase,
    Sacrifice,
    Sell,
    Take,
)

if TYPE_CHECKING:
    from facedown.games.market.rules import Market


def why_not(game: "Market", role: Role, move: Move) -> str | None:
    if role != game.turn:
        return "It is not your turn."
    if isinstance(move, Draw | Sell | Sacrifice | Finish) and not game.solo:
        return "That is only for the solo game."
    if game.free_resources:
        if isinstance(move, Take):
            return "Take exactly one resource."
        return f"First take your free {'resource' if game.free_resources == 1 else 'resources'}."
    if game.shown is None:
        return _why_not_this_action(game, role, move)
    if isinstance(move, Buy):
        return _needs(game, game.missing(role, game.shown, off_the_deck=True))
    if isinstance(move, Decline):
        return _about_room(game, game.market_is_full())
    return f"First buy {game.card(game.shown).name} or leave it in the market."


def _why_not_this_action(game: "Market", role: Role, move: Move) -> str | None:
    options = game.catalogue.options
    match move:
        case Gather() if game.solo:
            return "Alone, you Gather by drawing a card."
        case Gather():
            return "You have no room for that." if move in GATHERS else "Gather exactly two resources."
        case Explore() | Draw() if not game.deck:
            return "The deck is empty."
        case Explore():
            return _about_room(game, game.market_is_full() and game.catalogue.discard_first)
        case Draw():
            return f"Your hand is full: it holds {counted(options.hand_limit, 'card')}."
        case Purchase(card) if card in game.market:
            return _needs(game, game.missing(role, card))
        case Purchase():
            return "That card is not in the market."
        case Sacrifice() if options.sacrifice == "off":
            return "This game is played without Sacrifice."
        case Sacrifice() if options.sacrifice == "owned":
            return "You can sacrifice only a card that you have bought."
        case Sell() | Sacrifice():
            return "That card is not in your hand."
        case Buy() | Decline():
            return "Explore first, to turn up a card."
        case Take():
            return "You have no free resource to take."
    return None


def _about_room(game: "Market", must_discard: bool) -> str:
    if must_discard:
        return "The market is full: choose one of its cards to discard."
    return "There is no need to discard a card now."


def _needs(game: "Market", missing: Amounts) -> str:
    parts = zip(missing, game.catalogue.resources, strict=True)
    lacks = [f"{amount} more {resource_name(name, amount)}" for amount, name in parts if amount]
    return f"You need {listed(lacks)}."
