"""What is written down about a character. The numbers are our own, as the rules give none."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from facedown.core import Data, Name, Words, option
from facedown.core.cards import Suit
from facedown.core.text import counted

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
"""A standing answer to the question of whether to discard against damage."""

EFFECTS: Final = {"damage": "Damage", "block": "Block", "healing": "Healing", "cards": "Cards drawn"}
REACHES: Final = {
    "foe": "one foe",
    "foes": "every foe",
    "ally": "one ally or yourself",
    "allies": "your whole side",
    "self": "yourself",
    "other": "anyone else",
    "anyone": "anyone",
}
EFFECT_CHOICES: Final = {**EFFECTS, "story": "Text, which the Storyteller resolves"}
REACH_CHOICES: Final = {reach: words.capitalize() for reach, words in REACHES.items()}
_BY_THE_CARD: Final = "Left empty, it is the value of the played card."
SOAKS: Final = {"ask": "Ask each time", "never": "Never discard", "avoid_defeat": "Only to avoid Defeat"}


class Power(Data, frozen=True):
    name: Annotated[Name, option("Name")]
    suit: Annotated[Suit, option("Suit")]
    effect: Annotated[Effect, option("Effect", EFFECT_CHOICES)]
    amount: Annotated[int, option("Amount", hint=_BY_THE_CARD, least=1, most=99)] | None = None
    target: Annotated[Reach, option("Target", REACH_CHOICES)] = "anyone"
    text: Annotated[Words, option("Text")] = ""

    def described(self, strength: int | None = None) -> str:
        """What it does. `strength` is its amount with the card that has been played."""
        if self.effect == "story":
            return self.text or "The Storyteller says what it does."
        effect = amount_of(self.effect, strength or self.amount)
        return f"{effect[0].upper()}{effect[1:]} to {REACHES[self.target]}. {self.text}".strip()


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


def amount_of(effect: str, amount: int | None) -> str:
    """`4 damage`, `2 cards`, or with no amount `Block equal to the card`."""
    noun = {"block": "Block", "discards": "random discards"}.get(effect, effect)
    if amount is None:
        return f"{noun} equal to the card"
    return counted(amount, noun[:-1]) if noun.endswith("s") else f"{amount} {noun}"
