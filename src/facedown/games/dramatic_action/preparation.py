"""What is prepared unseen: notes, saved NPCs and saved encounters."""

import re
from typing import Final, TypeVar

from msgspec.structs import replace

from facedown.core import GM, Chance, Event, Move, Refusal, Role
from facedown.core.story import NotesWritten, WriteNotes, numbered
from facedown.core.text import listed, quoted
from facedown.games.dramatic_action import cast
from facedown.games.dramatic_action import events as e
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.sheets import MOST_NPCS, Sheet
from facedown.games.dramatic_action.story import Story
from facedown.games.dramatic_action.view import Library, Lineup

MOST_SAVED: Final = 30

Saved = TypeVar("Saved", Sheet, Lineup)


def play(story: Story, role: Role, move: Move, chance: Chance, log: list[Event]) -> bool:
    library = story.library
    match move:
        case WriteNotes(notes):
            story.notes[role] = notes
            log.append(NotesWritten((role,)))
        case m.SaveNpc():
            sheet = cast.with_fields(story, named(library.npcs, move.was) or Sheet(), move)
            _save_npc(story, "" if move.as_copy else move.was, sheet, log)
        case m.SavePower():
            _save_npc(story, move.npc, cast.with_power(saved_npc(library, move.npc), move), log)
        case m.KeepNpc(who):
            _save_npc(story, "", story.combat.get(who).sheet, log)
        case m.SaveEncounter(was, name, lines, as_copy):
            lineup = Lineup(name.strip(), read_lineup(library, lines))
            lineup, encounters = _filed(library.encounters, "" if as_copy else was, lineup)
            story.library = replace(library, encounters=encounters)
            log.append(e.Prepared((GM,), lineup.name))
        case m.ForgetNpc(name):
            story.library = replace(library, npcs=tuple(each for each in library.npcs if each.name != name))
            log.append(e.Prepared((GM,), name, forgotten=True))
        case m.ForgetEncounter(name):
            kept = tuple(each for each in library.encounters if each.name != name)
            story.library = replace(library, encounters=kept)
            log.append(e.Prepared((GM,), name, forgotten=True))
        case m.BringIn(name, count):
            _bring(story, ((name, count),), chance, log)
        case m.BringEncounter(name):
            _bring(story, next(each.npcs for each in library.encounters if each.name == name), chance, log)
        case _:
            return False
    return True


def named(saved: tuple[Saved, ...], name: str) -> Saved | None:
    return next((each for each in saved if each.name.casefold() == name.strip().casefold()), None)


def saved_npc(library: Library, name: str) -> Sheet:
    sheet = named(library.npcs, name)
    if sheet is None:
        known = listed((each.name for each in library.npcs), "or")
        raise Refusal(f"No saved NPC is called {quoted(name)}." + (f" Choose {known}." if known else ""))
    return sheet


def read_lineup(library: Library, lines: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    """Reads lines such as `Ogre`, `Goblin x4` and `4 Goblin`."""
    counts: dict[str, int] = {}
    for line in filter(None, map(str.strip, lines)):
        name, count = line, 1
        after = re.fullmatch(r"(?P<name>.*\S)\s*[x×*]\s*(?P<count>[0-9]{1,6})", line, re.IGNORECASE)
        found = after or re.fullmatch(r"(?P<count>[0-9]{1,6})\s*[x×*]?\s+(?P<name>.+)", line, re.IGNORECASE)
        if found and named(library.npcs, line) is None:
            name, count = found["name"], int(found["count"])
        if not count:
            raise Refusal(f"{quoted(line)} brings in nobody. Leave that line out.")
        name = saved_npc(library, name).name
        counts[name] = counts.get(name, 0) + count
    if not 1 <= sum(counts.values()) <= MOST_NPCS:
        raise Refusal(f"An encounter has 1 to {MOST_NPCS} NPCs, not {sum(counts.values()):,}.")
    return tuple(counts.items())


def _filed(saved: tuple[Saved, ...], was: str, item: Saved) -> tuple[Saved, tuple[Saved, ...]]:
    """Puts `item` in the place of the one called `was`, or else adds it under a name that is free."""
    if was:
        refiled: list[Saved] = [item if each.name == was else each for each in saved]
        return item, tuple(refiled)
    if named(saved, item.name) is not None:
        item = replace(item, name=numbered(item.name, 1, [each.name for each in saved])[0])
    return item, saved + (item,)  # noqa: RUF005 - mypy cannot follow the unpacking.


def _save_npc(story: Story, was: str, sheet: Sheet, log: list[Event]) -> None:
    sheet, npcs = _filed(story.library.npcs, was, sheet)
    encounters = tuple(
        Lineup(each.name, tuple((sheet.name if name == was else name, count) for name, count in each.npcs))
        for each in story.library.encounters
    )
    story.library = Library(npcs, encounters)
    log.append(e.Prepared((GM,), sheet.name))


def _bring(story: Story, lineup: tuple[tuple[str, int], ...], chance: Chance, log: list[Event]) -> None:
    newcomers = []
    for name, count in lineup:
        sheet = saved_npc(story.library, name)
        for each in numbered(name, count, [npc.sheet.name for npc in story.npcs()]):
            newcomers.append(story.add_npc(replace(sheet, name=each), chance))
    cast.enter(story.combat, newcomers, log)
