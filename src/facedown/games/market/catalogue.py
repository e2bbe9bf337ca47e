"""The options, the cards and their moves, unpacked once so that play builds nothing."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from facedown.core import Move
from facedown.games.market.amounts import Trio, one_of
from facedown.games.market.cards import KINDS, Amounts, Card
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
from facedown.games.market.options import MarketOptions

TWO_OF: Final[list[Amounts]] = [(2, 0, 0), (1, 1, 0), (1, 0, 1), (0, 2, 0), (0, 1, 1), (0, 0, 2)]

GATHERS: Final[list[Move]] = [Gather(gain) for gain in TWO_OF]
TAKES: Final[list[Move]] = [Take(gain) for gain in [(1, 0, 0), (0, 1, 0), (0, 0, 1)]]
EXPLORE: Final[Move] = Explore()
BUY: Final[Move] = Buy()
DECLINE: Final[Move] = Decline()
DRAW: Final[Move] = Draw()
FINISH: Final[Move] = Finish()

# The Gathers that gain something, for each set of Buildings with room: one bit for each Building.
_GAINFUL: Final[list[list[Move]]] = [
    [Gather(gain) for gain in TWO_OF if any(gain[kind] and room >> kind & 1 for kind in range(3))]
    for room in range(8)
]
_GAINFUL_OR_EXPLORE: Final[list[list[Move]]] = [[*gathers, EXPLORE] for gathers in _GAINFUL]


def opening_actions(stock: Trio, limit: i64, deck_is_empty: bool) -> list[Move]:
    """With company, all but the purchases. The list is shared."""
    compost, fiddleheads, light = stock
    room: i64 = (
        (1 if compost < limit else 0) + (2 if fiddleheads < limit else 0) + (4 if light < limit else 0)
    )
    return _GAINFUL[room] if deck_is_empty else _GAINFUL_OR_EXPLORE[room]


@final
class Ware:
    """One card, with every move that names it."""

    def __init__(self, number: int, card: Card, surcharge: int = 0) -> None:
        self.number = number
        self.card = card
        self.kind: i64 = KINDS.index(card.kind)
        self.counts_as: Trio = one_of(self.kind)
        self.hope: i64 = card.hope
        compost, fiddleheads, light = [amount + surcharge if amount else 0 for amount in card.cost]
        self.cost: Trio = (compost, fiddleheads, light)
        self.purchase: Move = Purchase(number)
        self.sell: Move = Sell(number)
        self.sacrifice: Move = Sacrifice(number)
        self.explore_instead: Move = Explore(discard=number)
        self.decline_instead: Move = Decline(discard=number)


@final
class Catalogue:
    """Shared by every game with the same options, and never changed."""

    def __init__(self, options: MarketOptions) -> None:
        cards = options.deck.cards
        first_copy: dict[Card, int] = {}
        self.options = options
        self.numbers = [first_copy.setdefault(card, number) for number, card in enumerate(cards)]
        self.has_twins = len(first_copy) < len(cards)
        self.wares = [Ware(number, card) for number, card in enumerate(cards)]
        self.night_wares = [Ware(number, card, surcharge=1) for number, card in enumerate(cards)]
        self.resources: tuple[str, str, str] = options.deck.resources
        self.total_hope: int = sum(card.hope for card in cards)
        self.target_alone = options.target_for(1)
        self.target_with_company = options.target_for(2)
        self.building_limit: i64 = options.building_limit
        self.hand_limit: int = options.hand_limit
        self.market_limit: int = options.market_limit
        self.sacrifice_hand = options.sacrifice == "hand"
        self.sacrifice_owned = options.sacrifice == "owned"
        self.time = options.time == "on"
        self.any_explore_brings_day = options.daybreak == "any_explore"
        self.discard_first = options.full_market == "discard_first"


catalogue_for: Final = lru_cache(maxsize=16)(Catalogue)
