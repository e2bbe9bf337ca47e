"""The routes under `/decks`. A deck is the cards of a pack, and is reached as that pack is."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from facedown import registry
from facedown.core import Box, Pack, Refusal
from facedown.core.decks import deck_format, find_format
from facedown.lab.sheets import MOST_BYTES
from facedown.lab.sheets.grid import TOO_BIG
from facedown.lab.sheets.writing import as_csv, as_table, as_xlsx
from facedown.web.assets import Assets
from facedown.web.decks import drafts, uploads
from facedown.web.decks.drafts import Draft, Verdict
from facedown.web.decks.merging import merge
from facedown.web.exchange import download, json_reply, query_number, read_json
from facedown.web.packs import pages as packs
from facedown.web.packs import saving
from facedown.web.packs.chosen import Chosen, chosen_by
from facedown.web.packs.opening import read_sheet_file
from facedown.web.rendering import jinja, page
from facedown.web.shelves import shelf_of
from facedown.web.work import in_a_worker

T = TypeVar("T")

_FEW_ROWS = 60
_DRAFT_BYTES = 1024 * 1024
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _chosen(request: Request) -> Chosen:
    chosen = chosen_by(request)
    deck_format(chosen.box)  # Refuses a game that takes no deck.
    return chosen


async def _run(request: Request, rows: int, work: Callable[..., T], *arguments: object) -> T:
    """A small deck takes less time than a trip to a worker. A large one must not hold up the tables."""
    return work(*arguments) if rows <= _FEW_ROWS else await in_a_worker(request, "files", work, *arguments)


def _drawings(box: Box) -> dict[str, str]:
    return {each.key: each.icon for each in deck_format(box).resources} | dict(box.drawings)


async def editor_page(request: Request) -> Response:
    chosen = _chosen(request)
    whole = drafts.draft_of(chosen.box.id, chosen.deck)
    rows = whole.rows if "pack" in request.path_params else []
    draft = Draft(whole.name if chosen.id else "My deck", whole.resources, rows)
    return page(
        request,
        "decks/editor.html",
        chosen=chosen,
        draft=draft,
        drawings=_drawings(chosen.box),
        limit=(MOST_BYTES, TOO_BIG),
    )


async def _sheet(request: Request) -> tuple[str, bytes, str, str]:
    """The game, the file, a name for the deck, and the worksheet."""
    game, query = _chosen(request).box.id, request.query_params
    return game, await read_sheet_file(request), query.get("name", "")[:200], query.get("worksheet", "")[:200]


async def read_upload(request: Request) -> Response:
    return json_reply(await in_a_worker(request, "files", uploads.read_upload, *await _sheet(request)))


async def import_sheet(request: Request) -> Response:
    """`column.hope=3` reads Hope from the third column, and `column.name=0` reads no names."""
    sheet = await _sheet(request)
    fields = (field for field in request.query_params if field.startswith("column."))
    assigned = {field.removeprefix("column."): query_number(request, field) or 0 for field in fields}
    return json_reply(await in_a_worker(request, "files", uploads.import_sheet, *sheet, assigned))


async def _judged(request: Request, chosen: Chosen) -> Verdict:
    """All but the cards and their names stays as the pack's latest version has it."""
    draft = await read_json(request, Draft, _DRAFT_BYTES)
    rest = shelf_of(request).pack(chosen.box, chosen.id) if chosen.id else chosen.pack
    return await _run(request, len(draft.rows), drafts.judge, chosen.box.id, draft, rest)


async def check(request: Request) -> Response:
    chosen = _chosen(request)
    verdict = await _judged(request, chosen)
    cards = 0 if verdict.problems else len(deck_format(chosen.box).rows(verdict.deck))
    reply = {"cards": cards, "problems": verdict.problems, "warnings": verdict.warnings}
    draw: Any = jinja.globals["ui"]
    icons = [str(draw.pack_icon(icon, _drawings(chosen.box))) for icon in verdict.icons]
    return json_reply(reply | {"left_out": verdict.left_out, "labels": verdict.labels, "icons": icons})


async def save(request: Request) -> Response:
    chosen = _chosen(request)
    box, form, verdict = chosen.box, deck_format(chosen.box), await _judged(request, chosen)
    if verdict.pack is None:
        refusal = {"error": "Put the marked cells right first.", "problems": verdict.problems}
        return json_reply(refusal | {"left_out": verdict.left_out}, 400)

    async def both(before: Pack, saved: Pack) -> tuple[object, list[str]]:
        decks = [*(form.deck_in(box.options_for(each)) for each in (before, saved)), verdict.deck]
        return await _run(request, max(len(form.rows(deck)) for deck in decks), merge, box.id, *decks)

    return await saving.save_or_merge(request, chosen, verdict.pack, both, left_out=verdict.left_out)


async def download_deck(request: Request) -> Response:
    chosen = _chosen(request)
    name, table = chosen.file_name, as_table(deck_format(chosen.box), chosen.deck)
    match request.query_params.get("as"):
        case "csv":
            return download(as_csv(table), f"{name}.csv", "text/csv")
        case "xlsx":
            return download(as_xlsx(table), f"{name}.xlsx", _XLSX)
        case "a4" | "letter":
            return await packs.download_pack(request)
    raise Refusal("A deck downloads as csv, xlsx, a4 or letter.")


async def colours(request: Request) -> Response:
    """Those of each game's house deck, as a stylesheet."""
    rules = (
        f".resource-{box.id}-{place} {{ --resource: {resource.colour} }}"
        for box in registry.boxes()
        if (form := find_format(box))
        for place, resource in enumerate(form.resources)
    )
    return Response("\n".join(rules), media_type="text/css")


routes = [
    Route("/decks/new", editor_page),
    Route("/decks/read", read_upload, methods=["POST"]),
    Route("/decks/import", import_sheet, methods=["POST"]),
    Route("/decks/check", check, methods=["POST"]),
    Mount("/decks/static", Assets(directory=Path(__file__).parent / "static")),
    Route("/decks/{pack}/edit", editor_page),
    Route("/decks/{pack}/check", check, methods=["POST"]),
    Route("/decks/{pack}/save", save, methods=["POST"]),
    Route("/decks/{pack}/download", download_deck),
    # Programs and links that were written for version 0.1.0 use these.
    Route("/decks", packs.shelf_page),
    Route("/decks/colours.css", colours),
    Route("/decks/{pack}", packs.pack_page),
    Route("/decks/{pack}/delete", saving.delete, methods=["POST"]),
]
