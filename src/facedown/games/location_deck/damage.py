"""The deck, and what each card carries: a value from 1 for an Ace to 13 for a King, and Damage Types."""

from typing import Final, Literal, TypeAlias, get_args

from facedown.core import Data
from facedown.core.cards import JOKER, Card, Suit, card_name, is_face, standard_deck, suit_of, value_of
from facedown.games.location_deck.options import LocationOptions

Damage: TypeAlias = Literal["blunt", "ice", "shock", "fire", "caustic", "sharp", "planar"]
DAMAGE_TYPES: Final[tuple[Damage, ...]] = get_args(Damage)

BY_SUIT: Final[dict[Suit, tuple[Damage, ...]]] = {
    "clubs": ("blunt",),
    "diamonds": ("ice", "shock"),
    "hearts": ("fire", "caustic"),
    "spades": ("sharp",),
}
FACES: Final[tuple[Damage, ...]] = ("planar",)


def full_deck() -> list[Card]:
    return standard_deck(jokers=2)


def damage_types(card: Card, options: LocationOptions) -> tuple[Damage, ...]:
    """A Joker carries none until it is named as another card."""
    if card == JOKER:
        return ()
    if not is_face(card):
        return BY_SUIT[suit_of(card)]
    return BY_SUIT[suit_of(card)] + FACES if options.faces == "additive" else FACES


class Shown(Data, frozen=True):
    """A card with the Damage Types that it carries at this table."""

    card: Card
    damage: tuple[Damage, ...]

    def read(self, fixed: bool = False) -> str:
        """`the Queen of Hearts (12; Fire, Caustic, Planar)`."""
        if self.card == JOKER:
            return "a Joker"
        damage = ", ".join(each.capitalize() for each in self.damage)
        return f"the {'Fixed ' if fixed else ''}{card_name(self.card)} ({value_of(self.card)}; {damage})"

    def __str__(self) -> str:
        return self.read()
