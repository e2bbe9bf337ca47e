"""What is written down about a character. The numbers and samples are house values: no text gives any."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from facedown.core import Data, Name, Words
from facedown.core.cards import Suit

HP: Final = 20
HAND_SIZE: Final = 5
PARTY: Final = "Party"
FOES: Final = "Foes"

MOST_POWERS: Final = 6
MOST_NPCS: Final = 20
"""At a table at once, in or out of the scene."""

MaxHp = Annotated[int, Meta(ge=1, le=999)]
Points = Annotated[int, Meta(ge=0, le=999)]
HandSize = Annotated[int, Meta(ge=1, le=13)]
Copies = Annotated[int, Meta(ge=1, le=MOST_NPCS)]

Effect: TypeAlias = Literal["damage", "block", "healing", "cards", "story"]
Reach: TypeAlias = Literal["self", "anyone", "other", "ally", "foe", "allies", "foes"]
"""Whom a Power affects. Its user counts as an ally. `allies` and `foes` mean all of them at once."""
Soak: TypeAlias = Literal["ask", "never", "avoid_defeat"]
"""A standing answer to the discard window."""


class Power(Data, frozen=True):
    name: Name
    suit: Suit
    effect: Effect
    amount: Annotated[int, Meta(ge=1, le=99)] | None = None
    """`None` stands for the value of the played card."""
    target: Reach = "anyone"
    text: Words = ""


class Sheet(Data, frozen=True):
    name: str = ""
    """Empty for a player's character, whom the table names."""
    side: str = PARTY
    max_hp: int = HP
    hand_size: int = HAND_SIZE
    powers: tuple[Power, ...] = ()
    soak: Soak = "ask"
    hidden: bool = False
    """Whether only the Storyteller knows this NPC's HP and Powers."""
    about: str = ""


SWEEP: Final = Power("Sweep", "clubs", "damage", 6, "foes")
BRACE: Final = Power("Brace", "diamonds", "block", None, "allies")
MEND: Final = Power("Mend", "hearts", "healing", 12, "ally")
SCHEME: Final = Power("Scheme", "spades", "cards", 4, "ally")
SAMPLE_POWERS: Final = {power.name: power for power in (SWEEP, BRACE, MEND, SCHEME)}

SAMPLE_PLAYERS: Final = (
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
