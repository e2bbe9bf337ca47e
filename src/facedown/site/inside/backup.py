"""All of a browser's tables and packs in one file, which is the same as `facedown backup` writes."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from facedown import registry
from facedown.core import Box, Pack, Refusal
from facedown.packs import Bundle, pack_from_data, pictures_in
from facedown.table.commands.devices import GatherSeats
from facedown.table.storage.database import Database
from facedown.table.storage.export import export_table
from facedown.table.storage.journal import JournaledDatabase
from facedown.table.storage.packing import Unreadable
from facedown.table.storage.reader import FILE, Reader
from facedown.table.storage.records import table_ids
from facedown.table.storage.shelf import Shelf
from facedown.table.tables import Tables
from facedown.web.exchange import download, json_reply, read_bytes, tables_of
from facedown.web.identity import SEAT_COOKIE, remember
from facedown.web.table_files import FILE_BYTES

_SQLITE = b"SQLite format 3\0"


async def take_every_seat(tables: Tables, table: str) -> str:
    """Nobody else can reach this device, so it plays them all. Gives its token."""
    return str((await tables.open(table).do(GatherSeats()))["token"])


async def save(request: Request) -> Response:
    whole = cast(JournaledDatabase, tables_of(request).database).whole()
    return download(whole, time.strftime("facedown-%Y-%m-%d.sqlite"), "application/vnd.sqlite3")


async def restore(request: Request) -> Response:
    """Takes a backup or one table's file. It only adds."""
    tables, content = tables_of(request), await read_bytes(request, FILE_BYTES)
    if content.startswith(_SQLITE):
        added, response = await _add_backup(tables, content), json_reply({})
    else:
        added = [await tables.restore(tables.database.pace.through([content]))]
        response = json_reply({"table": added[0]})
    for table in added:
        remember(request, response, SEAT_COOKIE + table, await take_every_seat(tables, table))
    return response


async def _add_backup(tables: Tables, content: bytes) -> list[str]:
    here = dict(table_ids(tables.database))
    with TemporaryDirectory() as folder:
        (Path(folder) / FILE).write_bytes(content)
        try:
            with closing(Reader(Path(folder))) as backup:
                new = [table for table, _ in table_ids(backup) if table not in here]
                for table in new:
                    await tables.restore(tables.database.pace.through(list(export_table(backup, table))))
                packs = await _add_packs(tables, Shelf(cast(Database, backup)))
        except (sqlite3.Error, msgspec.DecodeError, Unreadable):
            raise Refusal("That backup is damaged, or is not one of Facedown's.") from None
    if not new and not packs:
        raise Refusal("All that is in that backup is already here. To replace a table, delete it first.")
    return new


async def _add_packs(tables: Tables, backup: Shelf) -> int:
    """Each with its versions, unless a pack here is, or has been, as its latest."""
    shelf, added = tables.shelf, 0
    for saved in reversed(backup.packs()):
        box = registry.find(saved.game)
        versions = [backup.pack(box, saved.id, version) for version in range(1, saved.version + 1)]
        here = (
            shelf.pack(box, each.id, at) for each in shelf.packs(box.id) for at, _ in shelf.versions(each.id)
        )
        if versions[-1] not in here:
            number = None
            for pack in versions:
                new = [name for name in pictures_in(pack) if not shelf.pictures.has(name)]
                pictures = {name: await tables.redraw(backup.pictures.get(name)) for name in new}
                number = (await shelf.save_pack(Bundle(box, _checked(box, pack), pictures), number)).id
            added += 1
    return added


def _checked(box: Box, pack: Pack) -> Pack:
    """A backup is a stranger's file too. A deck alone has been checked by its type."""
    return pack_from_data(box, msgspec.to_builtins(pack)) if type(pack) is box.pack else pack


routes = [Route("/backup", save), Route("/backup", restore, methods=["POST"])]
