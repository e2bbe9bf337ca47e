"""A table, played through a terminal."""

from facedown.cli.terminal.cast import Cast
from facedown.cli.terminal.launch import play_new, play_on

__all__ = ["Cast", "play_new", "play_on"]
