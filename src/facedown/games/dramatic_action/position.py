"""Where a story stands: the scene, the talk and the fight, and what has been prepared."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Final, Self, TypeAlias

from facedown.core import GM, Names, Role, Sight
from facedown.core.story import Prepared, StoryGame
from facedown.games.dramatic_action import rules
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.view import DramaView, Library, StoryView

STORY: Final = "Story"
"""The section of forms for what people say."""
YOUR_CHARACTER: Final = "Your character"

Seen: TypeAlias = Sight[Any, DramaView]


class Position(StoryGame[DramaOptions, DramaView, Library]):
    game_master = "the Storyteller"
    players_notes = STORY

    def __init__(self, combat: Combat, story: StoryView) -> None:
        self.combat = combat
        self.scene = story.scene
        self.talk = story.talk
        self.prepared = Prepared(story.library or Library(), story.notes, story.next_npc)

    def seen_by(self, roles: frozenset[Role]) -> StoryView:
        notes = {role: text for role, text in sorted(self.prepared.notes.items()) if role in roles}
        library = self.library if GM in roles else None
        return StoryView(self.scene, self.prepared.next_npc, self.talk, notes, library)

    def copy(self) -> Self:
        twin = super().copy()
        twin.combat = self.combat.copy()
        return twin

    @property
    def library(self) -> Library:
        return self.prepared.library

    # The characters

    def add(self, character: Character) -> Character:
        self.combat.characters.append(character)
        self.combat.characters.sort(key=lambda each: (each.role < GM, abs(each.role)))
        return character

    def is_present(self, role: Role) -> bool:
        character = self.combat.find(role)
        return role == GM if character is None else character.place != "away"

    def cast(self) -> list[Character]:
        """Everyone but the characters of players who have left."""
        return [each for each in self.combat.characters if each.place != "away"]

    def player_characters(self) -> list[Character]:
        return [each for each in self.cast() if each.role > GM]

    def npc_characters(self) -> list[Character]:
        return [each for each in self.combat.characters if each.role < GM]

    def npcs(self) -> dict[Role, str]:
        return self.combat.npc_names()

    def managed_by(self, role: Role) -> list[tuple[Character, str]]:
        """A player's own character, or for the Storyteller all of them, each with its section of forms."""
        if role == GM:
            return [(each, _called(each)) for each in self.cast()]
        return [(self.combat.get(role), YOUR_CHARACTER)]

    def damage_at_stake(self) -> str:
        """A sentence for the warning of a move that drops whatever damage is waiting."""
        damage = sum(each.incoming for each in self.combat.characters)
        return f"The {damage} damage that is on its way is dropped." if damage else ""

    # Whom play waits for

    def voters(self) -> list[Role]:
        """Who has yet to vote. People vote, so a player whose character is Defeated or sits out does too."""
        proposal = self.talk.proposal
        if proposal is None or self.combat.stage != "arbitration":
            return []
        everyone = [GM, *(each.role for each in self.player_characters())]
        return [role for role in everyone if role not in proposal.agreed + proposal.skipped]

    def waiting_on(self) -> list[Role]:
        roles = rules.waiting_on(self.combat)
        if self.talk.proposal:
            roles += [role for role in self.voters() if role not in roles]
        return roles or [GM]


@cache
def stand_in_name(player: Role) -> str:
    """Only the table knows a player's name, which `DramaWording.form` puts in the place of this."""
    return Names()[player]


def to_choose_from(characters: Iterable[Character]) -> dict[Role, str]:
    return {each.role: _called(each) for each in characters}


def _called(character: Character) -> str:
    return character.sheet.name or stand_in_name(character.role)
