"""Puts a friend's file on the shelf in one step: a pack, a scenario, or a sheet of cards."""

import re
from collections.abc import Sequence

from starlette.requests import Request
from starlette.responses import Response

from facedown import registry
from facedown.core import Pack, Refusal
from facedown.core.decks import deck_format
from facedown.core.text import quoted
from facedown.lab.sheets import MOST_BYTES, SheetRefusal, read_sheet
from facedown.lab.sheets.grid import TOO_BIG
from facedown.packs import BadPack, Bundle
from facedown.table.errors import TooLarge
from facedown.web.exchange import json_reply, read_bytes
from facedown.web.pack_files import read_pack_file
from facedown.web.packs.chosen import chosen_by
from facedown.web.shelves import keep_secrets, shelf_of, shelve
from facedown.web.work import in_a_worker

_SHEET = re.compile(
    r"(.*?)(?<!\.toml)(?<!\.json)\.(csv|tsv|txt|xlsx?|ods|numbers)", re.IGNORECASE | re.DOTALL
)


async def open_file(request: Request) -> Response:
    """`?name=` is the file's, and says whether it is a sheet."""
    box, name = chosen_by(request).box, request.query_params.get("name", "")[-200:]
    refused: dict[str, object] = {
        "error": f"{quoted(name) if name else 'That file'} cannot be opened as it is."
    }
    notes: Sequence[str] = ()
    if sheet := _SHEET.fullmatch(name):
        content = await read_sheet_file(request)
        pack, notes = await in_a_worker(request, "files", _from_a_sheet, box.id, content, sheet[1])
        if pack is None:
            return json_reply(refused | {"lines": notes, "grid": f"/decks/new?game={box.id}#import"}, 400)
        bundle = Bundle(box, pack)
    else:
        try:
            bundle = await read_pack_file(request)
        except BadPack as bad:
            return json_reply(refused | {"lines": bad.lines}, 400)
    number = _already_here(request, bundle) or (await shelve(request, bundle)).id
    return keep_secrets(request, json_reply({"id": number, "notes": notes}))


async def read_sheet_file(request: Request) -> bytes:
    try:
        return await read_bytes(request, MOST_BYTES)
    except TooLarge:
        raise TooLarge(TOO_BIG) from None


def _from_a_sheet(game: str, content: bytes, name: str) -> tuple[Pack | None, Sequence[str]]:
    """With its notes, or else with what stands in the way."""
    box = registry.find(game)
    form = deck_format(box)
    try:
        reading = read_sheet(form, content, name)
    except Refusal as refusal:
        return None, refusal.lines() if isinstance(refusal, SheetRefusal) else [str(refusal)]
    return form.pack_with(box.pack(), reading.deck), reading.notes


def _already_here(request: Request, bundle: Bundle) -> int | None:
    """A file that is opened twice is one pack."""
    shelf = shelf_of(request)
    alike = (each.id for each in shelf.packs(bundle.box.id) if each.name == bundle.pack.name)
    return next((each for each in alike if shelf.pack(bundle.box, each) == bundle.pack), None)
