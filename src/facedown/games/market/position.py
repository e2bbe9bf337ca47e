"""All that changes in a game of The Market. A card is its place in the deck's list."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from facedown.core.game import Game
from facedown.core.messages import Role
from facedown.games.market.amounts import Triple
from facedown.games.market.cards import Card
from facedown.games.market.options import MarketOptions
from facedown.games.market.prebuilt import Settings
from facedown.games.market.view import MarketView


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, stock: Triple, owned: tuple[int, ...], permanents: Triple, hope: i64) -> None:
        self.stock = stock  # The temporary resources that the Buildings hold.
        self.owned = owned  # The cards bought, which add up to the next two.
        self.permanents = permanents
        self.hope = hope

    def copy(self) -> "Player":
        return Player(self.stock, self.owned, self.permanents, self.hope)


class Position(Game[MarketOptions, MarketView]):
    """`Market` inherits this rather than holding it, which saves a step at every move of a search."""

    def __init__(self, settings: Settings, players: list[Player], deck: list[int], first: Role) -> None:
        self.settings = settings
        self.cards = settings.cards
        self.has_copies = settings.has_copies
        self.solo = settings.solo
        self.target = settings.target

        self.players = players
        self.first = first
        self.turn: i64 = first
        self.deck = deck
        self.market: tuple[int, ...] = ()
        self.shown: int | None = None  # The card that an Explore has revealed, until it is bought or left.
        self.second_card = False  # Whether it is that Explore's second.
        self.free_resources: i64 = 0  # How many the player whose turn it is has yet to take.
        self.over = False

        # Only in the solo game.
        self.hand: tuple[int, ...] = ()
        self.discards: tuple[int, ...] = ()
        self.night = False

    @property
    def options(self) -> MarketOptions:
        return self.settings.options

    def card(self, card: int) -> Card:
        return self.cards[card].printed

    def seat(self, role: Role) -> int:
        """A player's place in the order of turns, from 0."""
        return (role - self.first) % len(self.players)

    def hope(self, role: Role) -> int:
        return self.players[role].hope

    def permanents(self, role: Role) -> Triple:
        return self.players[role].permanents

    def distinct(self, cards: tuple[int, ...]) -> tuple[int, ...]:
        """Copies of a card are one choice."""
        if self.has_copies and len(cards) > 1 and _may_repeat(cards):
            return tuple(dict.fromkeys(cards))
        return cards

    def pick_up_shown(self) -> int:
        card = self.shown
        assert card is not None
        self.shown = None
        self.second_card = False
        return card


def _may_repeat(cards: tuple[int, ...]) -> bool:
    """Compiled, this is far quicker than taking the repeats out. It may say yes when there are none."""
    seen = 0
    for card in cards:
        bit = 1 << (card & 31)
        if seen & bit:
            return True
        seen |= bit
    return False


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    if cards[0] == card:
        return cards[1:]
    place = 1
    while cards[place] != card:
        place += 1
    return cards[:place] + cards[place + 1 :]
