"""Takes the place of the network: hands a page's requests and sockets to the app, and keeps cookies."""

import asyncio
from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from starlette.types import ASGIApp, Message

_CLOSED_ABRUPTLY = 1006


class Reply(NamedTuple):
    address: str
    """After any redirects."""
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Transport:
    def __init__(self, app: ASGIApp, cookies: dict[str, str]) -> None:
        self._app = app
        self._cookies = cookies

    async def request(self, method: str, address: str, headers: Mapping[str, str], body: bytes) -> Reply:
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def send(message: Message) -> None:
            sent.append(message)

        sized = {**headers, "content-length": str(len(body))}
        await self._app(self._scope("http", address, sized) | {"method": method}, receive, send)
        start, *pieces = sent
        replied = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
        for name, value in replied:
            if name == "set-cookie":
                cookie, _, content = value.partition(";")[0].partition("=")
                self._cookies.pop(cookie, None)  # The front page lists the latest first.
                self._cookies[cookie] = content
        if elsewhere := dict(replied).get("location"):
            return await self.request("GET", urljoin(address, elsewhere), headers, b"")
        return Reply(address, start["status"], replied, b"".join(each.get("body", b"") for each in pieces))

    async def socket(self, address: str, heard: asyncio.Queue[str | None], say: Callable[[str], None]) -> int:
        """Runs until the app closes it, or until it has heard `None`. Gives the code of its closing."""
        opening, code = [{"type": "websocket.connect"}], _CLOSED_ABRUPTLY

        async def receive() -> Message:
            if opening:
                return opening.pop()
            if (text := await heard.get()) is None:
                return {"type": "websocket.disconnect", "code": 1000}
            return {"type": "websocket.receive", "text": text}

        async def send(message: Message) -> None:
            nonlocal code
            if message["type"] == "websocket.send":
                say(message["text"])
            elif message["type"] == "websocket.close":
                code = message["code"]

        await self._app(self._scope("websocket", address, {}), receive, send)
        return code

    def _scope(self, kind: str, address: str, headers: Mapping[str, str]) -> dict[str, object]:
        parts = urlsplit(address)
        cookie = "; ".join(f"{name}={content}" for name, content in self._cookies.items())
        named = {**headers, "host": "localhost", "cookie": cookie}
        return {
            "type": kind,
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "path": unquote(parts.path),
            "query_string": parts.query.encode(),
            "headers": [(name.lower().encode(), value.encode()) for name, value in named.items()],
            "scheme": "http" if kind == "http" else "ws",
        }
