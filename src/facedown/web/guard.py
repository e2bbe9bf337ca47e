"""What every request passes first: its rate, its origin, and the headers that protect the reply."""

import time
from dataclasses import dataclass

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from facedown.table.errors import report_fault
from facedown.web.settings import Settings

REQUESTS_A_SECOND = 2000
REQUEST_BURST = 5000
LONGEST_ADDRESS = 4000

_PROTECTION = {
    b"content-security-policy": (
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        b"manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


@dataclass
class _Bucket:
    tokens: float
    filled: float


class Rate:
    """A token bucket for each address."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._buckets: dict[str, _Bucket] = {}

    def allows(self, connection: HTTPConnection) -> bool:
        now, address = time.monotonic(), address_of(connection)
        bucket = self._buckets.pop(address, None) or _Bucket(self._burst, now)
        self._buckets[address] = bucket
        if len(self._buckets) > 10_000:
            del self._buckets[next(iter(self._buckets))]  # The one that has been quiet for longest.
        bucket.tokens = min(self._burst, bucket.tokens + (now - bucket.filled) * self._per_second)
        bucket.filled = now
        if bucket.tokens < 1:
            return False
        bucket.tokens -= 1
        return True


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._rate = Rate(REQUESTS_A_SECOND, REQUEST_BURST)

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
            await send(message)

        connection = HTTPConnection(scope)
        app = self._app
        if not self._rate.allows(connection):
            reason = f"Slow down: the limit is {REQUESTS_A_SECOND:,} requests a second from one address."
            app = JSONResponse({"error": reason}, 429, {"Retry-After": "1"})
        elif len(scope["path"]) + len(scope["query_string"]) > LONGEST_ADDRESS:
            reason = f"That address is too long: the limit is {LONGEST_ADDRESS:,} characters."
            app = JSONResponse({"error": reason}, 414)
        elif scope.get("method") not in ("GET", "HEAD") and not self._is_own_origin(connection):
            reason = "That request came from another site. Behind a proxy, the server needs --public-url."
            app = JSONResponse({"error": reason}, 403)
        try:
            await app(scope, receive, protected)
        except Exception as fault:
            # Left to uvicorn, the fault's message would be logged, and it could hold a token or a card.
            report_fault(None, fault)
            if scope["type"] == "http" and not replying:
                reason = "Something went wrong on the server. Its log says where."
                await JSONResponse({"error": reason}, 500)(scope, receive, protected)

    def _is_own_origin(self, connection: HTTPConnection) -> bool:
        """Browsers always name the origin of a POST or a socket. Programs name none, and have no cookies."""
        origin, host = connection.headers.get("origin"), connection.headers.get("host")
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        return origin in (None, self._settings.public_url, f"{scheme}://{host}")
