"""The characters. All that is written down about them is the names of their Abilities."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Public, Role
from facedown.core.story import PREPARE, Maker, StoryMove, TakeReadyMade, Tell, saved, tidied
from facedown.core.text import listed
from facedown.games.location_deck.position import Position, Seen
from facedown.games.location_deck.setting import Abilities
from facedown.games.location_deck.view import Character

ABILITIES: Final = "Abilities"


class EditAbilities(StoryMove, frozen=True):
    """A player edits their own, and the game master anyone's. The game master's own are the NPCs'."""

    maker = Maker.GAME_MASTER_OR_PLAYER
    who: Role
    abilities: Abilities

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        fields = (Field("abilities", "Abilities that use a Location card", hint="One to a line."),)
        for who in sorted(game.characters) if role == GM else [role]:
            yield Form("Edit your Abilities", cls(who, game.abilities(who)), fields, ABILITIES)
        if role == GM:
            yield Form("Your NPCs’ Abilities", cls(GM, game.abilities(GM)), fields, PREPARE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        abilities = tidied(self.abilities)
        if self.who == GM:
            saved.change(game, abilities=abilities)
            tell(saved.Filed((GM,), "save", "your NPCs’ Abilities"))
        else:
            game.characters[self.who] = game.characters[self.who].with_sheet_of(Character(abilities))
            tell(AbilitiesEdited(role, self.who, abilities))

    def why_not(self, game: Position, role: Role) -> str | None:
        return None if role in (GM, self.who) else "You can edit only your own Abilities."

    def form_shown(self, sight: Seen, form: Form) -> Form:
        title = f"Edit {sight.names[self.who]}’s Abilities"
        return form if self.who in sight.roles else replace(form, title=title)


class TakeCharacter(TakeReadyMade, frozen=True):
    section = ABILITIES

    @classmethod
    def described(cls, game: Position) -> dict[str, str]:
        return {each.name: listed(each.abilities) for each in game.options.setting.characters}

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.characters[role] = Character(saved.get(game.options.setting.characters, self.name).abilities)
        super().play(game, role, chance, tell)


class AbilitiesEdited(Public, frozen=True):
    by: Role
    who: Role
    abilities: tuple[str, ...]

    def line(self, names: Names) -> str:
        own = self.by == self.who
        editor, whose = (names[self.by], "their") if own else ("The game master", f"{names[self.who]}’s")
        return f"{editor} edits {whose} Abilities: {listed(self.abilities) or 'none'}."
