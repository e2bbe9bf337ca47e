"""Who sees what of a fight, and a guess at what they do not."""

from typing import cast

from facedown.core import GM, Chance, Role
from facedown.core.cards import in_order
from facedown.games.dramatic_action import dispatch
from facedown.games.dramatic_action.character import DECK, Character
from facedown.games.dramatic_action.choices import Action
from facedown.games.dramatic_action.combat import TURNS, Combat
from facedown.games.dramatic_action.sheets import HP, Sheet
from facedown.games.dramatic_action.view import CharacterView, DramaView, StoryView


def seen(combat: Combat, roles: frozenset[Role], story: StoryView | None) -> DramaView:
    """The Storyteller knows every NPC's secrets and no player's. An NPC knows only its own."""
    characters = [
        _seen(each, each.role in roles or (each.role < GM and GM in roles), combat.stage)
        for each in combat.characters
    ]
    return DramaView(
        combat.options,
        combat.stage,
        combat.round,
        combat.initiative,
        combat.winner,
        combat.asked,
        tuple(characters),
        combat.round_limit,
        story,
        combat.brawl,
        combat.champion,
        combat.on_hold,
    )


def _seen(character: Character, own: bool, stage: str) -> CharacterView:
    sheet = character.sheet
    sees_sheet = own or not sheet.hidden
    sees_action = own or stage != "declare"
    return CharacterView(
        role=character.role,
        name=sheet.name,
        about=sheet.about,
        side=sheet.side,
        hand_size=sheet.hand_size,
        soak=sheet.soak,
        hidden=sheet.hidden,
        max_hp=sheet.max_hp if sees_sheet else None,
        powers=sheet.powers if sees_sheet else None,
        place=character.place,
        hp=character.hp if sees_sheet else None,
        defeated=character.hp == 0,
        block=character.block,
        held=len(character.hand),
        hand=tuple(character.hand) if own else None,
        discards=in_order(character.discards),
        has_set=character.card is not None,
        card=character.card if own or stage in TURNS else None,
        declared=character.declared is not None,
        action=cast("Action | None", character.declared) if sees_action else None,
        power=character.power if sees_action else None,
        owes_card=character.owes_card,
        incoming=character.incoming,
        flinching=character.flinching,
        flinched=character.flinched,
        acted=character.acted,
        asked=character.asked,
        capped=character.capped and sees_sheet,
        paid=character.paid and in_order(character.paid),
        gained=(character.gained and in_order(character.gained)) if own else None,
    )


def guessed(view: DramaView, chance: Chance) -> Combat:
    combat = Combat(view.options, [_guessed(each, chance) for each in view.characters], view.round_limit)
    combat.stage = view.stage
    combat.round = view.round
    combat.initiative = view.initiative
    combat.winner = view.winner
    combat.asked = view.asked
    combat.brawl = view.brawl
    combat.champion = view.champion
    combat.on_hold = view.on_hold
    for known, character in zip(view.characters, combat.characters, strict=True):
        if known.declared and known.action is None:
            possible = dispatch.actions(combat, character)
            dispatch.play(combat, character, possible[chance.roll(len(possible)) - 1], None)
    return combat


def sheet_of(known: CharacterView) -> Sheet:
    """Hidden HP and Powers are taken to be the usual HP and no Powers."""
    return Sheet(
        known.name,
        known.side,
        known.max_hp or HP,
        known.hand_size,
        known.powers or (),
        known.soak,
        known.hidden,
        known.about,
    )


def _guessed(known: CharacterView, chance: Chance) -> Character:
    placed = {known.card, *known.discards, *(known.hand or ())}
    character = Character(known.role, sheet_of(known), [card for card in DECK if card not in placed])
    if known.hand is not None:
        character.hand = list(known.hand)
    else:
        character.draw(known.held, chance)
    character.discards = list(known.discards)
    character.lay(chance.draw(character.deck) if known.has_set and known.card is None else known.card)
    if known.hp is not None:
        character.hp = known.hp
    else:
        character.hp = 0 if known.defeated else chance.roll(HP)
    character.place = known.place
    character.block = known.block
    if known.action is not None:
        dispatch.declare(character, known.action, known.power)
    character.owes_card = known.owes_card
    character.incoming = known.incoming
    character.flinching = known.flinching
    character.flinched = known.flinched
    character.acted = known.acted
    character.asked = known.asked
    character.capped = known.capped
    character.paid = known.paid
    character.gained = known.gained or ()
    return character
