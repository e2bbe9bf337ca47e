"""Turns JavaScript's values into Python's, for `static/worker.js`."""

import asyncio
import gc
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from facedown.site.inside.edition import Edition
from facedown.site.inside.helpers import Helpers
from facedown.site.inside.transport import Reply
from facedown.table.workers import Workers
from facedown.web.rendering import jinja


class BrowserStore:
    """`store` is from `static/store.js`, whose calls say whether they worked."""

    def __init__(self, store: Any) -> None:
        self._store = store

    async def put_entry(self, place: int, entry: bytes) -> None:
        _check(await self._store.putEntry(place, entry))

    async def put_copy(self, copy: bytes) -> None:
        _check(await self._store.putCopy(copy))

    async def put_cookies(self, cookies: Mapping[str, str]) -> None:
        _check(await self._store.putCookies(json.dumps(cookies)))


def _check(worked: bool) -> None:
    if not worked:
        raise OSError("The browser refused a write.")


class Bridge:
    def __init__(self, store: Any, run_job: Any, source: str) -> None:
        Workers.make_pool = lambda _: Helpers(run_job)
        jinja.globals.update(serverless=True, source=source)
        saved = store.saved
        copy, entries = saved.copy.to_bytes(), [entry.to_bytes() for entry in saved.entries]
        self.edition = Edition(Path("/data"), BrowserStore(store), copy, entries, json.loads(saved.cookies))
        self._sockets: dict[int, asyncio.Queue[str | None]] = {}

    async def start(self) -> None:
        await self.edition.start()
        gc.freeze()
        gc.enable()

    async def request(self, method: str, address: str, headers: Any, body: Any) -> Reply:
        return await self.edition.request(method, address, dict(headers.to_py()), body.to_bytes())

    def connect(self, socket: int, address: str, say: Any) -> asyncio.Task[int]:
        heard = self._sockets[socket] = asyncio.Queue()
        running = asyncio.create_task(self.edition.socket(address, heard, say))
        running.add_done_callback(lambda _: self._sockets.pop(socket))
        return running

    def tell(self, socket: int, text: str | None = None) -> None:
        """With no text, it hangs up."""
        if socket in self._sockets:
            self._sockets[socket].put_nowait(text)
