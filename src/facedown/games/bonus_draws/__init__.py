"""Bonus Draws: one card settles a check, and whatever helps or hinders is a redraw."""

from facedown.core import Box
from facedown.games.bonus_draws.game import BonusDraws
from facedown.games.bonus_draws.moves import MOVES
from facedown.games.bonus_draws.options import DrawOptions
from facedown.games.bonus_draws.pack import DrawsPack
from facedown.games.bonus_draws.streams import STREAMS
from facedown.games.bonus_draws.view import DrawsView
from facedown.games.bonus_draws.wording import DrawsWording

__all__ = ["BonusDraws", "DrawOptions", "box"]

box = Box(
    id="bonus-draws",
    title="Bonus Draws",
    package=__name__,
    rules=BonusDraws,
    view=DrawsView,
    moves=MOVES,
    players=(0, 12),
    options=DrawOptions,
    wording=DrawsWording(),
    blurb="Red succeeds, black fails. Your talents buy another card, and trouble takes one away.",
    credit="Based on the rule text “Bonuses and Penalties”, whose author we could not find.",
    game_master="Judge",
    streams=STREAMS,
    pack=DrawsPack,
)
