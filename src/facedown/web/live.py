"""A seat's socket: its state at once, and again after each step."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from facedown.core import Refusal
from facedown.table.errors import TooMany
from facedown.table.state import Seat
from facedown.table.table import Table
from facedown.table.views import as_data
from facedown.web.exchange import query_number
from facedown.web.guard import Rate
from facedown.web.identity import seated, token_for
from facedown.web.table_page import TablePage
from facedown.web.updates import Updates

SOCKETS = 5000
SOCKETS_A_SEAT = 20
MESSAGES_A_MINUTE = 120
SEND_SECONDS = 20
SEAT_GONE = 4401


class Sockets:
    """Counts the open sockets, which also tells who is here."""

    def __init__(self) -> None:
        self.by_device: Counter[tuple[str, int]] = Counter()
        self.total = 0

    def enter(self, table: Table, seat: Seat) -> Callable[[], None]:
        device = (table.id, seat.device)
        if self.total >= SOCKETS:
            raise TooMany(f"This server keeps at most {SOCKETS:,} live connections.")
        if self.by_device[device] >= SOCKETS_A_SEAT:
            raise TooMany(f"A seat can have at most {SOCKETS_A_SEAT} live connections. Close some tabs.")
        self.by_device[device] += 1
        self.total += 1

        def leave() -> None:
            self.by_device[device] -= 1
            self.total -= 1
            if not self.by_device[device]:
                del self.by_device[device]

        return leave


async def live(socket: WebSocket) -> None:
    table, seat = seated(socket)
    leave = socket.app.state.sockets.enter(table, seat)
    changed = asyncio.Event()
    changed.set()
    table.listeners.add(changed.set)
    tasks = []
    try:
        await socket.accept()
        tasks = [
            asyncio.create_task(work) for work in (_send(socket, table, changed), _listen(socket, changed))
        ]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
                task.result()
    finally:
        for task in tasks:
            task.cancel()
        table.listeners.discard(changed.set)
        leave()


async def _send(socket: WebSocket, table: Table, changed: asyncio.Event) -> None:
    """Holds no queue: a slow reader gets the latest state when it is ready, and delays nobody else."""
    token, playing_as = token_for(socket, table.id), query_number(socket, "seat")
    message = _messages_for(socket, table)
    while await changed.wait():
        changed.clear()
        async with asyncio.timeout(SEND_SECONDS):
            try:
                seat = table.seat_for(token, playing_as)
            except Refusal:
                await socket.close(SEAT_GONE, "This seat is no longer yours.")
                return
            await socket.send_text(msgspec.json.encode(message(seat)).decode())


def _messages_for(socket: WebSocket, table: Table) -> Callable[[Seat], object]:
    """A program gets whole states, and a page gets what has changed."""
    page = socket.query_params.get("page")
    if not page:
        return lambda seat: as_data(table, seat)
    shown = partial(TablePage, socket, table, screen=page == "screen")
    if "updates" not in socket.query_params:  # A tab that was opened before the server was upgraded.
        return lambda seat: {"html": shown(seat).live_html()}
    updates = Updates()
    return lambda seat: updates.bring_up_to(shown(seat))


async def _listen(socket: WebSocket, changed: asyncio.Event) -> None:
    """Any message asks for the state again, which is how a page learns that its socket still works."""
    rate = Rate(MESSAGES_A_MINUTE / 60, MESSAGES_A_MINUTE)
    while (await socket.receive())["type"] != "websocket.disconnect":
        if not rate.allows(socket):
            async with asyncio.timeout(SEND_SECONDS):
                await socket.close(1008, f"The limit is {MESSAGES_A_MINUTE} messages a minute.")
            return
        changed.set()
