"""Who is asking: a seat's token or the owner's key, from a header or from a cookie."""

from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.responses import Response

from facedown.core import Refusal
from facedown.table import owner
from facedown.table.errors import Unknown
from facedown.table.state import Seat
from facedown.table.table import Table
from facedown.web.exchange import query_number, settings_of, tables_of

SEAT_COOKIE = "seat-"
OWNER_COOKIE = "owner"
MOST_REMEMBERED = 60


class NotOwner(Unknown):
    pass


def bearer(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def token_for(connection: HTTPConnection, table: str) -> str:
    token = bearer(connection)
    return connection.cookies.get(SEAT_COOKIE + table, "") if token is None else token


def table_of(connection: HTTPConnection) -> Table:
    return tables_of(connection).open(connection.path_params["table"])


def seated(connection: HTTPConnection, table_id: str | None = None) -> tuple[Table, Seat]:
    """With `?seat=`, another seat that the same device plays."""
    table = tables_of(connection).open(table_id) if table_id else table_of(connection)
    return table, table.seat_for(token_for(connection, table.id), query_number(connection, "seat"))


def my_tables(connection: HTTPConnection) -> list[tuple[Table, Seat]]:
    """The tables at which this browser has a seat, the latest first."""
    found = []
    for name in list(connection.cookies)[-MOST_REMEMBERED:]:
        if name.startswith(SEAT_COOKIE):
            with suppress(Refusal):
                table = tables_of(connection).open(name.removeprefix(SEAT_COOKIE))
                found.append((table, table.seat_for(connection.cookies[name])))
    return found[::-1]


def has_owners_key(connection: HTTPConnection) -> bool:
    key = bearer(connection) or connection.cookies.get(OWNER_COOKIE, "")
    return owner.is_key(settings_of(connection).data, key)


def is_owner(connection: HTTPConnection) -> bool:
    """Everyone is, unless the server is on the internet."""
    return settings_of(connection).public_url is None or has_owners_key(connection)


def may_make(connection: HTTPConnection) -> bool:
    """Tables, decks and lab jobs."""
    return settings_of(connection).open_to_all or is_owner(connection)


def require_owner(connection: HTTPConnection) -> None:
    """Unless the owner has opened the server to all."""
    if not may_make(connection):
        raise NotOwner("On this server that needs the owner's key. Guests need only an invite link.")


def remember(connection: HTTPConnection, response: Response, name: str, value: str) -> None:
    """Sets a cookie, but only for our own pages: a program keeps its tokens itself."""
    if "facedown-page" in connection.headers or connection.scope["method"] == "GET":
        set_cookie(connection, response, name, value)


def set_cookie(connection: HTTPConnection, response: Response, name: str, value: str) -> None:
    # Lax, as a Strict cookie is missing after a link in a chat. Secure would be dropped on plain http.
    secure = connection.headers.get("origin", str(connection.url)).startswith("https:")
    response.set_cookie(name, value, max_age=400 * 86400, httponly=True, samesite="lax", secure=secure)
