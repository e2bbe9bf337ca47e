"""Players for any game. Every name here is public."""

from facedown.bots.bot import Bot, Turn
from facedown.bots.roster import LEVELS, make_bot

__all__ = ["LEVELS", "Bot", "Turn", "make_bot"]
