"""Checking, saving and deleting a pack, and going back to an earlier version."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from facedown.core import Data, Pack, Problem, Refusal
from facedown.core.text import spoken
from facedown.packs import BadPack, Bundle, pictures_in
from facedown.packs.limits import LARGEST_TEXT
from facedown.table.errors import Stale
from facedown.web.exchange import json_reply, query_number, read_json
from facedown.web.pack_files import read_pack_data
from facedown.web.packs.chosen import Chosen, chosen_by
from facedown.web.packs.looks import look_of
from facedown.web.packs.merging import merge
from facedown.web.packs.outlines import draft_of, outline_of, without_usual_rules
from facedown.web.shelves import keep_secrets, shelf_of, shelve
from facedown.web.work import here_or_in_a_worker

Merge = Callable[[Pack, Pack], Awaitable[tuple[object, list[str]]]]
"""From the version that an editor began with and the latest: a draft with both edits, and notes on it."""

_GONE = "This picture was not saved in time. Choose it again."


class Typed(Data, frozen=True):
    pack: dict[str, Any]


async def check(request: Request) -> Response:
    box = chosen_by(request).box
    typed = await read_json(request, Typed, LARGEST_TEXT)
    try:
        pack = await read_pack_data(request, box, typed.pack)
    except BadPack as bad:
        return json_reply({"problems": _placed(bad)})
    return json_reply(await look_of(request, box, pack))


async def save(request: Request) -> Response:
    chosen = chosen_by(request)
    box, typed = chosen.box, await read_json(request, Typed, LARGEST_TEXT)
    if chosen.is_only_a_deck:
        raise Refusal(f"A pack of {box.title} is only a deck. Edit it in the grid.")
    try:
        mine = await read_pack_data(request, box, without_usual_rules(box, typed.pack))
        _require_pictures(request, chosen, mine)
    except BadPack as bad:
        return json_reply({"error": "Put the marked fields right first.", "problems": _placed(bad)}, 400)

    async def both(before: Pack, saved: Pack) -> tuple[object, list[str]]:
        drafts = (draft_of(box, each) for each in (before, saved, mine))
        draft, notes = await here_or_in_a_worker(request, merge, outline_of(box), *drafts)
        return Typed(draft), notes

    return await save_or_merge(request, chosen, mine, both)


async def save_or_merge(
    request: Request, chosen: Chosen, mine: Pack, both: Merge, **also: object
) -> Response:
    """Saving a pack that comes with the game makes a new one. Any other gets a version, if it has changed.

    `?after=` is the latest version that the editor knew of. If there is a later one, nothing is saved.
    """
    try:
        return await _saved(request, chosen, mine, **also)
    except Stale:
        shelf, number = shelf_of(request), chosen.id or 0
        latest = shelf.find(number).version
        versions = (query_number(request, "after"), latest)
        draft, notes = await both(*(shelf.pack(chosen.box, number, each) for each in versions))
    error = f"Version {latest} was saved while you were editing."
    return json_reply({"error": error, "draft": draft, "notes": notes, "latest": latest}, 409)


async def restore(request: Request) -> Response:
    """The earlier version is saved again as the latest, so those in between stay."""
    chosen = _a_saved_one(request)
    return await _saved(request, chosen, chosen.pack)


async def make_private(request: Request) -> Response:
    await shelf_of(request).make_private(_a_saved_one(request).id or 0)
    return json_reply({})


async def delete(request: Request) -> Response:
    await shelf_of(request).delete(_a_saved_one(request).id or 0)
    return json_reply({})


async def _saved(request: Request, chosen: Chosen, pack: Pack, **also: object) -> Response:
    shelf = shelf_of(request)
    if chosen.id and shelf.pack(chosen.box, chosen.id) == pack:
        shelved = shelf.find(chosen.id)
    else:
        # A pack that comes with the game has pictures that are not stored yet.
        pictures = {} if chosen.id else shelf.chosen(chosen.box, chosen.key).pictures
        bundle = Bundle(chosen.box, pack, pictures)
        shelved = await shelve(request, bundle, chosen.id, query_number(request, "after"))
    return keep_secrets(request, json_reply({**also, "id": shelved.id, "version": shelved.version}))


def _a_saved_one(request: Request) -> Chosen:
    chosen = chosen_by(request)
    if chosen.id is None:
        raise Refusal("A pack that comes with the game cannot be changed or deleted.")
    return chosen


def _require_pictures(request: Request, chosen: Chosen, pack: Pack) -> None:
    """A draft may have been left for longer than the server keeps its pictures."""
    stored, given = shelf_of(request).pictures, pictures_in(chosen.pack)
    if gone := {name for name in pictures_in(pack) - given if not stored.has(name)}:
        places = outline_of(chosen.box).pictures(draft_of(chosen.box, pack))
        raise BadPack(Problem(place, _GONE) for place, name in places if name in gone)


def _placed(bad: BadPack) -> list[dict[str, object]]:
    """A sentence may begin with its key in a file, which means nothing under a field with another label."""
    placed: list[dict[str, object]] = []
    for place, sentence in bad.problems:
        key = next((spoken(step) for step in reversed(place) if isinstance(step, str)), "")
        said = re.sub(rf"\A{re.escape(key)}(?= (must|can|cannot|needs|is) )", "This", sentence)
        placed.append({"place": place, "sentence": said})
    return placed
