"""The part of a pack that everyone may see, with our own Powers and characters as the house's."""

from typing import Final

from msgspec.structs import replace

from facedown.core import Data, Role
from facedown.games.dramatic_action.sheets import FOES, HAND_SIZE, HP, Power, Sheet

SWEEP: Final = Power("Sweep", "clubs", "damage", 6, "foes")
BRACE: Final = Power("Brace", "diamonds", "block", None, "allies")
MEND: Final = Power("Mend", "hearts", "healing", 12, "ally")
SCHEME: Final = Power("Scheme", "spades", "cards", 4, "ally")


class Setting(Data, frozen=True):
    hp: int = HP
    hand_size: int = HAND_SIZE
    powers: tuple[Power, ...] = (SWEEP, BRACE, MEND, SCHEME)
    """Those that a player's character can learn."""
    characters: tuple[Sheet, ...] = (
        Sheet("Sellsword", powers=(SWEEP, BRACE), about="A sellsword who is always first through the door."),
        Sheet("Hedge doctor", powers=(MEND, SCHEME), about="A hedge doctor with a plan for everything."),
        Sheet("Duellist", powers=(SWEEP, SCHEME), about="A duellist who fights dirty."),
        Sheet("Temple guard", powers=(BRACE, MEND), about="A temple guard, slow to anger."),
        Sheet("Storm caller", powers=(SWEEP, MEND), about="A storm caller far from home."),
        Sheet("Smuggler", powers=(BRACE, SCHEME), about="A smuggler who has seen worse."),
    )
    opening: tuple[Sheet, ...] = (Sheet("Bandit", FOES, powers=(BRACE,), soak="avoid_defeat"),)
    """The NPCs of the first scene."""

    def player(self, role: Role) -> Sheet:
        """What a player starts with. The table names them."""
        return replace(self.characters[role % len(self.characters)], name="")


HOUSE: Final = Setting()
