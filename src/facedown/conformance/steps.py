"""What must hold of any step from one position to the next."""

from collections.abc import Callable
from typing import TypeAlias

import msgspec

from facedown.conformance.chance import SortedChance, UntidyChance
from facedown.conformance.fault import require, require_same
from facedown.conformance.positions import AnyGame
from facedown.conformance.views import secrets_are_imagined_afresh
from facedown.core import Box, Chance, Event, Events, Move, Names, Private, Public, Role

Step: TypeAlias = Callable[[Chance], AnyGame]


def play_carefully(box: Box, game: AnyGame, role: Role, move: Move, seed: str, seen: frozenset[Role]) -> None:
    """Plays the move on `game`, and on its copies in every way that should make no difference."""

    def after(position: AnyGame, chance: Chance, events: Events) -> AnyGame:
        position.play(role, move, chance, events)
        return position

    save = game.save()
    stored = msgspec.json.encode(save)
    spare = game.copy()
    unreported = after(game.copy(), SortedChance(seed), None)
    require_same(save, game.save(), "A move on a copy changed the original.")
    events: list[Event] = []
    after(game, SortedChance(seed), events)
    require_same(save, spare.save(), "A move on the original changed its copy.")
    require_same(stored, msgspec.json.encode(save), "A move changed a view that was taken before it.")

    outcome = game.save()
    loaded_events: list[Event] = []
    loaded = after(box.rules.load(save), SortedChance(seed), loaded_events)
    require_same((outcome, events), (loaded.save(), loaded_events), "A loaded game plays differently.")
    require_same(outcome, unreported.save(), "A copy, given `events=None`, plays differently.")
    chance_is_used_well(box, game, lambda chance: after(spare.copy(), chance, None), seed, seen)
    events_can_be_told(box, events, Names(spare.npcs() | game.npcs()))


def chance_is_used_well(box: Box, game: AnyGame, step: Step, seed: str, seen: frozenset[Role]) -> None:
    """`game` is what `step` gave with this seed."""
    untidy = step(UntidyChance(seed))
    seen &= frozenset(game.roles())
    for roles in (frozenset(game.roles()), seen):
        require_same(game.view(roles), untidy.view(roles), "A view shows the order of a pile or of a deal.")
    secrets_are_imagined_afresh(box, game, step(SortedChance(f"{seed} again")), seen)


def events_can_be_told(box: Box, events: list[Event], names: Names) -> None:
    for event in events:
        require(isinstance(event, Public | Private), "An event is neither Public nor Private.", event)
        received = msgspec.json.decode(msgspec.json.encode(event), type=type(event))
        require_same(event, received, "An event does not survive JSON.")
        require(isinstance(box.wording.event(event, names), str), "An event's wording is not text.", event)
