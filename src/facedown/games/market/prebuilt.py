"""Only for speed: the moves, cards and options, made once, in the form that compiled code reads best."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random
from typing import Final, final

from mypy_extensions import i64

from facedown.core import Move
from facedown.games.market import moves
from facedown.games.market.amounts import Triple, one_of
from facedown.games.market.cards import KINDS, MOST_CARDS, Amounts, Card
from facedown.games.market.head_starts import head_starts_for
from facedown.games.market.options import MarketOptions


def _any_resources(count: int) -> list[Amounts]:
    picks = map(Counter, combinations_with_replacement(range(3), count))
    return [(pick[0], pick[1], pick[2]) for pick in picks]


_GAINS: Final = _any_resources(MarketOptions.gather_brings)

GATHERS: Final[list[Move]] = [moves.Gather(gain) for gain in _GAINS]
TAKES: Final[list[Move]] = [moves.Take(gain) for gain in _any_resources(1)]
EXPLORE: Final[Move] = moves.Explore()
BUY: Final[Move] = moves.Buy()
DECLINE: Final[Move] = moves.Decline()
DRAW: Final[Move] = moves.Draw()
FINISH: Final[Move] = moves.Finish()
BUY_OR_DECLINE: Final[list[Move]] = [BUY, DECLINE]
DECLINE_ONLY: Final[list[Move]] = [DECLINE]

# For each set of Buildings with room: one bit for each Building.
_GAINFUL: Final[list[list[Move]]] = [
    [GATHERS[place] for place, gain in enumerate(_GAINS) if any(gain[i] and room >> i & 1 for i in range(3))]
    for room in range(8)
]
_GAINFUL_OR_EXPLORE: Final[list[list[Move]]] = [[*gathers, EXPLORE] for gathers in _GAINFUL]


def gathers_and_explore(stock: Triple, limit: i64, deck: list[int]) -> list[Move]:
    """The Gathers that name a Building with room, then Explore. The list is shared: copy it to add to it."""
    compost, fiddleheads, light = stock
    room: i64 = (
        (1 if compost < limit else 0) + (2 if fiddleheads < limit else 0) + (4 if light < limit else 0)
    )
    return _GAINFUL_OR_EXPLORE[room] if deck else _GAINFUL[room]


# A random number for each card, so that their sum tells one pile from another.
_random: Final = Random(0).random
_MARKS: Final = [int(_random() * 2**53) for _ in range(MOST_CARDS)]


@final
class PrebuiltCard:
    """One card, with every move that names it."""

    def __init__(self, number: int, printed: Card) -> None:
        self.number = number
        self.alone: tuple[int, ...] = (number,)  # Ready to add to a pile.
        self.mark: i64 = _MARKS[number]
        self.printed = printed
        self.kind: i64 = KINDS.index(printed.kind)
        self.counts_as: Triple = one_of(self.kind)
        self.hope: i64 = printed.hope
        self.cost: Triple = printed.cost
        self.purchase: Move = moves.Purchase(number)
        self.sell: Move = moves.Sell(number)
        self.sacrifice: Move = moves.Sacrifice(number)
        self.discard_and_explore: Move = moves.Explore(discard=number)
        self.discard_and_decline: Move = moves.Decline(discard=number)


@final
class Settings:
    """The options for so many players. Games share it, and never change it."""

    def __init__(self, options: MarketOptions, players: int, decks: int) -> None:
        cards = options.deck.cards
        first_copy: dict[Card, int] = {}
        self.options = options
        self.cards = [PrebuiltCard(number, card) for number, card in enumerate(cards)]
        self.deck = [first_copy.setdefault(card, number) for number, card in enumerate(cards)] * decks
        self.has_copies = len(first_copy) < len(self.deck)
        self.resources: tuple[str, str, str] = options.deck.resources
        self.total_hope: int = sum(card.hope for card in cards)
        self.solo = players == 1
        self.target: i64 = options.target_for(players)
        head_starts = head_starts_for(options.head_starts, players)
        self.head_starts: list[tuple[int, Triple]] = [  # Only of those who are given something.
            (place, each.given) for place, each in enumerate(head_starts) if any(each.given)
        ]
        self.last_player_picks: int = head_starts[-1].picks
        self.top_rank: int = options.top_rank
        self.building_limit: i64 = options.building_limit
        self.hand_limit: int = options.hand_limit
        self.market_limit: int = options.market_limit
        self.sacrifice_from_hand = options.sacrifice == "hand"
        self.sacrifice_owned = options.sacrifice == "owned"
        self.sacrifice_brings: int = options.sacrifice_brings
        self.time = options.time == "on"
        self.night_surcharge: i64 = options.night_surcharge
        self.any_explore_brings_day = options.daybreak == "any_explore"
        self.discard_first = options.full_market == "discard_first"
