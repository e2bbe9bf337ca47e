"""Private notes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from facedown.core.chance import Chance
from facedown.core.forms import Field, Form
from facedown.core.messages import GM, Names, Private, Role
from facedown.core.story.game import StoryGame
from facedown.core.story.move import PREPARE, Maker, StoryMove, Tell
from facedown.core.text import Notes


class WriteNotes(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER_OR_PLAYER
    notes: Notes

    @classmethod
    def why_not_now(cls, game: StoryGame[Any, Any, Any], role: Role) -> str | None:
        return None if role == GM or game.players_notes else game.only(Maker.GAME_MASTER)

    @classmethod
    def forms(cls, game: StoryGame[Any, Any, Any], role: Role) -> Iterator[Form]:
        section = game.players_notes if game.players_notes and role != GM else PREPARE
        yield notes_form(game.prepared.notes.get(role, ""), section)

    def play(self, game: StoryGame[Any, Any, Any], role: Role, chance: Chance, tell: Tell) -> None:
        game.prepared = replace(game.prepared, notes={**game.prepared.notes, role: self.notes})
        tell(NotesWritten((role,)))


class NotesWritten(Private, frozen=True):
    def line(self, names: Names) -> str:
        return "Unseen, you save your notes."


def notes_form(notes: str, section: str = PREPARE) -> Form:
    field = Field("notes", "Notes", hint="Only you see these.")
    return Form("Private notes", WriteNotes(notes), (field,), section)
