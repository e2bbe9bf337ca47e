"""A short story for one newcomer, with the game master played for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from facedown.core.messages import Move, Role
from facedown.core.wording import Sight

LEARNER: Role = 0
"""The one player of a lesson."""

Memory: TypeAlias = Mapping[str, int]
"""What a lesson has noted so far. An undo or a rewind takes it back along with the play."""


@dataclass(frozen=True)
class Beat:
    """What a lesson says and does at one moment."""

    words: str = ""
    """A sentence or two that teach."""
    moves: tuple[Move, ...] = ()
    """The game master's. They are made at once, unless there is a `button`."""
    button: str = ""
    """The learner taps this to have the moves made."""
    prompt: str = ""
    """Stands in place of the game's own."""
    hint: Move | None = None
    """A good move for the learner, in a game whose bots cannot find one."""
    ends: bool = False
    """Whether the lesson is over. Then `prompt` is its result."""


@dataclass(frozen=True)
class Lesson:
    """What a game's `lesson.py` declares, under the name `LESSON`."""

    beat: Callable[[Sight[Any, Any], Memory], Beat]
    """It is asked with the game master's sight for its moves, and with each reader's own for all else."""
    note: Callable[[Sight[Any, Any]], Memory] = lambda sight: {}
    """What to add to the memory after a move. It sees what a spectator sees."""
    rules: Mapping[str, object] = field(default_factory=dict)
    """Any of the game's options."""
