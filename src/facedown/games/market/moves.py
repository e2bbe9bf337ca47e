"""The decisions of The Market. A card is its place in the deck's list, and equal cards share the first."""

from facedown.core import Move
from facedown.games.market.cards import Amounts


class Gather(Move, frozen=True):
    """With company: gain two resources."""

    gain: Amounts


class Explore(Move, frozen=True):
    """Turn up a card. Alone with a full market, this may cost one of the market's cards."""

    discard: int | None = None


class Buy(Move, frozen=True):
    """Buy the card that was just turned up."""


class Decline(Move, frozen=True):
    """Leave the card that was just turned up in the market, in place of `discard` if it needs the room."""

    discard: int | None = None


class Take(Move, frozen=True):
    """Take one free resource: as a head start, for an Explore that bought nothing, or for a Sacrifice."""

    gain: Amounts


class Purchase(Move, frozen=True):
    """Buy a card from the market."""

    card: int


class Draw(Move, frozen=True):
    """The solo game's Gather: take the top card into the hand."""


class Sell(Move, frozen=True):
    card: int


class Sacrifice(Move, frozen=True):
    """Give up a card, then `Take` three times."""

    card: int


class Finish(Move, frozen=True):
    """End a solo game and score it as it stands."""


MOVES = (Gather, Explore, Buy, Decline, Take, Purchase, Draw, Sell, Sacrifice, Finish)
