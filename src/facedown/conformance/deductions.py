"""A move can give a secret away: whoever does not follow suit has none. `from_view` must allow for that.

No move can be played backwards, so this works forwards. Of the positions that could be imagined before a
move, only those that can go on to what was then seen are still possible. Whatever `from_view` often imagines
after the move must turn up in one of them.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from facedown.conformance.fault import require
from facedown.conformance.positions import AnyGame
from facedown.core import Box, Chance, Role, SeededChance

_GUESSES = 40
_OFTEN = 10
"""Of so many guesses."""
_ENOUGH = 150
"""What is missing from so many possible positions is taken to be impossible."""
_MOST_TRIES = 3_000


def nothing_ruled_out_is_imagined(
    box: Box, before: AnyGame, role: Role, after: AnyGame, seen: frozenset[Role], seed: str
) -> None:
    chance, then, now = SeededChance(seed), before.view(seen), after.view(seen)
    if all(box.rules.from_view(then, chance).moves(role) == before.moves(role) for _ in range(5)):
        return  # What they could do depends on no secret, so what they did rules none out.
    guesses = Counter(fact for _ in range(_GUESSES) for fact in _facts(box.rules.from_view(now, chance)))
    doubtful = {fact for fact, times in guesses.items() if times >= _OFTEN} - _facts(after)
    possible = _still_possible(box, then, role, now, seen, chance)
    for _ in range(_ENOUGH):
        if not doubtful or (position := next(possible, None)) is None:
            return
        doubtful -= _facts(position)
    require(
        not doubtful,
        f"`from_view` imagines, for roles {sorted(seen)}, what the last move has ruled out. "
        "Keep in the view what play has shown, and deal with `facedown.core.dealing.fill_hands`.",
        *sorted(doubtful)[:5],
    )


def _still_possible(
    box: Box, then: Any, role: Role, now: Any, seen: frozenset[Role], chance: Chance
) -> Iterator[AnyGame]:
    """Positions that looked like `then`, and that some move of `role`'s made look like `now`."""
    for _ in range(_MOST_TRIES):
        game = box.rules.from_view(then, chance)
        moves = game.moves(role)
        game.play(role, moves[chance.roll(len(moves)) - 1], chance, None)
        if game.view(seen) == now:
            yield game


def _facts(game: AnyGame) -> set[str]:
    return set(_flattened(msgspec.to_builtins(game.save()), "save"))


def _flattened(part: object, path: str) -> Iterator[str]:
    """`save.hands[1] has AH`. A plain value's place in a list is left out, as it often means nothing."""
    if isinstance(part, dict):
        for name, value in part.items():
            yield from _flattened(value, f"{path}.{name}")
    elif isinstance(part, list | tuple):
        for place, value in enumerate(part):
            yield from _flattened(
                value, f"{path}[{place}]" if isinstance(value, dict | list | tuple) else path
            )
    else:
        yield f"{path} has {part}"
