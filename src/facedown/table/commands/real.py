"""Choosing real cards, and saying what came up."""

from typing import Annotated, Any

from msgspec import Meta

from facedown.core import GM, Box, Move, Refusal, Role
from facedown.core.streams import SHARED_SECRETS
from facedown.core.text import listed, quoted
from facedown.core.validation import validated
from facedown.table import attendance
from facedown.table.commands.command import Command, Number
from facedown.table.errors import Stale
from facedown.table.real import playing
from facedown.table.real.asked import CameUp, DrawForMe, question_stamp
from facedown.table.state import Match
from facedown.table.step import Step

Real = bool | Annotated[tuple[str, ...], Meta(max_length=50)]
"""All of a game's decks and dice, none, or some by name."""

_ANSWERS = {"came_up": CameUp, "draw_for_me": DrawForMe}


class ChooseReal(Command, frozen=True):
    match: Number
    real: Real

    def run(self, step: Step) -> None:
        match = step.state.match(self.match)
        if not match.is_held(GM, step.actor):
            step.require_host("choose real cards")
        if match.over:
            raise Stale("The game is over.")
        if match.lesson:
            raise Refusal("A lesson is played with Facedown's cards.")
        choose(step, match, self.real)
        attendance.update(step, match)


def choose(step: Step, match: Match, real: Real) -> None:
    names = real_names(match.box, real)
    if names == match.real:
        return
    match.real, match.was_real = names, True
    titles = [each.title[0].lower() + each.title[1:] for each in match.box.streams if each.name in names]
    text = f"Played for real, and entered by hand: {listed(titles)}."
    # A rewind keeps the choice, so it must not strike out the line.
    step.say(
        text if names else "Facedown draws and rolls from here on.", match, kind="story", tells="preparation"
    )


def real_names(box: Box, real: Real) -> tuple[str, ...]:
    if not real:
        return ()
    possible = tuple(each.name for each in box.streams if each.can_be_real)
    if not possible:
        raise Refusal(f"{box.title} has no deck or die that can be real. {SHARED_SECRETS}")
    for name in () if real is True else real:
        if name not in possible:
            raise Refusal(
                f"In {box.title}, {listed(map(quoted, possible))} can be real, but not {quoted(name)}."
            )
    return tuple(name for name in possible if real is True or name in real)


def is_an_answer(match: Match, move: dict[str, Any]) -> bool:
    return match.was_real and move["type"] in _ANSWERS


def answer(step: Step, match: Match, role: Role, at: str, sent: dict[str, Any]) -> None:
    move: Move = validated(sent, _ANSWERS[sent["type"]])
    pending, question = playing.check_asked(step, match, role, for_another=isinstance(move, DrawForMe))
    if at != question_stamp(match, pending, question):
        raise Stale("The table is asking for another card by now. Have another look.")
    if isinstance(move, CameUp):
        is_a_hand = isinstance(move.outcome, list) and move.outcome not in question.pile
        playing.answer(step, match, role, move.outcome if is_a_hand else [move.outcome])
    else:
        playing.draw_for(step, match, role)
    if pending.is_opening:
        attendance.update(step, match)
