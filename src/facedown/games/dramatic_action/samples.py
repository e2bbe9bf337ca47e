"""The house's library, so that a Storyteller can play without typing."""

from typing import Final

from facedown.games.dramatic_action.setting import HOUSE, SWEEP
from facedown.games.dramatic_action.sheets import FOES, Power, Sheet
from facedown.games.dramatic_action.view import Library, Lineup

POWERS: Final = {power.name: power for power in HOUSE.powers}

GOBLIN: Final = Sheet("Goblin", FOES, max_hp=8, hand_size=3, soak="avoid_defeat")
OGRE: Final = Sheet("Ogre", FOES, max_hp=35, powers=(SWEEP,), soak="avoid_defeat", hidden=True)

LIBRARY: Final = Library(
    (*HOUSE.opening, GOBLIN, OGRE),
    (Lineup("Goblin ambush", (("Goblin", 4),)), Lineup("Toll bridge", (("Ogre", 1), ("Goblin", 2)))),
)

NEW_NPC: Final = Sheet("Stranger", FOES, soak="avoid_defeat")
NEW_POWER: Final = Power("Bolt", "spades", "damage", 6, "foe")
"""What the forms for a new one start from."""
