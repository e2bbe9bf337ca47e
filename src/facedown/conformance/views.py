"""A view holds all that its onlooker is ever told, and the rest can be imagined."""

from collections.abc import Sequence
from typing import Any

import msgspec

from facedown.conformance.fault import require, require_same
from facedown.conformance.positions import AnyGame, no_card_is_lost
from facedown.core import GM, Box, Move, Names, Role, SeededChance, Sight


def onlookers(game: AnyGame) -> list[frozenset[Role]]:
    """A spectator, each role alone, and the game master's seat, which holds the NPCs too."""
    alone = [frozenset({role}) for role in game.roles()]
    return list(dict.fromkeys([frozenset(), *alone, frozenset(role for role in game.roles() if role <= GM)]))


def the_view_is_enough(
    box: Box, game: AnyGame, roles: frozenset[Role], tries: Sequence[Move], seed: str
) -> None:
    view, who = game.view(roles), f"roles {sorted(roles)}"
    require_same(view, box.read_view(msgspec.json.encode(view)), f"The view of {who} does not survive JSON.")
    imagined = box.rules.from_view(view, SeededChance(seed))
    require_same(view, imagined.view(roles), f"`from_view` disagrees with the view of {who}.")
    no_card_is_lost(game.census(), imagined, f"`from_view` for {who}")
    for tell in (_offers, _words):
        true, guessed = (tell(box, each, roles, tries) for each in (game, imagined))
        for what in true:
            require_same(true[what], guessed.get(what), f"{what} depends on what {who} cannot see.")


def secrets_are_imagined_afresh(box: Box, one: AnyGame, other: AnyGame, roles: frozenset[Role]) -> None:
    """If chance led to two positions that look alike, then there is more than one to imagine."""
    view = one.view(roles)
    if view == other.view(roles) and one.save() != other.save():
        saves = (box.rules.from_view(view, SeededChance(seed)).save() for seed in range(200))
        first = next(saves)
        require(any(save != first for save in saves), "`from_view` always fills the holes the same way.")


def _offers(box: Box, game: AnyGame, roles: frozenset[Role], tries: Sequence[Move]) -> dict[str, object]:
    told: dict[str, object] = {
        "`roles`": game.roles(),
        "`waiting_on`": game.waiting_on(),
        "`npcs`": game.npcs(),
        "`is_idle`": game.is_idle(),
        "`result`": game.result(),
    }
    for role in sorted(roles):
        told[f"`moves({role})`"] = list(game.moves(role))
        told[f"`forms({role})`"] = game.forms(role)
        told[f"`asking({role})`"] = game.asking(role)
        told |= {f"`refusal({role}, {move})`": game.refusal(role, move) for move in tries}
    return told


def _words(box: Box, game: AnyGame, roles: frozenset[Role], tries: Sequence[Move]) -> dict[str, object]:
    sight: Sight[Any, Any] = box.sight(game, roles, Names(game.npcs()))
    vars(sight)["game"] = game  # In place of made-up secrets, to show that no word depends on them.
    wording = box.wording
    told: dict[str, object] = {
        "The prompt": wording.prompt(sight),
        "The tip": wording.tip(sight),
        "A panel": wording.panels(sight),
    }
    require(told["The prompt"], "The prompt is empty.")
    if result := game.result():
        require(wording.ending(result, sight.names), "The ending has no words.", result)
    for role in sorted(roles):
        labels = [wording.label(sight, role, move) for move in game.moves(role)]
        require(all(labels) and len({*labels}) == len(labels), "Labels are empty or alike.", labels)
        told[f"A label of role {role}"] = labels
        shown = [wording.form(sight, form) for form in game.forms(role)]
        defaults = [form.default for form in game.forms(role)]
        require_same(defaults, [form.default for form in shown], "Wording changed a form's move.")
        told[f"A form of role {role}"] = shown
        told[f"A risk of role {role}"] = [wording.risk(sight, role, move) for move in game.moves(role)]
    return told
