"""All that a seat can choose: its listed moves, its forms, and what the table adds to a story game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec

from facedown.bots import LEVELS
from facedown.cli.terminal.screen import Entry
from facedown.core import GM, Data, Field
from facedown.core.forms import Input, describe
from facedown.core.validation import validated
from facedown.table.commands import (
    AddLocalSeat,
    AssignRole,
    ChangeSeat,
    ChooseReal,
    Command,
    DrawCards,
    MakeMove,
    RollDice,
)
from facedown.table.commands.roles import can_be_a_bot
from facedown.table.state import Seat
from facedown.table.views import SeatView


class Offer(NamedTuple):
    entry: Entry
    command: MakeMove


class Blank(NamedTuple):
    """A form to fill in, and how its answers become a command."""

    title: str
    inputs: Sequence[Input]
    command: Callable[[dict[str, Any]], Command]
    warning: str = ""


class _Real(Data, frozen=True):
    real: tuple[str, ...]


def offers(seen: SeatView) -> list[Offer]:
    if seen.waiting:
        return []
    sight, wording = seen.sight, seen.box.wording
    by_role = [choices for choices in seen.by_role if choices.moves and choices.role not in seen.match.bots]
    return [
        Offer(
            Entry(
                wording.label(sight, choices.role, move),
                wording.risk(sight, choices.role, move),
                sight.names[choices.role] if len(by_role) > 1 or choices.role < GM else "",
            ),
            MakeMove(seen.match.id, choices.wire(move)),
        )
        for choices in by_role
        for move in choices.moves
    ]


def blanks(seen: SeatView, seat: Seat) -> dict[str, list[Blank]]:
    """By section."""
    sections: dict[str, list[Blank]] = {}
    for choices in seen.by_role:
        for form in choices.forms:
            section = seen.sight.names[choices.role] if choices.role < GM else form.section or "Play"
            command = partial(_move, seen.match.id, choices.wire(form.default))
            sections.setdefault(section, []).append(Blank(form.title, form.inputs(), command, form.warning))
    if seen.box.story:
        sections.setdefault("The table", []).extend(_extras(seen, seat))
    return sections


def _move(match: int, default: dict[str, Any], answers: dict[str, Any]) -> MakeMove:
    return MakeMove(match, default | answers)


def _extras(seen: SeatView, seat: Seat) -> Iterator[Blank]:
    match, count = seen.match, Field("count", "How many")
    yield _blank("Roll dice", RollDice(), count, Field("sides", "Sides"))
    yield _blank("Draw loose cards", DrawCards(), count, Field("jokers", "With Jokers"))
    yield _blank("Add a player", AddLocalSeat("Newcomer"), Field("name", "Name"))
    if match.is_held(GM, seat) and (
        real := {each.name: each.title for each in seen.box.streams if each.can_be_real}
    ):
        yield Blank(
            "Choose real cards",
            [describe(_Real(match.real), Field("real", "Which are real", real))],
            lambda answers: ChooseReal(match.id, tuple(answers.get("real", match.real))),
        )
    if not match.is_held(GM, seat):
        yield _blank("Name your character", ChangeSeat(character=seat.character), Field("character", "Name"))
        yield _blank(
            "Join in again" if seat.spectator else "Sit out", ChangeSeat(spectator=not seat.spectator)
        )
    for role in sorted(seen.sight.roles, reverse=True):
        name = seen.sight.names[role]
        if role in match.bots:
            yield _blank(f"Take {name} back from the bot", AssignRole(match.id, role))
        elif can_be_a_bot(seen.box, role):
            level = Field("bot", "Level", {level: level.capitalize() for level in LEVELS})
            yield _blank(f"Hand {name} to a bot", AssignRole(match.id, role, bot="medium"), level)


def _blank(title: str, default: Command, *fields: Field) -> Blank:
    return Blank(
        title,
        [describe(default, field) for field in fields],
        lambda answers: validated(msgspec.to_builtins(default) | answers, type(default)),
    )
