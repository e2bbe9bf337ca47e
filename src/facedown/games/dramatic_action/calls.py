"""The Storyteller's calls that keep a fight moving."""

from facedown.core import Chance, Names, Public, Role
from facedown.core.story import Tell
from facedown.games.dramatic_action import rules
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.choices import ON_HOLD
from facedown.games.dramatic_action.conflict import Call
from facedown.games.dramatic_action.position import Position, Seen


class SetForNpcs(Call, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.combat.stage == "set" and _yet_to_set(game) else "No NPC has a card to set."

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        for npc in _yet_to_set(game):
            npc.set_card(npc.any_card(chance))

    def label(self, sight: Seen, role: Role) -> str:
        return "Set for all NPCs"

    def risk(self, sight: Seen, role: Role) -> str:
        return "Each gets a random card from its own hand."


def _yet_to_set(game: Position) -> list[Character]:
    return [npc for npc in game.npc_characters() if rules.must_choose(game.combat, npc) and not npc.incoming]


def _why_wait(game: Position, unanswered: str) -> str | None:
    if game.combat.on_hold:
        return ON_HOLD
    return unanswered if rules.waiting_on(game.combat) else None


class Reveal(Call, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if game.combat.stage != "set":
            return "No cards are waiting to be revealed."
        return _why_wait(game, "Not everyone has set a card.")

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        rules.reveal(game.combat, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Reveal"


class CarryOn(Call, frozen=True):
    """The Storyteller has resolved a Power that is only text."""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if game.combat.stage != "ruling":
            return "No Power is waiting to be resolved."
        return _why_wait(game, "Someone has yet to answer the damage.")

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        tell(PowerResolved())
        rules.end_initiative(game.combat, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Carry on"


class PowerResolved(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The Storyteller resolves the Power."
