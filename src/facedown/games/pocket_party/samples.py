"""Our own Adventurers and scenes, so that a table can play without typing."""

from typing import Final

from facedown.core import Role
from facedown.games.pocket_party.cards import COLLECTION, FEARS
from facedown.games.pocket_party.view import HOUSE_DICE, Adventurer, Fate, Scenario

GOAL: Final = "Get across the ravine"
SCENARIO: Final = Scenario(party=3, helpers=1, successes=3, draws=5)

_COLLECTIONS: Final = (
    ("Climbs anything", "Eldest of five", "Takes any dare", "A long skipping rope", "Ember fox"),
    ("Reads under the covers", "Notices small things", "Loves a riddle", "A wind-up torch", "Moon owl"),
    ("Friend to every stray", "Raised on a farm", "Cannot tell a lie", "Jam sandwiches", "Moss bear"),
    ("Takes clocks apart", "Always has a plan B", "Small enough to fit", "A tin of screws", "Tin knight"),
    ("Class clown", "Can do any voice", "Talks out of trouble", "A dented kazoo", "Mirror magpie"),
    ("Fastest in the street", "Keeps goal on Sundays", "Hates to lose", "Roller skates", "Storm hare"),
    ("Draws on everything", "New in town", "Quiet as snow", "A box of chalk", "Ink dragon"),
    ("Knows every shortcut", "Grew up on a boat", "Keeps a promise", "Grandad's compass", "River otter"),
)


def adventurer(role: Role) -> Adventurer:
    return Adventurer(role, _COLLECTIONS[role % len(_COLLECTIONS)], tuple(map(Fate, FEARS, HOUSE_DICE)))


def nobody(role: Role) -> Adventurer:
    """Has no words and no counters, and takes no part."""
    fates = (Fate(fear, die, None) for fear, die in zip(FEARS, HOUSE_DICE, strict=True))
    return Adventurer(role, ("",) * len(COLLECTION), tuple(fates), present=False)
