"""The cards that can go in a Stack, and how two of them are read."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from facedown.core import GM, Data, Role

Fear: TypeAlias = Literal["skull", "puzzle", "heart"]
Kind: TypeAlias = Literal[
    "character_1",
    "character_2",
    "character_3",
    "backpack",
    "avatar",
    "spark",
    "opportunity",
    "skull",
    "puzzle",
    "heart",
    "shadow",
    "grim_skull",
    "grim_puzzle",
    "grim_heart",
    "tension",
    "crisis",
]
Outcome: TypeAlias = Literal["triumph", "showdown", "fiasco"]

FEARS: Final[tuple[Fear, ...]] = ("skull", "puzzle", "heart")
COLLECTION: Final[tuple[Kind, ...]] = ("character_1", "character_2", "character_3", "backpack", "avatar")
GRIM: Final[dict[Fear, Kind]] = {"skull": "grim_skull", "puzzle": "grim_puzzle", "heart": "grim_heart"}
_HEROES: Final = frozenset((*COLLECTION, "spark", "opportunity"))


class Card(Data, frozen=True, order=True):
    """In a Stack, the Opportunity and Grim cards are the Dealer's. Other Trouble cards are the Guide's."""

    kind: Kind
    owner: Role = GM

    @property
    def is_hero(self) -> bool:
        return self.kind in _HEROES

    @property
    def code(self) -> str:
        """Stands for the card in a form."""
        return f"{self.kind}:{self.owner}"


SHADOW: Final = Card("shadow")
TENSION: Final = Card("tension")
CRISIS: Final = Card("crisis")
GUIDES_CARDS: Final = (*(Card(fear) for fear in FEARS), SHADOW)


def outcome_of(shown: Iterable[Card]) -> Outcome:
    heroes = sum(card.is_hero for card in shown)
    return "triumph" if heroes == 2 else "showdown" if heroes == 1 else "fiasco"
