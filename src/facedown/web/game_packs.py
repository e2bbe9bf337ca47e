"""A game master's packs, at a running game: bringing one in, and saving what they have prepared as one."""

from msgspec import structs
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from facedown.core import Data, Name
from facedown.core.validation import validated
from facedown.packs import Bundle
from facedown.table.commands import BringPack
from facedown.table.commands.command import Key
from facedown.table.commands.packs import require_game_master
from facedown.table.state import Match
from facedown.table.views import seat_view
from facedown.web.api import take_step
from facedown.web.exchange import json_reply, read_json, tables_of
from facedown.web.identity import may_make, require_owner, seated
from facedown.web.pack_choices import offered
from facedown.web.pack_files import checked_pack, pack_download, read_pack_file
from facedown.web.pictures import keep_a_while
from facedown.web.repeats import repeats_of
from facedown.web.shelves import keep_secrets, shelf_at, shelve
from facedown.web.table_page import TablePage

UNNAMED = "My campaign"


class Naming(Data, frozen=True):
    name: Name = UNNAMED
    key: Key = None


def _their_game(request: Request, to: str) -> Match:
    table, seat = seated(request)
    match = table.state.match(request.path_params["match"])
    require_game_master(match, seat, to)
    return match


async def _prepared(request: Request, name: str) -> Bundle:
    match, (table, seat) = _their_game(request, "save what is prepared"), seated(request)
    box, sight = match.box, seat_view(table, match, seat).sight
    pack = box.pack_under(box.pack.prepared(sight), table.records.options(match))
    pack = structs.replace(pack, name=name)
    return Bundle(box, await checked_pack(request, box, pack))


async def download(request: Request) -> Response:
    naming: Naming = validated({"name": request.query_params.get("name", UNNAMED)}, Naming)
    prepared = await _prepared(request, naming.name)
    return await pack_download(request, tables_of(request).shelf.bundle(prepared.box, prepared.pack))


async def save(request: Request) -> Response:
    _their_game(request, "save what is prepared")
    require_owner(request)
    naming = await read_json(request, Naming)

    async def work() -> Response:
        shelved = await shelve(request, await _prepared(request, naming.name))
        return keep_secrets(request, json_reply({"pack": shelved.id}))

    return await repeats_of(request).once(request, naming.key, work)


async def bring_file(request: Request) -> Response:
    """The body is a pack's file, or a scenario's."""
    match = _their_game(request, "bring in a pack")
    bundle = await read_pack_file(request, match.box)
    await keep_a_while(request, bundle.pictures)
    table, seat = seated(request)
    command = structs.replace(BringPack(match.id, 0), pack=bundle.pack)
    return json_reply(await take_step(request, table, command, seat))


async def bring_panel(request: Request) -> Response:
    match, (table, seat) = _their_game(request, "bring in a pack"), seated(request)
    packs = offered(match.box, shelf_at(request, table, seat))
    return HTMLResponse(
        TablePage(request, table, seat).html("panels/bring_pack.html", match=match, packs=packs)
    )


async def save_panel(request: Request) -> Response:
    match = _their_game(request, "save what is prepared")
    shown = TablePage(request, *seated(request))
    name = match.pack_name or UNNAMED
    return HTMLResponse(
        shown.html("panels/save_pack.html", match=match, name=name, has_shelf=may_make(request))
    )


_API = "/api/tables/{table}/games/{match:int}/pack"

api_routes = [
    Route(f"{_API}/file", bring_file, methods=["POST"]),
    Route(f"{_API}/save", save, methods=["POST"]),
    Route(f"{_API}/download", download),
]

routes = [
    *api_routes,
    Route("/t/{table}/games/{match:int}/bring-pack", bring_panel),
    Route("/t/{table}/games/{match:int}/save-pack", save_panel),
]
