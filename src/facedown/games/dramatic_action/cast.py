"""Characters come and go: they enter and sit out, and NPCs are brought in and dismissed."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Public, Role
from facedown.core.story import Maker, StoryMove, Tell, new_npcs, no_room_for_npcs, saved
from facedown.core.text import listed
from facedown.games.dramatic_action import absence, rules
from facedown.games.dramatic_action.character import Character, Place, deal_in
from facedown.games.dramatic_action.combat import TURNS, Combat
from facedown.games.dramatic_action.commentary import all_of
from facedown.games.dramatic_action.conflict import TALKING, Call, StartCombat
from facedown.games.dramatic_action.position import Position, Seen
from facedown.games.dramatic_action.sheets import MOST_NPCS, Copies, Sheet

NPCS: Final = "NPCs"


class _Presence(StoryMove, frozen=True):
    """A player moves their own character between rounds, and the Storyteller anyone at any time."""

    maker = Maker.GAME_MASTER_OR_PLAYER
    who: Role

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if role == GM:
            return None
        if game.combat.stage in TURNS and not game.combat.on_hold:
            return "Characters enter and sit out between rounds."
        return None if game.combat.get(role).hp else "You are Defeated until the scene ends."


class Enter(_Presence, frozen=True):
    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each, section in game.managed_by(role):
            if each.place == "out":
                yield Form("Enter the scene", cls(each.role), (), section)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        enter(game.combat, [game.combat.get(self.who)], tell)

    def why_not(self, game: Position, role: Role) -> str:
        return "That is no character of yours who is sitting out."


def enter(combat: Combat, newcomers: list[Character], tell: Tell) -> None:
    """Whoever comes after the Reveal waits for the next round, unless the fight was waiting for them."""
    late = combat.stage in TURNS and not combat.on_hold
    for each in newcomers:
        each.place = "arriving" if late else "in"
    tell(Entered(tuple(each.role for each in newcomers), late))


class Entered(Public, frozen=True):
    who: tuple[Role, ...]
    next_round: bool

    def line(self, names: Names) -> str:
        if self.next_round:
            return f"{all_of(self.who, names)} will enter the scene next round."
        return f"{all_of(self.who, names)} {'enter' if self.who[1:] else 'enters'} the scene."


class SitOut(_Presence, frozen=True):
    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each, section in game.managed_by(role):
            if each.place != "out":
                yield Form("Sit out", cls(each.role), (), section)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        withdraw(game.combat, game.combat.get(self.who), "out", tell)

    def why_not(self, game: Position, role: Role) -> str:
        return "That is no character of yours who is in the scene."


def withdraw(combat: Combat, character: Character, place: Place, tell: Tell) -> None:
    """Leaving dodges no damage that is already on its way."""
    rules.take_damage(character, tell)
    fighting = combat.is_on() and not rules.is_decided(combat)
    character.place = place
    if combat.stage == "set":
        character.take_back()
    elif combat.stage == "declare":
        character.drop_action()
        _declare_again(combat)
    tell(Withdrew(character.role, for_now=place == "out"))
    if fighting and character.role > GM:
        absence.hold_if_decided(combat, character.role, tell)


def _declare_again(combat: Combat) -> None:
    """Someone has gone. Everyone who had declared in secret chooses again, as asking only some would tell."""
    for each in combat.actors():
        each.drop_action()
        combat.ask(each)


class Withdrew(Public, frozen=True):
    who: Role
    for_now: bool

    def line(self, names: Names) -> str:
        return f"{names[self.who]} {'sits out' if self.for_now else 'leaves the story'}."


# NPCs


class BringIn(StoryMove, frozen=True):
    """Copies of a saved NPC come into the story."""

    maker = Maker.GAME_MASTER
    npc: str
    count: Copies

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return no_room_for_npcs(game, 1, MOST_NPCS) if game.library.npcs else "Prepare an NPC first."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        names = {each.name: each.name for each in game.library.npcs}
        fields = (Field("npc", "Who", names), Field("count", "How many"))
        yield Form("Bring in NPCs", cls(next(iter(names)), 1), fields, NPCS)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        _bring_in(game, [(self.npc, self.count)], chance, tell)

    def objection(self, game: Position, role: Role) -> str | None:
        return no_room_for_npcs(game, self.count, MOST_NPCS)


class BringEncounter(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    encounter: str

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each in game.library.encounters:
            if not no_room_for_npcs(game, each.size, MOST_NPCS):
                yield Form(f"Bring in {each.name}", cls(each.name), (), NPCS)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        _bring_in(game, saved.get(game.library.encounters, self.encounter).npcs, chance, tell)

    def why_not(self, game: Position, role: Role) -> str:
        lineup = saved.named(game.library.encounters, self.encounter)
        return (
            lineup and no_room_for_npcs(game, lineup.size, MOST_NPCS)
        ) or "No saved encounter has that name."


def _bring_in(game: Position, lineup: Iterable[tuple[str, int]], chance: Chance, tell: Tell) -> None:
    newcomers = []
    for name, count in lineup:
        newcomers += add_npcs(game, saved.get(game.library.npcs, name), count, chance)
    enter(game.combat, newcomers, tell)


def add_npcs(game: Position, sheet: Sheet, count: int, chance: Chance) -> list[Character]:
    arrivals = new_npcs(game, sheet.name, count).items()
    return [game.add(deal_in(role, replace(sheet, name=name), chance)) for role, name in arrivals]


class StartQuarrel(Call, frozen=True):
    """The players fight each other, and every NPC sits out."""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if game.combat.stage not in TALKING:
            return "A fight between players starts from a conflict that is being talked over."
        if sum(each.is_standing() for each in game.player_characters()) < 2:
            return "It takes two players who are standing."
        return None if any(each.place == "in" for each in game.npc_characters()) else "No NPC is in the way."

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        for npc in game.npc_characters():
            if npc.place == "in":
                withdraw(game.combat, npc, "out", tell)
        StartCombat().play(game, role, chance, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Players fight each other"

    def risk(self, sight: Seen, role: Role) -> str:
        return "The NPCs sit out."


class Dismiss(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    npcs: Annotated[tuple[Role, ...], Meta(max_length=MOST_NPCS)]

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.npc_characters() else "There is no NPC to dismiss."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        npcs = game.npcs()
        warning = "A dismissed NPC is gone for good, with its HP, its hand and any edits that were not saved."
        yield Form(
            "Dismiss NPCs", cls((min(npcs),)), (Field("npcs", "Who", npcs, blank=True),), NPCS, warning
        )

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        combat = game.combat
        tell(Dismissed(tuple(combat.get(npc).sheet.name for npc in self.npcs)))
        combat.characters = [each for each in combat.characters if each.role not in self.npcs]
        if combat.stage == "declare":
            _declare_again(combat)
        for each in combat.actors():
            if each.target in self.npcs:
                each.drop_action()


class Dismissed(Public, frozen=True):
    npcs: tuple[str, ...]

    def line(self, names: Names) -> str:
        return f"The Storyteller dismisses {listed(self.npcs)}."
