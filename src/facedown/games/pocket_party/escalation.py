"""Create an Escalation: the scene climbs a ladder of three steps."""

from typing import Final

from msgspec.structs import replace

from facedown.core import Names, Public
from facedown.core.story import Tell
from facedown.games.pocket_party.cards import CRISIS, TENSION
from facedown.games.pocket_party.position import Position
from facedown.games.pocket_party.theme import Theme

LADDER_CARDS: Final = {1: TENSION, 2: CRISIS}
"""The card that is in every Stack at each step."""
LAST_STEP: Final = 3
"""It closes the scene: see `scenes.forced_ending`."""

LADDER: Final = {0: "Calm", 1: "Tension", 2: "Crisis"}


def escalate(game: Position, tell: Tell) -> None:
    step = game.scene.escalation + 1
    game.scene = replace(game.scene, escalation=step)
    game.draw = replace(game.current, escalation=step)
    tell(Escalated(step, game.theme))


def next_step_in_words(game: Position) -> str:
    step = game.scene.escalation + 1
    if step < LAST_STEP:
        return f"the {LADDER[step]} arrives"
    return f"the third Escalation {'loses' if game.options.third_escalation == 'loses' else 'ends'} the scene"


class Escalated(Public, frozen=True):
    step: int
    theme: Theme

    def line(self, names: Names) -> str:
        lines = {
            1: "Escalation: a threat looms, and the Tension card comes into play.",
            2: "Escalation: the Tension becomes the Crisis.",
            LAST_STEP: "The third Escalation: time has run out.",
        }
        return self.theme.say(lines[self.step])
