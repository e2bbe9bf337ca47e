"""Tokens, invites and transfer codes: who may sit where."""

import hashlib
import hmac
import secrets
import time
from base64 import urlsafe_b64encode
from functools import lru_cache

from facedown.table.errors import Forbidden, Unknown
from facedown.table.state import Claim, Ending, Seat, TableState

TRANSFER_MINUTES = 15
_DROPPED = "-_"
"""Chat programs may leave these off the end of a link, so no link ends in them."""

_NO_SEAT: dict[Ending | None, str] = {
    None: "You have no seat at this table. Ask the host for the invite link.",
    "left": "You have left this table. To come back, open the invite link and give the same name.",
    "removed": "The host has removed your seat. To come back, ask them for the invite link.",
    "replaced": "You have no seat here, as it has moved to another device. To get it back, open the invite.",
    "turned_down": "The host has turned down your request for that seat.",
    "lapsed": "Your request for that seat has lapsed. To ask again, open the invite link.",
}


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def seat_for(state: TableState, token: str, playing_as: int | None = None) -> Seat:
    """The token's own seat, or another that the same device plays."""
    token_hash = hashed(token)
    own = next((seat for seat in state.seats if hmac.compare_digest(seat.token_hash, token_hash)), None)
    if own is None:
        raise Unknown(_NO_SEAT[state.why_ended(token_hash)])
    if playing_as in (None, own.id):
        return own
    for seat in state.seats:
        if seat.id == playing_as and seat.keeper == own.id:
            return seat
    raise Forbidden("That seat is not played on this device.")


def claim_for(state: TableState, token: str) -> Claim | None:
    return next(
        (claim for claim in state.claims if hmac.compare_digest(claim.token_hash, hashed(token))), None
    )


def invite(state: TableState) -> str:
    return _signed(state.secret, f"invite {state.invites_made}")


def check_invite(state: TableState, offered: str) -> None:
    if not is_same(offered.rstrip(_DROPPED), invite(state)):
        raise Forbidden("That invite is wrong or has been replaced. Ask the host for a new link.")


def transfer_code(state: TableState, seat: Seat, expires: int | None = None) -> str:
    """Moves a seat to another device. It signs the present token, so it works once and needs no storing."""
    expires = expires or int(time.time()) + TRANSFER_MINUTES * 60
    return f"{expires}.{_signed(state.secret, f'transfer {seat.id} {seat.token_hash} {expires}')}"


def seat_to_transfer(state: TableState, code: str) -> Seat:
    expires = code.partition(".")[0]
    if expires.isdecimal() and len(expires) < 12 and int(expires) > time.time():
        for seat in state.seats:
            if is_same(code, transfer_code(state, seat, int(expires))):
                return seat
    raise Forbidden("That link has been used or has run out. Make a new one.")


@lru_cache(maxsize=1024)  # The invite is in every message to every seat.
def _signed(secret: str, message: str) -> str:
    digest = hmac.digest(bytes.fromhex(secret), message.encode(), "sha256")
    return urlsafe_b64encode(digest[:18]).decode().rstrip(_DROPPED)


def is_same(offered: str, expected: str) -> bool:
    return hmac.compare_digest(hashed(offered), hashed(expected))
