"""Which saved packs a request may reach.

With --public-url, a pack is for its maker. Without it, a pack is for all, unless it is a story game's: that
holds secrets, so it is for its maker and the server's owner.

There are no accounts. A browser gets a secret when it first saves a pack, and can be given other browsers'.
"""

import re
from ipaddress import ip_address
from secrets import token_hex

from starlette.requests import HTTPConnection
from starlette.responses import Response

from facedown import registry
from facedown.packs import Bundle
from facedown.table.access import hashed
from facedown.table.state import Seat
from facedown.table.storage.shelf import OWNER, Shelf, Shelved
from facedown.table.table import Table
from facedown.web import budgets
from facedown.web.exchange import settings_of, tables_of
from facedown.web.identity import has_owners_key, set_cookie

DECKS_COOKIE = "decks"
MOST_SECRETS = 10


def secrets_in(text: str) -> list[str]:
    return [each for each in text.split(".") if re.fullmatch("[0-9a-f]{32}", each)][:MOST_SECRETS]


def secrets_of(connection: HTTPConnection) -> list[str]:
    return secrets_in(connection.cookies.get(DECKS_COOKIE, ""))


def makers_of(connection: HTTPConnection) -> list[str]:
    """The owner keeps what their browser made before it was given the key."""
    owner = sees_every_pack(connection) or has_owners_key(connection)
    return [*([OWNER] if owner else []), *map(hashed, secrets_of(connection))]


def sees_every_pack(connection: HTTPConnection) -> bool:
    """On a home network everyone passes `is_owner`, so that is not enough for a game master's secrets."""
    return not settings_of(connection).public_url and (
        not _is_another_device(connection) or has_owners_key(connection)
    )


def _is_another_device(connection: HTTPConnection) -> bool:
    host, own = connection.client.host if connection.client else "", connection.scope.get("server") or [""]
    try:
        address = ip_address(host)
    except ValueError:  # It came over no network.
        return False
    return host != own[0] and not (getattr(address, "ipv4_mapped", None) or address).is_loopback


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
    if sees_every_pack(connection):
        return shelf
    shared = (
        [] if settings_of(connection).public_url else [box.id for box in registry.boxes() if not box.story]
    )
    return shelf.seen_by(makers_of(connection), shared=shared)


def shelf_at(connection: HTTPConnection, table: Table, seat: Seat) -> Shelf:
    """What a seat could deal. A program sends only its seat's token, so the seat remembers its maker."""
    if not settings_of(connection).public_url:
        return shelf_of(connection)
    makers = [*makers_of(connection), *filter(None, [seat.maker])]
    return tables_of(connection).shelf.seen_by(makers, lent=table.state.decks)


async def shelve(
    connection: HTTPConnection, bundle: Bundle, number: int | None = None, after: int | None = None
) -> Shelved:
    """`Shelf.save_pack`, within the budgets. Pass the reply through `keep_secrets`."""
    become_a_maker(connection)
    charges = budgets.for_a_deck(connection, bundle.pack, new=number is None)
    with budgets.spending(connection, charges + budgets.for_pictures(connection, bundle.pictures)):
        return await shelf_of(connection).save_pack(bundle, number, after)
