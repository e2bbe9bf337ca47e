"""The saved databases and exports of each format, and a way to look into a data folder."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from facedown.table.storage.reader import FILE, FORMAT
from tests.support.server import Person

SAVED = Path(__file__).parent / "saved"
EXPORT = SAVED / f"format-{FORMAT}.json"


def saved_table(version=FORMAT):
    return json.loads((SAVED / f"format-{version}.json").read_bytes())


def saved_people(http, version=FORMAT):
    seats = json.loads((SAVED / f"format-{version}.seats.json").read_text("utf-8"))
    return [Person(http, seats["table"], {"token": token}) for token in seats["tokens"]]


def saved_folder(data, version):
    data.mkdir()
    with closing(sqlite3.connect(data / FILE)) as database:
        database.executescript((SAVED / f"format-{version}.sql").read_text("utf-8"))
        database.execute("PRAGMA journal_mode = WAL")


def sql(data, statement, *values):
    with closing(sqlite3.connect(data / FILE)) as database, database:
        return database.execute(statement, values).fetchall()


def rows_left(data):
    names = sql(data, "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%number INTEGER%'")
    return sum(sql(data, f"SELECT count(*) FROM {name}")[0][0] for (name,) in names)


def long_export(steps):
    """The saved table of format 1, with as many more steps of chat that will not compress."""
    table, random = saved_table(1), Random(0)
    for seq in range(table["state"]["seq"] + 1, table["state"]["seq"] + 1 + steps):
        key = random.randbytes(8).hex()
        table["steps"].append(table["steps"][-1] | {"seq": seq, "key": key})
        table["lines"].append(table["lines"][-1] | {"seq": seq, "text": random.randbytes(250).hex()})
    table["state"]["seq"] += steps
    return json.dumps(table).encode()
