"""A story game's words, which its moves and events carry themselves."""

from facedown.core.forms import Form
from facedown.core.messages import Event, Move, Names, Role
from facedown.core.story.move import StoryMove
from facedown.core.wording import GameT, Sight, ViewT, Wording, own_line


class StoryWording(Wording[GameT, ViewT]):
    """A game adds its `prompt`, `tip` and `panels`. An event with no line is left out of the story."""

    game_master = "The game master"

    def label(self, sight: Sight[GameT, ViewT], role: Role, move: Move) -> str:
        own = move.label(sight, role) if isinstance(move, StoryMove) else ""
        return own or super().label(sight, role, move)

    def risk(self, sight: Sight[GameT, ViewT], role: Role, move: Move) -> str:
        return move.risk(sight, role) if isinstance(move, StoryMove) else ""

    def form(self, sight: Sight[GameT, ViewT], form: Form) -> Form:
        return form.default.form_shown(sight, form) if isinstance(form.default, StoryMove) else form

    def event(self, event: Event, names: Names) -> str:
        return own_line(event, Names(names.known, self.game_master)) or ""
