"""How much a seat, a table and an address may ask for. Each budget is listed in docs/hosting.md.

Play has none: a program may move as fast as the server can go. Nor has the host's keeping of order, which
must work best when a guest has used up everything else.
"""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

import msgspec
from starlette.requests import HTTPConnection

from facedown.table import commands
from facedown.table.errors import TooMany
from facedown.table.state import Seat
from facedown.table.storage.pictures import size_of
from facedown.table.table import Table
from facedown.web.guard import Rate, address_of


class Budget(NamedTuple):
    burst: int
    a_minute: int
    unit: str

    def __str__(self) -> str:
        return f"{self.a_minute:,} {self.unit} a minute, after a burst of {self.burst:,}"


_TALK = "messages, rolls and changes of seats"
_TEXT = "KB of long text"

TALK = {
    "seat": Budget(500, 120, _TALK),
    "table": Budget(2_000, 600, _TALK),
    "address": Budget(5_000, 1_200, _TALK),
}
TEXT = {
    "seat": Budget(4_000, 10_000, _TEXT),
    "table": Budget(8_000, 20_000, _TEXT),
    "address": Budget(20_000, 40_000, _TEXT),
}
NEW_TABLES = Budget(2_000, 60, "new tables")
NEW_DECKS = Budget(500, 10, "new decks and packs")
UPLOADS = Budget(400_000, 100_000, "KB of packs and pictures sent")
PICTURES = Budget(100_000, 5_000, "KB of pictures kept")

_FREE = (
    commands.StartGame,
    commands.RemoveSeat,
    commands.AnswerClaim,
    commands.ChangeSettings,
    commands.ReplaceInvite,
)


class Charge(NamedTuple):
    budget: Budget
    kind: str
    payer: Hashable
    cost: int = 1


class Budgets:
    def __init__(self) -> None:
        self._rates: dict[Budget, Rate] = {}

    @contextmanager
    def spending(self, charges: list[Charge]) -> Iterator[None]:
        """What is refused costs nothing. Or someone with no seat could use up a table's budget."""
        paid = []
        try:
            for budget, kind, payer, cost in charges:
                if budget not in self._rates:
                    self._rates[budget] = Rate(budget.a_minute / 60, budget.burst)
                if not self._rates[budget].allows(payer, cost):
                    raise TooMany(f"Slow down: the budget for one {kind} is {budget}.")
                paid.append((budget, payer, cost))
            yield
        except Exception:
            for budget, payer, cost in paid:
                self._rates[budget].give_back(payer, cost)
            raise


def spending(connection: HTTPConnection, charges: list[Charge]) -> AbstractContextManager[None]:
    budgets: Budgets = connection.app.state.budgets
    return budgets.spending(charges)


def is_talk(command: commands.Command) -> bool:
    """Anything but play and keeping order, so that a new command has a budget unless it is excused."""
    return not (hasattr(command, "match") or isinstance(command, _FREE))


def for_a_step(
    connection: HTTPConnection, command: commands.Command, table: Table, seat: Seat | None
) -> list[Charge]:
    payers: dict[str, Hashable] = {"seat": (table.id, seat.keeper or seat.id)} if seat else {}
    payers |= {"table": table.id, "address": address_of(connection)}
    talk = [Charge(TALK[kind], kind, payer) for kind, payer in payers.items()] if is_talk(command) else []
    charges = talk + _for_text(command, payers)
    if charges and seat and command.key is not None and table.records.reply(seat.id, str(command.key)):
        return []  # A repeat changes nothing, and must get its first reply.
    return charges


def for_a_deck(connection: HTTPConnection, deck: object, *, new: bool) -> list[Charge]:
    address = address_of(connection)
    return [Charge(NEW_DECKS, "address", address, int(new)), *_for_text(deck, {"address": address})]


def for_an_upload(connection: HTTPConnection, limit: int) -> list[Charge]:
    """Paid before it is read, so that one address cannot fill the memory."""
    size = min(limit, int(connection.headers.get("content-length", limit)))
    return [Charge(UPLOADS, "address", address_of(connection), size // 1024)]


def for_pictures(connection: HTTPConnection, pictures: Mapping[str, bytes]) -> list[Charge]:
    size = sum(map(size_of, pictures.values())) // 1024
    return [Charge(PICTURES, "address", address_of(connection), size)]


def for_a_table(connection: HTTPConnection) -> list[Charge]:
    return [Charge(NEW_TABLES, "address", address_of(connection))]


def _for_text(sent: object, payers: dict[str, Hashable]) -> list[Charge]:
    size = len(msgspec.json.encode(sent)) // 1024
    return [Charge(TEXT[kind], kind, payer, size) for kind, payer in payers.items()] if size else []
