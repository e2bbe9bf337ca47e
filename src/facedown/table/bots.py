"""Bots' moves and hints: worked out from a view, in another process, without the table's chance."""

import secrets
from typing import Any

import msgspec

from facedown import registry
from facedown.bots import Turn, make_bot
from facedown.core import GM, Move, Refusal, Role, SeededChance
from facedown.table.commands import AskHint
from facedown.table.commands.roles import can_be_a_bot
from facedown.table.errors import TooMany
from facedown.table.state import Match, Seat
from facedown.table.table import Table
from facedown.table.views import SeatView, seat_view
from facedown.table.workers import Workers


def has_bots(seen: SeatView) -> bool:
    """In a story game, a bot has something to play for only where there are NPCs that it could run."""
    roles = seen.sight.game.npcs() if seen.box.story else seen.match.names
    return any(can_be_a_bot(seen.box, role) for role in roles)


def hintable(seen: SeatView) -> Role | None:
    """The role of this seat's that a hint would be for."""
    if seen.needed and has_bots(seen):
        return next(
            (
                choices.role
                for choices in seen.by_role
                if choices.role in seen.waiting_on and choices.role != GM
            ),
            None,
        )
    return None


class Bots:
    def __init__(self) -> None:
        self._workers = Workers(2, queue=1000, seconds=20)
        self._hinting: set[str] = set()

    async def choose(self, table: Table, match: Match, role: Role, bot: str) -> Move:
        game = table.positions[match.id].game
        view = msgspec.json.encode(game.view(frozenset({role})))
        return await self._workers.run(_choose, match.game, bot, view, role, game.moves(role))

    async def hint(self, table: Table, match: Match, seat: Seat) -> dict[str, Any]:
        seen = seat_view(table, match, seat)
        role = hintable(seen)
        if role is None:
            raise Refusal("There is no move of yours to give a hint for.")
        if table.id in self._hinting:  # Or one table could keep every other's bots waiting.
            raise TooMany("A table gets one hint at a time. Try again in a moment.")
        self._hinting.add(table.id)
        try:
            move = await self.choose(table, match, role, "hard")
        finally:
            self._hinting.remove(table.id)
        reply = await table.do(AskHint(match.id), seat)
        choices = next(choices for choices in seen.by_role if choices.role == role)
        return reply | {"move": choices.wire(move), "hint": seen.box.wording.label(seen.sight, role, move)}

    def close(self) -> None:
        self._workers.close()


def _choose(game: str, bot: str, view: bytes, role: Role, moves: list[Move]) -> Move:
    box = registry.find(game)
    chance = SeededChance(secrets.randbits(62))
    return make_bot(bot, box).choose(Turn(box, box.read_view(view), role, moves, chance))
