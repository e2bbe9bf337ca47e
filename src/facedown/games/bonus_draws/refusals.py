"""Why a move is not on offer, and what can be wrong with a filled-in form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from facedown.core import GM, Move, Role
from facedown.core.cards import is_red
from facedown.core.text import quoted
from facedown.games.bonus_draws import game_master
from facedown.games.bonus_draws import moves as m
from facedown.games.bonus_draws.choices import MOST_MODIFIERS, is_open
from facedown.games.bonus_draws.forms import MOST_NPCS, MOST_PREPARED
from facedown.games.bonus_draws.view import Modifier

if TYPE_CHECKING:
    from facedown.games.bonus_draws.rules import BonusDraws


def why_not(game: BonusDraws, role: Role, move: Move) -> str | None:
    check = game.check
    if isinstance(move, m.Prepare | m.Repeat | m.Call | m.Strike | m.Pose) and role != GM:
        return "Only the Judge can do that."
    if isinstance(move, m.Prepare | m.Repeat) and check and check.stage in ("drawing", "choosing"):
        return "Finish this check first, or call it off."
    if not isinstance(move, m.Draw | m.Spend | m.Decline | m.Add):
        return None
    if check is None:
        return "The Judge has not called a check."
    if role not in (GM, check.who):
        return "This is someone else’s check."
    if isinstance(move, m.Add):
        if check.overruled:
            return "The Judge has ruled on this check."
        if not is_open(check):
            return f"A check can have at most {MOST_MODIFIERS} Bonuses and Penalties."
        if Modifier(move.kind, move.name) in check.named:
            return f"{quoted(move.name)} already counts in this check."
        return "You can offer only your own traits and items."
    if check.stage == "preparing":
        return "The Judge is still preparing this check."
    if check.ended:
        return "This check has ended."
    if check.stage == "drawing":
        on_red = isinstance(move, m.Spend) and check.turned and is_red(check.turned[-1].card)
        return "A Bonus can be spent only on a black card." if on_red else None
    if role not in game.waiting_on():
        return "Spending a Bonus is the player’s choice."
    if isinstance(move, m.Spend):
        return f"There is no Bonus called {quoted(move.bonus)} left to spend."
    return "The card is black: spend a Bonus, or accept the failure."


def objection(game: BonusDraws, move: Move) -> str | None:
    npcs = game.npcs()
    match move:
        case m.BringIn(_, copies) if len(npcs) + copies > MOST_NPCS:
            return f"The Judge can have at most {MOST_NPCS} characters at the table."
        case m.EditCharacter(who=who, name=str(name)) if name.strip() in (npcs | {who: ""}).values():
            return f"There is already a character called {quoted(name)}."
        case m.SaveCharacter() | m.SaveChallenge():
            folder = game_master.filed(game.folder, move)
            if max(len(folder.characters), len(folder.challenges)) > MOST_PREPARED:
                return f"You can prepare at most {MOST_PREPARED} of these. Forget one first."
    return None
