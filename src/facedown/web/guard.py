"""What every request passes first: its rate, its host and origin, and the headers that protect the reply."""

import asyncio
import time
from collections.abc import Hashable
from ipaddress import IPv6Address, ip_network

from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from facedown.core.text import quoted
from facedown.table.errors import Forbidden, report_fault
from facedown.web.hosts import host_in, is_local
from facedown.web.refusals import refused
from facedown.web.settings import Settings

REQUESTS_A_SECOND = 2000
REQUEST_BURST = 5000
LONGEST_ADDRESS = 4000
PAUSE_SECONDS = 0.05
"""Before a 429. A script that asks again at once would otherwise keep the server busy with refusing it."""

_FORWARDING = {
    b"forwarded",
    b"x-forwarded-for",
    b"x-forwarded-host",
    b"x-forwarded-proto",
    b"x-real-ip",
    b"cf-connecting-ip",
}
_FOR_ANY_NAME = ("/api/", "/health", "/static/", "/styles.css")
"""Programs' routes, where a page that sends no `Origin` can only read, and has no token to read with.
And what the page of a refusal needs."""

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_PROTECTION = {
    b"content-security-policy": CONTENT_POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class Rate:
    """A token bucket for each key."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def allows(self, key: Hashable, cost: int = 1) -> bool:
        """Takes `cost` from the key's bucket, if it holds so much."""
        now = time.monotonic()
        tokens, filled = self._buckets.pop(key, (self._burst, now))
        tokens = min(self._burst, tokens + (now - filled) * self._per_second)
        self._buckets[key] = (tokens - cost if tokens >= cost else tokens, now)
        if len(self._buckets) > 10_000:
            del self._buckets[next(iter(self._buckets))]  # The one that has been quiet for longest.
        return tokens >= cost

    def give_back(self, key: Hashable, cost: int) -> None:
        self.allows(key, -cost)


def address_of(connection: HTTPConnection) -> str:
    """In IPv6 a household has a whole network of addresses to choose from, so that counts as one."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network((host, 64), strict=False))
    except ValueError:
        return host


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._rate = Rate(REQUESTS_A_SECOND, REQUEST_BURST)
        given = (settings.public_url, settings.lan_url, *settings.allowed_hosts)
        self._names = {host_in(each).rstrip(".") for each in given if each}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        replying = False

        async def protected(message: Message) -> None:
            nonlocal replying
            if message["type"] == "http.response.start":
                replying = True
                own = {name for name, _ in message["headers"]}  # A page may set a policy of its own.
                message["headers"] = [
                    *message["headers"],
                    *(h for h in _PROTECTION.items() if h[0] not in own),
                ]
                if message["status"] == 429:
                    message["headers"].append((b"retry-after", b"1"))
                    await asyncio.sleep(PAUSE_SECONDS)
            await send(message)

        try:
            app = await self._refusal(HTTPConnection(scope)) or self._app
            await app(scope, receive, protected)
        except Exception as fault:
            # Left to uvicorn, the fault's message would be logged, and it could hold a token or a card.
            report_fault(None, fault)
            if scope["type"] == "http" and not replying:
                reason = "Something went wrong on the server. Its log says where."
                await JSONResponse({"error": reason}, 500)(scope, receive, protected)

    async def _refusal(self, connection: HTTPConnection) -> ASGIApp | None:
        scope = connection.scope
        if not self._rate.allows(address_of(connection)):
            reason = f"Slow down: the limit is {REQUESTS_A_SECOND:,} requests a second from one address."
            return JSONResponse({"error": reason}, 429)
        if len(scope["path"]) + len(scope["query_string"]) > LONGEST_ADDRESS:
            reason = f"That address is too long: the limit is {LONGEST_ADDRESS:,} characters."
            return JSONResponse({"error": reason}, 414)
        if "origin" not in connection.headers and scope["path"].startswith(_FOR_ANY_NAME):
            return None
        if fault := self._unknown_way_in(connection) or self._other_site(connection):
            return await refused(Request({**scope, "type": "http"}), Forbidden(fault))
        return None

    def _unknown_way_in(self, connection: HTTPConnection) -> str | None:
        if not self._settings.public_url and any(name in _FORWARDING for name, _ in connection.headers.raw):
            return "Behind a proxy or a tunnel, start this server with --public-url and its address."
        named = connection.headers.get("host", "localhost")
        host = host_in(named).rstrip(".")
        if host in self._names or (host and is_local(host)):
            return None
        return (
            f"To answer to {quoted(host or named)}, this server needs --allow-host, "
            "or on the internet --public-url."
        )

    def _other_site(self, connection: HTTPConnection) -> str | None:
        """Browsers always name the origin of a POST or a socket. Programs name none, and have no cookies."""
        origin, host = connection.headers.get("origin"), connection.headers.get("host")
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        own = (None, self._settings.public_url, f"{scheme}://{host}")
        if connection.scope.get("method") in ("GET", "HEAD") or origin in own:
            return None
        return "That request came from another site. Behind a proxy, the server needs --public-url."
