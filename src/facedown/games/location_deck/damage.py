"""The Damage Types that each card carries."""

from typing import Final, Literal, TypeAlias, get_args

from facedown.core.cards import JOKER, Card, Suit, is_face, suit_of
from facedown.games.location_deck.options import LocationOptions

Damage: TypeAlias = Literal["blunt", "ice", "shock", "fire", "caustic", "sharp", "planar"]
DAMAGE_TYPES: Final[tuple[Damage, ...]] = get_args(Damage)

BY_SUIT: Final[dict[Suit, tuple[Damage, ...]]] = {
    "clubs": ("blunt",),
    "diamonds": ("ice", "shock"),
    "hearts": ("fire", "caustic"),
    "spades": ("sharp",),
}


def damage_types(card: Card, options: LocationOptions) -> tuple[Damage, ...]:
    """A Joker carries none until it is named as another card."""
    if card == JOKER:
        return ()
    if not is_face(card):
        return BY_SUIT[suit_of(card)]
    return (*BY_SUIT[suit_of(card)], "planar") if options.faces == "additive" else ("planar",)
