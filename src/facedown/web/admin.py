"""What `facedown tables` asks of a running server, which is its data folder's only writer."""

import asyncio
from collections.abc import AsyncIterator

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from facedown.core import Refusal
from facedown.table.access import is_same
from facedown.table.errors import Unknown
from facedown.web.exchange import BODY_SECONDS, json_reply, tables_of
from facedown.web.identity import bearer


def _require_keeper(request: Request) -> None:
    """The key is new at each start, and only someone who can read the data folder has it."""
    key = request.app.state.keeper_key
    if key is None or not is_same(bearer(request) or "", key):
        raise Unknown("That can be done only at the server itself, with: facedown tables")


async def restore(request: Request) -> Response:
    _require_keeper(request)
    return json_reply({"table": await tables_of(request).restore(_body(request))})


async def _body(request: Request) -> AsyncIterator[bytes]:
    """It may be of any length, so the limit on time is for each piece."""
    pieces = request.stream()
    try:
        while piece := await asyncio.wait_for(anext(pieces), BODY_SECONDS):
            yield piece
    except (ClientDisconnect, TimeoutError):
        raise Refusal("The export did not arrive whole.") from None


async def delete(request: Request) -> Response:
    _require_keeper(request)
    await tables_of(request).delete(request.path_params["table"])
    return json_reply({"table": request.path_params["table"]})


routes = [
    Route("/keeper/tables", restore, methods=["POST"]),
    Route("/keeper/tables/{table}/delete", delete, methods=["POST"]),
]
