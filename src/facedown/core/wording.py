"""Words for positions, moves and events. They are asked for only when someone is looking."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from msgspec import Struct, structs

from facedown.core.chance import SeededChance
from facedown.core.forms import Form
from facedown.core.game import Game
from facedown.core.messages import Event, Move, Names, Result, Role
from facedown.core.text import listed, snake_case, spoken

GameT = TypeVar("GameT", bound=Game[Any, Any])
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Sight(Generic[GameT, ViewT]):
    """All that one onlooker knows of a game. Wording and templates get nothing else, so they cannot leak."""

    rules: type[GameT]
    view: ViewT
    roles: frozenset[Role]
    names: Names

    @cached_property
    def game(self) -> GameT:
        """A position to ask about prices, turns and the like. Its secrets are made up: never show them."""
        return self.rules.from_view(self.view, SeededChance(0))

    @cached_property
    def owed(self) -> list[Role]:
        """The onlooker's own roles that owe a move."""
        return [role for role in self.game.waiting_on() if role in self.roles]


class Panel(Struct, frozen=True):
    """A titled part of a position, for the generic layouts of the browser and the terminal."""

    title: str
    lines: tuple[str, ...] = ()
    cards: tuple[str | None, ...] = ()
    """Playing cards by their codes, with `None` for one that lies face down."""


class Wording(Generic[GameT, ViewT]):
    """Plain text, never markup. The defaults make any game playable."""

    def prompt(self, sight: Sight[GameT, ViewT]) -> str:
        """Who must act, and on what, in one line."""
        if (result := sight.game.result()) is not None:
            return self.ending(result, sight.names)
        if sight.owed:
            return "Your move."
        return f"Waiting for {listed(sight.names[role] for role in sight.game.waiting_on())}."

    def tip(self, sight: Sight[GameT, ViewT]) -> str:
        """A sentence or two that teach a newcomer what is going on just now."""
        return ""

    def label(self, sight: Sight[GameT, ViewT], role: Role, move: Move) -> str:
        """A move as a button would say it. No two moves on offer to a role may share a label."""
        return _plainly(move)

    def risk(self, sight: Sight[GameT, ViewT], role: Role, move: Move) -> str:
        """What a move costs or risks, said before the tap."""
        return ""

    def form(self, sight: Sight[GameT, ViewT], form: Form) -> Form:
        """A form as it is shown. Rules know no player's name, so this is the place to put one in."""
        return form

    def event(self, event: Event, names: Names) -> str:
        """A line of the story, or nothing to leave it out."""
        line = own_line(event, names)
        return f"{_plainly(event)}." if line is None else line

    def ending(self, result: Result, names: Names) -> str:
        winners = listed(names[role] for role in result.winners)
        if not winners:
            return "The game is over."
        return f"{winners} {'wins' if len(result.winners) == 1 else 'share the win'}."

    def ending_under(self, options: Any, result: Result, names: Names) -> str:
        """For a game whose pack changes the words of its `ending`."""
        return self.ending(result, names)

    def panels(self, sight: Sight[GameT, ViewT]) -> list[Panel]:
        assert isinstance(sight.view, Struct)
        parts = structs.asdict(sight.view)
        return [Panel(spoken(name), (_plainly(part),)) for name, part in parts.items() if name != "options"]


def own_line(event: Event, names: Names) -> str | None:
    # An event may have a field of that name instead.
    return None if "line" in event.__struct_fields__ else event.line(names)


def _plainly(value: object) -> str:
    if isinstance(value, Struct):
        parts = ", ".join(f"{name} {_plainly(part)}" for name, part in structs.asdict(value).items())
        return spoken(snake_case(type(value).__name__)) + (f": {parts}" if parts else "")
    if isinstance(value, tuple | list):
        return ", ".join(map(_plainly, value)) or "none"
    return "hidden" if value is None else str(value)
