"""What must hold of any position."""

from collections import Counter
from typing import Any, TypeAlias

import msgspec

from facedown.conformance.fault import require, require_same
from facedown.core import Box, Form, Game, IllegalMove, Move, Role, ScriptedChance

AnyGame: TypeAlias = Game[Any, Any]


def play_goes_on(game: AnyGame, endless: bool) -> None:
    waiting, result = game.waiting_on(), game.result()
    if result is None:
        require(waiting, "Play is stuck: the game is not over, and waits on nobody.")
    else:
        require(not endless, "A story game ended, though it had no scenario.", result)
        require(not waiting, "The game is over, but still waits on somebody.", waiting)
        require({*result.payoffs, *result.winners} <= {*game.roles()}, "The result names a stranger.", result)
    for role in waiting:
        require(role in game.roles() and game.moves(role), f"Play is stuck: role {role} has no move.")
    if clock := game.clock():
        require(game.refusal(clock.role, clock.move) is None, "The clock's move is not legal.", clock)


def no_card_is_lost(before: dict[str, list[str]], game: AnyGame, doing: str) -> None:
    """A whole deck may come or go, with its owner."""
    for deck, cards in game.census().items():
        if deck in before:
            then, now = Counter(before[deck]), Counter(cards)
            require(then == now, f"{doing} made or lost cards of the deck “{deck}”.", now - then, then - now)


def the_save_comes_back(box: Box, game: AnyGame) -> None:
    save = game.save()
    stored = box.read_view(msgspec.json.encode(save))
    require_same(save, stored, "The save does not survive JSON.")
    require_same(save, box.rules.load(stored).save(), "A loaded game differs from its save.")
    require_same(save, game.copy().save(), "A copy differs from its original.")


def offers_are_accepted(box: Box, game: AnyGame, role: Role) -> None:
    for move in game.moves(role):
        require(game.refusal(role, move) is None, "A listed move is refused.", move)
        the_move_survives_json(box, move)
    forms = game.forms(role)
    for form in forms:
        reason = _objection(game, role, forms, form.default)
        require(reason is None, "A form's default is refused.", form.default, reason)
        the_move_survives_json(box, form.default)
        form.inputs()


def the_move_survives_json(box: Box, move: Move) -> None:
    require(type(move) in box.moves, "A type of move is missing from `Box.moves`.", move)
    require(not {"role", "at"} & {*move.__struct_fields__}, "A move has a field called role or at.", move)
    received = box.read_move(msgspec.json.decode(msgspec.json.encode(move)))
    require_same({move}, {received}, "A move does not survive JSON.")


def only_offers_are_accepted(game: AnyGame, role: Role, move: Move) -> None:
    if role in game.roles() and (
        move in game.moves(role) or _objection(game, role, game.forms(role), move) is None
    ):
        return
    save = game.save()
    try:
        game.apply(role, move, ScriptedChance(), [])
    except IllegalMove as refusal:
        require(str(refusal), "A refusal gives no reason.", move)
        require_same(save, game.save(), f"Refusing {move} changed the position.")
    else:
        require(False, f"Role {role} made a move that was not on offer.", move)


def _objection(game: AnyGame, role: Role, forms: list[Form], move: Move) -> str | None:
    form = next((form for form in forms if form.covers(move)), None)
    return "No form covers it." if form is None else form.objection(move) or game.objection(role, move)
