"""Which saved decks a request may reach."""

from starlette.requests import HTTPConnection

from facedown.table.storage.shelf import Shelf
from facedown.web.exchange import tables_of


def shelf_of(connection: HTTPConnection) -> Shelf:
    return tables_of(connection).shelf
