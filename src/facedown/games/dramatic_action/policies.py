"""Rules of thumb for bots. A choice reads only what its own character could see."""

from math import exp, sqrt
from typing import Any, Final, final

from facedown.core import Chance, Game, Move, Policy, Role
from facedown.core.cards import Card, value_of
from facedown.games.dramatic_action import dispatch, rules
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.choices import Attack, Defend, Discard, Grasp, Pay, SetCard, UsePower
from facedown.games.dramatic_action.combat import TURNS, Combat
from facedown.games.dramatic_action.game import DramaticAction

# Worths are in HP, and were tuned by self-play.
CARD: Final = 3.0
FLINCH: Final = 2.0
DEFEAT: Final = 20.0
BEST_VALUE: Final = 10
"""A card that hits hard, and still comes before the face cards."""


class Greedy(Policy):
    """Does whatever is worth the most just now."""

    def choose(self, game: Game[Any, Any], role: Role, chance: Chance) -> Move:
        combat = _combat(game)
        me = combat.find(role)
        if me is None or not rules.must_choose(combat, me):
            return game.moves(role)[0]
        if me.incoming:
            return Discard(me.hand[0]) if _should_discard(combat, me) else dispatch.TAKE_DAMAGE
        if combat.stage == "set":
            return SetCard(self.card_to_set(combat, me, chance))
        if combat.stage == "pay":
            return Pay(me.hand[0])
        best: Move = dispatch.PASS
        most = 0.0
        for move in dispatch.moves(combat, me):
            worth = _worth(combat, me, move)
            if worth > most:
                best, most = move, worth
        return best

    def card_to_set(self, combat: Combat, me: Character, chance: Chance) -> Card:
        """The quickest card that finishes a foe, or else the nearest to `BEST_VALUE`."""
        aim = BEST_VALUE
        for each in combat.characters:
            if each.side != me.side and each.is_standing():
                spare = len(each.hand) - (each.card is None)
                aim = min(aim, each.hp + combat.discard_cancels * max(0, spare))
        best, nearest = me.hand[0], 100
        for card in me.hand:
            gap = value_of(card) - aim
            distance = gap if gap >= 0 else -2 * gap
            if distance < nearest:
                best, nearest = card, distance
        return best


@final
class Lowest(Greedy):
    """Always sets its lowest card, and is otherwise greedy."""

    def card_to_set(self, combat: Combat, me: Character, chance: Chance) -> Card:
        return me.hand[0]


@final
class Highest(Greedy):
    """Always sets its highest card, and is otherwise greedy."""

    def card_to_set(self, combat: Combat, me: Character, chance: Chance) -> Card:
        return me.hand[-1]


@final
class Rollout(Greedy):
    """Greedy, but unsure enough of which card anyone sets that a search does not count on it."""

    def card_to_set(self, combat: Combat, me: Character, chance: Chance) -> Card:
        pick = chance.roll(3 * len(me.hand))
        return me.hand[pick - 1] if pick <= len(me.hand) else super().card_to_set(combat, me, chance)

    def iterations(self, game: Game[Any, Any]) -> int:
        """Each character adds targets to choose among."""
        return 100 * len(_combat(game).characters)

    def horizon(self) -> int:
        return 20

    def evaluate(self, game: Game[Any, Any], role: Role) -> float:
        """The chance that this side wins: a logistic curve, fitted with `_strength` to greedy self-play."""
        combat = _combat(game)
        side = combat.get(role).side
        ours, theirs = 0.0, 0.0
        for each in combat.characters:
            if each.side == side:
                ours += _strength(combat, each)
            else:
                theirs += _strength(combat, each)
        if not ours or not theirs:
            return 1.0 if ours else 0.0 if theirs else 0.5
        return 1 / (1 + exp(min(50.0, 1.6 * (theirs - ours) / sqrt(ours + theirs))))

    def key(self, game: Game[Any, Any], role: Role) -> object:
        """Less than the view, so that positions which differ only in their past count as one."""
        combat = _combat(game)
        me = combat.find(role)
        if me is None or not combat.is_on():
            return super().key(game, role)
        revealed = combat.stage in TURNS
        known: list[object] = [combat.stage, me.card, me.flinched, *me.hand]
        for each in combat.characters:
            hp = each.hp if each is me or not each.sheet.hidden else min(each.hp, 1)
            held = len(each.hand) + (each.card is not None)
            known += (hp, each.place, held, each.block, each.incoming, each.initiative if revealed else 0)
        return tuple(known)


def _combat(game: Game[Any, Any]) -> Combat:
    assert isinstance(game, DramaticAction)
    return game.combat


def _strength(combat: Combat, character: Character) -> float:
    """In HP: what they have, an action that is still to come, and the cards that a Grasp will bring."""
    if not character.is_standing():
        return 0.0
    strength = 7.0 + character.hp - character.incoming
    for card in character.hand:
        strength += 1.8 + 0.12 * value_of(card)
    if not character.acted:
        if character.flinched or character.flinching or character.action == "grasp":
            strength += 2.7 * max(0, character.sheet.hand_size - len(character.hand))
        elif character.card is not None and (character.declared is None or combat.stage != "damage"):
            strength += 0.45 * character.initiative
    return max(1.0, strength)


def _should_discard(combat: Combat, me: Character) -> bool:
    needed = rules.cards_to_survive(combat, me, me.incoming)
    if needed:
        return needed <= len(me.hand)
    # Cards are cheap just before a Grasp replaces them. One is kept against the Grasp's own damage.
    if me.action == "grasp" and combat.stage == "damage":
        return True
    if (me.flinched or me.flinching) and not me.acted and combat.options.flinched_may_grasp == "yes":
        return len(me.hand) > 1
    return len(me.hand) > 2 and me.incoming > 1


def _worth(combat: Combat, me: Character, move: Move) -> float:
    if type(move) is Attack:
        target = combat.get(move.target)
        worth = _worth_of_effect(combat, me, "damage", me.initiative, target)
        if worth > 0 and rules.would_flinch(target, me) and not target.flinched:
            worth += FLINCH + target.initiative / 2
        return worth
    if type(move) is Defend:
        return _worth_of_effect(combat, me, "block", me.initiative, combat.get(move.target))
    if type(move) is UsePower:
        power = me.sheet.powers[move.slot]
        worth = -2 * CARD if rules.is_off_suit(me, power) else 0.0
        for target in rules.affected(combat, me, power, move.target):
            worth += _worth_of_effect(combat, me, power.effect, rules.strength(me, power), target)
        return worth
    if type(move) is Grasp:
        soaked = len(me.hand) > 0 and combat.options.grasp_damage == "reducible"
        if me.hp <= combat.options.grasp_cost and not soaked:
            return -DEFEAT
        return CARD * (me.sheet.hand_size - len(me.hand)) - (0.0 if soaked else combat.options.grasp_cost)
    return 0.0


def _worth_of_effect(combat: Combat, me: Character, effect: str, amount: int, target: Character) -> float:
    """To `me`: what is good for an ally, or bad for a foe."""
    gain = 0.0
    if effect == "damage":
        through = amount - rules.blocked(target, amount)
        lethal = rules.cards_to_survive(combat, target, through) > len(target.hand)
        gain = -DEFEAT - through if lethal else -through * (1 + 2 / (target.hp + 2))
    elif effect == "healing":
        gain = float(min(amount, target.sheet.max_hp - target.hp))
    elif effect == "cards":
        gain = 0.9 * CARD * amount
    elif effect == "block":
        threat = 0
        for each in combat.characters:
            if (
                each.side != target.side
                and each.card is not None
                and each.is_standing()
                and not each.flinched
            ):
                threat += each.initiative if each.initiative > me.initiative else 0
        gain = 0.9 * min(amount, threat - rules.blocked(target, threat))
    return gain if target.side == me.side else -gain


POLICIES: Final[dict[str, Policy]] = {"lowest": Lowest(), "highest": Highest(), "greedy": Greedy()}
ROLLOUT: Final[Policy] = Rollout()
