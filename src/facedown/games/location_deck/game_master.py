"""All that happens around the rules: comings and goings, words, and the game master's overrides."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from facedown.core import GM, Event, Events, Join, Leave, Move, Role, piles
from facedown.core.piles import MoveCard, Reshuffle
from facedown.core.story import NotesWritten, WriteNotes, tidied
from facedown.games.location_deck import events as told
from facedown.games.location_deck import samples
from facedown.games.location_deck.moves import (
    Cancel,
    CorrectCard,
    CorrectDraw,
    Describe,
    EditAbilities,
    ForgetNames,
)
from facedown.games.location_deck.view import Arrival, Character, Use

if TYPE_CHECKING:
    from facedown.games.location_deck.rules import LocationDeck


def sample_for(player: Role) -> Character:
    return samples.PLAYERS[player % len(samples.PLAYERS)]


def play(game: LocationDeck, role: Role, move: Move, events: Events) -> None:
    if isinstance(move, Join | Leave):
        _attend(game, role, isinstance(move, Join))
        return
    event = _carry_out(game, role, move)
    if events is not None:
        events.append(event)


def _attend(game: LocationDeck, player: Role, present: bool) -> None:
    """Abilities wait for their player's return. Meanwhile the game master finishes any use of theirs."""
    if present or player in game.characters:
        waiting_on = game.waiting_on()
        character = game.characters.get(player) or sample_for(player)
        game.characters = game.characters | {player: replace(character, present=present)}
        game.question += game.waiting_on() != waiting_on


def _carry_out(game: LocationDeck, role: Role, move: Move) -> Event:
    match move, game.pending:
        case Describe(area, location, feature), _:
            game.area, game.location = area.strip(), location.strip()
            if game.fixed and feature.strip():
                game.fixed = replace(game.fixed, feature=feature.strip())
            return told.Described(game.area, game.location, game.fixed.feature if game.fixed else "")
        case EditAbilities(who, typed), _:
            abilities = tidied(typed)
            if who == GM:
                game.folder = replace(game.folder, abilities=abilities)
                return told.NpcAbilitiesEdited((GM,))
            game.characters = game.characters | {who: replace(game.characters[who], abilities=abilities)}
            return told.AbilitiesEdited(role, who, abilities)
        case WriteNotes(notes), _:
            game.folder = replace(game.folder, notes=notes)
            return NotesWritten((GM,))
        case Cancel(), _:
            return _cancel(game)
        case CorrectCard(place, card), _:
            old, game.showing[place] = game.showing[place], card
            return piles.trade(game.deck, game.discards, old, card)
        case CorrectDraw(card), Arrival() as arrival:
            game.pending = replace(arrival, drawn=card)
            return piles.trade(game.deck, game.discards, arrival.drawn, card)
        case CorrectDraw(card), Use() as use:
            game.pending = replace(use, drawn=card, drawn_as=None)
            if not use.fixed:
                game.showing[use.place] = card
            return piles.trade(game.deck, game.discards, use.drawn, card)
        case ForgetNames(), Use() as use:
            game.pending = replace(use, used_as=None, drawn_as=None)
            return told.NamesForgotten()
    assert isinstance(move, MoveCard | Reshuffle)
    return piles.rearrange(game.deck, game.discards, move)


def _cancel(game: LocationDeck) -> Event:
    """What was drawn goes back into the deck, and a used card returns to its place."""
    pending = game.pending
    game.deck += game.set_aside()
    game.pending = None
    if not isinstance(pending, Use):
        return told.Cancelled("move" if isinstance(pending, Arrival) else "search")
    if not pending.fixed:
        game.pile_of(pending.used).remove(pending.used)
        game.showing[pending.place] = pending.used
        game.deck.append(pending.drawn)
    return told.Cancelled("use")
