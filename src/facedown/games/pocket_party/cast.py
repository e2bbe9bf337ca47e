"""The Adventurers' sheets: the words on their cards, the order of their dice, and picking a playbook."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import permutations
from typing import Final

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Public, Role, Words
from facedown.core.story import Maker, StoryMove, Tell, saved
from facedown.core.text import listed
from facedown.games.pocket_party.cards import COLLECTION, FEARS, VIRTUES
from facedown.games.pocket_party.playbooks import Playbook
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.theme import Theme

ADVENTURERS: Final = "Adventurers"

_CARDS: Final = tuple(Field(kind, kind.replace("_", " card ").capitalize()) for kind in COLLECTION)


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
    dice: str
    """For each fear in turn: `8,6,4`."""

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for who in game.present() if role == GM else [role]:
            adventurer = game.adventurer(who)
            first, second, third, backpack, avatar = adventurer.words
            sheet = cls(who, first, second, third, backpack, avatar, _code(adventurer.dice))
            yield Form("Edit the sheet", sheet, (*_CARDS, _dice_field(game.theme)), ADVENTURERS)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        old, words = game.adventurer(self.who), tuple(getattr(self, kind).strip() for kind in COLLECTION)
        game.characters[self.who] = new = old.with_sheet(words, map(int, self.dice.split(",")))
        tell(
            SheetEdited(role, self.who, _dice_in_words(new.dice, game.theme) if new.dice != old.dice else ())
        )

    def why_not(self, game: Position, role: Role) -> str:
        return "That Adventurer is not here." if role == GM else "You can edit only your own sheet."

    def objection(self, game: Position, role: Role) -> str | None:
        if role != GM and game.draw and game.draw.shown and self.dice != _code(game.adventurer(role).dice):
            return "Your dice cannot change while two cards are being read."
        return None

    def group(self) -> Role:
        return self.who


class TakePlaybook(StoryMove, frozen=True):
    """A player takes a playbook's words and dice. Their counters, Grim cards and Spark stay."""

    maker = Maker.PLAYER
    name: str

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        playbooks, now = game.theme.playbooks, playbook_of(game, role)
        field = Field("name", "Playbook", {each.name: f"{each.name}: {each.avatar}" for each in playbooks})
        warning = "" if now else "The words that are written on your cards will be replaced."
        if not (game.draw and game.draw.shown):
            yield Form("Pick a playbook", cls((now or playbooks[0]).name), (field,), ADVENTURERS, warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        playbook = saved.get(game.theme.playbooks, self.name)
        dice = playbook.share_out(game.theme.dice)
        game.characters[role] = game.adventurer(role).with_sheet(playbook.words, dice)
        tell(PlaybookTaken(role, self.name, _dice_in_words(dice, game.theme)))

    def why_not(self, game: Position, role: Role) -> str:
        return "Your playbook cannot change while two cards are being read."


def playbook_of(game: Position, role: Role) -> Playbook | None:
    """The one whose words are on their cards, unless they have written their own."""
    return next((each for each in game.theme.playbooks if each.words == game.adventurer(role).words), None)


def _code(dice: Iterable[int]) -> str:
    return ",".join(map(str, dice))


def _dice_in_words(dice: Iterable[int], theme: Theme) -> tuple[str, ...]:
    return tuple(f"{theme.say(VIRTUES[fear])} d{die}" for fear, die in zip(FEARS, dice, strict=True))


@lru_cache(maxsize=64)
def _dice_field(theme: Theme) -> Field:
    orders = {_code(dice): ", ".join(_dice_in_words(dice, theme)) for dice in permutations(theme.dice)}
    return Field("dice", "Fate dice", orders, "A bigger die stands up to more fear.")


class SheetEdited(Public, frozen=True):
    by: Role
    who: Role
    new_dice: tuple[str, ...]
    """Empty if the dice stayed as they were."""

    def line(self, names: Names) -> str:
        dice = listed(self.new_dice)
        whose = "their" if self.by == self.who else f"{names[self.who]}’s"
        return f"{names[self.by]} edits {whose} sheet{f': {dice}' if dice else ''}."


class PlaybookTaken(Public, frozen=True):
    who: Role
    name: str
    dice: tuple[str, ...]

    def line(self, names: Names) -> str:
        return f"{names[self.who]} picks the playbook “{self.name}”: {listed(self.dice)}."


class Came(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} joins the adventure."


class Went(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} leaves the adventure."
