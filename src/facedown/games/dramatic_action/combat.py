"""Where a fight stands: the characters, the round, and who has been asked what."""

from typing import Final, Literal, TypeAlias

from facedown.core import Role
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.options import DramaOptions

Stage: TypeAlias = Literal[
    "story",  # No conflict.
    "goals",
    "arbitration",
    "agreed",
    "set",
    "declare",  # This and the next three are the parts of one initiative.
    "pay",
    "damage",
    "ruling",
    "over",
]

TURNS: Final = ("declare", "pay", "damage", "ruling")
"""The stages between Reveal and End Round."""


class Combat:
    """It outlasts any one fight, as damage and discards need none. `DramaView` says what each part means."""

    def __init__(self, options: DramaOptions, characters: list[Character], round_limit: int = 0) -> None:
        self.options = options
        self.discard_cancels: int = options.discard_cancels  # Quicker to reach here, once compiled.
        self.characters = characters
        self.round_limit = round_limit
        self.stage: Stage = "story"
        self.round = 0
        self.initiative = 0
        self.winner: str | None = None
        self.asked = 0
        self.brawl = False
        self.champion: Role | None = None
        self.on_hold = False

    def copy(self) -> "Combat":
        twin = Combat(self.options, [each.copy() for each in self.characters], self.round_limit)
        twin.stage = self.stage
        twin.round = self.round
        twin.initiative = self.initiative
        twin.winner = self.winner
        twin.asked = self.asked
        twin.brawl = self.brawl
        twin.champion = self.champion
        twin.on_hold = self.on_hold
        return twin

    def has_storyteller(self) -> bool:
        """A fight that has none has a round limit instead."""
        return not self.round_limit

    def is_on(self) -> bool:
        return self.stage == "set" or self.stage in TURNS

    def find(self, role: Role) -> Character | None:
        for each in self.characters:
            if each.role == role:
                return each
        return None

    def get(self, role: Role) -> Character:
        character = self.find(role)
        assert character is not None
        return character

    def standing(self) -> list[Character]:
        return [each for each in self.characters if each.is_standing()]

    def actors(self) -> list[Character]:
        """Those who have declared an action on this initiative."""
        return [each for each in self.characters if each.declared is not None]

    def npc_names(self) -> dict[Role, str]:
        return {each.role: each.sheet.name for each in self.characters if each.sheet.name}

    def ask(self, character: Character | None = None) -> None:
        """Notes a new question for a character, or for the Storyteller alone, so old answers are stale."""
        self.asked += 1
        if character is not None:
            character.asked = self.asked

    def move_to(self, stage: Stage) -> None:
        """For a stage that waits on the Storyteller."""
        self.stage = stage
        self.ask()
