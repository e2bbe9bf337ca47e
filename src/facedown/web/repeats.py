"""Makes a request count once when its sender has no seat yet, and so no stored replies."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from facedown.table.commands.command import Key

KEPT_SECONDS = 300
SHORTEST_KEY = 20
"""Whoever repeats a key is given the token in its reply, so one that could be guessed is ignored."""


class Repeats:
    """Replies hold tokens, so they are kept only in memory."""

    def __init__(self) -> None:
        self._replies: dict[tuple[str, str], asyncio.Task[Response]] = {}

    async def once(
        self, request: Request, key: Key, work: Callable[[], Coroutine[Any, Any, Response]]
    ) -> Response:
        if not isinstance(key, str) or len(key) < SHORTEST_KEY:
            return await work()
        asked = (request.url.path, key)
        if asked not in self._replies:
            self._replies[asked] = asyncio.create_task(work())
            self._replies[asked].add_done_callback(lambda reply: self._expire(asked, reply))
        return await asyncio.shield(self._replies[asked])

    def _expire(self, asked: tuple[str, str], reply: asyncio.Task[Response]) -> None:
        if reply.cancelled() or reply.exception():
            del self._replies[asked]
        else:
            reply.get_loop().call_later(KEPT_SECONDS, self._replies.pop, asked)


def repeats_of(request: Request) -> Repeats:
    repeats: Repeats = request.app.state.repeats
    return repeats
