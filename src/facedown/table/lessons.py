"""Stands in for the game master of a lesson, by making the ordinary moves that the lesson names."""

from collections.abc import Iterable
from typing import Any, Final

from facedown.core import GM, Box, Move, Role, Sight
from facedown.core.story import Beat, Lesson
from facedown.table import attendance
from facedown.table.errors import report_fault
from facedown.table.state import Match
from facedown.table.step import Step, names_in

MOST_BEATS: Final = 50
"""In a row, so that a faulty lesson cannot hang its table."""


def lesson_of(box: Box) -> Lesson | None:
    lesson: Lesson | None = box.part("lesson", "LESSON") if box.story else None
    return lesson


def beat_for(match: Match, sight: Sight[Any, Any]) -> Beat | None:
    """The lesson as the owner of `sight` reads it. It rests while its learner is away."""
    lesson = lesson_of(match.box) if match.lesson and match.playing else None
    return lesson.beat(sight, match.memory_at(match.step)) if lesson else None


def carry_on(step: Step) -> None:
    """Ends every step, so that no stored position waits for the stand-in."""
    for match in step.state.matches:
        if match.lesson and match.step == step.state.seq:
            if step.undone:
                _remember(match, match.memory_at(step.undone.after))
            try:
                _answer(step, match)
            except Exception as fault:  # The learner can still go back, start again or leave.
                report_fault(step.state.id, fault)


def masters_beat(step: Step, match: Match) -> Beat | None:
    return beat_for(match, _sight(step, match, (role for role in step.game(match).roles() if role <= GM)))


def play(step: Step, match: Match, moves: Iterable[Move]) -> None:
    for move in moves:
        step.play(match, GM, move)
    attendance.update(step, match)


def _answer(step: Step, match: Match) -> None:
    for _ in range(MOST_BEATS):
        _take_note(step, match)
        beat = masters_beat(step, match)
        if beat is None or beat.button or not beat.moves:
            return
        play(step, match, beat.moves)
    raise RuntimeError(f"The lesson of {match.game} never lets its learner move.")


def _take_note(step: Step, match: Match) -> None:
    if lesson := lesson_of(match.box):
        _remember(match, {**match.memory_at(match.step), **lesson.note(_sight(step, match, ()))})


def _remember(match: Match, memory: dict[str, int]) -> None:
    if memory != match.memory_at(match.step):
        match.memories.append((match.step, memory))


def _sight(step: Step, match: Match, roles: Iterable[Role]) -> Sight[Any, Any]:
    game = step.game(match)
    return match.box.sight(game, frozenset(roles), names_in(match, game))
