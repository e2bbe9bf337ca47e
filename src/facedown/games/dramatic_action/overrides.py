"""The Storyteller overrules. Each override shows in the log, and none shows a player's secret."""

from msgspec.structs import replace

from facedown.core import GM, Chance, Event, Move, MovePast, Role
from facedown.core.cards import Card, in_order
from facedown.games.dramatic_action import actions, damage
from facedown.games.dramatic_action import events as e
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.story import Story


def play(story: Story, role: Role, move: Move, chance: Chance, log: list[Event]) -> bool:
    combat = story.combat
    match move:
        case MovePast(who):
            _move_past(story, combat.get(who), chance, log)
        case m.Deal(targets, effect, amount):
            log.append(e.Dealt(targets, effect, amount))
            for target in targets:
                _deal(combat, combat.get(target), effect, amount, chance, log)
        case m.Correct(who, hp, block, flinched):
            character = combat.get(who)
            character.hp, character.block, character.flinched = hp, block, flinched
            if not hp:
                character.incoming, character.flinching = 0, False
            if combat.stage == "declare" and character.action is not None:
                character.drop_action()
                combat.ask(character)
            log.append(e.Corrected(who, character.public_hp(), block, flinched))
        case m.CorrectCard(who, card, "hand"):
            _put_in_hand(combat.get(who), card, chance)
            log += [e.CardCorrected(who, None), e.CardGiven((GM, who), who, card)]
        case m.CorrectCard(who, card, "played"):
            _play_instead(combat.get(who), card)
            log.append(e.CardCorrected(who, card))
            combat.next_initiative(log)
        case m.NewHand(who):
            character = combat.get(who)
            if combat.stage == "set":
                character.take_back()
            character.deck += character.hand
            character.hand = []
            character.top_up(chance)
            log.append(e.HandReplaced(who))
        case m.Rest():
            log.append(e.Rested())
            for each in story.cast():
                each.heal(each.sheet.max_hp)
                each.top_up(chance)
        case m.CancelDamage():
            for each in combat.characters:
                each.incoming, each.flinching = 0, False
            log.append(e.DamageCancelled())
        case m.RestartRound():
            log.append(e.RoundRestarted())
            for each in combat.characters:
                each.take_back()
                each.incoming = 0
            combat.clear_round()
            combat.round -= 1
            combat.begin_round(log)
        case m.SetRevealing(reveal):
            combat.options = replace(combat.options, reveal=reveal)
            log.append(e.RevealingSet(reveal))
        case _:
            return False
    return True


def _move_past(story: Story, character: Character, chance: Chance, log: list[Event]) -> None:
    combat, who = story.combat, character.role
    if character.incoming:
        log.append(e.MovedPast(who, "discard"))
        damage.take(character, log)
    elif combat.stage == "set":
        log.append(e.MovedPast(who, "set"))
        combat.play(character, m.SetCard(character.any_card(chance)), log)
    elif combat.stage == "declare":
        log.append(e.MovedPast(who, "pass"))
        combat.play(character, m.Pass(), log)
    elif combat.stage == "pay":
        log.append(e.MovedPast(who, "pay"))
        combat.fizzle(character, log)
    else:
        proposal = story.talk.proposal
        assert proposal is not None
        log.append(e.MovedPast(who, "vote"))
        story.talk = replace(story.talk, proposal=replace(proposal, skipped=(*proposal.skipped, who)))


def _deal(
    combat: Combat, target: Character, effect: m.Gift, amount: int, chance: Chance, log: list[Event]
) -> None:
    if effect == "damage":
        if target.hp:
            damage.hit(target, amount, log)
        if target.incoming:
            combat.ask(target)
    elif effect == "discards":
        lost: list[Card] = []
        while target.hand and len(lost) < amount:
            lost.append(target.any_card(chance))
            target.discard(lost[-1])
        log.append(e.LostCards(target.role, in_order(lost)))
    else:
        actions.give(target, effect, amount, chance, log)


def _put_in_hand(character: Character, card: Card, chance: Chance) -> None:
    """A discard comes back. Any other card takes a random one's place, so no count shows where it was."""
    if card in character.discards:
        character.discards.remove(card)
        character.hold(card)
        return
    replaced = character.any_card(chance)
    if card in character.deck:
        character.deck[character.deck.index(card)] = replaced
        character.hand.remove(replaced)
        character.hold(card)


def _play_instead(character: Character, card: Card) -> None:
    """The revealed card changes places with the named one, wherever that lies."""
    played = character.card
    assert played is not None
    if card in character.hand:
        character.set_card(card)
    for pile in (character.deck, character.discards):
        if card in pile:
            pile[pile.index(card)] = played
            character.lay(card)
