"""A table as one seat knows it, in one file."""

from collections.abc import AsyncIterator

import msgspec

from facedown.table.state import Seat
from facedown.table.storage.reader import FORMAT
from facedown.table.table import Table
from facedown.table.undoing import Undoing
from facedown.table.views import as_data, readable


async def export_for_seat(table: Table, seat: Seat) -> AsyncIterator[str]:
    """The seat's own views and its whole log. It holds nobody else's secrets, and no way in."""
    state, data = table.state, as_data(table, seat)
    del data["invite"], data["claims"], data["log"]
    yield msgspec.json.encode({"format": FORMAT, "kind": "seat", **data}).decode()[:-1] + ',"log":['
    undoing, comma = Undoing(table.records.undone()), ""
    async for each in table.records.lines_between(1, state.seq):
        for line in readable(state, seat, [each]):
            yield comma + bytes(undoing.marked(line).as_sent).decode()
            comma = ","
    yield "]}"
