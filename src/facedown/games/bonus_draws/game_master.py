"""All that happens around the checks: comings and goings, the Judge's folder, and the Judge's overrides."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from facedown.core import GM, Events, Join, Leave, Move, Role, piles
from facedown.core.cards import Card
from facedown.core.piles import MoveCard, Reshuffle
from facedown.core.story import NotesWritten, WriteNotes, tidied
from facedown.games.bonus_draws import cast
from facedown.games.bonus_draws.events import CalledOff, Ended, Filed
from facedown.games.bonus_draws.moves import (
    BringIn,
    CallOff,
    CorrectCard,
    Dismiss,
    EditCharacter,
    FolderEdit,
    ForgetChallenge,
    ForgetCharacter,
    Overrule,
    SaveChallenge,
    SaveCharacter,
)
from facedown.games.bonus_draws.view import Challenge, Character, Check, Folder, Turned

if TYPE_CHECKING:
    from facedown.games.bonus_draws.rules import BonusDraws

Page = TypeVar("Page", Character, Challenge)


def play(game: BonusDraws, role: Role, move: Move, events: Events) -> None:
    check = game.check
    told = [] if events is None else events
    match move:
        case Join() | Leave():
            cast.attend(game, role, isinstance(move, Join))
        case EditCharacter():
            cast.edit(game, role, move, events)
            if check and check.stage == "choosing":
                game.read_card(check, events)  # A new standing answer holds for the open question too.
        case BringIn(name, copies):
            character = next(each for each in game.folder.characters if each.name == name)
            cast.bring_in(game, character, copies, events)
        case Dismiss(who):
            cast.dismiss(game, who, events)
        case CallOff():
            game.clear_table()
            told.append(CalledOff())
        case Overrule(outcome) if check:
            game.move_on(replace(check, stage=outcome, overruled=True))
            told.append(Ended(check.who, check.task, outcome == "success", "overruled"))
        case CorrectCard(card) if check:
            told.append(piles.trade(game.deck, game.discards, check.turned[-1].card, card))
            _correct_card(game, check, card, events)
        case MoveCard() | Reshuffle():
            told.append(piles.rearrange(game.deck, game.discards, move))
        case WriteNotes(notes):
            game.folder = replace(game.folder, notes=notes)
            told.append(NotesWritten((GM,)))
        case _:
            assert isinstance(move, FolderEdit)
            game.folder = filed(game.folder, move)
            kept = isinstance(move, SaveCharacter | SaveChallenge)
            told.append(Filed((GM,), move.name.strip(), kept))


def _correct_card(game: BonusDraws, check: Check, card: Card, events: Events) -> None:
    """The check goes on as if `card` had been turned, so what was spent on the old one comes back."""
    old = check.turned[-1]
    if old.modifier:
        check = check.plus(old.modifier)
    turned = (*check.turned[:-1], Turned(card))
    game.read_card(game.cancel_pairs(replace(check, turned=turned, overruled=False), events), events)


def filed(folder: Folder, move: FolderEdit) -> Folder:
    match move:
        case SaveCharacter(name, bonuses, penalties):
            character = Character(tidied(bonuses), tidied(penalties), name.strip())
            return replace(folder, characters=(*_but(folder.characters, character.name), character))
        case SaveChallenge(name, complications):
            challenge = Challenge(name.strip(), tidied(complications))
            return replace(folder, challenges=(*_but(folder.challenges, challenge.name), challenge))
        case ForgetCharacter(name):
            return replace(folder, characters=_but(folder.characters, name))
        case ForgetChallenge(name):
            return replace(folder, challenges=_but(folder.challenges, name))


def _but(pages: tuple[Page, ...], name: str) -> tuple[Page, ...]:
    return tuple(each for each in pages if each.name != name)
