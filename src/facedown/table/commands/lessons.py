"""Trying a story game alone."""

from facedown import registry
from facedown.core import Refusal
from facedown.core.story import LEARNER
from facedown.table import lessons
from facedown.table.commands.command import Command, Number
from facedown.table.commands.games import start
from facedown.table.commands.moves import STALE
from facedown.table.errors import Forbidden, Stale
from facedown.table.step import Step


class StartLesson(Command, frozen=True):
    """The host is its learner. A table has one lesson at a time, so it replaces any other."""

    game: str

    def run(self, step: Step) -> None:
        step.require_host("start a lesson")
        box = registry.find(self.game)
        lesson = lessons.lesson_of(box)
        if lesson is None:
            raise Refusal(f"{box.title} has no lesson.")
        step.state.matches = [match for match in step.state.matches if not match.lesson]
        start(step, box, box.options.parse(dict(lesson.rules)), [step.actor], None, lesson=True)


class GoOn(Command, frozen=True):
    """The learner has read a beat, and the stand-in makes its moves."""

    match: Number
    at: Number
    """The step of the position that they read it in."""

    def run(self, step: Step) -> None:
        match = step.state.match(self.match)
        if not match.lesson or not match.is_held(LEARNER, step.actor):
            raise Forbidden("That is not a lesson of yours.")
        if self.at != match.step:
            raise Stale(STALE)
        beat = lessons.masters_beat(step, match)
        if beat is None or not beat.button:
            raise Refusal("The lesson is not waiting to go on.")
        lessons.play(step, match, beat.moves)
