"""Play need never wait for someone who is away."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from facedown.core.chance import Chance
from facedown.core.forms import Form
from facedown.core.messages import GM, Names, Public, Role
from facedown.core.story.game import StoryGame
from facedown.core.story.move import OVERRULE, Maker, StoryMove, Tell
from facedown.core.wording import Sight


class MovePast(StoryMove, frozen=True):
    """The game master makes the most harmless choice for someone who is away, and learns no secret by it."""

    maker = Maker.GAME_MASTER
    who: Role

    @classmethod
    def forms(cls, game: StoryGame[Any, Any, Any], role: Role) -> list[Form]:
        return move_past_forms(game.waiting_on())

    def play(self, game: StoryGame[Any, Any, Any], role: Role, chance: Chance, tell: Tell) -> None:
        tell(MovedPast(self.who, game.how_moved_past(self.who)))
        game.move_past(self.who, chance, tell)

    def why_not(self, game: StoryGame[Any, Any, Any], role: Role) -> str:
        return "Play is not waiting for them."

    def form_shown(self, sight: Sight[Any, Any], form: Form) -> Form:
        return replace(form, title=f"{form.title} {sight.names[self.who]}")


class MovedPast(Public, frozen=True):
    who: Role
    how: str = ""

    def line(self, names: Names) -> str:
        return f"{names.game_master} moves play past {names[self.who]}{self.how and f', {self.how}'}."


def move_past_forms(waiting_on: Iterable[Role]) -> list[Form]:
    return [Form("Move play past", MovePast(who), section=OVERRULE) for who in waiting_on if who != GM]
