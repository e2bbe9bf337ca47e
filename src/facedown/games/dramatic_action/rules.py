"""Dramatic Action, rule by rule.

Before any card is played, all in `conflict.py`:
 1. The Storyteller gives the NPCs' goals, and the players give theirs.     StateGoal
 2. The Storyteller may find that there is no conflict.                     NoConflict
 3. Arbitration: an outcome stands if every person agrees to it.            Propose, Vote
 4. If that takes too long it comes to combat. Talk may open again.         StartCombat, Arbitrate

A round of combat, which `advance` runs:
 5. Set: everyone puts a card face down.                                    begin_round, must_set
 6. Reveal: the cards are turned over together.                             reveal
 7. Declare: turns go from the lowest card up.                              next_initiative
    Those on the same initiative cannot affect each other's actions.        strike, follow_through
 8. End Round: all Block is lost.                                           end_round

On your turn, one action:
 9. Attack: your card's value in damage.                                    attack
    A target with no Block and a turn to come Flinches, and loses it.       would_flinch, has_turn
10. Defend: your card's value in Block, to someone else.                    defend
11. Use a Power: one of another suit first costs a card.                    is_off_suit, pay, use_power
12. Grasp: take damage, then refresh your hand. No Flinch stops it.         grasp, refresh, has_turn

Damage:
13. It comes off Block, and then off HP.                                    hit, take_damage
14. At 0 HP you are Defeated, and out of the scene.                         lose_hp
15. The Defeated recover a little when the scene ends.                      recover
16. Each card that you discard cancels some of it, in combat or out.        discard

The rules do not say when a fight is over. That is our ruling, in `is_decided` and `absence.py`.
Its numbers, such as what a Grasp costs, are in `options.py`.
`tell` adds an event to the story, and is `None` when nobody is listening.
"""

from facedown.core import Chance, Role
from facedown.core.cards import Card, suit_of
from facedown.core.story import Tell
from facedown.games.dramatic_action.character import LAST, Character
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.commentary import (
    Attacked,
    Blocked,
    Defeated,
    Defended,
    Discarded,
    Disclosed,
    Drew,
    FightEnded,
    Fizzled,
    Flinched,
    Grasped,
    Healed,
    Hurt,
    LostCards,
    Paid,
    Passed,
    Revealed,
    RoundBegan,
    UsedPower,
)
from facedown.games.dramatic_action.sheets import Power


def advance(combat: Combat, chance: Chance, tell: Tell | None) -> None:
    """Runs the round on, until somebody has a choice to make."""
    while not damage_waits(combat, chance, tell) and not combat.on_hold:
        stage = combat.stage
        if (stage == "set" or stage == "declare") and is_decided(combat):
            end_fight(combat, tell)
        elif any(must_choose(combat, each) for each in combat.characters):
            return
        elif stage == "set" and (combat.options.reveal == "automatic" or not combat.has_storyteller()):
            reveal(combat, tell)
        elif stage == "declare":
            disclose(combat, tell)
        elif stage == "pay":
            strike(combat, tell)
        elif stage == "damage":
            follow_through(combat, chance, tell)
        else:
            return


def waiting_on(combat: Combat) -> list[Role]:
    return [each.role for each in combat.characters if must_choose(combat, each)]


def must_choose(combat: Combat, character: Character) -> bool:
    if character.incoming:
        return True
    if combat.on_hold:
        return False
    if combat.stage == "set":
        return must_set(character)
    if combat.stage == "declare":
        return character.declared is None and is_up(combat, character)
    return must_pay(character)


# 5. Set.


def begin_round(combat: Combat, tell: Tell | None) -> None:
    combat.stage = "set"
    combat.round += 1
    combat.initiative = 0
    combat.winner = combat.champion = None
    for each in combat.characters:
        each.paid = each.gained = ()
        combat.ask(each)
    if tell:
        tell(RoundBegan(combat.round))


def must_set(character: Character) -> bool:
    return character.card is None and len(character.hand) > 0 and character.is_standing()


# 6. Reveal.


def reveal(combat: Combat, tell: Tell | None) -> None:
    for each in combat.characters:
        if not each.is_standing():
            each.take_back()
    if tell:
        order = sorted(combat.standing(), key=lambda each: each.initiative)
        tell(Revealed(tuple((each.role, each.card) for each in order)))
    next_initiative(combat, tell)


# 7. Declare. All who share an initiative choose in secret, and their actions are resolved together.


def next_initiative(combat: Combat, tell: Tell | None) -> None:
    """The turn goes to the lowest card that has yet to act. With none left, the round ends."""
    lowest = LAST + 1
    for each in combat.characters:
        each.drop_action()
        if each.initiative < lowest and has_turn(combat, each):
            lowest = each.initiative
    combat.stage = "declare"
    combat.initiative = lowest
    for each in combat.characters:
        if each.initiative < lowest:
            each.acted = True
        elif is_up(combat, each):
            combat.ask(each)
    if is_decided(combat):
        end_fight(combat, tell)
    elif lowest > LAST:
        end_round(combat)
        if combat.round == combat.round_limit:
            combat.stage = "over"
        else:
            begin_round(combat, tell)


def is_up(combat: Combat, character: Character) -> bool:
    return character.initiative == combat.initiative and has_turn(combat, character)


def within_reach(combat: Combat, actor: Character) -> list[Character]:
    """Whom an action can be aimed at. On the strictest reading, nobody on the same initiative."""
    apart = combat.options.ties == "no_effect"
    return [
        each for each in combat.characters if each.is_standing() and not (apart and actor.is_tied_with(each))
    ]


def disclose(combat: Combat, tell: Tell | None) -> None:
    """Everyone learns what was declared. A Power is paid for only now, as paying would give it away."""
    for each in combat.characters:
        if not each.is_standing():
            each.drop_action()
    actors = combat.actors()
    if tell and (len(actors) > 1 or any(each.power and each.sheet.hidden for each in actors)):
        tell(Disclosed(tuple(each.role for each in actors)))
    for actor in actors:
        if actor.power is not None and is_off_suit(actor, actor.power):
            actor.owes_card = True
            combat.ask(actor)
        if tell:
            _announce(combat, actor, tell)
    combat.stage = "pay"


def _announce(combat: Combat, actor: Character, tell: Tell) -> None:
    if actor.power is not None:
        targets = tuple(each.role for each in targets_of(combat, actor))
        tell(UsedPower(actor.role, actor.power, targets, strength(actor, actor.power), actor.owes_card))
    elif actor.target is not None:
        tell((Attacked if actor.action == "attack" else Defended)(actor.role, actor.target, actor.initiative))
    else:
        tell(Grasped(actor.role) if actor.action == "grasp" else Passed(actor.role))


def strike(combat: Combat, tell: Tell | None) -> None:
    """First comes all that harms. Flinches are judged before any Block is used up."""
    for each in combat.characters:
        if each.owes_card:
            fizzle(each, tell)
    actors = combat.actors()
    for actor in actors:
        if actor.action == "attack":
            for target in targets_of(combat, actor):
                target.flinching = target.flinching or would_flinch(target, actor)
    for actor in actors:
        if actor.action == "attack":
            attack(combat, actor, tell)
        elif actor.power is not None and actor.power.effect == "damage":
            for target in targets_of(combat, actor):
                hit(target, strength(actor, actor.power), tell)
    for actor in actors:
        if actor.action == "grasp":
            grasp(combat, actor, tell)
    for each in combat.characters:
        if each.incoming:
            combat.ask(each)
    combat.stage = "damage"


def follow_through(combat: Combat, chance: Chance, tell: Tell | None) -> None:
    """Once that damage is taken, comes all that helps. So no Block stops an Attack of its own initiative."""
    actors = combat.actors()
    for actor in actors:  # First, so that cards from a tied Power come on top, whoever sits where.
        if actor.action == "grasp" and actor.is_standing():
            refresh(combat, actor, chance, tell)
    for actor in actors:
        if actor.action == "defend":
            defend(combat, actor)
        elif actor.power is not None:
            use_power(combat, actor, actor.power, chance, tell)
    if combat.has_storyteller() and any(each.power and each.power.effect == "story" for each in actors):
        combat.move_to("ruling")
    else:
        end_initiative(combat, tell)


def end_initiative(combat: Combat, tell: Tell | None) -> None:
    for each in combat.characters:
        if each.initiative == combat.initiative:
            each.acted = True
    next_initiative(combat, tell)


# 8. End Round.


def end_round(combat: Combat) -> None:
    """All Block is lost. A revealed card is spent whatever came of it, and any other goes back."""
    for each in combat.characters:
        each.block = 0
        if combat.stage == "set":
            each.take_back()
        each.spend_card()
        each.drop_action()
        each.flinching = each.flinched = each.acted = False
        if each.place == "arriving":
            each.place = "in"
    combat.initiative = 0


# 9. Attack.


def attack(combat: Combat, actor: Character, tell: Tell | None) -> None:
    for target in targets_of(combat, actor):
        hit(target, actor.initiative, tell)


def would_flinch(target: Character, attacker: Character) -> bool:
    return not target.block and not target.acted and target.initiative > attacker.initiative


def has_turn(combat: Combat, character: Character) -> bool:
    """Whether a turn is still to come this round. A Flinch takes it away, unless it is used to Grasp."""
    if character.acted or not character.is_standing():
        return False
    return not character.flinched or character.card is None or combat.options.flinched_may_grasp == "yes"


def can_only_grasp(character: Character) -> bool:
    return character.flinched or character.card is None


# 10. Defend.


def defend(combat: Combat, actor: Character) -> None:
    for target in targets_of(combat, actor):
        target.block += actor.initiative


# 11. Use a Power.


def is_off_suit(actor: Character, power: Power) -> bool:
    return actor.card is None or suit_of(actor.card) != power.suit


def can_afford(actor: Character, power: Power) -> bool:
    return len(actor.hand) > 0 or not is_off_suit(actor, power)


def must_pay(actor: Character) -> bool:
    return actor.owes_card and len(actor.hand) > 0 and actor.is_standing()


def pay(actor: Character, card: Card, tell: Tell | None) -> None:
    actor.discard(card)
    actor.paid += (card,)
    actor.owes_card = False
    if tell:
        tell(Paid(actor.role, card))


def fizzle(actor: Character, tell: Tell | None) -> None:
    """A Power that is not paid for does nothing."""
    actor.drop_action()
    if tell:
        tell(Fizzled(actor.role))


def use_power(combat: Combat, actor: Character, power: Power, chance: Chance, tell: Tell | None) -> None:
    """Any damage has landed already, in `strike`."""
    for target in targets_of(combat, actor):
        give(target, power.effect, strength(actor, power), chance, tell)


def strength(actor: Character, power: Power) -> int:
    return power.amount or actor.initiative


def give(target: Character, effect: str, amount: int, chance: Chance, tell: Tell | None) -> None:
    if effect == "block":
        target.block += amount
    elif effect == "healing":
        target.heal(amount)
        if tell:
            tell(Healed(target.role, target.public_hp()))
    elif effect == "cards":
        _gain(target, target.draw(amount, chance), tell)


def _gain(character: Character, drawn: list[Card], tell: Tell | None) -> None:
    character.gained += tuple(drawn)
    if tell:
        tell(Drew(character.role, len(drawn)))


def reaches(actor: Character, reach: str, target: Character) -> bool:
    if reach == "self":
        return target is actor
    if reach == "ally" or reach == "allies":
        return target.side == actor.side
    if reach == "foe" or reach == "foes":
        return target.side != actor.side
    return reach == "anyone" or target is not actor


def affected(combat: Combat, actor: Character, power: Power | None, chosen: Role | None) -> list[Character]:
    """The chosen target if they are still standing, or all who are reached by a Power with no choice."""
    if chosen is None and power is not None:
        reach = power.target
        return [each for each in within_reach(combat, actor) if reaches(actor, reach, each)]
    target = None if chosen is None else combat.find(chosen)
    return [target] if target is not None and target.is_standing() else []


def targets_of(combat: Combat, actor: Character) -> list[Character]:
    return affected(combat, actor, actor.power, actor.target)


# 12. Grasp.


def grasp(combat: Combat, actor: Character, tell: Tell | None) -> None:
    if combat.options.grasp_damage == "direct":
        lose_hp(actor, combat.options.grasp_cost, tell)
    else:
        hit(actor, combat.options.grasp_cost, tell)


def refresh(combat: Combat, actor: Character, chance: Chance, tell: Tell | None) -> None:
    if combat.options.refresh == "redraw" and actor.hand:
        if tell:
            tell(LostCards(actor.role, tuple(actor.hand)))
        actor.paid += tuple(actor.hand)
        actor.discards += actor.hand
        actor.hand = []
    _gain(actor, actor.top_up(chance), tell)


# 13. Damage comes off Block, and then off HP.


def blocked(target: Character, damage: int) -> int:
    return min(target.block, damage)


def hit(target: Character, damage: int, tell: Tell | None) -> None:
    """What gets past Block is `incoming`, and waits while the target may discard. Hits add up there."""
    stopped = blocked(target, damage)
    target.block -= stopped
    target.incoming += damage - stopped
    if stopped and tell:
        tell(Blocked(target.role, stopped))


def take_damage(target: Character, tell: Tell | None) -> None:
    """The target discards no more."""
    damage, flinching = target.incoming, target.flinching
    target.drop_damage()
    if damage:
        lose_hp(target, damage, tell)
    if flinching and target.hp and not target.flinched:
        target.flinched = True
        if tell:
            tell(Flinched(target.role))


# 14. At 0 HP you are Defeated: no longer `is_standing`, so with no card to set, no turn and no attackers.


def lose_hp(target: Character, damage: int, tell: Tell | None) -> None:
    target.hp = max(0, target.hp - damage)
    if tell:
        tell(Hurt(target.role, damage, target.public_hp()))
        if target.sheet.hidden:
            tell(Disclosed((target.role,)))  # Or an Attack could test its HP and be taken back.
    if not target.hp:
        target.block = 0
        target.drop_damage()
        if tell:
            tell(Defeated(target.role))


# 15. The Defeated recover when the scene ends.


def recover(combat: Combat) -> list[Character]:
    defeated = [each for each in combat.characters if not each.hp]
    for each in defeated:
        each.heal(combat.options.recovery)
    return defeated


# 16. Discards cancel damage.


def discard(combat: Combat, target: Character, card: Card, tell: Tell | None) -> None:
    target.discard(card)
    target.incoming = max(0, target.incoming - combat.discard_cancels)
    if tell:
        tell(Discarded(target.role, card, target.incoming))
    if not target.incoming:
        if combat.options.soak_prevents_flinch == "yes":
            target.flinching = False
        take_damage(target, tell)


def cards_to_survive(combat: Combat, target: Character, damage: int) -> int:
    """The fewest discards that leave the target with some HP."""
    return max(0, (damage - target.hp) // combat.discard_cancels + 1)


def damage_waits(combat: Combat, chance: Chance, tell: Tell | None) -> bool:
    """Whether anyone must be asked about discards. Nobody is who has no cards, or has a standing answer."""
    waits = False
    for each in combat.characters:
        if each.incoming:
            if each.sheet.soak == "ask" and each.hand:
                waits = True
            else:
                _answer_unasked(combat, each, chance, tell)
    return waits


def _answer_unasked(combat: Combat, target: Character, chance: Chance, tell: Tell | None) -> None:
    needed = cards_to_survive(combat, target, target.incoming)
    if target.sheet.soak == "avoid_defeat" and needed <= len(target.hand):
        for _ in range(needed):
            discard(combat, target, target.any_card(chance), tell)
    take_damage(target, tell)


# Our ruling: the last side standing wins.


def is_decided(combat: Combat) -> bool:
    """At most one side stands, or is on its way. Friends with no foe in the scene may brawl instead."""
    side: str | None = None
    fighters = 0
    for each in combat.characters:
        if each.can_fight():
            if side is not None and each.side != side:
                return False
            side = each.side
            fighters += 1
    if fighters < 2 or (combat.is_on() and not combat.brawl):
        return True
    return any(each.place == "in" and each.side != side for each in combat.characters)


def end_fight(combat: Combat, tell: Tell | None) -> None:
    end_round(combat)
    combat.move_to("over")
    standing = combat.standing()
    combat.winner = standing[0].side if standing else None
    combat.champion = standing[0].role if combat.brawl and len(standing) == 1 else None
    if tell:
        tell(FightEnded(combat.winner, combat.champion))
