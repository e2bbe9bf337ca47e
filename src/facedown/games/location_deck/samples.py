"""Our own Abilities and features, so that a table can play without typing."""

from typing import Final

from facedown.games.location_deck.damage import Damage
from facedown.games.location_deck.view import Character, Library

PLAYERS: Final = (
    Character(("Hurl debris", "Take cover")),
    Character(("Channel the elements", "Ward")),
    Character(("Spring a trap", "Slip away")),
    Character(("Improvise a weapon", "Hold the line")),
    Character(("Call the wild", "Read the land")),
    Character(("Bend space", "Rally")),
)

LIBRARY: Final = Library(abilities=("Lair attack", "Ambush"))

FEATURES: Final[dict[Damage, str]] = {
    "blunt": "Falling rock",
    "ice": "Sheet ice",
    "shock": "Crackling air",
    "fire": "Spreading flames",
    "caustic": "Pools of acid",
    "sharp": "Broken glass",
    "planar": "A tear in the world",
}
"""What a Fixed card stands for until the game master says otherwise."""

PLACES: Final = {
    "clubs": "a mine, a stronghold, the sea bed",
    "diamonds": "a glacier, a tempest, icy water",
    "hearts": "a blaze, a lava field, a poisoned marsh",
    "spades": "brambles, a weapon store, shattered walls",
    "faces": "a rift, a haunted ward, endless mist",
}
"""The sort of place that each kind of card fits."""
