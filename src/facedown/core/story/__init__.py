"""What story games are made of. A story game has a game master and no end, and people come and go."""

from facedown.core.story import saved
from facedown.core.story.cast import CastGame, new_npcs, no_room_for_npcs, numbered
from facedown.core.story.game import Prepared, StoryGame
from facedown.core.story.lesson import LEARNER, Beat, Lesson, Memory
from facedown.core.story.move import OVERRULE, PREPARE, Maker, StoryMove, Tell, moves_in, untold
from facedown.core.story.move_past import MovedPast, MovePast, move_past_forms
from facedown.core.story.notes import NotesWritten, WriteNotes, notes_form
from facedown.core.story.ready_made import TakeReadyMade
from facedown.core.story.wording import StoryWording
from facedown.core.text import tidied

__all__ = [
    "LEARNER",
    "OVERRULE",
    "PREPARE",
    "Beat",
    "CastGame",
    "Lesson",
    "Maker",
    "Memory",
    "MovePast",
    "MovedPast",
    "NotesWritten",
    "Prepared",
    "StoryGame",
    "StoryMove",
    "StoryWording",
    "TakeReadyMade",
    "Tell",
    "WriteNotes",
    "move_past_forms",
    "moves_in",
    "new_npcs",
    "no_room_for_npcs",
    "notes_form",
    "numbered",
    "saved",
    "tidied",
    "untold",
]
