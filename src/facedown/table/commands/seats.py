"""Coming, going, and the host's settings."""

from facedown.core import GM, Name, Refusal, Words
from facedown.core.text import listed, name_key
from facedown.core.validation import validated
from facedown.table import access, attendance, departures, limits
from facedown.table.commands.command import Command, Number
from facedown.table.commands.devices import drop_claims, issue_token
from facedown.table.errors import Forbidden, NotFound, TooMany
from facedown.table.state import Seat
from facedown.table.step import Step


class SitDown(Command, frozen=True):
    name: Name
    invite: str
    spectator: bool = False
    screen: bool = False
    """A shared screen, which only watches."""
    wait: bool = False
    """If someone of this name has left, get no new character until the host says whether it was you."""
    former_token: str = ""
    """The token that this device had before, which shows who is coming back."""

    def run(self, step: Step) -> None:
        access.check_invite(step.state, self.invite)
        if step.state.locked:
            raise Forbidden("The host has locked this table.")
        seat = _new_seat(step, self.name)
        seat.spectator, seat.screen = self.spectator or self.screen, self.screen
        seat.token_hash = issue_token(step)
        arrival = "opens the table" if seat.id == step.state.host else "sits down"
        step.say(f"{seat.name} {'is watching' if seat.spectator else arrival}.")
        departures.follow_device(step, access.hashed(self.former_token), seat.token_hash)
        departures.welcome(step, seat, self.name, wait=self.wait)


class OpenTable(SitDown, frozen=True):
    """The first step. No route takes it, so nobody can name a maker of their choice."""

    maker: str | None = None

    def run(self, step: Step) -> None:
        super().run(step)
        step.state.seats[0].maker = self.maker


class AddLocalSeat(Command, frozen=True):
    """Another player on the same device."""

    name: Name
    wait: bool = False

    def run(self, step: Step) -> None:
        if step.state.locked:
            step.require_host("add a seat to a locked table")
        seat = _new_seat(step, self.name)
        seat.keeper = step.actor.device
        step.say(f"{seat.name} sits down, sharing a device with {step.actor.name}.")
        departures.welcome(step, seat, self.name, wait=self.wait)


class AnswerReturn(Command, frozen=True):
    """Says whether a seat is the person of its name who left, and so gets back what was kept for them."""

    seat: Number
    approve: bool

    def run(self, step: Step) -> None:
        seat = step.state.seat(self.seat)
        if self.approve or seat.device != step.actor.device:
            step.require_host("say who has come back")
        departed = step.state.namesake(seat)
        if departed is None:
            raise NotFound(f"Nothing is being kept for {seat.name}.")
        seat.namesake = None
        if self.approve:
            step.say(f"{step.actor.name} welcomes {seat.name} back.")
            departures.give_back(step, seat, departed)
        else:
            step.say(f"{seat.name} starts afresh.")
        attendance.arrive(step, seat)


class ChangeSeat(Command, frozen=True):
    name: Name | None = None
    character: Words | None = None
    """The name that every story game at the table uses. Empty means the player's own."""
    spectator: bool | None = None

    def run(self, step: Step) -> None:
        seat = step.actor
        if self.name is not None and self.name.strip() != seat.name:
            old, seat.name = seat.name, _unused_name(step, self.name, seat)
            step.say(f"{old} is now called {seat.name}.")
        if self.character is not None and (character := self.character.strip()) != seat.character:
            seat.character = character and _unused_name(step, validated(character, Name), seat)
            step.say(f"{seat.name} plays as {seat.character or seat.name}.")
        if self.spectator and not seat.spectator:
            seat.spectator = True
            runs = listed(dict.fromkeys(m.title for m in step.state.matches if m.is_held(GM, seat)))
            step.say(f"{seat.name} sits out and watches{runs and f', but still runs {runs}'}.")
        elif self.spectator is False:
            attendance.join_in(step, seat)
        attendance.update_all(step)


class RemoveSeat(Command, frozen=True):
    seat: Number

    def run(self, step: Step) -> None:
        state = step.state
        seat = state.seat(self.seat)
        own = step.actor.device == seat.device
        if not own:
            step.require_host("remove someone else's seat")
        if seat.id == state.host:
            raise Refusal("The host cannot leave. Make someone else the host first.")
        by = step.actor.name
        step.say(f"{seat.name} leaves the table." if own else f"{by} removes {seat.name}'s seat.")
        state.end_token(seat.token_hash, "left" if own else "removed")
        sharers = [each for each in state.seats if each.keeper == seat.id]
        for each in sharers:
            step.say(f"{each.name} goes too, having shared {seat.name}'s device.")
        for each in [*sharers, seat]:
            drop_claims(step, each.id)
            departures.leave(step, each, willingly=own)


class ChangeSettings(Command, frozen=True):
    locked: bool | None = None
    odds: bool | None = None
    host: Number | None = None

    def run(self, step: Step) -> None:
        step.require_host("change the table's settings")
        state, name = step.state, step.actor.name
        if self.locked is not None:
            state.locked = self.locked
            step.say(f"{name} {'locks' if self.locked else 'unlocks'} the table.")
        if self.odds is not None:
            state.odds = self.odds
            step.say(f"{name} turns the odds {'on' if self.odds else 'off'}.")
        if self.host is not None:
            if state.seat(self.host).keeper:
                raise Refusal("The host needs a device of their own.")
            state.host = self.host
            drop_claims(step, self.host)
            step.say(f"{name} makes {state.seat(self.host).name} the host.")


class ReplaceInvite(Command, frozen=True):
    def run(self, step: Step) -> None:
        step.require_host("replace the invite")
        step.state.invites_made += 1
        drop_claims(step)
        step.reply["invite"] = access.invite(step.state)
        step.say(f"{step.actor.name} replaces the invite link.")


def _new_seat(step: Step, name: str) -> Seat:
    if len(step.state.seats) >= limits.SEATS:
        raise TooMany(f"This table is full: it has at most {limits.SEATS} seats.")
    step.state.seats_made += 1
    seat = Seat(step.state.seats_made, _unused_name(step, name), token_hash="")
    step.state.seats.append(seat)
    step.reply["seat"] = seat.id
    return seat


def _unused_name(step: Step, wanted: str, owner: Seat | None = None) -> str:
    """No two people or characters at a table have names that look alike."""
    if not name_key(wanted):
        raise Refusal("A name needs something in it that can be seen.")
    others = [seat for seat in step.state.seats if seat is not owner]
    taken = {name_key(name) for seat in others for name in (seat.name, seat.character) if name}
    name, number = wanted.strip(), 1
    while name_key(name) in taken:
        number += 1
        name = f"{wanted.strip()[:36]} {number}"
    return name
