"""Playing a game."""

from typing import Any

from msgspec import Struct

from facedown.core import Game, Move, Role
from facedown.core.validation import validated
from facedown.table.commands.command import Command, Number
from facedown.table.commands.real import answer, is_an_answer
from facedown.table.errors import Forbidden, Stale
from facedown.table.real import playing
from facedown.table.state import Match
from facedown.table.step import Step

HURRIED = "The server is busy, so hard bots and hints think less than usual."
MOVED_ON = "The game has moved on since your screen showed that. Have another look."


def stamp(match: Match, game: Game[Any, Any], role: Role) -> str:
    """The `at` of a role's moves. It outlasts other roles' moves, but not a new question or a rewind."""
    asking = game.asking(role)
    return f"{match.rewinds}:{match.step}" if asking is None else f"{match.rewinds}.{asking}"


class _Envelope(Struct):
    type: str
    role: Role
    at: str


class MakeMove(Command, frozen=True):
    match: Number
    move: dict[str, Any]

    def run(self, step: Step) -> None:
        match = step.state.match(self.match)
        game = step.game(match)
        sent: _Envelope = validated(self.move, _Envelope)
        bare = {name: self.move[name] for name in self.move if name not in ("role", "at")}
        if is_an_answer(match, bare):
            answer(step, match, sent.role, sent.at, bare)
            return
        move = match.box.read_move(bare)
        if not match.is_held(sent.role, step.actor) or sent.role not in game.roles():
            raise Forbidden("That move belongs to someone else.")
        _check_fresh(match, game, sent.role, sent.at)
        playing.play(step, match, sent.role, move, step.actor)


class AutoMove(Command, frozen=True):
    """A move by a bot or a clock."""

    match: int
    role: Role
    at: str
    move: Move
    hurried: bool = False

    def run(self, step: Step) -> None:
        match = step.state.match(self.match)
        _check_fresh(match, step.game(match), self.role, self.at)
        if self.hurried:
            step.say(HURRIED)
        playing.play(step, match, self.role, self.move)


class AskHint(Command, frozen=True):
    """Tells the table, in the open, that a hint was taken."""

    match: Number
    hurried: bool = False

    def run(self, step: Step) -> None:
        match = step.state.match(self.match)
        match.hinted = True
        step.say(f"{step.actor.name} asks for a hint.", match)
        if self.hurried:
            step.say(HURRIED)


def _check_fresh(match: Match, game: Game[Any, Any], role: Role, at: str) -> None:
    if match.over:
        raise Stale("The game is over.")
    if at != stamp(match, game, role):
        raise Stale(MOVED_ON)
