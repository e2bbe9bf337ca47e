"""Trying a story game alone."""

from facedown import registry
from facedown.core import GM, Refusal
from facedown.core.story import LEARNER
from facedown.table import attendance, lessons
from facedown.table.commands.command import Command, Number
from facedown.table.commands.games import new_match
from facedown.table.commands.moves import MOVED_ON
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
        state, learner = step.state, step.actor
        state.matches = [match for match in state.matches if not match.lesson]
        attendance.join_in(step, learner)
        match = new_match(state, box)
        match.lesson, match.holders[LEARNER] = True, learner.id
        match.names = {LEARNER: learner.name, GM: f"The {box.game_master}"}
        state.matches.append(match)
        step.say(
            f"{learner.name} tries {box.title}, with a bot as the {box.game_master}.", match, kind="story"
        )
        step.begin(match, box.options.parse(dict(lesson.rules)), 1)
        attendance.update(step, match)
        step.reply["id"] = match.id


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
            raise Stale(MOVED_ON)
        beat = lessons.masters_beat(step, match)
        if beat is None or not beat.button:
            raise Refusal("The lesson is not waiting to go on.")
        lessons.play(step, match, beat.moves)
