"""What someone leaves behind waits for them: their characters, their place in a game, a game that they ran.

A role brings its secrets with it, and anyone can type a name. So only the device that they left from gets
it back unasked. From any other, the host is asked.
"""

from facedown.core import GM
from facedown.core.text import name_key
from facedown.table import attendance, limits
from facedown.table.state import Match, Seat
from facedown.table.step import Step


def leave(step: Step, seat: Seat, *, willingly: bool) -> None:
    state = step.state
    seat.token_hash = state.seat(seat.device).token_hash if willingly else ""
    state.seats.remove(seat)
    state.departed.append(seat)
    played = [match for match in state.matches if seat.id in match.holders.values()]
    for match in played:
        match.undo = None
        for role in [role for role, holder in match.holders.items() if holder == seat.id]:
            match.kept_for[role] = match.holders.pop(role)
            if role == GM:
                step.say(f"{match.title} has no {match.game_master} for now.", match)
    attendance.update_all(step)
    for match in played:
        _keep_within_limit(step, match)
    state.departed = [each for each in state.departed if state.kept_for(each)]


def _keep_within_limit(step: Step, match: Match) -> None:
    """After a player has left. Those never played go first, so passers-by push out nobody."""
    absent = match.absent()
    if match.is_story and len(absent) > limits.ABSENT_CHARACTERS:
        by_going = [role for role in absent if role not in match.kept_for] + list(match.kept_for)
        role = min(absent, key=lambda role: (role not in match.unplayed, by_going.index(role)))
        which = "was never played" if role in match.unplayed else "has waited longest"
        step.say(
            f"{match.title} keeps {limits.ABSENT_CHARACTERS} characters that nobody plays, "
            f"so it lets go of {match.names[role]}, who {which}.",
            match,
        )
        match.drop(role)
        attendance.update_all(step)


def follow_device(step: Step, old_hash: str, new_hash: str) -> None:
    """A device has a new token, and is still the one that people left from."""
    for each in step.state.departed:
        if each.token_hash == old_hash:
            each.token_hash = new_hash


def welcome(step: Step, seat: Seat, name: str, *, wait: bool = False) -> None:
    """Deals in a new seat, which asked for `name`.

    With `wait`, one that may be someone coming back gets nothing until that is settled.
    """
    state = step.state
    namesakes = [
        each for each in state.departed if name_key(each.name) == name_key(name) and state.kept_for(each)
    ]
    if known := [each for each in namesakes if each.token_hash == state.seat(seat.device).token_hash]:
        give_back(step, seat, known[-1])
    elif namesakes:
        seat.namesake = namesakes[-1].id
    if not (wait and seat.namesake):
        attendance.arrive(step, seat)


def give_back(step: Step, seat: Seat, departed: Seat) -> None:
    step.state.departed.remove(departed)
    seat.character = seat.character or departed.character
    for match, role in step.state.kept_for(departed):
        if match.is_story or match.player_of(seat) is None:
            attendance.give(match, role, seat)
            if role == GM:
                step.say(f"{seat.name} is the {match.game_master} of {match.title} again.", match)
            elif match.is_story:
                step.say(f"{seat.name} has their character in {match.title} back.", match)
            attendance.relieve_bot(step, match, seat)
