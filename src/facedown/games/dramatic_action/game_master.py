"""Hands each move that is not a character's choice in a fight to the part of the rules that knows it."""

from facedown.core import Chance, Events, Move, Role
from facedown.games.dramatic_action import cast, overrides, preparation, scenes
from facedown.games.dramatic_action.story import Story


def carry_out(story: Story, role: Role, move: Move, chance: Chance, events: Events) -> None:
    # These moves are too rare for their events to cost anything.
    log = [] if events is None else events
    for part in (scenes, cast, overrides, preparation):
        if part.play(story, role, move, chance, log):
            break
    else:
        raise TypeError(f"No rule plays {move!r}.")
    scenes.count_votes(story, log)
