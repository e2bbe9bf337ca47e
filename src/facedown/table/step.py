"""One step of a table, while it is being worked out. Nothing here touches the table until it is stored."""

import time
from typing import Any, Literal

import msgspec

from facedown.core import GM, Event, Game, Join, Leave, Move, Names, Options, Result, Role
from facedown.table.chance import KeyedChance
from facedown.table.errors import Forbidden
from facedown.table.position import Position
from facedown.table.state import Deadline, Line, Match, Score, Seat, TableState, Undo
from facedown.table.storage.database import Statement
from facedown.table.storage.records import Records, as_json
from facedown.table.storage.shelf import Shelf

_read_state = msgspec.json.Decoder(TableState).decode


def names_in(match: Match, game: Game[Any, Any]) -> Names:
    return Names(match.names | game.npcs())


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
        self.also: list[Statement] = []
        self._actor = actor
        self._record: list[object] = []
        self._began: dict[int, Options] = {}

    @property
    def actor(self) -> Seat:
        assert self._actor is not None
        return self.state.seat(self._actor)

    def require_host(self, to: str) -> None:
        if self._actor != self.state.host:
            raise Forbidden(f"Only the host can {to}.")

    def game(self, match: Match) -> Game[Any, Any]:
        return self.positions[match.id].game

    def say(
        self,
        text: str,
        match: Match | None = None,
        *,
        kind: Literal["story", "table", "chat"] = "table",
        audience: tuple[Role, ...] | None = None,
    ) -> None:
        speaker = self.actor.name if kind == "chat" else None
        self.lines.append(Line(self.state.seq, kind, text, match.id if match else None, speaker, audience))

    def begin(self, match: Match, options: Options, players: int) -> None:
        chance = KeyedChance(self.state.secret, match.id, {})
        game = match.box.start(options, players, chance)
        self._began[match.id] = options
        self._record.append({"game": match.id, "outcomes": chance.outcomes})
        self.settle(match, Position.of(match.game, game, chance.counters, revealing=False))

    def play(self, match: Match, role: Role, move: Move, seat: Seat | None = None) -> None:
        """Makes a move, or reports an arrival or a departure. `seat` may take it back if it is harmless."""
        before = self.positions[match.id]
        game = before.game.copy()
        chance = KeyedChance(self.state.secret, match.id, before.counters)
        events: list[Event] = []
        if isinstance(move, Join | Leave):
            game.attend(role, move, chance, events)
        else:
            game.apply(role, move, chance, events)
        revealing = bool(chance.outcomes) or any(event.reveals for event in events)
        after = Position.of(match.game, game, chance.counters, revealing)
        if isinstance(move, Join | Leave) and after.save == before.save:
            return
        self._record.append(
            {"game": match.id, "role": role, "move": move, "outcomes": chance.outcomes, "events": events}
        )
        # An NPC who has just left is still named in the line that says so.
        names = Names(names_in(match, before.game).known | game.npcs())
        self._tell(match, role, move, events, names)
        after.revealing |= match.step == self.state.seq and before.revealing
        earlier = match.step
        self.settle(match, after)
        if (result := game.result()) is not None:
            self._finish(match, result, names)
        elif seat and not revealing:
            unseen = game.view(frozenset()) == before.game.view(frozenset())
            told = any(event.audience() is None for event in events)
            match.undo = Undo(seat.id, earlier, (role,) if unseen and not told else None)

    def settle(self, match: Match, position: Position) -> None:
        """Makes `position` the present one."""
        self.positions[match.id] = position
        match.step = self.state.seq
        match.undo = None
        match.over = position.game.result() is not None
        clock = position.game.clock()
        if clock is None:
            match.deadline = None
        elif match.deadline is None or match.deadline.clock != as_json(clock):
            match.deadline = Deadline(as_json(clock), time.time() + clock.seconds)

    def statements(self, key: str | None) -> list[Statement]:
        records, seq = self.records, self.state.seq
        return [
            records.put_step(seq, self._actor, key, self.reply, self._record),
            records.put_state(self.state),
            *(
                records.put_position(match.id, seq, self.positions[match.id], self._began.get(match.id))
                for match in self.state.matches
                if match.step == seq
            ),
            *(records.put_line(place, line) for place, line in enumerate(self.lines)),
            *self.also,
        ]

    def _tell(self, match: Match, role: Role, move: Move, events: list[Event], names: Names) -> None:
        box = match.box
        if box.open_moves and not isinstance(move, Join | Leave):
            label = box.wording.label(box.sight(self.game(match), frozenset({role}), names), role, move)
            self.say(f"{names[role]}: {label}.", match, kind="story")
        for event in events:
            if text := box.wording.event(event, names):
                self.say(text, match, kind="story", audience=event.audience())

    def _finish(self, match: Match, result: Result, names: Names) -> None:
        self.say(match.box.wording.ending(result, names), match, kind="story")
        if len(match.names) == 1 and GM not in match.holders and result.scores:
            variant = self.records.options(match).variant()
            points, won = result.scores[0], bool(result.winners)
            score = Score(match.id, match.game, variant, points, won, match.rewound, match.hinted)
            self.also.append(self.records.put_score(score))
