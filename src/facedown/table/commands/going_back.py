"""Undo and rewind. They take back play: never seats, talk, scores or the time on a clock."""

from facedown.core import Refusal
from facedown.table import attendance
from facedown.table.commands.command import Command, Number
from facedown.table.deadline import Deadline
from facedown.table.errors import Stale, Unavailable
from facedown.table.position import Position
from facedown.table.real import playing
from facedown.table.state import Line, Match, Undone
from facedown.table.step import Step
from facedown.table.undoing import Undoing

_STAYS_SEEN = " That goes back past a draw or a reveal: what was seen stays seen."


class TakeBack(Command, frozen=True):
    """Restores the whole position, so it takes back an edit as well as a move."""

    match: Number

    def run(self, step: Step) -> None:
        match = step.state.match(self.match)
        undo = match.undo
        if undo is None or not undo.is_open_to(step.actor):
            if playing.step_back(step, match):
                return
            raise Stale(
                "You can take back only your own last move, and only if it showed nothing new "
                "and nobody has moved since. The host can rewind."
            )
        replies = (
            ", and the bot's reply" if len(match.bots) + match.lesson == 1 else ", and the bots' replies"
        )
        text = f"{step.state.seat(undo.seat).name} takes back their last move{replies * undo.answered}."
        step.say(text + _STAYS_SEEN * undo.revealing, match, audience=undo.audience, tells="undo")
        match.rewound |= undo.revealing
        running = match.deadline
        _go_back(step, match, undo.to, step.records.position(match, undo.to), whole=True)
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
        earlier = step.records.position(match, self.to)
        try:
            game = step.game(match).rewound_to(earlier.game)
        except Unavailable:  # A rewind is the way out of a damaged position.
            game = earlier.game
        last = self._last_line(step, match)
        text = f"{step.actor.name} rewinds {match.title}" + (f" to “{last.text}”" if last else ".")
        step.say(text + _STAYS_SEEN * step.records.revealed_since(match, self.to), match, tells="rewind")
        match.rewound = True
        position = Position.of(match.game, game, earlier.counters, revealing=False, pending=earlier.pending)
        _go_back(step, match, self.to, position, whole=False)

    def _last_line(self, step: Step, match: Match) -> Line | None:
        """Of the story that everyone knew, as it stood then."""
        then = Undoing(each for each in step.records.undone() if each.until <= self.to)
        lines = (line for line in step.records.lines_before(self.to + 1) if line.match == match.id)
        story = (line for line in lines if line.kind == "story" and line.audience is None)
        return next((line for line in story if not then.marked(line).undone), None)


def _go_back(step: Step, match: Match, to: int, position: Position, *, whole: bool) -> None:
    step.undone = Undone(match.id, to, step.state.seq, whole)
    match.rewinds += 1
    step.settle(match, position)
    attendance.update(step, match)
