"""The moves that take words, and the Judge's overrides."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Final

from facedown.core import GM, Field, Form, Move, MovePast, Role
from facedown.core.cards import Card, card_name, in_order
from facedown.core.text import quoted
from facedown.games.bonus_draws import choices, judge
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
    MoveCard,
    Overrule,
    Reshuffle,
    SaveChallenge,
    SaveCharacter,
    WriteNotes,
)
from facedown.games.bonus_draws.view import Character, Check, Folder

if TYPE_CHECKING:
    from facedown.games.bonus_draws.rules import BonusDraws

MOST_NPCS: Final = 24
MOST_PREPARED: Final = 30

CHECK, CAST, OVERRULE, FOLDER = "This check", "Characters", "Overrule", "Prepare unseen"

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
        return [*on_check, *_on_piles(game), *_on_cast(game), *_on_folder(game.folder)]
    character = game.characters.get(role)
    if character and character.present and role > GM:
        return [_sheet("Edit your character", role, character)]
    return []


def objection(game: BonusDraws, move: Move) -> str | None:
    npcs = game.npcs()
    match move:
        case BringIn(_, copies) if len(npcs) + copies > MOST_NPCS:
            return f"The Judge can have at most {MOST_NPCS} characters at the table."
        case EditCharacter(who=who, name=str(name)) if name.strip() in (npcs | {who: ""}).values():
            return f"There is already a character called {quoted(name)}."
        case SaveCharacter() | SaveChallenge():
            folder = judge.filed(game.folder, move)
            if max(len(folder.characters), len(folder.challenges)) > MOST_PREPARED:
                return f"You can prepare at most {MOST_PREPARED} of these. Forget one first."
    return None


def _on_check(game: BonusDraws, check: Check) -> Iterator[Form]:
    yield Form("Say what is attempted", Describe(check.task), (Field("task", "The task"),), CHECK)
    if choices.is_open(check):
        kind = Field("kind", "Worth one", {"penalty": "Penalty", "bonus": "Bonus"})
        yield Form("Name a circumstance", Add("penalty", "Complication"), (_NAME, kind), CHECK)
    for who in game.waiting_on():
        if who != GM:
            yield Form("Move play past them", MovePast(who), (), OVERRULE)
    yield Form("Call off the check", CallOff(), (), OVERRULE)
    if check.stage != "preparing":
        if check.stage != "success":
            yield Form("Rule it a success", Overrule("success"), (), OVERRULE)
        if check.stage != "failure":
            yield Form("Rule it a failure", Overrule("failure"), (), OVERRULE)
    if check.cards and (spare := in_order(game.deck + game.discards)):
        yield Form("Correct the last card", CorrectCard(spare[0]), _one_of(spare), OVERRULE)


def _on_piles(game: BonusDraws) -> Iterator[Form]:
    if deck := in_order(game.deck):
        yield Form("Discard a card from the deck", MoveCard(deck[0], "discards"), _one_of(deck), OVERRULE)
    if discards := in_order(game.discards):
        yield Form("Return a discard to the deck", MoveCard(discards[0], "deck"), _one_of(discards), OVERRULE)
        yield Form("Shuffle the discards back in", Reshuffle(), (), OVERRULE)


def _one_of(cards: Iterable[Card]) -> tuple[Field]:
    return (Field("card", "Card", {card: card_name(card) for card in cards}),)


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
    yield Form("Private notes", WriteNotes(folder.notes), (Field("notes", "Only you see these"),), FOLDER)
    if len(folder.characters) < MOST_PREPARED:
        yield Form("Prepare a character", SaveCharacter("Stranger"), (_NAME, *_TRAITS), FOLDER)
    if len(folder.challenges) < MOST_PREPARED:
        yield Form("Prepare a challenge", SaveChallenge("A hard task"), _CHALLENGE, FOLDER)
    for character in folder.characters:
        name = character.name
        sheet = SaveCharacter(name, character.bonuses, character.penalties)
        yield Form(f"Revise or copy {name}", sheet, (_NAME, *_TRAITS), FOLDER)
        yield Form(f"Forget {name}", ForgetCharacter(name), (), FOLDER)
    for challenge in folder.challenges:
        name = challenge.name
        yield Form(
            f"Revise or copy “{name}”", SaveChallenge(name, challenge.complications), _CHALLENGE, FOLDER
        )
        yield Form(f"Forget “{name}”", ForgetChallenge(name), (), FOLDER)
