"""The cards that can go in a Stack, and what the house calls each."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias, get_args

from facedown.core import GM, Data, Names, Role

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

DRAWN: Final = 2
"""From each Stack."""
FEARS: Final[tuple[Fear, ...]] = ("skull", "puzzle", "heart")
COLLECTION: Final[tuple[Kind, ...]] = ("character_1", "character_2", "character_3", "backpack", "avatar")
GRIM: Final[dict[Fear, Kind]] = {"skull": "grim_skull", "puzzle": "grim_puzzle", "heart": "grim_heart"}
_HEROES: Final = frozenset((*COLLECTION, "spark", "opportunity"))

VIRTUES: Final[dict[Fear, str]] = {"skull": "Courage", "puzzle": "Focus", "heart": "Empathy"}
"""The bright side of each Fate card."""
TITLES: Final[dict[Kind, str]] = {kind: kind.partition("_")[0].capitalize() for kind in get_args(Kind)} | {
    GRIM[fear]: f"Grim {VIRTUES[fear]}" for fear in FEARS
}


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


class WrittenCard(Data, frozen=True):
    """A card, with the words that were on it at the time."""

    card: Card
    title: str
    words: str

    def name(self, names: Names | None = None) -> str:
        """`the Skull`, `Backpack “Roller skates”`, or with `names`, the owner in front."""
        title = self.title + (f" “{self.words}”" if self.words else "")
        if self.card.owner == GM or self.card.kind == "opportunity":
            return f"the {title}"
        return f"{names[self.card.owner]}’s {title}" if names else title


def outcome_of(shown: Iterable[Card]) -> Outcome:
    heroes = sum(card.is_hero for card in shown)
    return "triumph" if heroes == DRAWN else "showdown" if heroes == 1 else "fiasco"


def saying(words: str) -> str:
    """The end of a line of the story, with someone's words if they gave any."""
    return f": “{words}”" if words else "."
