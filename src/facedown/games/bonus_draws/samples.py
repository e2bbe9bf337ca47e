"""The house's library, so that a Judge can play without typing."""

from typing import Final

from facedown.games.bonus_draws.setting import HOUSE
from facedown.games.bonus_draws.view import Challenge, Character, Library, Modifier

LIBRARY: Final = Library(
    characters=(
        Character.named(HOUSE.stand_in),
        Character(("Watchful", "Halberd"), ("Bored",), "Guard"),
    ),
    challenges=(
        Challenge("Cross the rope bridge", ("Rotten planks", "Swaying")),
        Challenge("Bluff the gatekeeper", ("Suspicious",)),
    ),
)

UNNAMED: Final = (Modifier("bonus", "Advantage"), Modifier("penalty", "Complication"))
"""These can be added again and again."""
