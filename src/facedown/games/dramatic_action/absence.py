"""A fight is not lost because a player had to go. It is put on hold, and goes on when they return."""

from facedown.core import Chance, Names, Public, Role
from facedown.core.story import Tell
from facedown.games.dramatic_action import rules
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.conflict import Call
from facedown.games.dramatic_action.position import Position, Seen


def hold_if_decided(combat: Combat, player: Role, tell: Tell) -> None:
    """The player has just gone from a fight that was still open."""
    if rules.is_decided(combat):
        combat.on_hold = True
        combat.ask()
        tell(PutOnHold(player))


class PutOnHold(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"The fight is on hold until {names[self.who]} returns, or the Storyteller decides it."


def resume_if_possible(combat: Combat, tell: Tell) -> None:
    if not combat.is_on():
        combat.on_hold = False
    elif combat.on_hold and not rules.is_decided(combat):
        combat.on_hold = False
        for role in rules.waiting_on(combat):
            combat.ask(combat.get(role))
        tell(Resumed())


class Resumed(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The fight goes on."


class DecideFight(Call, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.combat.on_hold else "No fight is on hold."

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.combat.on_hold = False
        game.combat.ask()
        tell(WaitEnded())

    def label(self, sight: Seen, role: Role) -> str:
        return "Decide the fight"

    def risk(self, sight: Seen, role: Role) -> str:
        return "Those who are left win."


class WaitEnded(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The Storyteller waits no longer."
