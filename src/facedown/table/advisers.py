"""Bots' moves, hints and odds: worked out from a view, in another process, without the table's chance."""

import asyncio
import secrets
from typing import Any

import msgspec

from facedown import registry
from facedown.bots import Turn, make_bot
from facedown.core import GM, Move, Refusal, Role, SeededChance
from facedown.odds.live import Figure, live_odds
from facedown.table.commands import AskHint
from facedown.table.commands.games import can_be_a_bot
from facedown.table.errors import Forbidden, TooMany
from facedown.table.outlook import GameOutlook, game_outlook
from facedown.table.state import Match, Seat
from facedown.table.table import Table
from facedown.table.workers import Workers

_REMEMBERED_ODDS = 256


def has_bots(outlook: GameOutlook) -> bool:
    """In a story game, a bot has something to play for only where there are NPCs that it could run."""
    roles = outlook.sight.game.npcs() if outlook.box.story else outlook.match.names
    return any(can_be_a_bot(outlook.box, role) for role in roles)


def hintable(outlook: GameOutlook) -> Role | None:
    """The role of this seat's that a hint would be for."""
    if outlook.needed and has_bots(outlook):
        return next(
            (hand.role for hand in outlook.hands if hand.role in outlook.waiting_on and hand.role != GM), None
        )
    return None


class Advisers:
    def __init__(self) -> None:
        self._thinkers = Workers(2, queue=1000, seconds=20)
        # Odds have a process of their own, so that they and the bots never wait for each other.
        self._reckoner = Workers(1, queue=64, seconds=10)
        self._hinting: set[str] = set()
        self._odds: dict[object, asyncio.Task[list[Figure]]] = {}

    async def choose(self, table: Table, match: Match, role: Role, bot: str) -> Move:
        game = table.positions[match.id].game
        view = msgspec.json.encode(game.view(frozenset({role})))
        return await self._thinkers.run(_choose, match.game, bot, view, role, game.moves(role))

    async def hint(self, table: Table, match: Match, seat: Seat) -> dict[str, Any]:
        outlook = game_outlook(table, match, seat)
        role = hintable(outlook)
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
        hand = next(hand for hand in outlook.hands if hand.role == role)
        return reply | {"move": hand.wire(move), "hint": outlook.box.wording.label(outlook.sight, role, move)}

    async def odds(self, table: Table, match: Match, seat: Seat | None) -> list[Figure]:
        if not table.state.odds:
            raise Forbidden("The host has turned the odds off.")
        sight = game_outlook(table, match, seat).sight
        question = (match.game, msgspec.json.encode(sight.view), sight.roles)
        if question not in self._odds:
            if len(self._odds) >= _REMEMBERED_ODDS:
                del self._odds[next(iter(self._odds))]
            self._odds[question] = asyncio.create_task(self._reckoner.run(_odds, *question))
        try:
            return await asyncio.shield(self._odds[question])
        except Refusal:
            self._odds.pop(question, None)
            raise

    def close(self) -> None:
        self._thinkers.close()
        self._reckoner.close()


def _choose(game: str, bot: str, view: bytes, role: Role, moves: list[Move]) -> Move:
    box = registry.find(game)
    chance = SeededChance(secrets.randbits(62))
    return make_bot(bot, box).choose(Turn(box, box.read_view(view), role, moves, chance))


def _odds(game: str, view: bytes, roles: frozenset[Role]) -> list[Figure]:
    box = registry.find(game)
    return live_odds(box, box.read_view(view), roles)
