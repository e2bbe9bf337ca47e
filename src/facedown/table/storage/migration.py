"""Makes a database of the present format: an empty one, or one with all that an older one holds.

The new file is built beside the old one, and takes its place by a rename, once it is whole and on disk.
"""

import logging
import os
import shutil
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from facedown.core import Refusal
from facedown.table.state import TableState
from facedown.table.storage.packing import Packer, pack_if_long
from facedown.table.storage.reader import FILE, FORMAT, Reader, script

UNFINISHED = f"{FILE}.new"
DAMAGED = f"{FILE}.damaged"

log = logging.getLogger(__name__)


def create_schema(database: sqlite3.Connection) -> None:
    database.execute("PRAGMA auto_vacuum = INCREMENTAL")  # So that the file can shrink.
    database.executescript(f"BEGIN; {script('schema.sql')} PRAGMA user_version = {FORMAT}; COMMIT;")


def migrate(folder: Path) -> None:
    """The caller holds the folder's lock."""
    path, new = folder / FILE, folder / UNFINISHED
    log.warning("Bringing %s up to format %d. A large one takes a while.", path, FORMAT)
    try:
        new.unlink(missing_ok=True)
        new.touch(mode=0o600)
        with closing(Reader(folder)) as old, closing(sqlite3.connect(new)) as database:
            database.execute("PRAGMA journal_mode = OFF")  # Half of this file is of no use anyway.
            database.execute("PRAGMA fullfsync = ON")
            create_schema(database)
            whole = _copy(old, database)
            database.commit()
        with closing(sqlite3.connect(path)) as original:
            # Its write-ahead log must be gone before the rename, or it would be taken for the new file's.
            if original.execute("PRAGMA journal_mode = DELETE").fetchone() != ("delete",):
                raise sqlite3.OperationalError("database is locked")
        if not whole:
            shutil.copy(path, folder / DAMAGED)
            log.error("Some tables were too damaged to read. The original is kept as %s.", folder / DAMAGED)
        new.replace(path)
    except (OSError, sqlite3.Error) as error:
        why = getattr(error, "strerror", None) or error
        raise Refusal(
            f"{path} could not be brought up to format {FORMAT}: {why}. "
            "Nothing in it is lost. Put that right, and try again."
        ) from None
    finally:
        new.unlink(missing_ok=True)
    _sync_names(folder)


def _copy(old: Reader, new: sqlite3.Connection) -> bool:
    """Says whether every row could be read. A damaged row is copied as it is, and harms only its table."""
    old.keep_damaged_text()
    whole = True
    for number, (was, table, played) in enumerate(old.read("SELECT number, id, played FROM tables"), 1):
        try:
            _copy_history(old, new, was, number)
            state = old.read("SELECT state FROM tables WHERE number = ?", was).fetchone()[0]
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT:
                raise
            whole, state = False, ""
        _insert(new, "tables", [(number, table, state, played)])
        with suppress(msgspec.DecodeError, UnicodeError):
            _insert(new, "notes", [(number, msgspec.json.decode(state, type=TableState).notes)])
    for name in ("decks", "deck_versions"):
        _insert(new, name, old.read(f"SELECT * FROM {name}"))
    new.execute("DELETE FROM sqlite_sequence")  # A deleted deck's number is never given out again.
    _insert(new, "sqlite_sequence", old.read("SELECT * FROM sqlite_sequence"))
    return whole


def _copy_history(old: Reader, new: sqlite3.Connection, was: object, number: int) -> None:
    def rows(name: str, columns: str = "*", order: str = "") -> sqlite3.Cursor:
        return old.read(f"SELECT {columns} FROM {name} WHERE number = ? {order}", was)

    steps = rows("steps", "seq, time, seat, key, reply, CAST(record AS TEXT)")
    _insert(new, "steps", ((number, *step, pack_if_long(record.encode())) for *step, record in steps))
    packer = Packer()
    columns = "match, seq, revealing, options, version, CAST(packed AS BLOB)"
    positions = (
        (number, match, seq, *about, *packer.pack(match, seq, text))
        for match, seq, *about, text in rows("positions", columns, "ORDER BY match, seq")
    )
    _insert(new, "positions", positions)
    for name in ("lines", "scores"):
        _insert(new, name, ((number, *row) for _, *row in rows(name)))


def _insert(database: sqlite3.Connection, name: str, rows: Iterable[Sequence[object]]) -> None:
    for row in rows:
        database.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)


def _sync_names(folder: Path) -> None:
    """A rename survives a power cut only once its folder is synced. Windows cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
