"""Rows that belong to no table: those of one that is being deleted, or imported.

A table comes or goes in one small write. Its rows are too many for that, so they come before it or go
after it, a few at a time. After a crash, whatever is still stray is swept away.
"""

from contextlib import suppress

from facedown.table.errors import Unavailable
from facedown.table.storage.database import Database, Statement
from facedown.table.storage.records import Records

_HISTORY = {
    "steps": "seq",
    "positions": "match, seq",
    "lines": "seq, place",
    "scores": "match, seq",
    "undone": "until, match, after",
    "notes": "number",
    "game_pictures": "match, name",
}
"""The SQL tables whose rows belong to one of our tables, each with the rest of its key."""
_ROWS_AT_ONCE = 128


def numbers(database: Database) -> list[int]:
    return [number for (number,) in database.read("SELECT number FROM strays")]


def disown(records: Records) -> list[Statement]:
    """Makes strays of the rows that `records` has, or is about to write."""
    return [
        ("INSERT OR IGNORE INTO strays VALUES (?)", (records.number,)),
        ("DELETE FROM tables WHERE number = ?", (records.number,)),
    ]


def forget(number: int) -> Statement:
    return "DELETE FROM strays WHERE number = ?", (number,)


async def sweep(database: Database, number: int) -> None:
    """Deletes the rows, and gives their space back to the disk. If it fails, the next start tries again."""
    if number not in numbers(database):  # An import's last commit can fail after it has reached the disk.
        return
    with suppress(Unavailable):
        for name, key in _HISTORY.items():
            some = f"SELECT {key} FROM {name} WHERE number = ?1 LIMIT {_ROWS_AT_ONCE}"
            sql = f"DELETE FROM {name} WHERE number = ?1 AND ({key}) IN ({some})"
            while await database.remove([(sql, (number,))]) == _ROWS_AT_ONCE:
                await database.checkpoint()
        await database.shrink()
        await database.remove([forget(number)])
