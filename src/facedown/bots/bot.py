"""What a bot is, and what it is given."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from facedown.core import Box, Chance, Game, Move, Policy, Role


@dataclass(slots=True)
class Turn:
    """All that a bot gets: its role's view, never the true position."""

    box: Box
    view: Any
    role: Role
    moves: list[Move]
    chance: Chance
    """The bot's own, which has nothing to do with the game's cards."""

    def imagine(self) -> Game[Any, Any]:
        """A position that agrees with the view, to try moves on."""
        return self.box.rules.from_view(self.view, self.chance)


class Bot(ABC):
    blind: ClassVar[bool] = False
    """It never looks at `turn.view`, so a simulation need not make one."""

    @abstractmethod
    def choose(self, turn: Turn) -> Move:
        """One of `turn.moves`."""


class RandomBot(Bot):
    blind = True

    def choose(self, turn: Turn) -> Move:
        return turn.moves[turn.chance.roll(len(turn.moves)) - 1]


class PolicyBot(Bot):
    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    def choose(self, turn: Turn) -> Move:
        return self.policy.choose(turn.imagine(), turn.role, turn.chance)


class CarelessBot(Bot):
    """Plays as `bot` does, but for one move in every `lapse`, which is random."""

    def __init__(self, bot: Bot, lapse: int) -> None:
        self.bot = bot
        self.lapse = lapse

    def choose(self, turn: Turn) -> Move:
        return (RandomBot() if turn.chance.roll(self.lapse) == 1 else self.bot).choose(turn)
