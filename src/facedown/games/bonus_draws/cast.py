"""The characters: the traits and items on their sheets, and the Judge's own who come and go."""

from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Name, Names, Public, Role
from facedown.core.story import (
    Maker,
    StoryMove,
    TakeReadyMade,
    Tell,
    new_npcs,
    no_room_for_npcs,
    saved,
    tidied,
)
from facedown.core.text import listed
from facedown.games.bonus_draws.overrule import CalledOff
from facedown.games.bonus_draws.position import Position, Seen
from facedown.games.bonus_draws.rules import read_card
from facedown.games.bonus_draws.setting import Lines
from facedown.games.bonus_draws.view import Character

MOST_NPCS: Final = 24
CHARACTERS: Final = "Characters"

TRAITS: Final = (
    Field("bonuses", "Traits and items that help", hint="One to a line. Each is worth one Bonus."),
    Field("penalties", "Traits and items that hinder", hint="One to a line. Each is worth one Penalty."),
)


class EditCharacter(StoryMove, frozen=True):
    """A player edits their own sheet, and the Judge anyone's."""

    maker = Maker.GAME_MASTER_OR_PLAYER
    who: Role
    bonuses: Lines
    penalties: Lines
    always_spends: bool = False
    name: Name | None = None

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        fields = (*TRAITS, Field("always_spends", "Spend Bonuses without asking"))
        for who in sorted(game.characters) if role == GM else [role]:
            sheet = game.characters[who]
            move = cls(who, sheet.bonuses, sheet.penalties, sheet.always_spends, sheet.name or None)
            name = (Field("name", "Name"),) if sheet.name else ()
            yield Form("Edit your character", move, (*name, *fields), CHARACTERS)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        old = game.characters[self.who]
        name = (self.name or old.name).strip()
        sheet = Character(tidied(self.bonuses), tidied(self.penalties), name, self.always_spends)
        game.characters[self.who] = new = old.with_sheet_of(sheet)
        if new != old:
            tell(Edited(role, self.who, new))
        if game.check and game.check.stage == "choosing":
            read_card(game, game.check, tell)  # A new standing answer holds for the open question too.

    def why_not(self, game: Position, role: Role) -> str | None:
        return None if role in (GM, self.who) else "You can edit only your own character."

    def objection(self, game: Position, role: Role) -> str | None:
        others = (name for who, name in game.npcs().items() if who != self.who)
        renamed = self.name != game.characters[self.who].name
        return saved.name_taken(self.name, others, "a character") if self.name and renamed else None

    def form_shown(self, sight: Seen, form: Form) -> Form:
        return form if GM < self.who in sight.roles else replace(form, title=f"Edit {sight.names[self.who]}")

    def group(self) -> Role:
        return self.who


class Edited(Public, frozen=True):
    by: Role
    who: Role
    character: Character

    def line(self, names: Names) -> str:
        whose = "their character" if self.by == self.who else self.character.name or names[self.who]
        return f"{'The Judge' if self.by == GM else names[self.by]} edits {whose}: {self.character}."


class TakeCharacter(TakeReadyMade, frozen=True):
    section = CHARACTERS

    @classmethod
    def described(cls, game: Position) -> dict[str, str]:
        return {each.name: str(Character.of(each)) for each in game.options.setting.characters}

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        sheet = Character.of(saved.get(game.options.setting.characters, self.name))
        game.characters[role] = replace(sheet, always_spends=game.characters[role].always_spends)
        super().play(game, role, chance, tell)


class BringIn(StoryMove, frozen=True):
    """Copies of a character from the library come into the story."""

    maker = Maker.GAME_MASTER
    name: str
    copies: Annotated[int, Meta(ge=1, le=8)] = 1

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return no_room_for_npcs(game, 1, MOST_NPCS)

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each in game.prepared.library.characters:
            yield Form(f"Bring in {each.name}", cls(each.name), (Field("copies", "How many"),), CHARACTERS)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        bring_in(game, saved.get(game.prepared.library.characters, self.name), self.copies, tell)

    def objection(self, game: Position, role: Role) -> str | None:
        return no_room_for_npcs(game, self.copies, MOST_NPCS)


def bring_in(game: Position, character: Character, copies: int, tell: Tell) -> None:
    arrivals = new_npcs(game, character.name, copies)
    game.characters |= {role: replace(character, name=name) for role, name in arrivals.items()}
    tell(BroughtIn(tuple(arrivals.values())))


class BroughtIn(Public, frozen=True):
    reveals = True
    arrivals: tuple[str, ...]

    def line(self, names: Names) -> str:
        return f"The Judge brings in {listed(self.arrivals)}."


class Dismiss(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    who: Role

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for who, name in game.npcs().items():
            yield Form(
                f"Dismiss {name}", cls(who), (), CHARACTERS, f"{name} leaves, and their sheet is lost."
            )

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        if game.check and game.check.who == self.who and not game.check.ended:
            tell(CalledOff())
        tell(Dismissed(game.characters[self.who].name))
        game.forget(self.who)

    def why_not(self, game: Position, role: Role) -> str:
        return "Only your own characters can be dismissed."

    def group(self) -> Role:
        return self.who


class Dismissed(Public, frozen=True):
    name: str

    def line(self, names: Names) -> str:
        return f"{self.name} leaves the story."
