"""The Adventurers' sheets: the words on their cards, and the order of their dice."""

import typing
from collections.abc import Iterator
from typing import Final, Literal, TypeAlias, get_args

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Public, Role, Words
from facedown.core.story import Maker, StoryMove, Tell
from facedown.core.text import listed
from facedown.games.pocket_party.cards import COLLECTION, FEARS, VIRTUES
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.view import Adventurer, Fate

ADVENTURERS: Final = "Adventurers"

Dice: TypeAlias = Literal["8,6,4", "8,4,6", "6,8,4", "6,4,8", "4,8,6", "4,6,8"]

_DICE: Final = {
    dice: ", ".join(f"{VIRTUES[fear]} d{die}" for fear, die in zip(FEARS, dice.split(","), strict=True))
    for dice in get_args(Dice)
}
_SHEET: Final = (
    *(Field(kind, kind.replace("_", " card ").capitalize()) for kind in COLLECTION),
    Field("dice", "Fate dice", _DICE, "A bigger die stands up to more fear."),
)


class AboutAnAdventurer(StoryMove, frozen=True):
    """The Guide finds its form under that Adventurer's name."""

    def group(self) -> Role:
        raise NotImplementedError

    def form_shown(self, sight: Seen, form: Form) -> Form:
        if self.group() in sight.roles:
            return form
        name = sight.names[self.group()]
        return replace(form, title=f"{name}: {form.title[0].lower()}{form.title[1:]}", section=name)


class EditSheet(AboutAnAdventurer, frozen=True):
    """A player edits their own sheet, and the Guide anyone's."""

    maker = Maker.GAME_MASTER_OR_PLAYER
    who: Role
    character_1: Words
    character_2: Words
    character_3: Words
    backpack: Words
    avatar: Words
    dice: Dice

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for who in game.present() if role == GM else [role]:
            adventurer = game.adventurer(who)
            first, second, third, backpack, avatar = adventurer.words
            sheet = cls(who, first, second, third, backpack, avatar, _dice_of(adventurer))
            yield Form("Edit the sheet", sheet, _SHEET, ADVENTURERS)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        old, words = game.adventurer(self.who), tuple(getattr(self, kind).strip() for kind in COLLECTION)
        game.characters[self.who] = new = old.with_sheet(words, map(int, self.dice.split(",")))
        tell(SheetEdited(role, self.who, new.fates if new.fates != old.fates else ()))

    def why_not(self, game: Position, role: Role) -> str:
        return "That Adventurer is not here." if role == GM else "You can edit only your own sheet."

    def objection(self, game: Position, role: Role) -> str | None:
        if role != GM and game.draw and game.draw.shown and self.dice != _dice_of(game.adventurer(role)):
            return "Your dice cannot change while two cards are being read."
        return None

    def group(self) -> Role:
        return self.who


def _dice_of(adventurer: Adventurer) -> Dice:
    return typing.cast(Dice, ",".join(str(fate.die) for fate in adventurer.fates))


class SheetEdited(Public, frozen=True):
    by: Role
    who: Role
    new_dice: tuple[Fate, ...]
    """Empty if the dice stayed as they were."""

    def line(self, names: Names) -> str:
        dice = listed(f"{VIRTUES[fate.fear]} d{fate.die}" for fate in self.new_dice)
        whose = "their" if self.by == self.who else f"{names[self.who]}’s"
        return f"{names[self.by]} edits {whose} sheet{f': {dice}' if dice else ''}."


class Came(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} joins the adventure."


class Went(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} leaves the adventure."
