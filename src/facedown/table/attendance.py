"""Keeps each game's roles in line with who is at the table, so that play waits only on those who can move."""

from facedown.core import GM, Join, Leave, Role
from facedown.core.text import counted
from facedown.table.errors import report_fault
from facedown.table.real import playing
from facedown.table.state import Match, Seat
from facedown.table.step import Step

BOT_MARK = " (bot)"
"""Follows the name of someone for whom a bot is playing."""


def arrive(step: Step, seat: Seat) -> None:
    """Someone who sits down, or stops watching, gets a place in each story game that has room."""
    for match in step.state.matches:
        admit(match, seat)
    update_all(step)
    for match in step.state.matches:
        if match.player_of(seat) in match.crowded_out:
            most = counted(len(match.playing), "player")
            step.say(f"{match.title} has room for {most}, so {seat.name} waits for a place.", match)


def join_in(step: Step, seat: Seat) -> None:
    """Whoever takes up a part stops watching, and the bots that stood in for them stop."""
    if seat.spectator:
        seat.spectator = seat.screen = False
        step.say(f"{seat.name} joins in.")
        for match in step.state.matches:
            relieve_bot(step, match, seat)
        arrive(step, seat)


def relieve_bot(step: Step, match: Match, seat: Seat) -> None:
    role = match.player_of(seat)
    if role in match.bots and not seat.spectator and not match.over:
        del match.bots[role]
        step.say(f"{seat.name} takes over from the bot.", match)


def admit(match: Match, seat: Seat) -> None:
    is_open = match.is_story and not match.lesson
    if is_open and not seat.spectator and seat.id not in match.holders.values():
        role = max(match.next_role, max(match.names) + 1)
        match.holders[role], match.names[role] = seat.id, seat.name
        match.unplayed.append(role)


def give(match: Match, role: Role, seat: Seat) -> None:
    """Nobody has two characters in a game: one that the seat had is set aside."""
    if role != GM and (former := match.player_of(seat)) is not None:
        del match.holders[former]
        match.names[former] = f"{seat.name}’s former character"
    match.holders[role] = seat.id
    match.kept_for.pop(role, None)
    match.undo = None


def update_all(step: Step) -> None:
    """After any change to the seats."""
    for match in step.state.matches:
        # A damaged or faulty game must not keep people from coming and going.
        try:
            update(step, match)
        except Exception as fault:
            report_fault(step.state.id, fault)


def update(step: Step, match: Match) -> None:
    """After any change to a game's roles or position. It changes nothing that is already right."""
    seats = {role: step.state.seat(holder) for role, holder in match.holders.items()}
    if match.is_story:
        match.names |= {role: (role != GM and seat.character) or seat.name for role, seat in seats.items()}
        _report(step, match, seats)
    else:
        _let_bots_stand_in(step, match, seats)
    was_dealing = step.positions[match.id].is_dealing
    playing.carry_on(step, match)
    if was_dealing and not step.positions[match.id].is_dealing:
        update(step, match)  # The deal has everyone in it, even those who have gone.


def _let_bots_stand_in(step: Step, match: Match, seats: dict[Role, Seat]) -> None:
    for role in match.names:
        seat = seats.get(role)
        name = seat.name if seat else match.names[role].removesuffix(BOT_MARK)
        # A solo game holds nobody up, and its score is its player's own.
        missing = seat is None or (seat.spectator and not match.is_solo)
        stands_in = missing and role not in match.bots and not match.over
        if stands_in:
            match.bots[role] = "medium"
            match.hinted |= match.is_solo
            step.say(f"A bot plays on for {name}.", match)
        if seat or stands_in or role in match.kept_for:
            match.names[role] = name + BOT_MARK * (role in match.bots)


def _wants_to_play(match: Match, role: Role, seat: Seat) -> bool:
    return role > GM and match.is_held(role, seat) and not seat.spectator


def _report(step: Step, match: Match, seats: dict[Role, Seat]) -> None:
    """`Join` and `Leave` change nothing when they tell nothing new, so everyone is simply reported."""
    willing = [role for role, seat in sorted(seats.items()) if _wants_to_play(match, role, seat)]
    # Someone who comes back does not push out someone who is playing.
    willing.sort(key=lambda role: role not in match.playing)
    room = match.box.players[1]
    match.playing, match.crowded_out = willing[:room], willing[room:]
    cast = [role for role in step.game(match).roles() if role > GM]
    for role in cast:
        if role not in match.playing:
            playing.play(step, match, role, Leave())
        if role not in match.names:
            step.forget(match, role)
    for role in match.playing:
        playing.play(step, match, role, Join())
    for role in match.absent():
        if role not in cast:  # They never got a character.
            match.drop(role)
    match.bots = {role: level for role, level in match.bots.items() if role in step.game(match).npcs()}
    if match.lesson:
        match.bots = dict.fromkeys(step.game(match).npcs(), "medium")
