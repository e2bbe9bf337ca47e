"""Who is at the table, and what is on their sheets."""

from typing import Final, cast

from msgspec.structs import replace

from facedown.core import Events, Role
from facedown.games.pocket_party.cards import COLLECTION, FEARS
from facedown.games.pocket_party.events import Came, SheetEdited, Went, tell
from facedown.games.pocket_party.moves import Dice, EditSheet
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Adventurer, Fate

HOUSE_DICE: Final = (8, 6, 4)

# Words for each card of a collection, so that nobody has to type before playing.
_SAMPLES: Final = (
    ("Climbs anything", "Eldest of five", "Takes any dare", "A long skipping rope", "Ember fox"),
    ("Reads under the covers", "Notices small things", "Loves a riddle", "A wind-up torch", "Moon owl"),
    ("Friend to every stray", "Raised on a farm", "Cannot tell a lie", "Jam sandwiches", "Moss bear"),
    ("Takes clocks apart", "Always has a plan B", "Small enough to fit", "A tin of screws", "Tin knight"),
    ("Class clown", "Can do any voice", "Talks out of trouble", "A dented kazoo", "Mirror magpie"),
    ("Fastest in the street", "Keeps goal on Sundays", "Hates to lose", "Roller skates", "Storm hare"),
    ("Draws on everything", "New in town", "Quiet as snow", "A box of chalk", "Ink dragon"),
    ("Knows every shortcut", "Grew up on a boat", "Keeps a promise", "Grandad's compass", "River otter"),
)


def sample(role: Role) -> Adventurer:
    return Adventurer(role, _SAMPLES[role % len(_SAMPLES)], tuple(map(Fate, FEARS, HOUSE_DICE)))


def join(story: Story, role: Role, events: Events) -> None:
    if role not in story.present():
        story.party[role] = replace(story.party.get(role) or sample(role), present=True)
        tell(events, Came, role)


def leave(story: Story, role: Role, events: Events) -> None:
    if role in story.present():
        story.party[role] = replace(story.party[role], present=False)
        tell(events, Went, role)


def dice_of(adventurer: Adventurer) -> Dice:
    return cast(Dice, ",".join(str(fate.die) for fate in adventurer.fates))


def edit(story: Story, by: Role, sheet: EditSheet, events: Events) -> None:
    before = story.party[sheet.who]
    dice = map(int, sheet.dice.split(","))
    fates = tuple(replace(fate, die=die) for fate, die in zip(before.fates, dice, strict=True))
    words = tuple(getattr(sheet, kind).strip() for kind in COLLECTION)
    story.party[sheet.who] = replace(before, words=words, fates=fates)
    tell(events, SheetEdited, by, sheet.who, fates if fates != before.fates else ())
