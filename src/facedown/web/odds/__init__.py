"""The odds page: every game's questions, with no table and no code."""

from facedown.web.odds.pages import routes
from facedown.web.odds.work import Jobs

__all__ = ["Jobs", "routes"]
