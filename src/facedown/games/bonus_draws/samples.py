"""Our own characters and circumstances, so that a table can play without typing."""

from typing import Final

from facedown.games.bonus_draws.view import Challenge, Character, Library, Modifier, modifiers

PLAYERS: Final = (
    Character(("Former burglar", "Nimble", "Lockpicks"), ("Greedy",)),
    Character(("Mountaineer", "Stubborn", "Coil of rope"), ("Bad knee",)),
    Character(("Scholar", "Sharp eyes", "Old atlas"), ("Absent-minded",)),
    Character(("Old soldier", "Strong", "Crowbar"), ("Short temper",)),
    Character(("Actor", "Charming", "Forged papers"), ("Well known",)),
    Character(("Field medic", "Steady hands", "Lantern"), ("Soft-hearted",)),
)

STAND_IN: Final = Character(("Knows the land", "Keen ears", "Compass"), ("Superstitious",), "Scout")
"""Who a Judge with no players starts with."""

LIBRARY: Final = Library(
    characters=(
        STAND_IN,
        Character(("Watchful", "Halberd"), ("Bored",), "Guard"),
    ),
    challenges=(
        Challenge("Cross the rope bridge", ("Rotten planks", "Swaying")),
        Challenge("Bluff the gatekeeper", ("Suspicious",)),
    ),
)

CIRCUMSTANCES: Final = tuple(
    modifiers(("A friend helps", "Well prepared"), ("Darkness", "In a hurry", "Injured", "Foul weather"))
)

UNNAMED: Final = (Modifier("bonus", "Advantage"), Modifier("penalty", "Complication"))
"""These can be added again and again."""
