"""The part of a pack that everyone sees: its names, icons, dice and playbooks.

The game's sentences are written in the house's words, and `Theme.say` puts a pack's in their place.
"""

import re
from collections.abc import Mapping
from operator import attrgetter
from typing import Annotated, Final, TypeAlias, TypeVar

from msgspec import Meta

from facedown.core import Data, Role, option
from facedown.core.packs import Icon, Picture
from facedown.core.text import ShortName
from facedown.games.pocket_party.cards import FEARS, TITLES, VIRTUES, Kind
from facedown.games.pocket_party.icons import family
from facedown.games.pocket_party.playbooks import HOUSE_PLAYBOOKS, Playbook

T = TypeVar("T")

HOUSE_DICE: Final = (8, 6, 4)
MOST_PLAYBOOKS: Final = 16

Die: TypeAlias = Annotated[int, Meta(ge=2, le=20)]
Sides: TypeAlias = Annotated[Die, option("Sides")]
Playbooks: TypeAlias = Annotated[
    tuple[Annotated[Playbook, option("Playbook")], ...], Meta(min_length=1, max_length=MOST_PLAYBOOKS)
]

_Called: TypeAlias = Annotated[ShortName, option("Name", hint="Sentences put “the” in front of it.")]
_Drawn: TypeAlias = Annotated[Icon, option("Icon")]
_Virtue: TypeAlias = Annotated[ShortName, option("Fate card", hint="What stands up to this fear.")]


# Each fear has a class, so that whatever a pack leaves out of it keeps its own house value.


class Skull(Data, frozen=True):
    name: _Called = TITLES["skull"]
    fate: _Virtue = VIRTUES["skull"]
    icon: _Drawn = "skull"


class Puzzle(Data, frozen=True):
    name: _Called = TITLES["puzzle"]
    fate: _Virtue = VIRTUES["puzzle"]
    icon: _Drawn = "puzzle"


class Heart(Data, frozen=True):
    name: _Called = TITLES["heart"]
    fate: _Virtue = VIRTUES["heart"]
    icon: _Drawn = "heart"


class Fears(Data, frozen=True):
    skull: Annotated[Skull, option("The first fear")] = Skull()
    puzzle: Annotated[Puzzle, option("The second fear")] = Puzzle()
    heart: Annotated[Heart, option("The third fear")] = Heart()


class Shadow(Data, frozen=True):
    name: _Called = TITLES["shadow"]
    icon: _Drawn = "shadow"


class Ladder(Data, frozen=True):
    calm: Annotated[ShortName, option("Before any Escalation")] = "Calm"
    tension: Annotated[ShortName, option("After the first")] = TITLES["tension"]
    crisis: Annotated[ShortName, option("After the second")] = TITLES["crisis"]


class Theme(Data, frozen=True):
    fears: Fears = Fears()
    shadow: Shadow = Shadow()
    ladder: Ladder = Ladder()
    dice: tuple[Die, Die, Die] = HOUSE_DICE
    """The biggest first."""
    playbooks: Playbooks = HOUSE_PLAYBOOKS
    back: Picture = ""

    def say(self, text: str) -> str:
        """Our own words, with this theme's names for the house's. Never give it what somebody typed."""
        return text if self is HOUSE else _HOUSE_WORD.sub(self._in_place_of, text)

    def say_each(self, labels: Mapping[T, str]) -> dict[T, str]:
        return {value: self.say(label) for value, label in labels.items()}

    def _in_place_of(self, found: re.Match[str]) -> str:
        house = found[0].capitalize()
        name = _without_the(NAMED_AT[house](self))
        return found[0] if name == house else name

    def playbook_for(self, player: Role) -> Playbook:
        """They are handed out in turn."""
        return self.playbooks[player % len(self.playbooks)]

    def title(self, kind: Kind) -> str:
        return TITLES[kind] if self is HOUSE else self.say(TITLES[kind])

    def icon(self, kind: Kind) -> str:
        """A Grim card has its fear's."""
        usual = family(kind)
        named = self.shadow if usual == "shadow" else getattr(self.fears, usual, None)
        return (named and named.icon) or usual


def _without_the(name: str) -> str:
    return re.sub(r"(?i)^the\s+", "", name.strip())


HOUSE: Final = Theme()

NAME_PLACES: Final = (
    *(("fears", fear, part) for fear in FEARS for part in ("name", "fate")),
    ("shadow", "name"),
    *(("ladder", step) for step in Ladder.__struct_fields__),
)
"""The way to each name, in a theme and in a pack."""
NAMED_AT: Final = {name(HOUSE): name for name in (attrgetter(".".join(place)) for place in NAME_PLACES)}
"""Finds a theme's name for each of the house's."""
# A counter goes by its fear's id, in lower case.
_HOUSE_WORD: Final = re.compile(rf"\b(?:{'|'.join([*NAMED_AT, *FEARS])})\b")
