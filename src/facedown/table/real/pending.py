"""A move that waits for real cards. It is stored beside the position, which it has not touched."""

from typing import Any

from msgspec import Struct

from facedown.core import Role


class Note(Struct, frozen=True):
    text: str
    audience: tuple[Role, ...] | None = None


class Question(Struct, frozen=True):
    role: Role
    """Who is asked."""
    stream: str
    pile: list[Any]
    """What may have come up, as JSON."""
    cards: int = 1
    is_die: bool = False
    shuffle: bool = False
    """Whether cards go into the pile first."""


class Answer(Struct, frozen=True):
    role: Role
    stream: str
    outcome: Any
    by_app: bool = False


class Pending(Struct, frozen=True):
    began: int
    role: Role
    move: dict[str, Any] | None
    """None for the opening deal. The position is then only a stand-in, whose cards nobody is shown."""
    players: int = 0
    """For the opening deal."""
    answers: tuple[Answer, ...] = ()
    questions: tuple[Question, ...] = ()
    """At most one for each role."""
    story: tuple[Note, ...] = ()
    """What the move has done so far."""
    npcs: dict[Role, str] = {}
    """With any that it brings in."""
    revealing: bool = False
    """Whether that story shows a secret, so that the move cannot be called off."""

    @property
    def is_opening(self) -> bool:
        return self.move is None

    def question_for(self, role: Role) -> Question | None:
        return next((each for each in self.questions if each.role == role), None)
