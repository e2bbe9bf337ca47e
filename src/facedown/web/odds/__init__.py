"""The odds page: every game's questions, with no table and no code."""

from facedown.web.odds.pages import routes

__all__ = ["routes"]
