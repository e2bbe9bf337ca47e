"""The Market in words."""

from facedown.core import Wording
from facedown.games.market.rules import Market
from facedown.games.market.view import MarketView


class MarketWording(Wording[Market, MarketView]):
    pass
