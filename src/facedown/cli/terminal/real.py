"""Saying what came up, at a table with real cards."""

from collections.abc import Iterator
from contextlib import suppress

from rich.console import RenderableType
from rich.text import Text

from facedown.cli.terminal import screen
from facedown.cli.terminal.keyboard import place_of
from facedown.core import Refusal
from facedown.core.cards import parse_card
from facedown.core.text import listed
from facedown.table.commands import MakeMove
from facedown.table.real.asked import Asked, CameUp, DrawForMe
from facedown.table.views import Choices, SeatView


def asked_of(seen: SeatView) -> Asked | None:
    return next(iter(seen.waiting.asked), None) if seen.waiting else None


def notes(seen: SeatView) -> list[str]:
    """What a waiting move has done so far, and what to do with the cards."""
    asked = asked_of(seen)
    lines = [*(seen.waiting.story if seen.waiting else ()), *seen.to_do, asked.first if asked else ""]
    return [line for line in lines if line]


def how_to_answer(asked: Asked) -> Iterator[RenderableType]:
    if asked.entered:
        yield Text(f"So far: {listed(map(asked.label, asked.entered))}.")
    if asked.question.is_die:
        yield Text("Type the number.", "dim italic")
    elif asked.is_playing_cards:
        yield Text("Type one or more, like 7H 10S QD.", "dim italic")
    else:
        yield screen.numbered([screen.Entry(asked.label(each)) for each in asked.outcomes])


def typed(asked: Asked, line: str) -> MakeMove | None:
    """The answer, unless the line is something else, such as a command."""
    words = line.replace(",", " ").split()
    if asked.is_playing_cards:
        with suppress(Refusal):
            return _sent(asked, CameUp([parse_card(word) for word in words]))
        return None
    places = [place_of(word, len(asked.outcomes)) for word in words]
    outcomes = [asked.outcomes[place] for place in places if place is not None]
    return _sent(asked, CameUp(outcomes)) if len(outcomes) == len(words) else None


def draw_for_me(asked: Asked) -> MakeMove:
    return _sent(asked, DrawForMe())


def _sent(asked: Asked, move: CameUp | DrawForMe) -> MakeMove:
    return MakeMove(asked.match.id, Choices(asked.question.role, asked.at, [], []).wire(move))
