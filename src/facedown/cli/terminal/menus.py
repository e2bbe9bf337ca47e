"""All that a seat can choose: its listed moves, its forms, and what the table adds to a story game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec

from facedown.bots import LEVELS
from facedown.cli.terminal.screen import Entry
from facedown.core import GM, Field
from facedown.core.forms import Input, describe
from facedown.core.validation import validated
from facedown.table.commands import (
    AddLocalSeat,
    AssignRole,
    ChangeSeat,
    Command,
    DrawCards,
    MakeMove,
    RollDice,
)
from facedown.table.commands.games import can_be_a_bot
from facedown.table.outlook import GameOutlook
from facedown.table.state import Seat


class Offer(NamedTuple):
    entry: Entry
    command: MakeMove


class Blank(NamedTuple):
    """A form to fill in, and how its answers become a command."""

    title: str
    inputs: Sequence[Input]
    command: Callable[[dict[str, Any]], Command]


def offers(outlook: GameOutlook) -> list[Offer]:
    sight, wording = outlook.sight, outlook.box.wording
    hands = [hand for hand in outlook.hands if hand.moves and hand.role not in outlook.match.bots]
    return [
        Offer(
            Entry(
                wording.label(sight, hand.role, move),
                wording.risk(sight, hand.role, move),
                sight.names[hand.role] if len(hands) > 1 or hand.role < GM else "",
            ),
            MakeMove(outlook.match.id, hand.wire(move)),
        )
        for hand in hands
        for move in hand.moves
    ]


def blanks(outlook: GameOutlook, seat: Seat) -> dict[str, list[Blank]]:
    """By section."""
    sections: dict[str, list[Blank]] = {}
    for hand in outlook.hands:
        for form in hand.forms:
            section = outlook.sight.names[hand.role] if hand.role < GM else form.section or "Play"
            command = partial(_move, outlook.match.id, hand.wire(form.default))
            sections.setdefault(section, []).append(Blank(form.title, form.inputs(), command))
    if outlook.box.story:
        sections.setdefault("The table", []).extend(_extras(outlook, seat))
    return sections


def _move(match: int, default: dict[str, Any], answers: dict[str, Any]) -> MakeMove:
    return MakeMove(match, default | answers)


def _extras(outlook: GameOutlook, seat: Seat) -> Iterator[Blank]:
    match, count = outlook.match, Field("count", "How many")
    yield _blank("Roll dice", RollDice(), count, Field("sides", "Sides"))
    yield _blank("Draw loose cards", DrawCards(), count, Field("jokers", "With Jokers"))
    yield _blank("Add a player", AddLocalSeat("Newcomer"), Field("name", "Name"))
    if not match.is_held(GM, seat):
        yield _blank("Name your character", ChangeSeat(character=seat.character), Field("character", "Name"))
        yield _blank(
            "Join in again" if seat.spectator else "Sit out", ChangeSeat(spectator=not seat.spectator)
        )
    for role in sorted(outlook.sight.roles, reverse=True):
        name = outlook.sight.names[role]
        if role in match.bots:
            yield _blank(f"Take {name} back from the bot", AssignRole(match.id, role))
        elif can_be_a_bot(outlook.box, role):
            level = Field("bot", "Level", {level: level.capitalize() for level in LEVELS})
            yield _blank(f"Hand {name} to a bot", AssignRole(match.id, role, bot="medium"), level)


def _blank(title: str, default: Command, *fields: Field) -> Blank:
    return Blank(
        title,
        [describe(default, field) for field in fields],
        lambda answers: validated(msgspec.to_builtins(default) | answers, type(default)),
    )
