"""Players for any game. Every name here is public."""

from facedown.bots.bot import Bot, Turn
from facedown.bots.roster import LEVELS, bot_names, make_bot
from facedown.bots.search import SearchBot

__all__ = ["LEVELS", "Bot", "SearchBot", "Turn", "bot_names", "make_bot"]
