"""A story move: one class that says all there is to know about it."""

from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from types import ModuleType
from typing import Any, ClassVar, Final, TypeAlias

from facedown.core.chance import Chance
from facedown.core.forms import Form
from facedown.core.messages import GM, Event, Move, Role
from facedown.core.wording import Sight

OVERRULE: Final = "Overrule"
PREPARE: Final = "Prepare unseen"
"""The two sections of forms that every game master has."""

Tell: TypeAlias = Callable[[Event], None]
"""Adds an event to the story."""


def untold(event: Event) -> None:
    """The `Tell` for when nobody is listening."""


class Maker(Enum):
    """Who may make a move. A character is a player's or an NPC."""

    GAME_MASTER = auto()
    PLAYER = auto()
    GAME_MASTER_OR_PLAYER = auto()
    CHARACTER = auto()
    ANYONE = auto()

    @classmethod
    def including(cls, role: Role) -> tuple["Maker", ...]:
        if role == GM:
            return cls.GAME_MASTER, cls.GAME_MASTER_OR_PLAYER, cls.ANYONE
        if role > GM:
            return cls.PLAYER, cls.GAME_MASTER_OR_PLAYER, cls.CHARACTER, cls.ANYONE
        return cls.CHARACTER, cls.ANYONE


class StoryMove(Move, frozen=True):
    """Each `game` below is the game's own `StoryGame`, and each `role` a maker who is present."""

    maker: ClassVar[Maker]

    @classmethod
    def why_not_now(cls, game: Any, role: Role) -> str | None:
        """Why no move of this kind is on offer. While it gives a reason, `offers` and `forms` are ignored."""
        return None

    @classmethod
    def offers(cls, game: Any, role: Role) -> Iterable[Move]:
        """Those that take one tap."""
        return ()

    @classmethod
    def forms(cls, game: Any, role: Role) -> Iterable[Form]:
        """Those that take typed answers, or overrule play."""
        return ()

    def play(self, game: Any, role: Role, chance: Chance, tell: Tell) -> None:
        raise NotImplementedError

    def why_not(self, game: Any, role: Role) -> str | None:
        """Why this one is not on offer, though others of its kind may be."""
        return None

    def objection(self, game: Any, role: Role) -> str | None:
        """What is wrong with the way that its form was filled in."""
        return None

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        """What its button says. A move that has only a form needs none."""
        return ""

    def risk(self, sight: Sight[Any, Any], role: Role) -> str:
        """What it costs or risks, said before the tap."""
        return ""

    def form_shown(self, sight: Sight[Any, Any], form: Form) -> Form:
        """Rules know no player's name, so this is the place to put one in."""
        return form

    def group(self) -> Hashable:
        """What its form is about. Within a section, the forms about one thing stand together."""
        return None


def moves_in(*places: ModuleType | type[StoryMove]) -> tuple[type[StoryMove], ...]:
    """The moves that these modules define, and any named singly. They are offered in this order.

    One that is named singly stands there, and not with its module. A class that another of them extends is
    only a base, and is left out.
    """
    found = [kind for place in places for kind in _defined_in(place) if kind is place or kind not in places]
    bases = {base for kind in found for base in kind.__mro__[1:]}
    return tuple(kind for kind in found if kind not in bases)


def _defined_in(place: ModuleType | type[StoryMove]) -> list[type[StoryMove]]:
    if not isinstance(place, ModuleType):
        return [place]
    classes = [each for each in vars(place).values() if isinstance(each, type)]
    return [each for each in classes if issubclass(each, StoryMove) and each.__module__ == place.__name__]
