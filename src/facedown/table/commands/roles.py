"""Saying who plays what."""

from facedown.core import GM, Box, Refusal, Role
from facedown.table import attendance
from facedown.table.commands.command import Command, Number
from facedown.table.errors import Forbidden
from facedown.table.state import Level, Match, Seat
from facedown.table.step import Step, names_in


class AssignRole(Command, frozen=True):
    """Gives a role to a seat or to a bot. With neither, takes it back from its bot."""

    match: Number
    role: Role
    seat: Number | None = None
    bot: Level | None = None

    def run(self, step: Step) -> None:
        match = step.state.match(self.match)
        game = step.game(match)
        if match.lesson:
            raise Refusal("Nobody changes places in a lesson. Start the game itself to play it together.")
        if self.role not in match.names and self.role not in game.npcs():
            raise Refusal("There is no such role in this game.")
        if not match.is_held(GM if match.box.story else self.role, step.actor):
            step.require_host("hand over someone else's place")
        name = names_in(match, game)[self.role].removesuffix(attendance.BOT_MARK)
        if self.seat is None:
            self._to_bot(step, match, name)
        elif self.role == GM:
            self._to_new_master(step, match, name, step.state.seat(self.seat))
        else:
            self._to_seat(step, match, name, step.state.seat(self.seat))
        attendance.update(step, match)

    def _to_bot(self, step: Step, match: Match, name: str) -> None:
        if not can_be_a_bot(match.box, self.role):
            raise Refusal(f"A bot cannot play {name}.")
        if self.bot:
            match.bots[self.role] = self.bot
            match.hinted |= match.is_solo
            step.say(f"{step.actor.name} hands {name} to a bot ({self.bot}).", match)
        elif self.role in match.bots and max(self.role, GM) in match.holders:
            del match.bots[self.role]
            step.say(f"{step.actor.name} takes {name} back from the bot.", match)
            if self.role > GM:
                attendance.join_in(step, step.state.seat(match.holders[self.role]))
        else:
            raise Refusal(f"Choose a seat or a bot to play {name}.")

    def _to_new_master(self, step: Step, match: Match, name: str, seat: Seat) -> None:
        if match.is_held(GM, seat):
            raise Refusal(f"{seat.name} is already the {match.box.game_master}.")
        former = match.holders.get(GM)
        attendance.give(match, GM, seat)
        step.say(f"{step.actor.name} makes {seat.name} the {match.box.game_master}.", match)
        step.say(f"{seat.name} can now read the private notes and preparations that {name} had.", match)
        if former is not None:
            attendance.admit(match, step.state.seat(former))

    def _to_seat(self, step: Step, match: Match, name: str, seat: Seat) -> None:
        # A role brings its secrets with it, so it is never taken from someone who is still here.
        if self.role in match.holders or self.role < GM:
            raise Forbidden(f"{name} is already being played.")
        has_one = match.player_of(seat) is not None
        if match.is_held(GM, seat) or (has_one and not match.box.story):
            raise Forbidden(f"{seat.name} already has a place in this game.")
        attendance.give(match, self.role, seat)
        match.bots.pop(self.role, None)
        step.say(f"{seat.name} takes over {name}{', and sets their own character aside' * has_one}.", match)
        attendance.join_in(step, seat)


def can_be_a_bot(box: Box, role: Role) -> bool:
    return role < GM and bool(box.part("policies", "POLICIES")) if box.story else True
