"""Keeps each game's roles in line with who is at the table."""

from facedown.core import GM, Join, Leave
from facedown.table.errors import report_fault
from facedown.table.state import Match, Seat
from facedown.table.step import Step


def update_all(step: Step, newcomer: Seat | None = None) -> None:
    """After any change to the seats. A newcomer gets a place in each story game that has room."""
    for match in step.state.matches:
        if newcomer:
            admit(step, match, newcomer)
        # A damaged or faulty game must not keep people from coming and going.
        try:
            update(step, match)
        except Exception as fault:
            report_fault(step.state.id, fault)


def admit(step: Step, match: Match, seat: Seat) -> None:
    has_a_part = any(match.is_held(role, seat) for role in match.holders)
    if GM in match.holders and not seat.spectator and not has_a_part:
        role = max(match.names) + 1
        match.holders[role] = seat.id
        match.names[role] = seat.name


def update(step: Step, match: Match) -> None:
    seats = {seat.id: seat for seat in step.state.seats}
    if match.box.story and match.holders[GM] not in seats:
        match.holders[GM] = step.state.host
    for role, holder in list(match.holders.items()):
        if holder in seats:
            in_character = match.box.story and role != GM
            match.names[role] = (in_character and seats[holder].character) or seats[holder].name
        else:
            del match.holders[role]
            if not match.box.story and not match.over:
                match.bots[role] = "medium"
                step.say(f"A bot plays on for {match.names[role]}.", match)
    if match.box.story:
        _report(step, match, seats)


def _report(step: Step, match: Match, seats: dict[int, Seat]) -> None:
    """`Join` and `Leave` change nothing when they tell nothing new, so everyone is simply reported."""
    players = [role for role in match.names if role != GM]
    holders = {role: seats[match.holders[role]] for role in players if role in match.holders}
    here = [role for role, seat in holders.items() if match.is_held(role, seat) and not seat.spectator]
    here = here[: match.box.players[1]]
    for role in players:
        if role not in here and role in step.game(match).roles():
            step.play(match, role, Leave())
    for role in here:
        step.play(match, role, Join())
