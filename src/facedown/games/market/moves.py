"""The decisions of The Market: what each is called, what it risks, and why it may be refused.

What each one does, and when it is allowed, is in rules.py. That file is compiled, and a move cannot be.
A card is its place in the deck's list, and equal cards share the first.
"""

from typing import ClassVar, Protocol

from facedown.core import Move, Role
from facedown.core.text import counted
from facedown.games.market.cards import Amounts, Card, amounts_text, card_label
from facedown.games.market.options import MarketOptions


class Situation(Protocol):
    """What a move may ask the game, to put itself into words."""

    solo: bool
    turn: Role
    deck: list[int]
    market: tuple[int, ...]
    shown: int | None
    free_resources: int
    night: bool

    @property
    def options(self) -> MarketOptions: ...
    def card(self, card: int) -> Card: ...
    def price(self, role: Role, card: int, off_the_deck: bool = False) -> Amounts: ...
    def missing(self, role: Role, card: int, off_the_deck: bool = False) -> Amounts: ...
    def would_gain(self, role: Role, amounts: Amounts) -> Amounts: ...
    def market_is_full(self) -> bool: ...


class MarketMove(Move, frozen=True):
    solo_only: ClassVar[bool] = False

    def label(self, game: Situation) -> str:
        raise NotImplementedError

    def risk(self, game: Situation) -> str:
        return ""

    def why_not(self, game: Situation) -> str | None:
        """Asked only once the rules have left the move out. It decides nothing."""
        return None


class Gather(MarketMove, frozen=True):
    """With company: gain resources of your choice."""

    gain: Amounts

    def label(self, game: Situation) -> str:
        return f"Gather {_text(game, self.gain)}"

    def risk(self, game: Situation) -> str:
        return _overflow(game, self.gain)

    def why_not(self, game: Situation) -> str:
        if game.solo:
            return "Alone, you Gather by drawing a card."
        if min(self.gain) < 0 or sum(self.gain) != game.options.gather_brings:
            return f"Gather exactly {counted(game.options.gather_brings, 'resource')}."
        return "You have no room for that."


class Explore(MarketMove, frozen=True):
    """Turn up a card. Alone with a full market, this may cost one of the market's cards."""

    discard: int | None = None

    def label(self, game: Situation) -> str:
        return "Explore" if self.discard is None else f"Discard {_name(game, self.discard)} and Explore"

    def risk(self, game: Situation) -> str:
        return "Turn up a card to buy"

    def why_not(self, game: Situation) -> str:
        if not game.deck:
            return "The deck is empty."
        return _about_room(game.market_is_full() and game.options.full_market == "discard_first")


class Buy(MarketMove, frozen=True):
    """Buy the card that was just turned up."""

    def label(self, game: Situation) -> str:
        return "Buy" if game.shown is None else f"Buy {_name(game, game.shown)}"

    def risk(self, game: Situation) -> str:
        return "" if game.shown is None else f"Pay {_text(game, game.price(game.turn, game.shown, True))}"

    def why_not(self, game: Situation) -> str:
        if game.shown is None:
            return "Explore first, to turn up a card."
        return _needs(game, game.missing(game.turn, game.shown, True))


class Decline(MarketMove, frozen=True):
    """Leave the card that was just turned up in the market, in place of `discard` if it needs the room."""

    discard: int | None = None

    def label(self, game: Situation) -> str:
        return "Leave it" if self.discard is None else f"Leave it, in place of {_name(game, self.discard)}"

    def risk(self, game: Situation) -> str:
        return "" if game.solo else "Others may buy it"

    def why_not(self, game: Situation) -> str:
        if game.shown is None:
            return "Explore first, to turn up a card."
        return _about_room(game.market_is_full())


class Take(MarketMove, frozen=True):
    """Take one free resource: as a head start, for an Explore that bought nothing, or for a Sacrifice."""

    gain: Amounts

    def label(self, game: Situation) -> str:
        return f"Take {_text(game, self.gain)}"

    def risk(self, game: Situation) -> str:
        return _overflow(game, self.gain)

    def why_not(self, game: Situation) -> str:
        return "Take exactly one resource." if game.free_resources else "You have no free resource to take."


class Purchase(MarketMove, frozen=True):
    """Buy a card from the market."""

    card: int

    def label(self, game: Situation) -> str:
        return f"Buy {_name(game, self.card)}"

    def risk(self, game: Situation) -> str:
        return f"Pay {_text(game, game.price(game.turn, self.card))}"

    def why_not(self, game: Situation) -> str:
        if self.card not in game.market:
            return "That card is not in the market."
        return _needs(game, game.missing(game.turn, self.card))


class Draw(MarketMove, frozen=True):
    """The solo game's Gather: take the top card into the hand."""

    solo_only: ClassVar[bool] = True

    def label(self, game: Situation) -> str:
        return "Gather"

    def risk(self, game: Situation) -> str:
        night_falls = game.options.time == "on" and not game.night
        return "Draw a card to sell" + (". Night falls" if night_falls else "")

    def why_not(self, game: Situation) -> str:
        if not game.deck:
            return "The deck is empty."
        return f"Your hand is full: it holds {counted(game.options.hand_limit, 'card')}."


class Sell(MarketMove, frozen=True):
    """Discard a card from the hand, for the resources along its foot."""

    solo_only: ClassVar[bool] = True
    card: int

    def label(self, game: Situation) -> str:
        return f"Sell {_name(game, self.card)}"

    def risk(self, game: Situation) -> str:
        return f"Gain {_text(game, game.would_gain(game.turn, game.card(self.card).cost))}"

    def why_not(self, game: Situation) -> str:
        return "That card is not in your hand."


class Sacrifice(MarketMove, frozen=True):
    """Give up a card, then `Take` resources one by one."""

    solo_only: ClassVar[bool] = True
    card: int

    def label(self, game: Situation) -> str:
        return f"Sacrifice {_name(game, self.card)}"

    def risk(self, game: Situation) -> str:
        resources = counted(game.options.sacrifice_brings, "resource")
        if game.options.sacrifice == "owned":
            return (
                f"Lose its {game.card(self.card).hope} {game.options.deck.look.points}, take any {resources}"
            )
        return f"Take any {resources}"

    def why_not(self, game: Situation) -> str:
        return {
            "off": "This game is played without Sacrifice.",
            "hand": "That card is not in your hand.",
            "owned": "You can sacrifice only a card that you have bought.",
        }[game.options.sacrifice]


class Finish(MarketMove, frozen=True):
    """End a solo game and score it as it stands."""

    solo_only: ClassVar[bool] = True

    def label(self, game: Situation) -> str:
        return "Finish and score now"


MOVES = (Gather, Explore, Buy, Decline, Take, Purchase, Draw, Sell, Sacrifice, Finish)


def why_not(game: Situation, role: Role, move: Move) -> str | None:
    """The reasons that any move may have, and then its own."""
    if role != game.turn:
        return "It is not your turn."
    if not isinstance(move, MarketMove):
        return None
    if move.solo_only and not game.solo:
        return "That is only for the solo game."
    if game.free_resources and not isinstance(move, Take):
        return f"First take your free {'resource' if game.free_resources == 1 else 'resources'}."
    if game.shown is not None and not isinstance(move, Buy | Decline):
        return f"First buy {game.card(game.shown).name} or leave it in the market."
    return move.why_not(game)


def _name(game: Situation, card: int) -> str:
    return card_label(game.card(card), game.options.deck)


def _text(game: Situation, amounts: Amounts) -> str:
    return amounts_text(amounts, game.options.deck.resources)


def _needs(game: Situation, missing: Amounts) -> str:
    return f"You need {amounts_text(missing, game.options.deck.resources, more=True)}."


def _overflow(game: Situation, gain: Amounts) -> str:
    fits = game.would_gain(game.turn, gain)
    return "" if fits == gain else f"Only {sum(fits)} fits" if any(fits) else "No room"


def _about_room(must_discard: bool) -> str:
    if must_discard:
        return "The market is full: choose one of its cards to discard."
    return "There is no need to discard a card now."
