"""The deck, and what each card carries: a value from 1 for an Ace to 13 for a King, and Damage Types."""

from facedown.core import Data
from facedown.core.cards import JOKER, Card, card_name, is_face, standard_deck, suit_of, value_of
from facedown.games.location_deck.options import LocationOptions
from facedown.games.location_deck.setting import Damage


def full_deck() -> list[Card]:
    return standard_deck(jokers=2)


def damage_types(card: Card, options: LocationOptions) -> tuple[Damage, ...]:
    """A Joker carries none until it is named as another card."""
    if card == JOKER:
        return ()
    carried = options.setting.carried
    suit, faces = carried[suit_of(card)], carried["faces"]
    if not is_face(card):
        return suit
    return tuple(dict.fromkeys(suit + faces)) if options.faces == "additive" else faces


class Shown(Data, frozen=True):
    """A card with the Damage Types that it carries at this table."""

    card: Card
    damage: tuple[Damage, ...]
    names: tuple[str, ...] = ()
    """Of those types."""

    def read(self, fixed: bool = False) -> str:
        """`the Queen of Hearts (12; Fire, Caustic, Planar)`."""
        if self.card == JOKER:
            return "a Joker"
        damage = ", ".join(self.names)
        return f"the {'Fixed ' if fixed else ''}{card_name(self.card)} ({value_of(self.card)}; {damage})"

    def __str__(self) -> str:
        return self.read()
