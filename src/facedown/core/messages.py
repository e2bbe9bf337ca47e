"""The plain data that passes in and out of a game."""

from collections.abc import Mapping
from typing import ClassVar, Final, TypeAlias

from msgspec import Struct

from facedown.core.text import snake_case

Role: TypeAlias = int
"""Players count up from 0. The game master is `GM`, and NPCs count down from `GM - 1`."""

GM: Final = -1


class Names:
    """What to call each role: `names[role]`."""

    def __init__(self, known: Mapping[Role, str] | None = None, game_master: str = "The game master") -> None:
        self.known = dict(known or {})
        self.game_master = game_master
        """Their title, to begin a sentence with. `names[GM]` is the person."""

    def __getitem__(self, role: Role) -> str:
        usual = f"Player {role + 1}" if role > GM else self.game_master if role == GM else "An NPC"
        return self.known.get(role, usual)


class Data(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of views and of their parts."""


class Move(Data, frozen=True, tag=snake_case):
    """One decision. In JSON it has a `type`, `role` and `at`, so no field may take those names."""


class Join(Move, frozen=True):
    """A player has come to a story game, or come back. It changes nothing if they are already here."""


class Leave(Move, frozen=True):
    """A player has left a story game. It changes nothing if they are not here."""


class Event(Data, frozen=True, tag=snake_case):
    """Something that happened. Subclass `Public` or `Private`: a bare event is shown to nobody."""

    reveals: ClassVar[bool] = False
    """Whether it shows someone what was hidden from them, so that the move cannot be taken back."""

    def audience(self) -> tuple[Role, ...] | None:
        """Who may know of it, or `None` for everyone."""
        return ()

    def line(self, names: Names) -> str | None:
        """How the story tells it. An empty line leaves it out, and `None` leaves it to the `Wording`."""
        return None


class Public(Event, frozen=True):
    def audience(self) -> None:
        return None


class Private(Event, frozen=True):
    to: tuple[Role, ...]

    def audience(self) -> tuple[Role, ...]:
        return self.to


Events: TypeAlias = list[Event] | None
"""Where a move reports what happened. Search and odds pass `None`, and pay for no events."""


class Result(Data, frozen=True):
    ending: str
    payoffs: dict[Role, float]
    """What each role plays for: more is better."""
    winners: tuple[Role, ...] = ()
    scores: dict[Role, int] = {}
    """The points that players count, in a game that has them."""
    finished: bool = True
    """False if a scenario was stopped at its limit."""


class Clock(Data, frozen=True):
    """Asks the table to make `move` for `role` after `seconds`. Any other `Clock` starts the count again."""

    key: int
    seconds: int
    role: Role
    move: Move
