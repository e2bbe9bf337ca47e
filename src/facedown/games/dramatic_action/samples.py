"""Our own Powers, characters and encounters, so that a table can play without typing."""

from typing import Final

from facedown.core import Role
from facedown.games.dramatic_action.sheets import FOES, Power, Sheet
from facedown.games.dramatic_action.view import Library, Lineup

SWEEP: Final = Power("Sweep", "clubs", "damage", 6, "foes")
BRACE: Final = Power("Brace", "diamonds", "block", None, "allies")
MEND: Final = Power("Mend", "hearts", "healing", 12, "ally")
SCHEME: Final = Power("Scheme", "spades", "cards", 4, "ally")
POWERS: Final = {power.name: power for power in (SWEEP, BRACE, MEND, SCHEME)}

PLAYERS: Final = (
    Sheet(powers=(SWEEP, BRACE), about="A sellsword who is always first through the door."),
    Sheet(powers=(MEND, SCHEME), about="A hedge doctor with a plan for everything."),
    Sheet(powers=(SWEEP, SCHEME), about="A duellist who fights dirty."),
    Sheet(powers=(BRACE, MEND), about="A temple guard, slow to anger."),
    Sheet(powers=(SWEEP, MEND), about="A storm caller far from home."),
    Sheet(powers=(BRACE, SCHEME), about="A smuggler who has seen worse."),
)

BANDIT: Final = Sheet("Bandit", FOES, powers=(BRACE,), soak="avoid_defeat")
GOBLIN: Final = Sheet("Goblin", FOES, max_hp=8, hand_size=3, soak="avoid_defeat")
OGRE: Final = Sheet("Ogre", FOES, max_hp=35, powers=(SWEEP,), soak="avoid_defeat", hidden=True)

LIBRARY: Final = Library(
    (BANDIT, GOBLIN, OGRE),
    (Lineup("Goblin ambush", (("Goblin", 4),)), Lineup("Toll bridge", (("Ogre", 1), ("Goblin", 2)))),
)

NEW_NPC: Final = Sheet("Stranger", FOES, soak="avoid_defeat")
NEW_POWER: Final = Power("Bolt", "spades", "damage", 6, "foe")
"""What the forms for a new one start from."""


def player(role: Role) -> Sheet:
    return PLAYERS[role % len(PLAYERS)]
