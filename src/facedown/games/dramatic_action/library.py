"""What the Storyteller prepares unseen: NPCs, and encounters that are made of them."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Name, Refusal, Role, Words
from facedown.core.story import PREPARE, Maker, StoryMove, Tell, saved
from facedown.core.text import listed, name_key, quoted
from facedown.games.dramatic_action import samples
from facedown.games.dramatic_action.edits import NPC_FIELDS, NpcForm, PowerForm
from facedown.games.dramatic_action.position import Position
from facedown.games.dramatic_action.sheets import MOST_NPCS, Sheet
from facedown.games.dramatic_action.view import Library, Lineup

MOST_SAVED: Final = 30

_COPY = Field("as_copy", "Save as a copy")
_LINEUP = (Field("name", "Name"), Field("npcs", "NPCs", hint="One saved NPC to a line, such as Goblin x4."))


def _section(page: Sheet | Lineup) -> str:
    return f"Saved {'NPC' if isinstance(page, Sheet) else 'encounter'}: {page.name}"


def _why_not_save(move: "SaveNpc | SaveEncounter", pages: tuple[saved.Named, ...], what: str) -> str | None:
    others = [each.name for each in pages if move.as_copy or each.name != move.was]
    return saved.no_room(others, MOST_SAVED, f"{what}s") or _why_not_called(move.name, others, what)


def _why_not_called(name: str, taken: Iterable[str], what: str) -> str | None:
    reason = saved.name_taken(name, taken, f"a saved {what}")
    return reason and f"{reason} Choose another name."


# NPCs


class SaveNpc(NpcForm, frozen=True):
    was: str
    """The saved NPC that this starts from, or nothing for a new one."""
    as_copy: bool

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        if len(game.library.npcs) < MOST_SAVED:
            usual, name = (
                game.combat.options.setting,
                saved.free_name(game.library.npcs, samples.NEW_NPC.name),
            )
            new = replace(samples.NEW_NPC, name=name, max_hp=usual.hp, hand_size=usual.hand_size)
            yield Form("Prepare an NPC", cls.of(new, "", False), NPC_FIELDS, PREPARE)
        for each in game.library.npcs:
            yield Form("Edit or copy", cls.of(each, each.name, False), (*NPC_FIELDS, _COPY), _section(each))

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        old = saved.named(game.library.npcs, self.was)
        _file_npc(game, self.written_on(game, old or Sheet()), None if self.as_copy else old, tell)

    def why_not(self, game: Position, role: Role) -> str | None:
        return None if self.was else saved.no_room(game.library.npcs, MOST_SAVED, "NPCs")

    def objection(self, game: Position, role: Role) -> str | None:
        return _why_not_save(self, game.library.npcs, "NPC")


class SavePower(PowerForm, frozen=True):
    maker = Maker.GAME_MASTER
    npc: str

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each in game.library.npcs:
            yield from cls.forms_for(each, each.name, _section(each))

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        old = saved.get(game.library.npcs, self.npc)
        _file_npc(game, self.written_on(old), old, tell)

    def objection(self, game: Position, role: Role) -> str | None:
        return self.clash_on(saved.get(game.library.npcs, self.npc))


class KeepNpc(StoryMove, frozen=True):
    """Saves the sheet of an NPC who is in play."""

    maker = Maker.GAME_MASTER
    who: Role
    name: Name | None = None
    """To save it under, if not its own."""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return saved.no_room(game.library.npcs, MOST_SAVED, "NPCs")

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        taken = {name_key(each.name) for each in game.library.npcs}
        for who, name in game.npcs().items():
            free = saved.free_name(game.library.npcs, name) if name_key(name) in taken else name
            yield Form("Save for later", cls(who, free), (Field("name", "Save as"),), name)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        _file_npc(game, self.sheet(game), None, tell)

    def objection(self, game: Position, role: Role) -> str | None:
        return _why_not_called(self.sheet(game).name, (each.name for each in game.library.npcs), "NPC")

    def sheet(self, game: Position) -> Sheet:
        sheet = game.combat.get(self.who).sheet
        return replace(sheet, name=(self.name or sheet.name).strip())


def _file_npc(game: Position, sheet: Sheet, old: Sheet | None, tell: Tell) -> None:
    """Encounters follow an NPC's change of name."""
    if old:
        encounters = tuple(each.renaming(old.name, sheet.name) for each in game.library.encounters)
        saved.change(game, encounters=encounters)
    saved.change(game, npcs=saved.filed(game.library.npcs, sheet, old))
    tell(saved.Filed((GM,), "save", sheet.name))


class ForgetNpc(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    npc: str

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        needed = {name for each in game.library.encounters for name, _ in each.npcs}
        for each in game.library.npcs:
            if each.name not in needed:
                warning = f"The saved sheet and Powers of {each.name} are lost for good."
                yield Form("Forget this NPC", cls(each.name), (), _section(each), warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        npcs = game.library.npcs
        saved.change(game, npcs=saved.without(npcs, saved.get(npcs, self.npc)))
        tell(saved.Filed((GM,), "forget", self.npc))

    def why_not(self, game: Position, role: Role) -> str:
        needing = listed(each.name for each in game.library.encounters if self.npc in dict(each.npcs))
        return f"First take this NPC out of {needing}." if needing else "No saved NPC has that name."


# Encounters


class SaveEncounter(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    was: str
    name: Name
    npcs: Annotated[tuple[Words, ...], Meta(min_length=1, max_length=MOST_NPCS)]
    """Lines such as `Goblin x4`."""
    as_copy: bool

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.library.npcs else "Prepare an NPC first."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        library = game.library
        if len(library.encounters) < MOST_SAVED:
            new = cls(
                "", saved.free_name(library.encounters, "Encounter"), (f"{library.npcs[0].name} x2",), False
            )
            yield Form("Prepare an encounter", new, _LINEUP, PREPARE)
        for each in library.encounters:
            move = cls(each.name, each.name, tuple(f"{name} x{count}" for name, count in each.npcs), False)
            yield Form("Edit or copy", move, (*_LINEUP, _COPY), _section(each))

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        encounters, name = game.library.encounters, self.name.strip()
        old = None if self.as_copy else saved.named(encounters, self.was)
        lineup = Lineup(name, _read_lineup(game.library, self.npcs))
        saved.change(game, encounters=saved.filed(encounters, lineup, old))
        tell(saved.Filed((GM,), "save", name))

    def why_not(self, game: Position, role: Role) -> str | None:
        return None if self.was else saved.no_room(game.library.encounters, MOST_SAVED, "encounters")

    def objection(self, game: Position, role: Role) -> str | None:
        try:
            _read_lineup(game.library, self.npcs)
        except Refusal as refusal:
            return str(refusal)
        return _why_not_save(self, game.library.encounters, "encounter")


def _read_lineup(library: Library, lines: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    """Reads lines such as `Ogre`, `Goblin x4` and `4 Goblin`."""
    counts: dict[str, int] = {}
    for line in filter(None, map(str.strip, lines)):
        name, count = line, 1
        after = re.fullmatch(r"(?P<name>.*\S)\s*[x×*]\s*(?P<count>[0-9]{1,6})", line, re.IGNORECASE)
        found = after or re.fullmatch(r"(?P<count>[0-9]{1,6})\s*[x×*]?\s+(?P<name>.+)", line, re.IGNORECASE)
        if found and saved.named(library.npcs, line) is None:
            name, count = found["name"], int(found["count"])
        if not count:
            raise Refusal(f"{quoted(line)} brings in nobody. Leave that line out.")
        if (sheet := saved.named(library.npcs, name)) is None:
            known = listed((each.name for each in library.npcs), "or")
            raise Refusal(f"No saved NPC is called {quoted(name)}. Choose {known}.")
        counts[sheet.name] = counts.get(sheet.name, 0) + count
    if not 1 <= sum(counts.values()) <= MOST_NPCS:
        raise Refusal(f"An encounter has 1 to {MOST_NPCS} NPCs, not {sum(counts.values()):,}.")
    return tuple(counts.items())


class ForgetEncounter(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    encounter: str

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each in game.library.encounters:
            warning = f"The encounter {each.name} is lost for good. Its NPCs stay saved."
            yield Form("Forget this encounter", cls(each.name), (), _section(each), warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        encounters = game.library.encounters
        saved.change(game, encounters=saved.without(encounters, saved.get(encounters, self.encounter)))
        tell(saved.Filed((GM,), "forget", self.encounter))
