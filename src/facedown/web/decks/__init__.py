"""The deck pages: saved decks and their versions, a grid to edit them in, and downloads."""

from facedown.web.decks.pages import routes

__all__ = ["routes"]
