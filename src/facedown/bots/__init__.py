"""Players for any game. Every name here is public."""

from facedown.bots.bot import Bot, Turn
from facedown.bots.roster import LEVELS, make_bot
from facedown.bots.search import SearchBot

__all__ = ["LEVELS", "Bot", "SearchBot", "Turn", "make_bot"]
