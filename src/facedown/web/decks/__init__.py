"""The grid in which a pack's cards are edited, and sheets on their way in and out."""

from facedown.web.decks.pages import routes

__all__ = ["routes"]
