"""Kinds of refusal that a caller may want to tell apart."""

from facedown.core import Refusal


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
