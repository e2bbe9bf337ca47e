"""Ready-made characters, which come from a pack."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from facedown.core.chance import Chance
from facedown.core.forms import Field, Form
from facedown.core.messages import Names, Public, Role
from facedown.core.story.move import Maker, StoryMove, Tell


class TakeReadyMade(StoryMove, frozen=True):
    """A player takes a ready-made sheet in place of their own. A game extends this, and `play`."""

    maker = Maker.PLAYER
    section: ClassVar[str]
    name: str

    @classmethod
    def described(cls, game: Any) -> Mapping[str, str]:
        """Each character's name, with a few words to choose it by."""
        raise NotImplementedError

    @classmethod
    def forms(cls, game: Any, role: Role) -> Iterator[Form]:
        choices = {name: f"{name}: {words}" if words else name for name, words in cls.described(game).items()}
        fields, warning = (Field("name", "Character", choices),), "What is written on your sheet is replaced."
        yield Form("Take a ready-made character", cls(next(iter(choices))), fields, cls.section, warning)

    def play(self, game: Any, role: Role, chance: Chance, tell: Tell) -> None:
        tell(ReadyMadeTaken(role, self.name))


class ReadyMadeTaken(Public, frozen=True):
    who: Role
    name: str

    def line(self, names: Names) -> str:
        return f"{names[self.who]} takes the ready-made character “{self.name}”."
