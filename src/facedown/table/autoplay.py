"""Makes the moves that no person makes: those of bots, and those of clocks that run out."""

import asyncio
import secrets
import time
from contextlib import suppress

from facedown.core import Refusal, Role
from facedown.table.bots import Bots
from facedown.table.commands import AutoMove
from facedown.table.commands.moves import HURRIED, stamp
from facedown.table.errors import report_fault
from facedown.table.state import Match
from facedown.table.table import Table

BOT_PAUSE = 0.5
"""The least that a bot takes, so that people can follow the game."""
RETRY_PAUSE = 2.0


async def autoplay(table: Table, bots: Bots) -> None:
    """Runs until it is cancelled. It keeps nothing of its own, so it carries on after a restart."""
    changes = {hard: asyncio.Event() for hard in (False, True)}

    def wake() -> None:
        if any(match.bots or match.deadline for match in table.state.matches):
            for changed in changes.values():
                changed.set()

    table.listeners.add(wake)
    try:
        # Hard bots have a loop to themselves, so that no clock and no other bot waits while they think.
        # It makes one move at a time, which gives each table one place in the server's queue.
        async with asyncio.TaskGroup() as loops:
            for hard, changed in changes.items():
                loops.create_task(_keep_playing(table, bots, hard, changed))
    finally:
        table.listeners.discard(wake)


async def _keep_playing(table: Table, bots: Bots, hard: bool, changed: asyncio.Event) -> None:
    while not table.deleted:
        changed.clear()
        waits = [await _attend(table, match.id, bots, hard) for match in table.state.matches]
        with suppress(TimeoutError):
            async with asyncio.timeout(min((wait for wait in waits if wait is not None), default=None)):
                await changed.wait()


async def _attend(table: Table, match_id: int, bots: Bots, hard: bool) -> float | None:
    """Makes at most one move, and says how long until this game needs another look."""
    try:
        match = table.state.match(match_id)
        roles = {role for role, level in match.bots.items() if (level == "hard") == hard}
        deadline = None if hard else match.deadline
        if (not roles and not deadline) or table.positions[match.id].pending:
            return None
        game = table.positions[match.id].game
        left = deadline.seconds_left() if deadline else None
        if left is not None and left <= 0 and (clock := game.clock()):
            await table.do(AutoMove(match.id, clock.role, stamp(match, game, clock.role), clock.move))
        elif owing := [role for role in game.waiting_on() if role in roles]:
            await _play_bot(table, match, owing[0], bots, BOT_PAUSE / len(owing))
        else:
            return left
    except Refusal:
        return RETRY_PAUSE  # Somebody moved first, which wakes the loop at once, or the disk is full.
    except Exception as fault:
        report_fault(table.id, fault)
        return None
    return 0


async def _play_bot(table: Table, match: Match, role: Role, bots: Bots, pause: float) -> None:
    game = table.positions[match.id].game
    ready = time.monotonic() + pause
    try:
        move, hurried = await bots.choose(table, match, role, match.bots[role])
    except Exception as fault:
        report_fault(table.id, fault)
        move, hurried = secrets.choice(game.moves(role)), False  # Better than a stalled table.
    await asyncio.sleep(ready - time.monotonic())
    if role in table.state.match(match.id).bots:
        news = hurried and all(line.text != HURRIED for line in table.recent)
        await table.do(AutoMove(match.id, role, stamp(match, game, role), move, news))
