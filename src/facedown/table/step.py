"""One step of a table, while it is being worked out. Nothing here touches the table until it is stored."""

from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from facedown.core import GM, Event, Game, Join, Leave, Move, Names, Options, Result, Role
from facedown.core.packs import Pack
from facedown.table.chance import KeyedChance
from facedown.table.deadline import Deadline
from facedown.table.errors import Forbidden
from facedown.table.position import Position
from facedown.table.state import Line, Match, Score, Seat, TableState, Tells, Undo, Undone
from facedown.table.storage import pictures
from facedown.table.storage.database import Statement
from facedown.table.storage.records import Records, as_json
from facedown.table.storage.shelf import Shelf

_read_state = msgspec.json.Decoder(TableState).decode


def names_in(match: Match, game: Game[Any, Any]) -> Names:
    return Names(match.names | game.npcs())


def _is_preparation(before: Position, after: Position) -> bool:
    """Whether a move changed only what a rewind keeps."""
    rewound = after.game.rewound_to(before.game)
    return rewound is not before.game and after.save != before.save and rewound.save() == after.game.save()


class Step:
    def __init__(
        self,
        state: TableState,
        positions: dict[int, Position],
        records: Records,
        shelf: Shelf,
        actor: int | None,
    ) -> None:
        self.state = _read_state(msgspec.json.encode(state))
        self.state.seq += 1
        self.positions = dict(positions)
        self.records = records
        self.shelf = shelf
        self.lines: list[Line] = []
        self.reply: dict[str, Any] = {"seq": self.state.seq}
        self.token: str | None = None
        """A new token: it goes into the reply, but is never stored."""
        self.undone: Undone | None = None
        self.also: list[Statement] = []
        self._sender = self._actor = actor
        self._record: list[object] = []
        self._began: dict[int, Options] = {}

    @property
    def actor(self) -> Seat:
        assert self._actor is not None
        return self.state.seat(self._actor)

    def require_host(self, to: str) -> None:
        """The rest of the step is then in the host's name, whichever seat their device was showing."""
        if self._actor is None or not self.state.is_host(self.actor):
            raise Forbidden(f"Only the host can {to}.")
        self._actor = self.state.host

    def game(self, match: Match) -> Game[Any, Any]:
        return self.positions[match.id].game

    def options(self, match: Match) -> Options:
        return self._began[match.id] if match.id in self._began else self.records.options(match)

    def say(
        self,
        text: str,
        match: Match | None = None,
        *,
        kind: Literal["story", "table", "chat"] = "table",
        audience: tuple[Role, ...] | None = None,
        tells: Tells = "play",
    ) -> None:
        speaker = self.actor.name if kind == "chat" else None
        self.lines.append(
            Line(self.state.seq, kind, text, match.id if match else None, speaker, audience, tells)
        )

    def begin(self, match: Match, options: Options, players: int, pack: Pack | None = None) -> None:
        chance = KeyedChance(self.state.secret, match.id, {})
        game = match.box.start(options, players, chance, pack)
        self._began[match.id] = options
        self._record.append({"game": match.id, "outcomes": chance.outcomes})
        self.settle(match, Position.of(match.game, game, chance.counters, revealing=False))

    def play(self, match: Match, role: Role, move: Move, seat: Seat | None = None) -> None:
        """Makes a move, or reports an arrival or a departure. `seat` is who could take it back."""
        before = self.positions[match.id]
        game = before.game.copy()
        chance = KeyedChance(self.state.secret, match.id, before.counters)
        events: list[Event] = []
        if isinstance(move, Join | Leave):
            game.attend(role, move, chance, events)
        else:
            game.apply(role, move, chance, events)
        self.conclude(match, role, move, seat, game, events, chance)

    def conclude(
        self,
        match: Match,
        role: Role,
        move: Move,
        seat: Seat | None,
        game: Game[Any, Any],
        events: list[Event],
        chance: KeyedChance,
    ) -> None:
        """Tells and keeps a move that has been made on a copy of the position, which gave `game`."""
        before = self.positions[match.id]
        revealing = bool(chance.outcomes) or any(event.reveals for event in events)
        after = Position.of(match.game, game, chance.counters, revealing, before.pending)
        if isinstance(move, Join | Leave) and after.save == before.save:
            return
        self._record.append(
            {"game": match.id, "role": role, "move": move, "outcomes": chance.outcomes, "events": events}
        )
        # An NPC who has just left is still named in the line that says so.
        names = Names(names_in(match, before.game).known | game.npcs())
        lasts = seat is not None and _is_preparation(before, after)
        self._tell(match, role, move, events, names, "preparation" if lasts else "play")
        after.revealing |= match.step == self.state.seq and before.revealing
        if seat:
            match.note_played(role)
            undo = self._undo_for(seat, match, role, after, events)
        else:
            undo = self.undo_despite(match, role, after.revealing)
        self.settle(match, after)
        if (result := game.result()) is None:
            match.undo = undo
        else:
            self._finish(match, result, names)

    def prepare(self, match: Match, game: Game[Any, Any], text: str) -> None:
        """Keeps a copy of the position whose library the game master has changed without a move."""
        before = self.positions[match.id]
        after = Position.of(match.game, game, before.counters, False, before.pending)
        self.say(text, match, kind="story", audience=(GM,), tells="preparation")
        undo = self._undo_for(self.actor, match, GM, after, [])
        self.settle(match, after)
        match.undo = undo

    def forget(self, match: Match, role: Role) -> None:
        """Has a story game drop a character whose player will never be back."""
        before = self.positions[match.id]
        game = before.game.copy()
        game.forget(role)
        revealing = match.step == self.state.seq and before.revealing
        after = Position.of(match.game, game, before.counters, revealing, before.pending)
        if after.save != before.save:
            self.settle(match, after)

    def settle(self, match: Match, position: Position) -> None:
        """Makes `position` the present one."""
        self.positions[match.id] = position
        if match.step != self.state.seq:
            match.to_do = []
        match.step = self.state.seq
        match.undo = None
        match.over = position.game.result() is not None
        clock = position.game.clock()
        if clock is None:
            match.deadline = None
        elif match.deadline is None or match.deadline.clock != as_json(clock):
            match.deadline = Deadline.after(clock.seconds, as_json(clock))

    def statements(self, key: str | None) -> list[Statement]:
        records, seq = self.records, self.state.seq
        gone = self.positions.keys() - {match.id for match in self.state.matches}
        return [
            records.put_step(seq, self._sender, key, self.reply, self._record),
            records.put_state(self.state),
            *(
                records.put_position(match.id, seq, self.positions[match.id], self._began.get(match.id))
                for match in self.state.matches
                if match.step == seq
            ),
            *(records.put_line(place, line) for place, line in enumerate(self.lines)),
            *([records.put_undone(self.undone)] if self.undone else []),
            *self.also,
            *(pictures.given_up(records.number, match) for match in gone),
        ]

    def _undo_for(
        self, seat: Seat, match: Match, role: Role, after: Position, events: list[Event]
    ) -> Undo | None:
        if after.revealing and not match.is_against_bots(seat.id):
            return None
        told = after.revealing or any(event.audience() is None for event in events)
        secret = not told and after.game.view(frozenset()) == self.game(match).view(frozenset())
        audience = (role,) if secret else None
        left = match.deadline.seconds_left() if match.deadline else None
        return Undo(seat.id, match.step, audience, seat.device, revealing=after.revealing, clock_left=left)

    def undo_despite(self, match: Match, role: Role, revealing: bool) -> Undo | None:
        """A bot's reply does not stand in the way of someone who plays only against bots."""
        undo = match.undo
        is_a_reply = (role in match.bots or match.lesson) and role not in match.holders
        if undo and is_a_reply and match.is_against_bots(undo.seat):
            return replace(undo, audience=None, answered=True, revealing=undo.revealing or revealing)
        return None

    def _tell(
        self, match: Match, role: Role, move: Move, events: list[Event], names: Names, tells: Tells
    ) -> None:
        box = match.box
        if box.open_moves and not isinstance(move, Join | Leave):
            label = box.wording.label(box.sight(self.game(match), frozenset({role}), names), role, move)
            self.say(f"{names[role]}: {label}.", match, kind="story", tells=tells)
        for event in events:
            if text := box.wording.event(event, names):
                self.say(text, match, kind="story", audience=event.audience(), tells=tells)

    def _finish(self, match: Match, result: Result, names: Names) -> None:
        options = self.records.options(match)
        self.say(match.box.wording.ending_under(options, result, names), match, kind="story")
        if match.is_solo and match.holders and result.scores:
            variant = options.for_players(1).variant()
            points, won = result.scores[0], bool(result.winners)
            marks = match.rewound, match.hinted
            score = Score(
                match.id, match.game, variant, points, won, *marks, match.step, result.ending, match.was_real
            )
            self.also.append(self.records.put_score(score))
