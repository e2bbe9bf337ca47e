"""What `facedown tables` asks of a running server, which is its data folder's only writer."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from facedown.table.access import is_same
from facedown.table.errors import Unknown
from facedown.web.exchange import json_reply, read_pieces, tables_of
from facedown.web.identity import bearer


def _require_keeper(request: Request) -> None:
    """The key is new at each start, and only someone who can read the data folder has it."""
    key = request.app.state.keeper_key
    if key is None or not is_same(bearer(request) or "", key):
        raise Unknown("That can be done only at the server itself, with: facedown tables")


async def restore(request: Request) -> Response:
    _require_keeper(request)
    return json_reply({"table": await tables_of(request).restore(read_pieces(request))})


async def delete(request: Request) -> Response:
    _require_keeper(request)
    await tables_of(request).delete(request.path_params["table"])
    return json_reply({"table": request.path_params["table"]})


routes = [
    Route("/keeper/tables", restore, methods=["POST"]),
    Route("/keeper/tables/{table}/delete", delete, methods=["POST"]),
]
