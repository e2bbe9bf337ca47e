"""The characters: who is here, and what is on their sheets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from facedown.core import Events, Role
from facedown.core.story import numbered, tidied
from facedown.games.bonus_draws import samples
from facedown.games.bonus_draws.events import BroughtIn, CalledOff, Dismissed, Edited
from facedown.games.bonus_draws.moves import EditCharacter
from facedown.games.bonus_draws.view import Character

if TYPE_CHECKING:
    from facedown.games.bonus_draws.rules import BonusDraws


def sample_for(player: Role) -> Character:
    return samples.PLAYERS[player % len(samples.PLAYERS)]


def attend(game: BonusDraws, player: Role, present: bool) -> None:
    """A character waits for their player's return. Meanwhile the Judge finishes any check of theirs."""
    if present or player in game.characters:
        waiting_on = game.waiting_on()
        character = game.characters.get(player) or sample_for(player)
        game.characters = game.characters | {player: replace(character, present=present)}
        if game.waiting_on() != waiting_on:
            game.move_on(game.check)


def edit(game: BonusDraws, by: Role, move: EditCharacter, events: Events) -> None:
    old = game.characters[move.who]
    name = (move.name or old.name).strip()
    new = Character(tidied(move.bonuses), tidied(move.penalties), name, move.always_spends, old.present)
    game.characters = game.characters | {move.who: new}
    if events is not None and new != old:
        events.append(Edited(by, move.who, new))


def bring_in(game: BonusDraws, character: Character, copies: int, events: Events) -> None:
    names = numbered(character.name, copies, game.npcs().values())
    for name in names:
        game.characters = game.characters | {game.next_npc: replace(character, name=name)}
        game.next_npc -= 1
    if events is not None:
        events.append(BroughtIn(tuple(names)))


def dismiss(game: BonusDraws, who: Role, events: Events) -> None:
    if game.check and game.check.who == who:
        if events is not None and not game.check.ended:
            events.append(CalledOff())
        game.clear_table()
    if events is not None:
        events.append(Dismissed(game.characters[who].name))
    game.characters = {role: each for role, each in game.characters.items() if role != who}
