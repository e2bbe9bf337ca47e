"""A story game never waits on someone who is not there."""

from facedown.conformance.fault import require, require_same
from facedown.conformance.positions import AnyGame
from facedown.core import GM, Join, Leave, MovePast, Role, SeededChance

_PATIENCE = 12


def attending_twice_changes_nothing(game: AnyGame, role: Role, move: Join | Leave) -> None:
    """`game` has just been told of `move`."""
    again = game.copy()
    again.attend(role, move, SeededChance(0), [])
    require_same(game.save(), again.save(), f"A second {move} changed the position.")
    require(isinstance(move, Leave) or role in game.roles(), f"Role {role} joined, but is not in `roles`.")


def nobody_away_is_waited_on(game: AnyGame, present: set[Role]) -> None:
    away = [role for role in game.waiting_on() if role > GM and role not in present]
    require(not away, "The game waits on someone who has left.", away)


def the_game_master_can_move_past(game: AnyGame, who: Role, seed: str) -> None:
    game, chance = game.copy(), SeededChance(seed)
    saves: list[object] = []
    while who in game.waiting_on() and len(saves) < _PATIENCE:
        saves.append(game.save())
        offered = any(form.default == MovePast(who) for form in game.forms(GM))
        require(offered, f"The game waits on role {who}, and the game master has no form to move past them.")
        game.apply(GM, MovePast(who), chance, [])
        require(game.save() not in saves, f"Moving past role {who} does not get play moving.")
