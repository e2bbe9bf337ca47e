"""The routes under `/decks`. `shelf_of` gives each of them only the decks that the asker may reach."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from facedown import registry
from facedown.core import Box, Refusal
from facedown.core.decks import DeckFormat, Face, find_format
from facedown.lab.sheets import MOST_BYTES
from facedown.lab.sheets.grid import TOO_BIG
from facedown.lab.sheets.writing import as_csv, as_table, as_xlsx
from facedown.table.errors import NotFound, Stale, TooLarge
from facedown.web import budgets
from facedown.web.assets import Assets
from facedown.web.decks import carrying, drafts, uploads
from facedown.web.decks.drafts import Draft, Verdict, format_of
from facedown.web.decks.merging import merge
from facedown.web.exchange import (
    download,
    json_reply,
    query_number,
    read_bytes,
    read_json,
    settings_of,
)
from facedown.web.identity import is_owner, require_owner
from facedown.web.rendering import page
from facedown.web.shelves import become_a_maker, keep_secrets, shelf_of
from facedown.web.work import in_a_worker

T = TypeVar("T")

_FEW_ROWS = 60
_DRAFT_BYTES = 1024 * 1024
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True)
class Chosen:
    """One version of a saved deck, or a game's house deck, which has no `id`."""

    box: Box
    form: DeckFormat[Any, Any]
    deck: Any
    id: int | None = None
    version: int = 1
    latest: int = 1
    playable_by_all: bool = False

    @property
    def name(self) -> str:
        return self.form.name(self.deck)

    @property
    def resources(self) -> tuple[str, ...]:
        return self.form.resource_names(self.deck)

    @cached_property
    def faces(self) -> list[Face]:
        return [self.form.face(row) for row in self.form.rows(self.deck)]

    def url(self, tail: str = "") -> str:
        if self.id is None:
            return f"/decks/house{tail}?game={self.box.id}"
        return f"/decks/{self.id}{tail}?version={self.version}"


def _boxes() -> list[Box]:
    return [box for box in registry.boxes() if find_format(box)]


def _house(box: Box) -> Chosen:
    form = format_of(box.id)
    return Chosen(box, form, form.house)


def _chosen(request: Request) -> Chosen:
    require_owner(request)
    deck = request.path_params.get("deck", "house")
    if deck == "house":
        return _house(registry.find(request.query_params.get("game") or _boxes()[0].id))
    if not (deck.isdecimal() and len(deck) < 16):
        raise NotFound("There is no such deck.")
    shelf = shelf_of(request)
    shelved, version = shelf.find(int(deck)), query_number(request, "version")
    box = registry.find(shelved.game)
    cards = shelf.load(box, shelved.id, version)
    by_all = shelved.maker is None and settings_of(request).public_url is not None
    return Chosen(
        box, format_of(box.id), cards, shelved.id, version or shelved.version, shelved.version, by_all
    )


async def _run(request: Request, rows: int, work: Callable[..., T], *arguments: object) -> T:
    """A small deck takes less time than a trip to a worker. A large one must not hold up the tables."""
    return work(*arguments) if rows <= _FEW_ROWS else await in_a_worker(request, "files", work, *arguments)


async def shelf_page(request: Request) -> Response:
    require_owner(request)
    shelf = shelf_of(request)
    games = [(_house(box), shelf.decks(box.id)) for box in _boxes()]
    response = page(
        request,
        "decks/shelf.html",
        games=games,
        private=settings_of(request).public_url is not None,
        owner=is_owner(request),
    )
    return keep_secrets(request, response)


async def deck_page(request: Request) -> Response:
    chosen = _chosen(request)
    versions = shelf_of(request).versions(chosen.id) if chosen.id else []
    return page(
        request,
        "decks/deck.html",
        chosen=chosen,
        piles=[(face, len(list(copies))) for face, copies in groupby(chosen.faces)],
        warnings=await _run(request, len(chosen.faces), drafts.warnings_for, chosen.box.id, chosen.deck),
        versions=[(version, datetime.fromtimestamp(saved, UTC)) for version, saved in versions],
    )


async def editor_page(request: Request) -> Response:
    chosen = _chosen(request)
    blank = "deck" not in request.path_params
    draft = Draft("My deck", list(chosen.resources), [])
    if not blank:
        rows = drafts.draft_of(chosen.box.id, chosen.deck).rows
        draft = Draft(chosen.name if chosen.id else draft.name, draft.resources, rows)
    return page(
        request, "decks/editor.html", chosen=chosen, draft=draft, blank=blank, limit=(MOST_BYTES, TOO_BIG)
    )


async def _sheet(request: Request) -> tuple[str, bytes, str, str]:
    """The game, the file, a name for the deck, and the worksheet."""
    game, query = _chosen(request).box.id, request.query_params
    try:
        data = await read_bytes(request, MOST_BYTES)
    except TooLarge:
        raise TooLarge(TOO_BIG) from None
    return game, data, query.get("name", "")[:200], query.get("worksheet", "")[:200]


async def read_upload(request: Request) -> Response:
    return json_reply(await in_a_worker(request, "files", uploads.read_upload, *await _sheet(request)))


async def import_sheet(request: Request) -> Response:
    """`column.hope=3` reads Hope from the third column, and `column.name=0` reads no names."""
    sheet = await _sheet(request)
    fields = (field for field in request.query_params if field.startswith("column."))
    assigned = {field.removeprefix("column."): query_number(request, field) or 0 for field in fields}
    return json_reply(await in_a_worker(request, "files", uploads.import_sheet, *sheet, assigned))


async def _judged(request: Request, chosen: Chosen) -> Verdict:
    draft = await read_json(request, Draft, _DRAFT_BYTES)
    return await _run(request, len(draft.rows), drafts.judge, chosen.box.id, draft)


async def check(request: Request) -> Response:
    chosen = _chosen(request)
    verdict = await _judged(request, chosen)
    cards = 0 if verdict.problems else len(chosen.form.rows(verdict.deck))
    reply = {"cards": cards, "problems": verdict.problems, "warnings": verdict.warnings}
    return json_reply(reply | {"left_out": verdict.left_out})


async def save(request: Request) -> Response:
    """Saving the house deck makes a new deck. Saving any other adds a version, unless nothing has changed.

    `after` is the latest version that the editor knew of. If there is a later one, nothing is saved.
    """
    become_a_maker(request)
    chosen, shelf, after = _chosen(request), shelf_of(request), query_number(request, "after")
    verdict = await _judged(request, chosen)
    reply: dict[str, object] = {"left_out": verdict.left_out}
    if verdict.problems:
        reply |= {"error": "Put the marked cells right first.", "problems": verdict.problems}
        return json_reply(reply, 400)
    deck, name = chosen.id, chosen.form.name(verdict.deck)
    if deck is None or shelf.load(chosen.box, deck) != verdict.deck:
        try:
            with budgets.spending(request, budgets.for_a_deck(request, verdict.deck, new=deck is None)):
                deck = (await shelf.save(chosen.box.id, name, verdict.deck, deck, after)).id
        except Stale:
            return await _both_edits(request, after, verdict.deck)
    return keep_secrets(request, json_reply(reply | {"id": deck, "version": shelf.find(deck).version}))


async def _both_edits(request: Request, after: int | None, mine: Any) -> Response:
    chosen, shelf = _chosen(request), shelf_of(request)
    before, saved = (shelf.load(chosen.box, chosen.id or 0, version) for version in (after, chosen.latest))
    rows = max(len(chosen.form.rows(deck)) for deck in (before, saved, mine))
    draft, notes = await _run(request, rows, merge, chosen.box.id, before, saved, mine)
    error = f"Version {chosen.latest} was saved while you were editing."
    return json_reply({"error": error, "draft": draft, "notes": notes, "latest": chosen.latest}, 409)


async def make_private(request: Request) -> Response:
    await shelf_of(request).make_private(_chosen(request).id or 0)
    return json_reply({})


async def delete(request: Request) -> Response:
    chosen = _chosen(request)
    if chosen.id is None:
        raise Refusal("The house deck cannot be deleted.")
    await shelf_of(request).delete(chosen.id)
    return json_reply({})


async def download_deck(request: Request) -> Response:
    chosen = _chosen(request)
    name = f"{chosen.name} v{chosen.version}" if chosen.id else chosen.name
    match request.query_params.get("as"):
        case "csv":
            return download(as_csv(as_table(chosen.form, chosen.deck)), f"{name}.csv", "text/csv")
        case "xlsx":
            return download(as_xlsx(as_table(chosen.form, chosen.deck)), f"{name}.xlsx", _XLSX)
        case "a4" | "letter" as paper:
            players = query_number(request, "players")
            arguments = (chosen.box.id, chosen.deck, paper == "letter", 2 if players is None else players)
            pdf = await in_a_worker(request, "files", drafts.as_pdf, *arguments)
            return download(pdf, f"{name}.pdf", "application/pdf")
    raise Refusal("A deck downloads as csv, xlsx, a4 or letter.")


async def colours(request: Request) -> Response:
    """As a stylesheet, since pages may have no styles of their own in them."""
    rules = (
        f".resource-{box.id}-{place} {{ --resource: {resource.colour} }}"
        for box in _boxes()
        for place, resource in enumerate(format_of(box.id).resources)
    )
    return Response("\n".join(rules), media_type="text/css")


routes = [
    Route("/decks", shelf_page),
    Route("/decks/new", editor_page),
    Route("/decks/read", read_upload, methods=["POST"]),
    Route("/decks/import", import_sheet, methods=["POST"]),
    Route("/decks/check", check, methods=["POST"]),
    Route("/decks/colours.css", colours),
    Mount("/decks/static", Assets(directory=Path(__file__).parent / "static")),
    *carrying.routes,
    Route("/decks/{deck}", deck_page),
    Route("/decks/{deck}/private", make_private, methods=["POST"]),
    Route("/decks/{deck}/edit", editor_page),
    Route("/decks/{deck}/save", save, methods=["POST"]),
    Route("/decks/{deck}/delete", delete, methods=["POST"]),
    Route("/decks/{deck}/download", download_deck),
]
