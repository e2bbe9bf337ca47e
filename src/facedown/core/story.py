"""What story games have in common: private notes, moving play past someone, and typed names."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from facedown.core.forms import Field, Form
from facedown.core.messages import GM, Event, Move, MovePast, Private, Public, Role
from facedown.core.text import Notes
from facedown.core.wording import GameT, Names, Sight, ViewT, Wording

OVERRULE: Final = "Overrule"
PREPARE: Final = "Prepare unseen"
"""The two sections of forms that every game master has."""

_ROOM_FOR_A_NUMBER: Final = 37
"""How much of a `Name` is kept in front of a copy's number."""


class WriteNotes(Move, frozen=True):
    notes: Notes


class NotesWritten(Private, frozen=True):
    pass


class MovedPast(Public, frozen=True):
    who: Role


def notes_form(notes: str, section: str = PREPARE) -> Form:
    field = Field("notes", "Notes", hint="Only you see these.")
    return Form("Private notes", WriteNotes(notes), (field,), section)


def move_past_forms(waiting_on: Iterable[Role]) -> list[Form]:
    return [Form("Move play past", MovePast(who), section=OVERRULE) for who in waiting_on if who != GM]


class StoryWording(Wording[GameT, ViewT]):
    """Words for the moves and events above. Any other event is left out of the story."""

    game_master = "The game master"

    def form(self, sight: Sight[GameT, ViewT], form: Form) -> Form:
        if isinstance(form.default, MovePast):
            return replace(form, title=f"{form.title} {sight.names[form.default.who]}")
        return form

    def event(self, event: Event, names: Names) -> str:
        match event:
            case NotesWritten():
                return "Unseen, you save your notes."
            case MovedPast(who):
                return f"{self.game_master} moves play past {names[who]}."
        return ""


def tidied(names: Iterable[str]) -> tuple[str, ...]:
    """A typed list with each name once, and no stray spaces."""
    return tuple(dict.fromkeys(name.strip() for name in names))


def numbered(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Names for copies of a character, such as `Goblin 1` and `Goblin 2`, that nobody has yet."""
    used = {each.casefold() for each in taken}
    names = [f"{name[:_ROOM_FOR_A_NUMBER]} {number}" for number in range(1, len(used) + count + 1)]
    if count == 1 and used.isdisjoint({name.casefold(), names[0].casefold()}):
        return [name]
    if name.casefold() in used:
        names = names[1:]
    return [each for each in names if each.casefold() not in used][:count]
