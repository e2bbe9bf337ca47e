"""A game as it stood after one step."""

import logging
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import msgspec

from facedown import registry
from facedown.core import Game
from facedown.table.errors import Unavailable

log = logging.getLogger(__name__)


@dataclass
class Position:
    game_id: str
    save: bytes
    counters: dict[str, int]
    """How far each stream of chance has run."""
    version: int
    """Of the game's saves, when this one was made."""
    revealing: bool = False
    """Whether the step that led here drew a card, rolled a die or showed a secret."""

    @classmethod
    def of(cls, game_id: str, game: Game[Any, Any], counters: dict[str, int], revealing: bool) -> Self:
        version = registry.find(game_id).save_version
        position = cls(game_id, msgspec.json.encode(game.save()), counters, version, revealing)
        position.game = game
        return position

    @cached_property
    def game(self) -> Game[Any, Any]:
        """Never changed in place. It is read on first use, so one unreadable game leaves the others alone."""
        try:
            box = registry.find(self.game_id)
            return box.rules.load(box.read_save(self.save, self.version))
        except Exception as fault:
            log.error("A saved game of %s cannot be read: %s", self.game_id, type(fault).__name__)
            raise Unavailable("This game is damaged, or is no longer installed.") from None
