"""Packs' pictures. Nobody can guess a picture's name, so whoever knows it may see it."""

from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from facedown.packs import clean_picture
from facedown.packs.limits import LARGEST_PICTURE
from facedown.web import budgets
from facedown.web.exchange import json_reply, tables_of
from facedown.web.identity import is_owner, require_owner
from facedown.web.pack_files import read_upload

_HEADERS = {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "Cross-Origin-Resource-Policy": "same-origin",
}


async def show(request: Request) -> Response:
    content = tables_of(request).shelf.pictures.get(request.path_params["name"])
    kind = "image/png" if content.startswith(b"\x89PNG") else "image/jpeg"
    return Response(content, headers=_HEADERS, media_type=kind)


async def upload(request: Request) -> Response:
    require_owner(request)
    name, content = await read_upload(request, LARGEST_PICTURE, clean_picture)
    await keep_a_while(request, {name: content})
    return json_reply({"picture": name})


async def keep_a_while(request: Request, pictures: Mapping[str, bytes]) -> None:
    with budgets.spending(request, budgets.for_pictures(request, pictures)):
        await tables_of(request).shelf.pictures.add(pictures, guest=not is_owner(request))


routes = [Route("/pictures", upload, methods=["POST"]), Route("/pictures/{name}", show)]
