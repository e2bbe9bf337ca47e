"""A game as it stood after one step."""

import logging
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import msgspec

from facedown import registry
from facedown.core import Game
from facedown.table.errors import Unavailable
from facedown.table.real.pending import Pending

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
    pending: Pending | None = None
    """A move that waits for real cards."""

    @classmethod
    def of(
        cls,
        game_id: str,
        game: Game[Any, Any],
        counters: dict[str, int],
        revealing: bool,
        pending: Pending | None = None,
    ) -> Self:
        version = registry.find(game_id).save_version
        position = cls(game_id, msgspec.json.encode(game.save()), counters, version, revealing, pending)
        position.game = game
        return position

    def with_pending(self, pending: Pending | None, counters: dict[str, int] | None = None) -> Self:
        position = type(self)(
            self.game_id, self.save, counters or self.counters, self.version, False, pending
        )
        position.game = self.game
        return position

    @property
    def is_dealing(self) -> bool:
        """Whether it only stands in for the game, until real opening hands have been entered."""
        return self.pending is not None and self.pending.is_opening

    @cached_property
    def game(self) -> Game[Any, Any]:
        """Never changed in place. It is read on first use, so one unreadable game leaves the others alone."""
        try:
            box = registry.find(self.game_id)
            return box.rules.load(box.read_save(self.save, self.version))
        except Exception as fault:
            log.error("A saved game of %s cannot be read: %s", self.game_id, type(fault).__name__)
            raise Unavailable("This game is damaged, or is no longer installed.") from None
