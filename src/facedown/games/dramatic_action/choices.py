"""A character's choices in a fight: what each is called, what it risks, and why it is refused.

These are the only moves of an encounter. For speed, `dispatch.py` lists them and hands each to its rule.
"""

from typing import Any, ClassVar, Final, Protocol, TypeAlias

from facedown.core import Role, Sight
from facedown.core.cards import Card, card_name
from facedown.core.story import Maker, StoryMove
from facedown.games.dramatic_action import rules
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.combat import TURNS, Combat
from facedown.games.dramatic_action.sheets import Power

ON_HOLD: Final = "The fight is on hold."


class _Fighting(Protocol):
    """A story, or an encounter."""

    combat: Combat


class Choice(StoryMove, frozen=True):
    maker = Maker.CHARACTER

    def why_not(self, game: _Fighting, role: Role) -> str | None:
        me = game.combat.get(role)
        if not me.hp:
            return "You are Defeated, and can do nothing until the scene ends."
        if me.incoming:
            return "First discard against the damage, or take it."
        if me.place != "in":
            return "You join in the next round." if me.place == "arriving" else "You are sitting out."
        return ON_HOLD if game.combat.on_hold else self.why_not_for(game.combat, me)

    def why_not_for(self, combat: Combat, me: Character) -> str | None:
        """`me` is in the fight, and has no damage to answer."""
        return None


class SetCard(Choice, frozen=True):
    card: Card

    def why_not_for(self, combat: Combat, me: Character) -> str | None:
        if combat.stage != "set":
            return "The cards have been revealed." if combat.stage in TURNS else "No round has begun."
        return _why_not_held(me, self.card)

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        return f"Set the {card_name(self.card)}"


# On your turn


class _Action(Choice, frozen=True):
    action: ClassVar[str]
    """What `rules.py` calls it."""

    def why_not_for(self, combat: Combat, me: Character) -> str | None:
        if combat.stage not in TURNS:
            return "Nobody acts until the cards are revealed."
        if me.declared is not None or (me.acted and not me.flinched):
            return "You have already had your action this round."
        if me.flinched and not rules.has_turn(combat, me):
            return "You Flinched, and lost your action."
        if rules.can_only_grasp(me) and self.action not in ("grasp", "pass"):
            cause = "You Flinched" if me.card else "You have no card set"
            return f"{cause}, so you can only Grasp or pass."
        if combat.stage != "declare" or not rules.is_up(combat, me):
            return "It is not your turn yet."
        return None


class Attack(_Action, frozen=True):
    action = "attack"
    target: Role

    def why_not_for(self, combat: Combat, me: Character) -> str | None:
        return super().why_not_for(combat, me) or _why_out_of_reach(combat, me, self.target)

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        return f"Attack {'yourself' if self.target == role else sight.names[self.target]}"

    def risk(self, sight: Sight[Any, Any], role: Role) -> str:
        me, target = _character(sight, role), _character(sight, self.target)
        if blocked := rules.blocked(target, me.initiative):
            return f"{me.initiative} damage, {blocked} of it Blocked."
        flinch = rules.would_flinch(target, me) and not target.flinched
        return f"{me.initiative} damage{', and a Flinch' if flinch else ''}."


class Defend(_Action, frozen=True):
    action = "defend"
    target: Role

    def why_not_for(self, combat: Combat, me: Character) -> str:
        reason = super().why_not_for(combat, me) or _why_out_of_reach(combat, me, self.target)
        return reason or "Defend gives Block to someone else."

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        return f"Defend {sight.names[self.target]}"

    def risk(self, sight: Sight[Any, Any], role: Role) -> str:
        return f"{_character(sight, role).initiative} Block until the round ends."


class UsePower(_Action, frozen=True):
    action = "power"
    slot: int
    """Its place among the character's Powers, from 0."""
    target: Role | None = None
    """`None` where the Power leaves no choice of target."""

    def why_not_for(self, combat: Combat, me: Character) -> str:
        if reason := super().why_not_for(combat, me):
            return reason
        if not 0 <= self.slot < len(me.sheet.powers):
            return "You have no such Power."
        if not rules.can_afford(me, self.power(me)):
            return "A Power of another suit costs one more card, and you have none."
        if self.target is None:
            return "That Power has nobody to affect."
        return _why_out_of_reach(combat, me, self.target) or "That Power cannot target them."

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        use = f"Use {self.power(_character(sight, role)).name}"
        if self.target is None:
            return use
        return f"{use} on {'yourself' if self.target == role else sight.names[self.target]}"

    def risk(self, sight: Sight[Any, Any], role: Role) -> str:
        me = _character(sight, role)
        power = self.power(me)
        cost = " Costs one more card." if rules.is_off_suit(me, power) else ""
        return power.described(rules.strength(me, power)) + cost

    def power(self, me: Character) -> Power:
        return me.sheet.powers[self.slot]


class Pay(Choice, frozen=True):
    """The extra card for a Power of another suit."""

    card: Card

    def why_not_for(self, combat: Combat, me: Character) -> str | None:
        return _why_not_held(me, self.card) if me.owes_card else "You have no Power to pay for."

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        return f"Pay with the {card_name(self.card)}"


class Grasp(_Action, frozen=True):
    action = "grasp"

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        return "Grasp"

    def risk(self, sight: Sight[Any, Any], role: Role) -> str:
        damage = sight.view.options.grasp_cost
        fatal = rules.cards_to_survive(sight.game.combat, _character(sight, role), damage)
        cost = f"Take {damage} damage, then refresh your hand."
        return f"{cost} It could Defeat you." if fatal else cost


class Pass(_Action, frozen=True):
    action = "pass"

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        return "Pass"


Action: TypeAlias = Attack | Defend | UsePower | Grasp | Pass


# Against damage


class TakeDamage(Choice, frozen=True):
    """The target discards no more."""

    def why_not(self, game: _Fighting, role: Role) -> str:
        return "No damage is coming your way."

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        return f"Take {_character(sight, role).incoming} damage"

    def risk(self, sight: Sight[Any, Any], role: Role) -> str:
        me = _character(sight, role)
        return f"Leaves {me.hp - me.incoming} HP." if me.hp > me.incoming else "That is a Defeat."


class Discard(Choice, frozen=True):
    card: Card

    def why_not(self, game: _Fighting, role: Role) -> str | None:
        me = game.combat.get(role)
        return _why_not_held(me, self.card) if me.incoming else TakeDamage().why_not(game, role)

    def label(self, sight: Sight[Any, Any], role: Role) -> str:
        return f"Discard the {card_name(self.card)}"


def _character(sight: Sight[Any, Any], role: Role) -> Character:
    game: _Fighting = sight.game
    return game.combat.get(role)


def _why_not_held(me: Character, card: Card) -> str | None:
    if card in me.hand:
        return None
    return "That card is already set." if card == me.card else "That card is not in your hand."


def _why_out_of_reach(combat: Combat, me: Character, role: Role) -> str | None:
    target = combat.find(role)
    if target is None or not target.is_standing():
        return "That character is not in the fight."
    if target not in rules.within_reach(combat, me):
        return "Characters on the same initiative cannot target each other."
    return None
