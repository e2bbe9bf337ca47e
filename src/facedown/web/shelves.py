"""Which saved decks a request may reach. With --public-url, a deck is for its maker; without it, for all.

There are no accounts. A browser gets a secret when it first saves a deck, and can be given other browsers'.
"""

import re
from secrets import token_hex

from starlette.requests import HTTPConnection
from starlette.responses import Response

from facedown.table.access import hashed
from facedown.table.state import Seat
from facedown.table.storage.shelf import OWNER, Shelf
from facedown.table.table import Table
from facedown.web.exchange import settings_of, tables_of
from facedown.web.identity import is_owner, set_cookie

DECKS_COOKIE = "decks"
MOST_SECRETS = 10


def secrets_in(text: str) -> list[str]:
    return [each for each in text.split(".") if re.fullmatch("[0-9a-f]{32}", each)][:MOST_SECRETS]


def secrets_of(connection: HTTPConnection) -> list[str]:
    return secrets_in(connection.cookies.get(DECKS_COOKIE, ""))


def makers_of(connection: HTTPConnection) -> list[str]:
    """The owner keeps what their browser made before it was given the key."""
    return [*([OWNER] if is_owner(connection) else []), *map(hashed, secrets_of(connection))]


def become_a_maker(connection: HTTPConnection) -> None:
    """For the rest of this request. `keep_secrets` tells the browser."""
    if not makers_of(connection):
        connection.cookies[DECKS_COOKIE] = token_hex(16)


def keep_secrets(connection: HTTPConnection, response: Response) -> Response:
    """Again at each visit, since browsers let a cookie last only so long."""
    if secrets := secrets_of(connection):
        set_cookie(connection, response, DECKS_COOKIE, ".".join(secrets))
    return response


def shelf_of(connection: HTTPConnection) -> Shelf:
    shelf = tables_of(connection).shelf
    return shelf.seen_by(makers_of(connection)) if settings_of(connection).public_url else shelf


def shelf_at(connection: HTTPConnection, table: Table, seat: Seat) -> Shelf:
    """What a seat could deal. A program sends only its seat's token, so the seat remembers its maker."""
    shelf = tables_of(connection).shelf
    if not settings_of(connection).public_url:
        return shelf
    return shelf.seen_by([*makers_of(connection), *filter(None, [seat.maker])], lent=table.state.decks)
