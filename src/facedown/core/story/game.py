"""The part of a story game that is the same in all: it asks each kind of move what is on offer."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from inspect import getattr_static
from typing import ClassVar, Generic, Self, TypeVar

from facedown.core.chance import Chance
from facedown.core.forms import Form
from facedown.core.game import Game, OptionsT, ViewT
from facedown.core.messages import GM, Events, Join, Leave, Move, Role
from facedown.core.story.move import Maker, StoryMove, Tell, untold

LibraryT = TypeVar("LibraryT")


@dataclass(frozen=True)
class Prepared(Generic[LibraryT]):
    """What is no part of play, so that a rewind leaves it alone. Characters' sheets are kept too."""

    library: LibraryT
    """What the game master has saved for later."""
    notes: Mapping[Role, str] = field(default_factory=dict)
    next_npc: Role = GM - 1
    """It never goes back, or a new NPC would inherit an old one's cards, bot and private lines."""


class StoryGame(Game[OptionsT, ViewT], Generic[OptionsT, ViewT, LibraryT]):
    """Its moves are `StoryMove`s. All that it holds, apart from `prepared` and the sheets, is play."""

    game_master: ClassVar[str]
    """As a sentence says it: `the Judge`."""
    kinds: ClassVar[tuple[type[StoryMove], ...]]
    """Every kind of move, from `moves_in`."""
    players_notes: ClassVar[str | None] = None
    """If players keep private notes too, the section that their form is in."""

    prepared: Prepared[LibraryT]

    # Every story game writes these. `CastGame` has all but the last.

    def is_present(self, role: Role) -> bool:
        raise NotImplementedError

    def join(self, player: Role, chance: Chance, tell: Tell) -> None:
        """A player who was not here has come, or come back."""
        raise NotImplementedError

    def leave(self, player: Role, tell: Tell) -> None:
        """A player who was here has gone. Their character waits for their return."""
        raise NotImplementedError

    def keep_sheets(self, later: Self) -> None:
        """Takes the characters' sheets from a later position."""
        raise NotImplementedError

    def move_past(self, who: Role, chance: Chance, tell: Tell) -> None:
        """Makes the most harmless choice for someone whom play waits for."""
        raise NotImplementedError

    # These have defaults.

    def carry_out(self, role: Role, move: Move, chance: Chance, tell: Tell) -> None:
        """A game extends this with whatever follows every move."""
        if isinstance(move, StoryMove):
            move.play(self, role, chance, tell)
        elif isinstance(move, Join) and role > GM and not self.is_present(role):
            self.join(role, chance, tell)
        elif isinstance(move, Leave) and role > GM and self.is_present(role):
            self.leave(role, tell)

    def how_moved_past(self, who: Role) -> str:
        """What `move_past` is about to choose, for the story to add to their name: `who passes`."""
        return ""

    def copy(self) -> Self:
        """Only a list or a dict may be changed in place. The copy shares all else."""
        twin = type(self).__new__(type(self))
        for name, part in vars(self).items():
            setattr(twin, name, part.copy() if type(part) in (list, dict) else part)
        return twin

    def rewound_to(self, earlier: Self) -> Self:
        game = earlier.copy()
        game.prepared = self.prepared
        game.keep_sheets(self)
        return game

    # Each kind of move answers for itself.

    def moves(self, role: Role) -> list[Move]:
        return [move for kind in self._kinds_on_offer(role, "offers") for move in kind.offers(self, role)]

    def forms(self, role: Role) -> list[Form]:
        groups: dict[tuple[str, Hashable], list[Form]] = {}
        for kind in self._kinds_on_offer(role, "forms"):
            for form in kind.forms(self, role):
                assert isinstance(form.default, StoryMove)
                groups.setdefault((form.section, form.default.group()), []).append(form)
        return [form for group in groups.values() for form in group]

    def play(self, role: Role, move: Move, chance: Chance, events: Events) -> None:
        self.carry_out(role, move, chance, untold if events is None else events.append)

    def objection(self, role: Role, move: Move) -> str | None:
        return move.objection(self, role) if isinstance(move, StoryMove) else None

    def why_not(self, role: Role, move: Move) -> str | None:
        if not isinstance(move, self.kinds):
            return None
        if move.maker not in Maker.including(role):
            return self.only(move.maker)
        if not self.is_present(role):
            return "You have left this story."
        return move.why_not_now(self, role) or move.why_not(self, role)

    def only(self, maker: Maker) -> str:
        """What anyone else is told."""
        who = {
            Maker.GAME_MASTER: self.game_master,
            Maker.PLAYER: "a player",
            Maker.GAME_MASTER_OR_PLAYER: f"{self.game_master} or a player",
            Maker.CHARACTER: "a character",
        }
        return f"Only {who[maker]} can do that."

    def _kinds_on_offer(self, role: Role, method: str) -> list[type[StoryMove]]:
        kinds = _kinds_with(self.kinds, method, role) if self.is_present(role) else ()
        return [kind for kind in kinds if not kind.why_not_now(self, role)]


@lru_cache(maxsize=1024)
def _kinds_with(kinds: tuple[type[StoryMove], ...], method: str, role: Role) -> tuple[type[StoryMove], ...]:
    """Those that this role may make and that define `method`. A search asks this at every step."""
    makers, empty = Maker.including(role), getattr_static(StoryMove, method)
    return tuple(kind for kind in kinds if kind.maker in makers and getattr_static(kind, method) is not empty)
