"""Getting a seat onto another device."""

import secrets

from facedown.table import access, departures, limits
from facedown.table.commands.command import Command, Number
from facedown.table.errors import Forbidden, NotFound, TooMany
from facedown.table.state import Claim, Seat
from facedown.table.step import Step


class ClaimSeat(Command, frozen=True):
    """Asks for a seat back. The token that it gives works once the host approves."""

    seat: Number
    invite: str

    def run(self, step: Step) -> None:
        state = step.state
        access.check_invite(state, self.invite)
        seat = state.seat(self.seat)
        if seat.id == state.host:
            raise Forbidden(f"The host gets their seat back at the server: facedown tables host {state.id}")
        if len(state.claims) >= limits.CLAIMS:
            raise TooMany(
                f"At most {limits.CLAIMS} requests for a seat can wait. Ask the host to answer them."
            )
        taken = {claim.code for claim in state.claims}
        code = secrets.choice([str(number) for number in range(100, 1000) if str(number) not in taken])
        state.claims.append(Claim(code, seat.id, issue_token(step)))
        step.reply["code"] = code
        step.say(f"Someone asks for {seat.name}'s seat from a new device.")


class AnswerClaim(Command, frozen=True):
    code: str
    approve: bool

    def run(self, step: Step) -> None:
        step.require_host("answer a request for a seat")
        state = step.state
        claim = next((claim for claim in state.claims if claim.code == self.code), None)
        if claim is None:
            raise NotFound("That request has already been answered.")
        state.claims.remove(claim)
        seat = state.seat(claim.seat)
        if self.approve:
            _hand_to_device(step, seat, claim.token_hash)
            seat.maker = None  # A host could approve a request of their own, to get at someone's decks.
        else:
            state.end_token(claim.token_hash, "turned_down")
        verdict = "approves" if self.approve else "turns down"
        step.say(f"{step.actor.name} {verdict} the request for {seat.name}'s seat.")


class TransferSeat(Command, frozen=True):
    code: str

    def run(self, step: Step) -> None:
        seat = access.seat_to_transfer(step.state, self.code)
        _hand_to_device(step, seat, issue_token(step))
        step.say(f"{seat.name} moves to another device.")


class GatherSeats(Command, frozen=True):
    """Puts every seat on one new device. No route takes it: it is for a table that nobody else can reach."""

    def run(self, step: Step) -> None:
        state, token_hash = step.state, issue_token(step)
        _hand_to_device(step, state.seat(state.host), token_hash)
        drop_claims(step)
        for seat in state.seats:
            if seat.id != state.host:
                seat.token_hash, seat.keeper = "", state.host
        for seat in state.departed:
            seat.token_hash = token_hash
        state.ended_tokens = {}
        step.say("The table moves to one device.")


def issue_token(step: Step) -> str:
    step.token = access.new_token()
    return access.hashed(step.token)


def _hand_to_device(step: Step, seat: Seat, token_hash: str) -> None:
    step.state.end_token(seat.token_hash, "replaced")
    if seat.token_hash:
        departures.follow_device(step, seat.token_hash, token_hash)
    seat.token_hash, seat.keeper = token_hash, None
    drop_claims(step, seat.id)


def drop_claims(step: Step, seat: int | None = None) -> None:
    """The requests for one seat, or for any."""
    for claim in [claim for claim in step.state.claims if seat in (None, claim.seat)]:
        step.state.claims.remove(claim)
        step.state.end_token(claim.token_hash, "lapsed")
