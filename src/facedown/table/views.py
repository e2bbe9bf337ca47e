"""The one filter on the way out: all that a seat is sent is built here, from its views."""

from collections.abc import Iterable
from itertools import islice, takewhile
from typing import Any

import msgspec

from facedown.core import GM, Box, Form, Game, Move, MovePast, Role, Sight
from facedown.core.story import Beat
from facedown.table import access, limits
from facedown.table.commands.moves import stamp
from facedown.table.errors import Unavailable, report_fault
from facedown.table.lessons import beat_for
from facedown.table.position import Position
from facedown.table.real.asked import (
    CameUp,
    Waiting,
    may_step_back,
    question_stamp,
    readable_notes,
    waiting_for,
    ways_to_draw,
    with_newcomers,
)
from facedown.table.real.pending import Pending
from facedown.table.state import Line, Match, Seat, TableState
from facedown.table.step import names_in
from facedown.table.table import Table
from facedown.table.undoing import marked
from facedown.table.unnamed import UNNAMED, addressed


class Choices(msgspec.Struct, frozen=True):
    """What one role may do."""

    role: Role
    at: str
    moves: list[Move]
    forms: list[Form]

    def wire(self, move: Move) -> dict[str, Any]:
        """A move as it is offered, and as it is sent back."""
        return {**msgspec.to_builtins(move), "role": self.role, "at": self.at}


class SeatView(msgspec.Struct, frozen=True):
    match: Match
    box: Box
    sight: Sight[Any, Any]
    by_role: list[Choices]
    waiting_on: list[Role]
    beat: Beat | None
    """What a lesson says just now."""
    needed: bool
    """Whether play waits for this seat."""
    can_undo: bool
    waiting: Waiting | None = None
    """A move that waits for real cards."""
    to_do: tuple[str, ...] = ()
    """What this seat is to do with its real cards."""

    @property
    def prompt(self) -> str:
        return self.waiting.prompt if self.waiting else self.box.wording.prompt(self.sight)

    @property
    def is_dealing(self) -> bool:
        """Whether real opening hands are being entered. The view is then a stand-in, and is not shown."""
        return self.waiting is not None and self.waiting.is_opening

    @property
    def seconds_left(self) -> int | None:
        return seconds_left(self.match)


def seconds_left(match: Match) -> int | None:
    return round(match.deadline.seconds_left()) if match.deadline else None


def awaited_roles(game: Game[Any, Any], match: Match, seat: Seat | None) -> list[Role]:
    """The roles for which play waits on this seat."""
    if seat is None or game.is_idle():
        return []
    return [role for role in game.waiting_on() if match.is_held(role, seat) and role not in match.bots]


def need_of(position: Position, match: Match, seat: Seat | None) -> str:
    """Empty unless play waits for this seat, and different for each new question."""
    if pending := position.pending:
        asked = (each for each in pending.questions if seat and match.is_held(each.role, seat))
        return " ".join(question_stamp(match, pending, each) for each in asked)
    return " ".join(stamp(match, position.game, role) for role in awaited_roles(position.game, match, seat))


def seat_view(table: Table, match: Match, seat: Seat | None) -> SeatView:
    """With no seat, what a spectator sees."""
    return view_from(
        table.id, table.positions[match.id], match, seat, bool(seat and table.state.is_host(seat))
    )


def sight_of(table_id: str, position: Position, match: Match, seat: Seat | None) -> Sight[Any, Any]:
    game = position.game
    try:
        roles = frozenset(role for role in game.roles() if seat and match.is_held(role, seat))
        return match.box.sight(game, roles, names_in(match, game))
    except Exception as fault:
        raise report_fault(table_id, fault) from None


def view_from(table_id: str, position: Position, match: Match, seat: Seat | None, is_host: bool) -> SeatView:
    game, sight = position.game, sight_of(table_id, position, match, seat)
    try:
        box = match.box
        roles = [role for role in game.roles() if role in sight.roles]
        forms = {role: [box.wording.form(sight, form) for form in game.forms(role)] for role in roles}
        seen = SeatView(
            match,
            box,
            sight,
            [Choices(role, stamp(match, game, role), game.moves(role), forms[role]) for role in roles],
            game.waiting_on(),
            beat_for(match, sight),
            needed=bool(awaited_roles(game, match, seat)),
            can_undo=bool(seat and match.undo and match.undo.is_open_to(seat)),
            to_do=tuple(readable_notes(match, seat, match.to_do)),
        )
        return _asking(seen, position.pending, seat, is_host) if position.pending else seen
    except Exception as fault:
        raise report_fault(table_id, fault) from None


def _asking(seen: SeatView, pending: Pending, seat: Seat | None, is_host: bool) -> SeatView:
    """Answers take the place of the listed moves. Forms stay, so that a card can be put right."""
    match, waiting = seen.match, waiting_for(seen.match, pending, seen.sight, seat)
    answers: dict[Role, list[Move]] = {
        each.question.role: [*map(CameUp, each.outcomes)] for each in waiting.asked
    }
    by_role = [
        Choices(
            question.role, question_stamp(match, pending, question), answers.get(question.role, []), [form]
        )
        for question, form in (ways_to_draw(match, pending, waiting.names, seat, is_host) if seat else ())
    ]
    for choices in [] if pending.is_opening else seen.by_role:
        forms = [form for form in choices.forms if not isinstance(form.default, MovePast)]
        by_role.append(Choices(choices.role, choices.at, [], forms))
    return msgspec.structs.replace(
        seen,
        sight=with_newcomers(seen.sight, pending),
        by_role=by_role,
        waiting_on=[each.role for each in pending.questions],
        needed=bool(waiting.asked),
        can_undo=seen.can_undo or bool(seat and may_step_back(match, pending, seat)),
        waiting=waiting,
    )


def readable(state: TableState, seat: Seat | None, lines: Iterable[Line]) -> Iterable[Line]:
    matches = {match.id: match for match in state.matches}
    lines = (
        line
        for line in lines
        if line.audience is None
        or (
            seat
            and line.match in matches
            and any(matches[line.match].is_held(r, seat) for r in line.audience)
        )
    )
    return (_addressed(line, seat) for line in lines) if seat and seat.name == UNNAMED else lines


def _addressed(line: Line, seat: Seat) -> Line:
    text = line.text if line.speaker else addressed(line.text, seat)
    return line if text == line.text else msgspec.structs.replace(line, text=text)


def log_page(table: Table, seat: Seat | None, before: int | None = None) -> list[Line]:
    """Oldest first. An earlier page begins with a whole step, so that its first `seq` leads to the next."""
    if before is None:
        return list(readable(table.state, seat, table.recent))
    lines = iter(readable(table.state, seat, table.records.lines_before(before)))
    page = list(islice(lines, limits.LOG_PAGE))
    page += takewhile(lambda line: line.seq == page[-1].seq, lines)
    return marked(table.records, page[::-1])


def as_data(table: Table, seat: Seat) -> dict[str, Any]:
    """The table as the JSON API gives it."""
    state = table.state
    return {
        "table": state.id,
        "seq": state.seq,
        "you": seat.id,
        "invite": access.invite(state),
        "locked": state.locked,
        "odds": state.odds,
        "notes": state.notes,
        "notes_edit": state.notes_edit,
        "seats": [
            {
                "id": each.id,
                "name": each.name,
                "character": each.character,
                "host": each.id == state.host,
                "spectator": each.spectator,
                "keeper": each.keeper,
                "may_be_back": state.namesake(each) is not None,
            }
            for each in state.seats
        ],
        "claims": [{"code": each.code, "seat": each.seat} for each in state.claims if state.is_host(seat)],
        "log": [line.as_sent for line in log_page(table, seat)],
        "games": [_game_data(table, match, seat) for match in state.matches],
    }


def _lesson_data(match: Match, beat: Beat | None) -> dict[str, Any]:
    beat = beat or Beat()
    said = {"words": beat.words, "prompt": beat.prompt, "button": beat.button}
    return said | {"ends": beat.ends, "at": match.step}


def _game_data(table: Table, match: Match, seat: Seat) -> dict[str, Any]:
    data = {"id": match.id, "game": match.game, "over": match.over, "view": None, "moves": [], "forms": []}
    try:
        seen = seat_view(table, match, seat)
    except Unavailable as fault:
        return data | {"error": str(fault)}
    return data | {
        "view": None if seen.is_dealing else seen.sight.view,
        "moves": [choices.wire(move) for choices in seen.by_role for move in choices.moves],
        "forms": [
            {"title": form.title, "default": choices.wire(form.default), "fields": form.inputs()}
            for choices in seen.by_role
            for form in choices.forms
        ],
        "roles": [
            {
                "role": role,
                "name": name,
                "seat": match.holders.get(max(role, GM)),
                "bot": match.bots.get(role),
            }
            for role, name in seen.sight.names.known.items()
        ],
        "waiting_on": seen.waiting_on,
        "result": table.positions[match.id].game.result() if match.over else None,
        "lesson": _lesson_data(match, seen.beat) if match.lesson else None,
        "can_undo": seen.can_undo,
        "deadline": match.deadline.due() if match.deadline else None,
        "real": match.real,
        "questions": [each.as_data() for each in seen.waiting.asked] if seen.waiting else [],
        "to_do": seen.to_do,
    }
