"""What story games are made of. A story game has a game master and no end, and people come and go."""

from facedown.core.story.cast import CastGame, numbered
from facedown.core.story.game import Prepared, StoryGame
from facedown.core.story.move import OVERRULE, PREPARE, Maker, StoryMove, Tell, moves_in
from facedown.core.story.move_past import MovedPast, MovePast, move_past_forms
from facedown.core.story.notes import NotesWritten, WriteNotes, notes_form
from facedown.core.story.wording import StoryWording
from facedown.core.text import tidied

__all__ = [
    "OVERRULE",
    "PREPARE",
    "CastGame",
    "Maker",
    "MovePast",
    "MovedPast",
    "NotesWritten",
    "Prepared",
    "StoryGame",
    "StoryMove",
    "StoryWording",
    "Tell",
    "WriteNotes",
    "move_past_forms",
    "moves_in",
    "notes_form",
    "numbered",
    "tidied",
]
