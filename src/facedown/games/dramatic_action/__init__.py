"""Dramatic Action: everyone sets a card in secret, and the lowest acts first."""

from facedown.core import Box
from facedown.games.dramatic_action.game import DramaticAction
from facedown.games.dramatic_action.moves import MOVES
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.pack import DramaPack
from facedown.games.dramatic_action.scenario import SCENARIOS
from facedown.games.dramatic_action.streams import STREAMS
from facedown.games.dramatic_action.view import DramaView
from facedown.games.dramatic_action.wording import DramaWording

__all__ = ["DramaOptions", "DramaticAction", "box"]

box = Box(
    id="dramatic-action",
    title="Dramatic Action",
    package=__name__,
    rules=DramaticAction,
    view=DramaView,
    moves=MOVES,
    players=(0, 6),
    options=DramaOptions,
    wording=DramaWording(),
    blurb="Talk it out or fight it out. Set a card in secret: low cards act first, high cards hit hard.",
    credit="Based on the rule text “Dramatic Action”, whose author we could not find.",
    game_master="Storyteller",
    scenarios=SCENARIOS,
    streams=STREAMS,
    pack=DramaPack,
)
