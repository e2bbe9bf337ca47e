"""A sensible Adventurer, for simulated scenes."""

from typing import Any

from facedown.core import Chance, Game, Move, Policy, Role
from facedown.games.pocket_party import overrides, scenes
from facedown.games.pocket_party.moves import BackDown, Face
from facedown.games.pocket_party.rules import PocketParty


class Greedy(Policy):
    """Faces every fear unless the Escalation would lose the scene, and otherwise keeps fear low."""

    def choose(self, game: Game[Any, Any], role: Role, chance: Chance) -> Move:
        assert isinstance(game, PocketParty)
        story = game.story
        if story.draw is None or story.draw.step not in ("tension", "friendship", "showdown"):
            return super().choose(game, role, chance)
        if story.draw.step != "showdown":
            return overrides.harmless(story, role)
        if story.scene.escalation + 1 < scenes.LAST_STEP:
            return Face()
        wins = story.script is not None and story.script.successes + 1 >= story.script.scenario.successes
        return Face() if wins and story.options.third_escalation == "success_stands" else BackDown()


POLICIES = {"greedy": Greedy()}
