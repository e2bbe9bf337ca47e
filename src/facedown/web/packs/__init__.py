"""The pack pages: one shelf for every game, a page for each pack, and an editor made from its type."""

from facedown.web.packs.pages import routes

__all__ = ["routes"]
