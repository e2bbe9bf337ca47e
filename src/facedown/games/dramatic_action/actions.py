"""Attack, Defend, Power and Grasp: who may choose which, and what each does.

An initiative is resolved in two halves, so that tied actions are all judged on the position before it:
first everyone's `harm`, and when the discard windows have closed, everyone's `aid`.
"""

from typing import Final

from facedown.core import Chance, Events, Move, Role
from facedown.core.cards import suit_of
from facedown.games.dramatic_action import damage
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.events import (
    Attacked,
    Defended,
    Drew,
    Grasped,
    Healed,
    LostCards,
    Passed,
    UsedPower,
)
from facedown.games.dramatic_action.moves import Action, Attack, Defend, Grasp, Pass, UsePower
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.sheets import Power

GRASP_DAMAGE: Final = 2
GRASP: Final = Grasp()
PASS: Final = Pass()
KINDS: Final = (Attack, Grasp, Pass, UsePower, Defend)


def has_turn(actor: Character, options: DramaOptions) -> bool:
    """Whether a turn is still to come this round. Someone with no card may always Grasp."""
    if actor.acted or not actor.is_standing():
        return False
    return not actor.flinched or actor.card is None or options.flinched_may_grasp == "yes"


def within_reach(actor: Character, cast: list[Character], options: DramaOptions) -> list[Character]:
    apart = options.ties == "no_effect"
    return [each for each in cast if each.is_standing() and not (apart and actor.is_tied_with(each))]


def is_off_suit(actor: Character, power: Power) -> bool:
    return actor.card is None or suit_of(actor.card) != power.suit


def strength(actor: Character, power: Power) -> int:
    return power.amount or actor.initiative


def suits_reach(actor: Character, reach: str, target: Character) -> bool:
    if reach == "self":
        return target is actor
    if reach == "ally" or reach == "allies":
        return target.side == actor.side
    if reach == "foe" or reach == "foes":
        return target.side != actor.side
    return reach == "anyone" or target is not actor


def choices(actor: Character, cast: list[Character], options: DramaOptions) -> list[Move]:
    if actor.flinched or actor.card is None:
        return [GRASP, PASS]
    near = within_reach(actor, cast, options)
    moves: list[Move] = [Attack(target.role) for target in near if target is not actor]
    moves += [Defend(target.role) for target in near if target is not actor]
    for slot, power in enumerate(actor.sheet.powers):
        if actor.hand or not is_off_suit(actor, power):
            reach = power.target
            targets = [target for target in near if suits_reach(actor, reach, target)]
            if reach not in ("self", "allies", "foes"):
                moves += [UsePower(slot, target.role) for target in targets]
            elif targets:
                moves.append(UsePower(slot))
    moves += [GRASP, PASS, Attack(actor.role)]
    return moves


def declare(actor: Character, action: Action) -> None:
    actor.action = action
    if type(action) is UsePower:
        actor.power = actor.sheet.powers[action.slot]


def affected(
    actor: Character, power: Power | None, chosen: Role | None, cast: list[Character], options: DramaOptions
) -> list[Character]:
    """The chosen target if they are still standing, or all who are in the reach of a Power with no choice."""
    if chosen is None and power is not None:
        reach = power.target
        return [each for each in within_reach(actor, cast, options) if suits_reach(actor, reach, each)]
    return [each for each in cast if each.role == chosen and each.is_standing()]


def targets_of(actor: Character, cast: list[Character], options: DramaOptions) -> list[Character]:
    return affected(actor, actor.power, getattr(actor.action, "target", None), cast, options)


def announce(actor: Character, cast: list[Character], options: DramaOptions, events: Events) -> None:
    if events is None:
        return
    action, power = actor.action, actor.power
    if type(action) is Attack:
        events.append(Attacked(actor.role, action.target, actor.initiative))
    elif type(action) is Defend:
        events.append(Defended(actor.role, action.target, actor.initiative))
    elif power is not None:
        targets = tuple(each.role for each in targets_of(actor, cast, options))
        events.append(UsedPower(actor.role, power, targets, strength(actor, power), actor.owes_card))
    else:
        events.append(Grasped(actor.role) if type(action) is Grasp else Passed(actor.role))


def would_flinch(target: Character, attacker: Character) -> bool:
    return not target.block and not target.acted and target.initiative > attacker.initiative


def harm(actors: list[Character], cast: list[Character], options: DramaOptions, events: Events) -> None:
    # Flinches are judged before any Block is used up.
    for actor in actors:
        if type(actor.action) is Attack:
            for target in targets_of(actor, cast, options):
                target.flinching = target.flinching or would_flinch(target, actor)
    for actor in actors:
        power = actor.power
        if type(actor.action) is Attack or (power is not None and power.effect == "damage"):
            for target in targets_of(actor, cast, options):
                damage.hit(target, actor.initiative if power is None else strength(actor, power), events)
    for actor in actors:
        if type(actor.action) is Grasp:
            if options.grasp_damage == "direct":
                damage.lose_hp(actor, GRASP_DAMAGE, events)
            else:
                damage.hit(actor, GRASP_DAMAGE, events)


def aid(
    actors: list[Character], cast: list[Character], options: DramaOptions, chance: Chance, events: Events
) -> None:
    # A Grasp refreshes first, so that cards from a tied Power come on top whoever sits where.
    for actor in actors:
        if type(actor.action) is Grasp and actor.is_standing():
            refresh(actor, options, chance, events)
    for actor in actors:
        power = actor.power
        if type(actor.action) is Defend:
            for target in targets_of(actor, cast, options):
                target.block += actor.initiative
        elif power is not None:
            for target in targets_of(actor, cast, options):
                give(target, power.effect, strength(actor, power), chance, events)


def give(target: Character, effect: str, amount: int, chance: Chance, events: Events) -> None:
    if effect == "block":
        target.block += amount
    elif effect == "healing":
        target.heal(amount)
        if events is not None:
            events.append(Healed(target.role, target.public_hp()))
    elif effect == "cards":
        drawn = target.draw(amount, chance)
        if events is not None:
            events.append(Drew(target.role, drawn))


def refresh(actor: Character, options: DramaOptions, chance: Chance, events: Events) -> None:
    if options.refresh == "redraw" and actor.hand:
        if events is not None:
            events.append(LostCards(actor.role, tuple(actor.hand)))
        actor.discards += actor.hand
        actor.hand = []
    drawn = actor.top_up(chance)
    if events is not None:
        events.append(Drew(actor.role, drawn))
