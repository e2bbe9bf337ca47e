"""How a game describes its decks and dice, so that a table can use real ones in their place."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal

from facedown.core.cards import JOKER, card_name, standard_deck
from facedown.core.messages import GM, Role
from facedown.core.wording import Sight

DISCARDS: Final = "in the discards"
"""The place whose newcomers people are told to discard."""
SHARED_SECRETS: Final = (
    "Facedown deals any deck that a game does not describe, and any shared deck that secret hands come from: "
    "the cards left to choose from would show what the others hold."
)
PLAYING_CARDS: Final = (*standard_deck(), JOKER)


def _plain_label(sight: Sight[Any, Any], card: Any) -> str:
    return f"the {card_name(card)}" if card in PLAYING_CARDS else str(card)


@dataclass(frozen=True)
class Stream:
    """A deck or a die that may be real, or one for each of several roles. Any other is never real."""

    name: str
    """What a table asks for it by."""
    title: str
    """As the start page offers it: `The players’ decks`."""
    called: str = "deck"
    """What follows `the` or `Ana’s` in a sentence."""
    drawn_as: str = ""
    """What the rules call it to `Chance`, if not `name`. If each role has its own, put `{role}` in it.

    The rules may add words after it, to tell one die from another.
    """
    owners: Literal["anyone", "players", "npcs"] = "anyone"
    """The roles that `{role}` stands for. Without `{role}`, whoever makes the move draws."""
    secret: bool = False
    """Whether only the one who draws a card may look at it."""
    gathered: bool = False
    """Whether the pile is put together afresh for each draw."""
    places: Callable[[Any, Role | None], Mapping[str, Iterable[Any]]] = lambda view, owner: {}
    """From a view, the cards that are out of the pile, by words for where they lie: `on the table`."""
    card: Any = str
    """The type of its cards."""
    label: Callable[[Sight[Any, Any], Any], str] = _plain_label
    """A card's name."""

    @property
    def is_shared(self) -> bool:
        return "{role}" not in self.drawn_as

    @property
    def can_be_real(self) -> bool:
        return not (self.secret and self.is_shared)

    def read(self, stream: str) -> tuple[Role | None, str] | None:
        """Its owner and any words after it, if `stream` is one of these."""
        pattern = r"(?P<role>-?\d+)".join(map(re.escape, (self.drawn_as or self.name).split("{role}")))
        found = re.fullmatch(rf"{pattern}(?: (?P<more>.*))?", stream)
        if found is None:
            return None
        owner = None if self.is_shared else int(found["role"])
        return (owner, found["more"] or "") if owner is None or self.may_own(owner) else None

    def may_own(self, role: Role) -> bool:
        return {"anyone": True, "players": role > GM, "npcs": role < GM}[self.owners]
