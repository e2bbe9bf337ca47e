"""The routes under `/packs`."""

from datetime import UTC, datetime
from pathlib import Path

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Mount, Route

from facedown import registry
from facedown.core.printing import find_printing
from facedown.lab import printing
from facedown.odds.topics import topics
from facedown.packs.bundle import HOUSE
from facedown.packs.reading import built_in
from facedown.web.assets import Assets
from facedown.web.exchange import download, query_number, settings_of
from facedown.web.identity import is_owner, require_owner
from facedown.web.pack_files import pack_download
from facedown.web.packs import carrying, icons, opening, saving
from facedown.web.packs.chosen import Chosen, chosen_by
from facedown.web.packs.looks import Look, look_of
from facedown.web.packs.outlines import draft_of, outline_of
from facedown.web.rendering import page
from facedown.web.shelves import keep_secrets, sees_every_pack, shelf_of
from facedown.web.work import in_a_worker

_LONGEST_NAME = 40


async def shelf_page(request: Request) -> Response:
    require_owner(request)
    boxes = registry.boxes()
    given = {box: [Chosen(box, each.pack, key) for key, each in built_in(box).items()] for box in boxes}
    response = page(
        request,
        "packs/shelf.html",
        given=given,
        saved=[(each, box) for each in shelf_of(request).packs() for box in boxes if box.id == each.game],
        private=settings_of(request).public_url is not None,
        owner=is_owner(request),
        sees_all=sees_every_pack(request),
    )
    return keep_secrets(request, response)


async def pack_page(request: Request) -> Response:
    chosen = chosen_by(request)
    versions = shelf_of(request).versions(chosen.id) if chosen.id else []
    return page(
        request,
        "packs/pack.html",
        chosen=chosen,
        box=chosen.box,
        look=await _look(request, chosen),
        topics=topics(chosen.box),
        printing=None if settings_of(request).serverless else find_printing(chosen.box),
        versions=[(version, datetime.fromtimestamp(saved, UTC)) for version, saved in versions],
    )


async def editor_page(request: Request) -> Response:
    chosen = chosen_by(request)
    if chosen.is_only_a_deck:
        return RedirectResponse(chosen.url("/edit", "decks"))
    draft = draft_of(chosen.box, chosen.pack)
    if chosen.key == HOUSE:
        draft |= {"name": "My pack", "about": ""}
    elif not chosen.id:
        draft |= {"name": f"Copy of {chosen.pack.name}"[:_LONGEST_NAME]}
    return page(
        request,
        "packs/editor.html",
        chosen=chosen,
        box=chosen.box,
        outline=outline_of(chosen.box),
        draft=saving.Typed(draft),
        look=await _look(request, chosen),
    )


async def _look(request: Request, chosen: Chosen) -> Look:
    if chosen.id is None:  # Its pictures came with the game, and a page shows only those that are stored.
        shelf = shelf_of(request)
        pictures = shelf.chosen(chosen.box, chosen.key).pictures
        await shelf.pictures.add(
            {name: each for name, each in pictures.items() if not shelf.pictures.has(name)}
        )
    return await look_of(request, chosen.box, chosen.pack)


async def download_pack(request: Request) -> Response:
    """Its file, or with `?as=` its cards."""
    chosen, shelf = chosen_by(request), shelf_of(request)
    bundle = shelf.bundle(chosen.box, chosen.pack) if chosen.id else shelf.chosen(chosen.box, chosen.key)
    if not (kind := request.query_params.get("as")):
        return await pack_download(request, bundle)
    wanted = (bundle.box.id, bundle.pack, dict(bundle.pictures), kind, query_number(request, "players"))
    cards = await in_a_worker(request, "files", printing.download, *wanted)
    return download(cards.content, chosen.file_name + cards.ending, cards.media_type)


routes = [
    Route("/packs", shelf_page),
    Route("/packs/open", opening.open_file, methods=["POST"]),
    Route("/packs/icons", icons.show),
    Mount("/packs/static", Assets(directory=Path(__file__).parent / "static")),
    *carrying.routes,
    Route("/packs/{pack}", pack_page),
    Route("/packs/{pack}/edit", editor_page),
    Route("/packs/{pack}/check", saving.check, methods=["POST"]),
    Route("/packs/{pack}/save", saving.save, methods=["POST"]),
    Route("/packs/{pack}/restore", saving.restore, methods=["POST"]),
    Route("/packs/{pack}/private", saving.make_private, methods=["POST"]),
    Route("/packs/{pack}/delete", saving.delete, methods=["POST"]),
    Route("/packs/{pack}/download", download_pack),
]
