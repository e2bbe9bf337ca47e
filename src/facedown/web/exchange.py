"""Reading requests and writing replies, within limits."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response, StreamingResponse

from facedown.core import Refusal
from facedown.core.text import quoted
from facedown.core.validation import validated
from facedown.table.errors import TooLarge
from facedown.table.tables import Tables
from facedown.web.settings import Settings

T = TypeVar("T")

BODY_BYTES = 256 * 1024
BODY_DEPTH = 16
BODY_SECONDS = 60
PIECE_BYTES = 64 * 1024


def tables_of(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


def settings_of(connection: HTTPConnection) -> Settings:
    settings: Settings = connection.app.state.settings
    return settings


async def read_bytes(request: Request, limit: int = BODY_BYTES) -> bytes:
    too_large = TooLarge(f"That is too much to send at once: the limit is {limit // 1024:,} KB.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (ClientDisconnect, TimeoutError):
        raise Refusal(f"The request did not arrive whole within {BODY_SECONDS} seconds.") from None
    return bytes(body)


async def read_pieces(request: Request, limit: int | None = None) -> AsyncIterator[bytes]:
    """A file as it arrives. It may be long, so the limit on time is for each piece."""
    pieces, announced, arrived = request.stream(), int(request.headers.get("content-length", 0)), 0
    try:
        while piece := await asyncio.wait_for(anext(pieces), BODY_SECONDS):
            arrived += len(piece)
            if limit and max(announced, arrived) > limit:
                raise TooLarge(f"That file is too large to send: the limit is {limit // 2**20} MB.")
            yield piece
    except (ClientDisconnect, TimeoutError):
        raise Refusal("The export did not arrive whole.") from None


async def read_json(request: Request, kind: type[T], limit: int = BODY_BYTES, **also: object) -> T:
    """A JSON object as `kind`, together with values from the path."""
    too_deep = Refusal(f"That is nested too deeply: the limit is {BODY_DEPTH} levels.")
    try:
        body = msgspec.json.decode(await read_bytes(request, limit) or b"{}")
    except RecursionError:
        raise too_deep from None
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("The request's body is not valid JSON.") from None
    if not isinstance(body, dict):
        raise Refusal("The request's body must be a JSON object.")
    if _deeper_than(BODY_DEPTH, body):
        raise too_deep
    return validated(_with_plain_line_ends(body) | also, kind)


def _deeper_than(levels: int, value: Any) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(levels - 1, part) for part in parts)


def _with_plain_line_ends(value: Any) -> Any:
    """Windows ends a line with two characters, and the first is not allowed in anybody's words."""
    if isinstance(value, dict):
        return {name: _with_plain_line_ends(part) for name, part in value.items()}
    if isinstance(value, list):
        return [_with_plain_line_ends(part) for part in value]
    return value.replace("\r\n", "\n") if isinstance(value, str) else value


def query_number(connection: HTTPConnection, name: str) -> int | None:
    text = connection.query_params.get(name)
    if text and not (text.isdecimal() and len(text) < 16):
        raise Refusal(f"{name.capitalize()} must be a whole number, not {quoted(text)}.")
    return int(text) if text else None


def json_reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def download(content: bytes | str, name: str, media_type: str) -> Response:
    return Response(content, headers=_saved_as(name), media_type=media_type)


async def long_download(request: Request, text: AsyncIterable[str], name: str, media_type: str) -> Response:
    """Sent in pieces, as even copying it whole would hold up a move. All are made first: one may fail."""
    pieces = [bytearray()]
    async for part in text:
        if len(pieces[-1]) > PIECE_BYTES:
            pieces.append(bytearray())
        pieces[-1] += part.encode()
    headers = _saved_as(name) | {"Content-Length": str(sum(map(len, pieces)))}
    paced = tables_of(request).database.pace.through(map(bytes, pieces))
    return StreamingResponse(paced, headers=headers, media_type=media_type)


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
