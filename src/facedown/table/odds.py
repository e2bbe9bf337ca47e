"""The odds at a table: worked out from a view, without the table's chance, and if slow in another process."""

import asyncio
from typing import Any

import msgspec

from facedown import registry
from facedown.core import Box, Refusal, Role, Sight
from facedown.odds.live import Figure, gauges, live_odds, odds_within
from facedown.table.errors import Forbidden
from facedown.table.state import Match, Seat
from facedown.table.table import Table
from facedown.table.views import sight_of
from facedown.table.workers import Workers

QUICK_SECONDS = 0.002
"""Most odds take less than this, which is about what the trip to a worker costs."""
_REMEMBERED_ODDS = 256


def has_odds(box: Box, sight: Sight[Any, Any]) -> bool:
    """Whether the game has any question for this onlooker. Only answering it is slow."""
    try:
        return next(gauges(box, sight), None) is not None
    except Exception:  # It happens again when the odds are fetched, where it cannot spoil the page.
        return True


class LiveOdds:
    def __init__(self) -> None:
        # Odds have a process of their own, so that they and the bots never wait for each other.
        self._worker = Workers(1, queue=64, seconds=10)
        self._odds: dict[object, asyncio.Task[list[Figure]]] = {}

    async def figures(self, table: Table, match: Match, seat: Seat | None) -> list[Figure]:
        if not table.state.odds:
            raise Forbidden("The host has turned the odds off.")
        if table.positions[match.id].is_dealing:
            return []
        sight = sight_of(table.id, table.positions[match.id], match, seat)
        question = (match.game, msgspec.json.encode(sight.view), sight.roles)
        if question not in self._odds:
            if len(self._odds) >= _REMEMBERED_ODDS:
                del self._odds[next(iter(self._odds))]
            self._odds[question] = asyncio.create_task(self._work_out(match, sight))
        try:
            return await asyncio.shield(self._odds[question])
        except Refusal:
            self._odds.pop(question, None)
            raise

    async def _work_out(self, match: Match, sight: Sight[Any, Any]) -> list[Figure]:
        quick = odds_within(match.box, sight.view, sight.roles, QUICK_SECONDS)
        if quick is not None:
            return quick
        return await self._worker.run(_odds, match.game, msgspec.json.encode(sight.view), sight.roles)

    def close(self) -> None:
        self._worker.close()


def _odds(game: str, view: bytes, roles: frozenset[Role]) -> list[Figure]:
    box = registry.find(game)
    return live_odds(box, box.read_view(view), roles)
