"""What cards and cues are called, in forms, in the log and on the page."""

from typing import Final

from facedown.core import GM, Names
from facedown.games.pocket_party.cards import Fear, Kind
from facedown.games.pocket_party.events import Written
from facedown.games.pocket_party.moves import Topic
from facedown.games.pocket_party.view import Fate, Gift

VIRTUES: Final[dict[Fear, str]] = {"skull": "Courage", "puzzle": "Focus", "heart": "Empathy"}
LADDER: Final = {0: "Calm", 1: "Tension", 2: "Crisis"}
TITLES: Final[dict[Kind, str]] = {
    "character_1": "Character",
    "character_2": "Character",
    "character_3": "Character",
    "backpack": "Backpack",
    "avatar": "Avatar",
    "spark": "Spark",
    "opportunity": "Opportunity",
    "skull": "Skull",
    "puzzle": "Puzzle",
    "heart": "Heart",
    "shadow": "Shadow",
    "grim_skull": "Grim Courage",
    "grim_puzzle": "Grim Focus",
    "grim_heart": "Grim Empathy",
    "tension": "Tension",
    "crisis": "Crisis",
}
TOPICS: Final[dict[Topic, str]] = {
    "showdown": "How the pressure mounts",
    "success": "How it succeeds",
    "failure": "How it fails",
    "opportunity": "The new Opportunity",
    "escalation": "The Escalation",
    "friendship": "The friendship moment",
    "spark": "What there is to admire",
    "fate": "What facing the fear does",
    "defeat": "The way back to the real world",
}


def card_name(written: Written, names: Names | None = None) -> str:
    """`the Skull`, `Backpack “Roller skates”`, or with `names`, the owner in front."""
    card = written.card
    title = TITLES[card.kind] + (f" “{written.words}”" if written.words else "")
    if card.owner == GM or card.kind == "opportunity":
        return f"the {title}"
    return f"{names[card.owner]}’s {title}" if names else title


def fate_name(fate: Fate) -> str:
    """`skull 2`, `skull Grim`."""
    return f"{fate.fear} {'Grim' if fate.counter is None else fate.counter}"


def gift_words(gift: Gift | None, otherwise: str, names: Names) -> str:
    """What is on the Opportunity or a Spark, or whom it came from while it is still blank."""
    return (gift.words or f"{otherwise} {names[gift.by]}") if gift else ""
