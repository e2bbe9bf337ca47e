"""A table as one file."""

import msgspec

from facedown.table.state import Seat
from facedown.table.storage.database import FORMAT
from facedown.table.table import Table
from facedown.table.views import as_data, readable


def export_for_seat(table: Table, seat: Seat) -> bytes:
    """The seat's own views and its whole log. It holds nobody else's secrets, and no way in."""
    data = as_data(table, seat)
    del data["invite"], data["claims"]
    newest_first = list(readable(table.state, seat, table.records.lines_before()))
    data["log"] = [line.as_sent for line in reversed(newest_first)]
    return msgspec.json.encode({"format": FORMAT, "kind": "seat", **data})
