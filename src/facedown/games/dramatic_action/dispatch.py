"""Lists a character's choices in a fight, and hands each to its rule.

A story move does both for itself. These are made millions of times in a simulation, so this file is
compiled, and asks `type(move) is`, which is far quicker than `isinstance` or a method of the move.
"""

from typing import Final, cast

from facedown.core import Move
from facedown.core.story import Tell
from facedown.games.dramatic_action import rules
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.choices import (
    Action,
    Attack,
    Defend,
    Discard,
    Grasp,
    Pass,
    Pay,
    SetCard,
    TakeDamage,
    UsePower,
)
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.sheets import Power

GRASP: Final = Grasp()
PASS: Final = Pass()
TAKE_DAMAGE: Final = TakeDamage()


def moves(combat: Combat, me: Character) -> list[Move]:
    choices: list[Move] = []
    if me.incoming:
        choices = [Discard(card) for card in me.hand]
        choices.append(TAKE_DAMAGE)
    elif combat.stage == "set":
        if me.is_standing():  # A set card may be changed until the Reveal.
            choices = [SetCard(card) for card in me.hand]
    elif rules.must_choose(combat, me):
        if combat.stage == "declare":
            return actions(combat, me)
        choices = [Pay(card) for card in me.hand]
    return choices


def actions(combat: Combat, me: Character) -> list[Move]:
    if rules.can_only_grasp(me):
        return [GRASP, PASS]
    near = rules.within_reach(combat, me)
    choices: list[Move] = [Attack(target.role) for target in near if target is not me]
    choices += [Defend(target.role) for target in near if target is not me]
    for slot, power in enumerate(me.sheet.powers):
        if rules.can_afford(me, power):
            reach = power.target
            targets = [target for target in near if rules.reaches(me, reach, target)]
            if reach not in ("self", "allies", "foes"):
                choices += [UsePower(slot, target.role) for target in targets]
            elif targets:
                choices.append(UsePower(slot))
    choices += [GRASP, PASS, Attack(me.role)]
    return choices


def play(combat: Combat, me: Character, move: Move, tell: Tell | None) -> bool:
    """Carries out a character's choice, or returns `False` for a move that is no such thing."""
    kind = type(move)
    if type(move) is SetCard:
        me.set_card(move.card)
    elif kind is TakeDamage:
        rules.take_damage(me, tell)
    elif type(move) is Discard:
        rules.discard(combat, me, move.card, tell)
    elif type(move) is Pay:
        rules.pay(me, move.card, tell)
    elif type(move) is UsePower:
        declare(me, move, me.sheet.powers[move.slot])
    elif kind is Attack or kind is Grasp or kind is Pass or kind is Defend:
        declare(me, cast(Action, move), None)
    else:
        return False
    return True


def declare(me: Character, move: Action, power: Power | None) -> None:
    me.declare(move, move.action, getattr(move, "target", None), power)
