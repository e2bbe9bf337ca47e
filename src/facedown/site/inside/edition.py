"""Starts the server's own app on a browser's storage, and answers its pages."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from facedown.core import Refusal
from facedown.site.inside import backup
from facedown.site.inside.transport import Reply, Transport
from facedown.table.storage import journal
from facedown.table.storage.records import table_ids
from facedown.table.tables import Tables
from facedown.web.app import create_app
from facedown.web.identity import SEAT_COOKIE
from facedown.web.rendering import page
from facedown.web.settings import Settings


class Store(journal.Store, Protocol):
    async def put_cookies(self, cookies: Mapping[str, str]) -> None: ...


class Edition:
    def __init__(
        self, folder: Path, store: Store, copy: bytes, entries: Sequence[bytes], cookies: Mapping[str, str]
    ) -> None:
        storage = partial(journal.JournaledDatabase, store=store, copy=copy, journal=entries)
        self.app = create_app(Settings(folder, serverless=True), storage)
        self.app.router.routes += [*backup.routes, Route("/lab{rest:path}", _needs_a_server)]
        self.tables: Tables = self.app.state.tables
        self.tables.database.pace.pause = 0
        self._store = store
        self._cookies, self._kept = dict(cookies), list(cookies.items())
        self._transport = Transport(self.app, self._cookies)

    async def start(self) -> None:
        """A tab that was killed may have stored a table, and not yet its cookie."""
        await self.tables.__aenter__()
        tables = {SEAT_COOKIE + table: table for table, _ in table_ids(self.tables.database)}
        for gone in [name for name in self._cookies if name.startswith(SEAT_COOKIE) and name not in tables]:
            del self._cookies[gone]
        for name in tables.keys() - self._cookies.keys():
            with suppress(Refusal):
                self._cookies[name] = await backup.take_every_seat(self.tables, tables[name])

    async def request(self, method: str, address: str, headers: Mapping[str, str], body: bytes) -> Reply:
        reply = await self._transport.request(method, address, headers, body)
        if (cookies := list(self._cookies.items())) != self._kept:
            with suppress(OSError):  # The next request tries again.
                await self._store.put_cookies(dict(cookies))
                self._kept = cookies
        return reply

    async def socket(self, address: str, heard: asyncio.Queue[str | None], say: Callable[[str], None]) -> int:
        return await self._transport.socket(address, heard, say)


async def _needs_a_server(request: Request) -> Response:
    return page(request, "no_lab.html", 404)
