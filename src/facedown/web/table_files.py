"""Moving a table between two Facedowns, as the file that `facedown tables export` writes."""

from collections.abc import AsyncIterator
from contextlib import closing

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route

from facedown.table import access
from facedown.table.commands import TransferSeat
from facedown.table.errors import Forbidden
from facedown.table.state import Seat, TableState
from facedown.table.storage.export import export_table
from facedown.table.storage.reader import Reader
from facedown.web.api import with_token
from facedown.web.exchange import long_download, read_pieces, settings_of, tables_of
from facedown.web.identity import NotOwner, has_owners_key, is_owner, seated, table_of
from facedown.web.rendering import page

FILE_BYTES = 100 * 2**20


def holds_every_seat(state: TableState, seat: Seat) -> bool:
    """Those who have gone count too, or a host could remove a player in order to read their secrets."""
    token_hash = state.seat(seat.device).token_hash
    return (
        all(each.device == seat.device for each in state.seats)
        and all(each.token_hash == token_hash for each in state.departed)
        and "removed" not in state.ended_tokens.values()
    )


def _may_take(connection: HTTPConnection) -> bool:
    """On a home network everyone passes `is_owner`, so that is not enough for other people's cards."""
    if settings_of(connection).serverless or has_owners_key(connection):
        return True
    table, seat = seated(connection)
    return holds_every_seat(table.state, seat)


async def file_panel(request: Request) -> Response:
    return page(request, "panels/file.html", state=seated(request)[0].state, allowed=_may_take(request))


async def take(request: Request) -> Response:
    table, database = table_of(request), tables_of(request).database
    if not _may_take(request):
        raise Forbidden(
            "That file holds every secret, so it is only for the server's owner, "
            "or for a device that holds every seat at the table."
        )

    async def pieces() -> AsyncIterator[str]:
        with closing(Reader(database.folder)) as reader:  # Its own, as it stays at one instant.
            async for piece in database.pace.through(export_table(reader, table.id)):
                yield piece.decode()

    return await long_download(request, pieces(), f"facedown-{table.id}.json", "application/json")


async def bring(request: Request) -> Response:
    """Whoever brings a table gets its host's seat."""
    if not is_owner(request):
        raise NotOwner("On this server, opening a table's file needs the owner's key.")
    tables = tables_of(request)
    table = tables.open(await tables.restore(read_pieces(request, FILE_BYTES)))
    code = access.transfer_code(table.state, table.state.seat(table.state.host))
    return with_token(request, table, await table.do(TransferSeat(code)) | {"table": table.id})


routes = [
    Route("/t/{table}/file", file_panel),
    Route("/files/{table}", take),
    Route("/files", bring, methods=["POST"]),
]
