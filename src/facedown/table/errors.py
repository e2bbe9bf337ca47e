"""Kinds of refusal that a caller may want to tell apart, and what becomes of a bug."""

import logging
import traceback

from facedown.core import Refusal

log = logging.getLogger(__name__)


class Unknown(Refusal):
    """The token belongs to no seat."""


class Forbidden(Refusal):
    """Someone else could do this."""


class NotFound(Refusal):
    pass


class Stale(Refusal):
    """The game has moved on since this was offered."""


class TooLarge(Refusal):
    pass


class TooMany(Refusal):
    pass


class Unavailable(Refusal):
    """The fault is on our side: a full disk, a damaged save, a bug in a game. Nothing was changed."""


class Busy(Refusal):
    """Another program is writing to the data folder."""


def report_fault(table: str | None, fault: Exception) -> Unavailable:
    """Logs where a bug struck. Its message could hold a card or a token, so that is left out."""
    where = "".join(traceback.format_tb(fault.__traceback__))
    log.error("%s%s:\n%s", type(fault).__name__, f" at table {table}" if table else "", where)
    return Unavailable("Something went wrong in this game, and nothing was changed. The host can rewind it.")
