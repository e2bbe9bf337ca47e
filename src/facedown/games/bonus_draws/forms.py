"""The moves that take words, and the Judge's overrides."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from facedown.core import GM, Field, Form, Role, piles
from facedown.core.cards import in_order
from facedown.core.story import OVERRULE, PREPARE, move_past_forms, notes_form, numbered
from facedown.games.bonus_draws import choices
from facedown.games.bonus_draws.moves import (
    Add,
    BringIn,
    CallOff,
    CorrectCard,
    Describe,
    Dismiss,
    EditCharacter,
    ForgetChallenge,
    ForgetCharacter,
    Overrule,
    SaveChallenge,
    SaveCharacter,
)
from facedown.games.bonus_draws.view import Character, Check, Folder

if TYPE_CHECKING:
    from facedown.games.bonus_draws.rules import BonusDraws

MOST_NPCS: Final = 24
MOST_PREPARED: Final = 30

CHECK, CAST = "This check", "Characters"

_NAME: Final = Field("name", "Name")
_TRAITS: Final = (
    Field("bonuses", "Traits and items that help", hint="One to a line. Each is worth one Bonus."),
    Field("penalties", "Traits and items that hinder", hint="One to a line. Each is worth one Penalty."),
)
_SHEET: Final = (*_TRAITS, Field("always_spends", "Spend Bonuses without asking"))
_CHALLENGE: Final = (
    Field("name", "Task"),
    Field("complications", "Complications", hint="One to a line. Each is one Penalty."),
)


def offered(game: BonusDraws, role: Role) -> list[Form]:
    if role == GM:
        on_check = _on_check(game, game.check) if game.check else ()
        return [*on_check, *piles.forms(game.deck, game.discards), *_on_cast(game), *_on_folder(game.folder)]
    character = game.characters.get(role)
    if character and character.present and role > GM:
        return [_sheet("Edit your character", role, character)]
    return []


def _on_check(game: BonusDraws, check: Check) -> Iterator[Form]:
    yield Form("Say what is attempted", Describe(check.task), (Field("task", "The task"),), CHECK)
    if choices.is_open(check):
        kind = Field("kind", "Worth one", {"penalty": "Penalty", "bonus": "Bonus"})
        yield Form("Name a circumstance", Add("penalty", "Complication"), (_NAME, kind), CHECK)
    yield from move_past_forms(game.waiting_on())
    yield Form("Call off the check", CallOff(), (), OVERRULE)
    if check.stage != "preparing":
        if check.stage != "success":
            yield Form("Rule it a success", Overrule("success"), (), OVERRULE)
        if check.stage != "failure":
            yield Form("Rule it a failure", Overrule("failure"), (), OVERRULE)
    if check.cards and (spare := in_order(game.deck + game.discards)):
        yield Form("Correct the last card", CorrectCard(spare[0]), (piles.card_field(spare),), OVERRULE)


def _on_cast(game: BonusDraws) -> Iterator[Form]:
    for who, character in sorted(game.characters.items()):
        yield _sheet(f"Edit {character.name or f'the character of player {who + 1}'}", who, character)
        if who < GM:
            yield Form(f"Dismiss {character.name}", Dismiss(who), (), CAST)
    if len(game.npcs()) < MOST_NPCS:
        for each in game.folder.characters:
            yield Form(f"Bring in {each.name}", BringIn(each.name), (Field("copies", "How many"),), CAST)


def _sheet(title: str, who: Role, character: Character) -> Form:
    name = character.name or None
    move = EditCharacter(who, character.bonuses, character.penalties, character.always_spends, name)
    return Form(title, move, (_NAME, *_SHEET) if name else _SHEET, CAST)


def _on_folder(folder: Folder) -> Iterator[Form]:
    """Saving under a new name makes a copy."""
    yield notes_form(folder.notes)
    if len(folder.characters) < MOST_PREPARED:
        (name,) = numbered("Stranger", 1, (each.name for each in folder.characters))
        yield Form("Prepare a character", SaveCharacter(name), (_NAME, *_TRAITS), PREPARE)
    if len(folder.challenges) < MOST_PREPARED:
        (name,) = numbered("A hard task", 1, (each.name for each in folder.challenges))
        yield Form("Prepare a challenge", SaveChallenge(name), _CHALLENGE, PREPARE)
    for character in folder.characters:
        name = character.name
        sheet = SaveCharacter(name, character.bonuses, character.penalties)
        yield Form(f"Revise or copy {name}", sheet, (_NAME, *_TRAITS), PREPARE)
        yield Form(f"Forget {name}", ForgetCharacter(name), (), PREPARE)
    for challenge in folder.challenges:
        name = challenge.name
        yield Form(
            f"Revise or copy “{name}”", SaveChallenge(name, challenge.complications), _CHALLENGE, PREPARE
        )
        yield Form(f"Forget “{name}”", ForgetChallenge(name), (), PREPARE)
