"""Exact odds, by running a game's own rules over every chance outcome. Every name here is public."""

from facedown.odds.limits import Budget, TooLarge
from facedown.odds.solver import solve
from facedown.odds.walker import exact

__all__ = ["Budget", "TooLarge", "exact", "solve"]
