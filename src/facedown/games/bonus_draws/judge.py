"""All that happens around the checks: comings and goings, the Judge's folder, and the Judge's overrides."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from facedown.core import GM, Events, Join, Leave, Move, Role
from facedown.core.cards import Card
from facedown.games.bonus_draws import cast
from facedown.games.bonus_draws.events import CalledOff, CardCorrected, CardMoved, Ended, Filed, Reshuffled
from facedown.games.bonus_draws.moves import (
    BringIn,
    CallOff,
    CorrectCard,
    Dismiss,
    EditCharacter,
    FolderEdit,
    ForgetChallenge,
    ForgetCharacter,
    MoveCard,
    Overrule,
    Reshuffle,
    SaveChallenge,
    SaveCharacter,
    WriteNotes,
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
            told.append(CardCorrected(check.turned[-1].card, card))
            _correct_card(game, check, card, events)
        case MoveCard(card, to):
            source, target = (game.discards, game.deck) if to == "deck" else (game.deck, game.discards)
            source.remove(card)
            target.append(card)
            told.append(CardMoved(card, to))
        case Reshuffle():
            game.reshuffle()
            told.append(Reshuffled("judge"))
        case _:
            assert isinstance(move, FolderEdit)
            game.folder = filed(game.folder, move)
            name = "" if isinstance(move, WriteNotes) else move.name.strip()
            told.append(Filed((GM,), name, not isinstance(move, ForgetCharacter | ForgetChallenge)))


def _correct_card(game: BonusDraws, check: Check, card: Card, events: Events) -> None:
    """The check goes on as if `card` had been turned, so what was spent on the old one comes back."""
    old = check.turned[-1]
    pile = game.deck if card in game.deck else game.discards
    pile[pile.index(card)] = old.card
    if old.modifier:
        check = check.plus(old.modifier)
    turned = (*check.turned[:-1], Turned(card))
    game.read_card(game.cancel_pairs(replace(check, turned=turned, overruled=False), events), events)


def filed(folder: Folder, move: FolderEdit) -> Folder:
    match move:
        case WriteNotes(notes):
            return replace(folder, notes=notes)
        case SaveCharacter(name, bonuses, penalties):
            character = Character(cast.tidied(bonuses), cast.tidied(penalties), name.strip())
            return replace(folder, characters=(*_but(folder.characters, character.name), character))
        case SaveChallenge(name, complications):
            challenge = Challenge(name.strip(), cast.tidied(complications))
            return replace(folder, challenges=(*_but(folder.challenges, challenge.name), challenge))
        case ForgetCharacter(name):
            return replace(folder, characters=_but(folder.characters, name))
        case ForgetChallenge(name):
            return replace(folder, challenges=_but(folder.challenges, name))


def _but(pages: tuple[Page, ...], name: str) -> tuple[Page, ...]:
    return tuple(each for each in pages if each.name != name)
