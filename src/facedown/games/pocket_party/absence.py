"""Play never waits for someone who is away."""

from facedown.core import Chance, Role
from facedown.core.story import StoryMove, Tell
from facedown.games.pocket_party.position import Position
from facedown.games.pocket_party.rules import BackDown, Befriend, Pick
from facedown.games.pocket_party.stack import Ready


def harmless_choice(game: Position, role: Role) -> StoryMove:
    """The counter with most room on its die, the friend who eases most fear, or no risk at all."""
    adventurer = game.adventurer(role)

    def fear_eased_by(ally: Role) -> int:
        return adventurer.fate(game.adventurer(ally).strongest).counter or 0

    if game.step == "tension":
        return Pick(max(adventurer.bright, key=lambda fate: fate.die - (fate.counter or 0)).fear)
    if game.step == "friendship":
        return Befriend(max(game.current.allies, key=fear_eased_by))
    return BackDown() if game.step == "showdown" else Ready()


def play_past_the_absent(game: Position, chance: Chance, tell: Tell) -> None:
    while gone := [role for role in game.waiting_on() if not game.is_present(role)]:
        harmless_choice(game, gone[0]).play(game, gone[0], chance, tell)
