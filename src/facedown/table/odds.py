"""The odds at a table: worked out from a view, in another process, without the table's chance."""

import asyncio

import msgspec

from facedown import registry
from facedown.core import Refusal, Role
from facedown.odds.live import Figure, live_odds
from facedown.table.errors import Forbidden
from facedown.table.state import Match, Seat
from facedown.table.table import Table
from facedown.table.views import seat_view
from facedown.table.workers import Workers

_REMEMBERED_ODDS = 256


class LiveOdds:
    def __init__(self) -> None:
        # Odds have a process of their own, so that they and the bots never wait for each other.
        self._worker = Workers(1, queue=64, seconds=10)
        self._odds: dict[object, asyncio.Task[list[Figure]]] = {}

    async def figures(self, table: Table, match: Match, seat: Seat | None) -> list[Figure]:
        if not table.state.odds:
            raise Forbidden("The host has turned the odds off.")
        sight = seat_view(table, match, seat).sight
        question = (match.game, msgspec.json.encode(sight.view), sight.roles)
        if question not in self._odds:
            if len(self._odds) >= _REMEMBERED_ODDS:
                del self._odds[next(iter(self._odds))]
            self._odds[question] = asyncio.create_task(self._worker.run(_odds, *question))
        try:
            return await asyncio.shield(self._odds[question])
        except Refusal:
            self._odds.pop(question, None)
            raise

    def close(self) -> None:
        self._worker.close()


def _odds(game: str, view: bytes, roles: frozenset[Role]) -> list[Figure]:
    box = registry.find(game)
    return live_odds(box, box.read_view(view), roles)
