"""The Judge's listed moves, and what can be brought to a check."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from facedown.core import Move
from facedown.games.bonus_draws import samples
from facedown.games.bonus_draws.moves import Add, Call, Pose, Prepare, Repeat, Strike
from facedown.games.bonus_draws.view import Check, Modifier

if TYPE_CHECKING:
    from facedown.games.bonus_draws.rules import BonusDraws

MOST_MODIFIERS: Final = 60
"""To one check. It takes 52 to run through the deck."""


def for_judge(game: BonusDraws) -> list[Move]:
    check = game.check
    present = sorted(role for role, character in game.characters.items() if character.present)
    if check is None:
        # With nobody at the table, the Judge can still start: one of their characters comes in.
        return [*map(Prepare, present)] or [Prepare(game.next_npc)]
    choices: list[Move] = []
    if check.stage == "preparing":
        choices += [Call(), *(Prepare(who) for who in present if who != check.who)]
        challenges = [each.name for each in game.folder.challenges if each.name != check.task]
        choices += [Pose(name) for name in challenges if _has_room_for(game, check, name)]
    elif check.ended:
        choices += [*map(Repeat, present), *map(Prepare, present)] or [Prepare(game.next_npc)]
    choices += additions(check, [*game.characters[check.who].traits, *samples.CIRCUMSTANCES])
    if is_open(check):
        choices += [Add(each.kind, each.name) for each in samples.UNNAMED]
    if not check.ended:
        choices += [Strike(each.kind, each.name) for each in check.unspent]
    return list(dict.fromkeys(choices))


def is_open(check: Check) -> bool:
    """Whether another Bonus or Penalty can come up."""
    return not check.overruled and len(check.named) < MOST_MODIFIERS


def additions(check: Check, modifiers: Iterable[Modifier]) -> list[Move]:
    """Each counts once in a check."""
    named = check.named
    return [Add(each.kind, each.name) for each in modifiers if each not in named] if is_open(check) else []


def posed(game: BonusDraws, check: Check, name: str) -> tuple[str, ...]:
    """The check's Penalties once this challenge has taken the place of any other."""
    complications = {each.name: each.complications for each in game.folder.challenges}
    dropped = complications.get(check.task, ()) + complications[name]
    return (*(penalty for penalty in check.penalties if penalty not in dropped), *complications[name])


def _has_room_for(game: BonusDraws, check: Check, challenge: str) -> bool:
    return len(check.bonuses) + len(posed(game, check, challenge)) <= MOST_MODIFIERS
