"""Standard playing cards. A card is its code: `AS`, `10H`, `KD`, `JOKER`."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from facedown.core.errors import Refusal
from facedown.core.text import quoted

Card: TypeAlias = str
Suit: TypeAlias = Literal["clubs", "diamonds", "hearts", "spades"]

JOKER: Final = "JOKER"
SUITS: Final[tuple[Suit, ...]] = ("clubs", "diamonds", "hearts", "spades")
RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_SUIT: Final[dict[Card, Suit]] = {rank + suit[0].upper(): suit for suit in SUITS for rank in RANKS}
_VALUE: Final[dict[Card, int]] = {card: RANKS.index(card[:-1]) + 1 for card in _SUIT}
_RANK_NAMES: Final = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}


def standard_deck(jokers: int = 0) -> list[Card]:
    return list(_SUIT) + [JOKER] * jokers


def suit_of(card: Card) -> Suit:
    return _SUIT[card]


def value_of(card: Card) -> int:
    """Ace 1 to King 13."""
    return _VALUE[card]


def is_red(card: Card) -> bool:
    return card[-1] in "DH"


def is_face(card: Card) -> bool:
    return _VALUE.get(card, 0) > 10


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Lowest first, Jokers last. A view lists an unordered pile this way, so its order tells nothing."""
    return tuple(sorted(cards, key=lambda card: (_VALUE.get(card, 14), card)))


def card_name(card: Card) -> str:
    """`Queen of Hearts`."""
    if card == JOKER:
        return "Joker"
    return f"{_RANK_NAMES.get(card[:-1], card[:-1])} of {suit_of(card).capitalize()}"


def parse_card(text: str) -> Card:
    card = text.strip().upper()
    if card != JOKER and card not in _SUIT:
        raise Refusal(f"{quoted(text)} is not a card. Write cards like AS, 10H, KD or JOKER.")
    return card
