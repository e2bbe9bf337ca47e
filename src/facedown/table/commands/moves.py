"""Playing a game, and going back in one."""

from typing import Any

from msgspec import Struct

from facedown.core import Game, Move, Refusal, Role
from facedown.core.validation import validated
from facedown.table import attendance
from facedown.table.commands.command import Command, Number
from facedown.table.deadline import Deadline
from facedown.table.errors import Forbidden, Stale, Unavailable
from facedown.table.position import Position
from facedown.table.state import Match
from facedown.table.step import Step

HURRIED = "The server is busy, so hard bots and hints think less than usual."

_STAYS_SEEN = " That goes back past a draw or a reveal: what was seen stays seen."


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
        move = match.box.read_move(
            {name: self.move[name] for name in self.move if name not in ("role", "at")}
        )
        if not match.is_held(sent.role, step.actor) or sent.role not in game.roles():
            raise Forbidden("That move belongs to someone else.")
        _check_fresh(match, game, sent.role, sent.at)
        step.play(match, sent.role, move, step.actor)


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
        step.play(match, self.role, self.move)


class TakeBack(Command, frozen=True):
    match: Number

    def run(self, step: Step) -> None:
        match = step.state.match(self.match)
        undo = match.undo
        if undo is None or not undo.is_open_to(step.actor):
            raise Stale(
                "You can take back only your own last move, and only if it showed nothing new "
                "and nobody has moved since. The host can rewind."
            )
        replies = ", and the bot's reply" if len(match.bots) == 1 else ", and the bots' replies"
        text = f"{step.state.seat(undo.seat).name} takes back their last move{replies * undo.answered}."
        step.say(text + _STAYS_SEEN * undo.revealing, match, audience=undo.audience)
        match.rewound |= undo.revealing
        running = match.deadline
        _restore(step, match, step.records.position(match, undo.to))
        if match.deadline and match.deadline != running and undo.clock_left is not None:
            match.deadline = Deadline.after(undo.clock_left, match.deadline.clock)


class Rewind(Command, frozen=True):
    match: Number
    to: Number
    """Play goes back to how it stood after this step. What has been prepared since is kept."""

    def run(self, step: Step) -> None:
        step.require_host("rewind a game")
        match = step.state.match(self.match)
        if self.to >= match.step:
            raise Refusal("Nothing has happened in that game since then.")
        lines = step.records.lines_before(self.to + 1)
        last = next((line for line in lines if line.match == match.id and line.audience is None), None)
        text = f"{step.actor.name} rewinds {match.title}" + (f" to “{last.text}”" if last else ".")
        if step.records.revealed_since(match, self.to):
            text += _STAYS_SEEN
        step.say(text, match)
        match.rewound = True
        earlier = step.records.position(match, self.to)
        try:
            game = step.game(match).rewound_to(earlier.game)
        except Unavailable:  # Rewinding is the way out of a damaged position.
            game = earlier.game
        _restore(step, match, Position.of(match.game, game, earlier.counters, revealing=False))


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
        raise Stale("The game has moved on since your screen showed that. Have another look.")


def _restore(step: Step, match: Match, position: Position) -> None:
    match.rewinds += 1
    step.settle(match, position)
    attendance.update(step, match)  # Seats never go back.
