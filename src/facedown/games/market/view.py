"""A position of The Market as data. Cards are places in `options.deck.cards`."""

from facedown.core import Data, Role
from facedown.games.market.cards import Amounts
from facedown.games.market.options import MarketOptions


class PlayerView(Data, frozen=True):
    stock: Amounts = (0, 0, 0)
    """What the Buildings hold."""
    owned: tuple[int, ...] = ()


class MarketView(Data, frozen=True):
    options: MarketOptions
    players: tuple[PlayerView, ...]
    unseen: tuple[int, ...]
    """The cards in the deck, and any in a hand that the onlooker cannot see, sorted."""
    first: Role = 0
    turn: Role = 0
    market: tuple[int, ...] = ()
    shown: int | None = None
    """The card that an Explore has turned up, until it is bought or declined."""
    second_card: bool = False
    free_resources: int = 0
    """How many the player whose turn it is has yet to take."""
    hand: tuple[int | None, ...] = ()
    discards: tuple[int, ...] = ()
    night: bool = False
    over: bool = False
