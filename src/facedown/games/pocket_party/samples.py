"""What a table and the lab start with, so that nobody has to type."""

from typing import Final

from facedown.core import Role
from facedown.games.pocket_party.cards import COLLECTION, FEARS
from facedown.games.pocket_party.theme import Theme
from facedown.games.pocket_party.view import Adventurer, Assumed, Fate, Scenario

GOAL: Final = "Get across the ravine"
SCENARIO: Final = Scenario(party=Assumed().party, helpers=Assumed().helpers, successes=3, draws=5)


def adventurer(role: Role, theme: Theme) -> Adventurer:
    playbook = theme.playbook_for(role)
    return Adventurer(role, playbook.words, tuple(map(Fate, FEARS, playbook.share_out(theme.dice))))


def nobody(role: Role, theme: Theme) -> Adventurer:
    """Has no words and no counters, and takes no part."""
    fates = (Fate(fear, die, None) for fear, die in zip(FEARS, theme.dice, strict=True))
    return Adventurer(role, ("",) * len(COLLECTION), tuple(fates), present=False)
