"""`facedown backup` and `facedown tables`: looking after a data folder, whether or not it is being served."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from itertools import takewhile
from pathlib import Path
from select import select
from typing import Annotated, Any
from urllib.parse import quote

import msgspec
import typer

from facedown.cli.common import DataFlag, JsonFlag, check_ending, data_folder, list_commands, print_json
from facedown.core import Refusal
from facedown.core.text import listed, printable
from facedown.table import access, owner
from facedown.table.errors import Busy
from facedown.table.storage.export import export_table
from facedown.table.storage.packing import Unreadable
from facedown.table.storage.reader import Reader
from facedown.table.storage.records import Records, table_ids
from facedown.table.tables import Tables

app = typer.Typer()
tables = typer.Typer(help="List, export, import and delete tables.\n\nExample: facedown tables list")
tables.callback(invoke_without_command=True)(list_commands)
app.add_typer(tables, name="tables")

TableId = Annotated[str, typer.Argument(metavar="TABLE", help="Its id, from `facedown tables list`.")]


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")], data: DataFlag = None
) -> None:
    """Copy every table and deck into one file. The server can keep running.

    Example: facedown backup friday.sqlite
    """
    check_ending(file, "a database", ".sqlite")
    with _reading(data) as reader, _new_file(file):
        reader.back_up(file)
    print(f"Backed up to {file}. It holds every secret, so keep it private.")


@tables.command("list")
def list_tables(data: DataFlag = None, as_json: JsonFlag = False) -> None:
    """Show the tables, the last played first.

    Example: facedown tables list
    """
    with _reading(data) as reader:
        found = [_summary(reader, table, played) for table, played in table_ids(reader)]
    if as_json:
        print_json({"tables": found})
        return
    for each in found:
        about = (
            "damaged" if each["damaged"] else f"{listed(each['seats'])}: {listed(each['games']) or 'no game'}"
        )
        print(printable(f"{each['table']}  {each['played']}  {about}"))
    if not found:
        print("There are no tables yet.")


@tables.command()
def export(
    table: TableId,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, facedown-TABLE.json.")] = None,
    data: DataFlag = None,
) -> None:
    """Write one table to a file, with its whole history and everyone's secrets.

    Example: facedown tables export k3mq7xw2pa --out campaign.json
    """
    if out:
        check_ending(out, "JSON", ".json", ".txt")
    with _reading(data) as reader:
        Records(reader, printable(table)).require_exists()
        out = out or Path(f"facedown-{table}.json")
        with _new_file(out), out.open("wb") as file:
            file.writelines(export_table(reader, table))
    print(f"Exported to {out}. It holds every secret, so keep it private.")


@tables.command("import")
def import_table(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from `facedown tables export`.")],
    data: DataFlag = None,
) -> None:
    """Add an exported table. Its id, its invite and its seats' tokens stay the same.

    Example: facedown tables import campaign.json
    """
    with _pieces(file) as pieces:
        table = _change(
            data_folder(data),
            lambda tables: tables.restore(tables.database.pace.through(pieces)),
            "/keeper/tables",
            pieces,
        )
    print(f"Imported the table {table}. For its host's link: facedown tables host {table}")


@tables.command()
def delete(
    table: TableId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: DataFlag = None,
) -> None:
    """Delete a table and its whole history, even a damaged one.

    Example: facedown tables delete k3mq7xw2pa
    """
    table = printable(table)
    with _reading(data) as reader:
        Records(reader, table).require_exists()
    if not yes:
        typer.confirm(f"Delete the table {table} for good?", abort=True)
    _change(data_folder(data), lambda tables: tables.delete(table), f"/keeper/tables/{quote(table)}/delete")
    print(f"Deleted the table {table}.")


@tables.command()
def host(table: TableId, data: DataFlag = None) -> None:
    """Print a link that moves the host's seat to the device that opens it.

    Example: facedown tables host k3mq7xw2pa
    """
    with _reading(data) as reader:
        state = Records(reader, printable(table)).state()
    seat = state.seat(state.host)
    path = f"/move/{state.id}/{access.transfer_code(state, seat)}"
    print(f"To play as {seat.name}, open this within {access.TRANSFER_MINUTES} minutes. It works once.")
    serving = owner.serving(data_folder(data))
    for address in serving.addresses if serving else ["http://localhost:8000"]:
        print(address + path)


def _summary(reader: Reader, table: str, played: float) -> dict[str, Any]:
    summary = {"table": table, "played": "", "seats": [], "games": [], "damaged": True}
    try:
        state = Records(reader, table).state()
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(played))
    except (msgspec.DecodeError, sqlite3.Error, TypeError, ValueError, OverflowError):
        return summary
    seats, games = [seat.name for seat in state.seats], [match.title for match in state.matches]
    return summary | {"played": when, "seats": seats, "games": games, "damaged": False}


@contextmanager
def _reading(data: Path | None) -> Iterator[Reader]:
    with closing(Reader(data_folder(data))) as reader:
        try:
            yield reader
        except (msgspec.DecodeError, Unreadable):
            raise Refusal("That table's save is damaged. Restore it from a backup.") from None
        except sqlite3.Error as error:
            raise Refusal(f"The data in {data_folder(data)} cannot be read: {error}.") from None


@contextmanager
def _new_file(path: Path) -> Iterator[None]:
    """Only its owner can read it, it replaces nothing, and a failure leaves no half of it behind."""
    try:
        path.touch(mode=0o600, exist_ok=False)
        try:
            yield
        except BaseException:
            path.unlink()
            raise
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"{path} cannot be written: {getattr(error, 'strerror', error)}.") from None


@contextmanager
def _pieces(path: Path) -> Iterator[Iterator[bytes]]:
    try:
        with path.open("rb") as file:
            yield iter(lambda: file.read(2**16), b"")
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None


def _change(
    folder: Path, change: Callable[[Tables], Awaitable[str]], route: str, body: Iterable[bytes] = ()
) -> str:
    """Makes the change here, or has the folder's server make it."""

    async def here() -> str:
        async with Tables(folder) as tables:
            tables.database.pace.pause = 0
            return await change(tables)

    try:
        return asyncio.run(here())
    except Busy:
        if (serving := owner.serving(folder)) is None:
            raise
    try:
        with closing(HTTPConnection("127.0.0.1", serving.port, timeout=3600)) as server:
            # A refusal may come before the end of a long file.
            wanted = takewhile(lambda _: not select([server.sock], [], [], 0)[0], body)
            with suppress(ConnectionError):
                server.request("POST", route, wanted, {"Authorization": f"Bearer {serving.key}"})
            reply = msgspec.json.decode(server.getresponse().read(), type=dict[str, str])
    except (OSError, HTTPException, msgspec.DecodeError):
        raise Refusal(f"The server that is using {folder} does not answer. Stop it, and try again.") from None
    if "error" in reply:
        raise Refusal(reply["error"])
    return reply["table"]
