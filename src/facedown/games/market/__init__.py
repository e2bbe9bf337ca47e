"""The Market: gather resources, buy cards, and race to Hope."""

from facedown.core import Box
from facedown.games.market.game import Market
from facedown.games.market.moves import MOVES
from facedown.games.market.options import MarketOptions
from facedown.games.market.pack import MarketPack
from facedown.games.market.streams import STREAMS
from facedown.games.market.view import MarketView
from facedown.games.market.wording import MarketWording

__all__ = ["box"]

box = Box(
    id="market",
    title="The Market",
    package=__name__,
    rules=Market,
    view=MarketView,
    moves=MOVES,
    players=(1, 4),
    options=MarketOptions,
    wording=MarketWording(),
    blurb="Fill your Buildings, buy what your town needs, and race for Hope. Or play alone.",
    credit="Based on The Market: A Pocket Game, by G. Wesley Cone, published by Mere Pursuit.",
    streams=STREAMS,
    pack=MarketPack,
    first_pack="common-ground",
)
