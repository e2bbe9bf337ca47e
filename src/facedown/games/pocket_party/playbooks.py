"""A playbook is a ready-made Adventurer. The house has eight, so that a table can play without typing."""

from typing import Annotated, Final

from facedown.core import Data, Name, option
from facedown.games.pocket_party.cards import FEARS, VIRTUES, Fear

_Trait = Annotated[Name, option("Character card")]


class Playbook(Data, frozen=True):
    name: Annotated[Name, option("Name")]
    character: Annotated[tuple[_Trait, _Trait, _Trait], option("Character cards")]
    backpack: Annotated[Name, option("Backpack", hint="Something that they carry.")]
    avatar: Annotated[Name, option("Avatar", hint="What they become in the other world.")]
    strongest: Annotated[Fear | None, option("Biggest die", VIRTUES)] = None
    weakest: Annotated[Fear | None, option("Smallest die", VIRTUES)] = None
    """Where it names none, the dice run from the first fear down to the third."""

    @property
    def words(self) -> tuple[str, ...]:
        return *self.character, self.backpack, self.avatar

    def share_out(self, dice: tuple[int, int, int]) -> tuple[int, ...]:
        """Each fear's die, from dice that begin with the biggest."""
        order = sorted(FEARS, key=lambda fear: (fear != self.strongest, fear == self.weakest))
        return tuple(dice[order.index(fear)] for fear in FEARS)


HOUSE_PLAYBOOKS: Final = (
    Playbook(
        "Daredevil",
        ("Climbs anything", "Eldest of five", "Takes any dare"),
        "A long skipping rope",
        "Ember fox",
    ),
    Playbook(
        "Bookworm",
        ("Reads under the covers", "Notices small things", "Loves a riddle"),
        "A wind-up torch",
        "Moon owl",
    ),
    Playbook(
        "Farmhand",
        ("Friend to every stray", "Raised on a farm", "Cannot tell a lie"),
        "Jam sandwiches",
        "Moss bear",
    ),
    Playbook(
        "Tinkerer",
        ("Takes clocks apart", "Always has a plan B", "Small enough to fit"),
        "A tin of screws",
        "Tin knight",
    ),
    Playbook(
        "Joker",
        ("Class clown", "Can do any voice", "Talks out of trouble"),
        "A dented kazoo",
        "Mirror magpie",
    ),
    Playbook(
        "Sprinter",
        ("Fastest in the street", "Keeps goal on Sundays", "Hates to lose"),
        "Roller skates",
        "Storm hare",
    ),
    Playbook(
        "Artist", ("Draws on everything", "New in town", "Quiet as snow"), "A box of chalk", "Ink dragon"
    ),
    Playbook(
        "Scout",
        ("Knows every shortcut", "Grew up on a boat", "Keeps a promise"),
        "Grandad's compass",
        "River otter",
    ),
)
