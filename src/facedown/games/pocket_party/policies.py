"""A sensible Adventurer, for simulated scenes."""

from typing import Any

from facedown.core import Chance, Game, Move, Policy, Role
from facedown.games.pocket_party.absence import harmless_choice
from facedown.games.pocket_party.escalation import LAST_STEP
from facedown.games.pocket_party.game import PocketParty
from facedown.games.pocket_party.rules import BackDown, Face


class Greedy(Policy):
    """Faces every fear unless the Escalation would lose the scene, and otherwise keeps fear low."""

    def choose(self, game: Game[Any, Any], role: Role, chance: Chance) -> Move:
        assert isinstance(game, PocketParty)
        if game.step in ("tension", "friendship"):
            return harmless_choice(game, role)
        if game.step != "showdown":
            return super().choose(game, role, chance)
        if game.scene.escalation + 1 < LAST_STEP:
            return Face()
        wins = game.script is not None and game.script.successes + 1 >= game.script.scenario.successes
        return Face() if wins and game.options.third_escalation == "success_stands" else BackDown()


POLICIES = {"greedy": Greedy()}
