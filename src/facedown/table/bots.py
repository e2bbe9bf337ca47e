"""Bots' moves and hints: worked out from a view, in another process, without the table's chance."""

import asyncio
import secrets
from typing import Any, NamedTuple

import msgspec

from facedown import registry
from facedown.bots import Turn, make_bot
from facedown.bots.search import SearchBot
from facedown.core import GM, Move, Refusal, Role, SeededChance
from facedown.core.story import LEARNER
from facedown.table.commands import AskHint
from facedown.table.commands.roles import can_be_a_bot
from facedown.table.errors import TooMany
from facedown.table.state import Level, Match, Seat
from facedown.table.table import Table
from facedown.table.views import SeatView, seat_view
from facedown.table.workers import Workers

HARD_WORKERS = 2
UNHURRIED_JOBS = 3
"""Up to this many hard bots and hints at once get all their time. More than that share it."""


def has_bots(seen: SeatView) -> bool:
    """In a story game, a bot has something to play for only where there are NPCs that it could run."""
    roles = seen.sight.game.npcs() if seen.box.story else seen.match.names
    return any(can_be_a_bot(seen.box, role) for role in roles)


def hintable(seen: SeatView) -> Role | None:
    """The role of this seat's that a hint would be for."""
    if seen.beat and seen.beat.hint and LEARNER in seen.sight.roles:
        return LEARNER
    if seen.needed and not seen.waiting and has_bots(seen):
        roles = (choices.role for choices in seen.by_role)
        return next((role for role in roles if role in seen.waiting_on and role != GM), None)
    return None


class Decision(NamedTuple):
    move: Move
    hurried: bool = False
    """Whether the bot thought less than it would have, as other tables were waiting."""


class Bots:
    """Hard bots take turns at their own processes, so the other levels never wait behind them."""

    def __init__(self) -> None:
        self._quick = Workers(1, queue=1000, seconds=20)
        self._hard = Workers(HARD_WORKERS, queue=HARD_WORKERS, seconds=20)
        self._turns = asyncio.Semaphore(HARD_WORKERS)
        self._hard_jobs = 0
        self._hinting: set[str] = set()

    async def choose(self, table: Table, match: Match, role: Role, level: Level) -> Decision:
        game = table.positions[match.id].game
        moves = game.moves(role)
        if len(moves) == 1:
            return Decision(moves[0])
        question = (match.game, level, msgspec.json.encode(game.view(frozenset({role}))), role, moves)
        if level != "hard":
            return Decision(await self._quick.run(_choose, *question))
        self._hard_jobs += 1
        try:
            async with self._turns:
                # So a round of all who are waiting takes about as long, however many they are.
                share = min(1, UNHURRIED_JOBS / self._hard_jobs)
                return Decision(await self._hard.run(_choose, *question, share), hurried=share < 1)
        finally:
            self._hard_jobs -= 1

    async def hint(self, table: Table, match: Match, seat: Seat) -> dict[str, Any]:
        seen = seat_view(table, match, seat)
        role = hintable(seen)
        if role is None:
            raise Refusal("There is no move of yours to give a hint for.")
        if table.id in self._hinting:  # Or one table could keep every other's bots waiting.
            raise TooMany("A table gets one hint at a time. Try again in a moment.")
        self._hinting.add(table.id)
        try:
            taught = seen.beat.hint if seen.beat else None
            move, hurried = Decision(taught) if taught else await self.choose(table, match, role, "hard")
        finally:
            self._hinting.remove(table.id)
        reply = await table.do(AskHint(match.id, hurried), seat)
        choices = next(choices for choices in seen.by_role if choices.role == role)
        return reply | {"move": choices.wire(move), "hint": seen.box.wording.label(seen.sight, role, move)}

    def close(self) -> None:
        self._quick.close()
        self._hard.close()


def _choose(game: str, level: Level, view: bytes, role: Role, moves: list[Move], share: float = 1) -> Move:
    box = registry.find(game)
    bot = make_bot(level, box)
    if isinstance(bot, SearchBot):
        bot.seconds *= share
    return bot.choose(Turn(box, box.read_view(view), role, moves, SeededChance(secrets.randbits(62))))
