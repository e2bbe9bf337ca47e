"""What a table remembers. All of it is stored, so a change here is a change of format."""

from functools import cached_property
from typing import Literal

from msgspec import UNSET, Raw, Struct, UnsetType, json

from facedown import registry
from facedown.core import GM, Box, Role
from facedown.table.errors import NotFound

Level = Literal["easy", "medium", "hard"]


class Seat(Struct):
    id: int
    name: str
    token_hash: str
    spectator: bool = False
    character: str = ""
    keeper: int | None = None
    """The seat whose device also plays this one."""


class Claim(Struct):
    """A request, from a new device, for a seat that exists."""

    code: str
    seat: int
    token_hash: str


class Undo(Struct):
    seat: int
    to: int
    audience: tuple[Role, ...] | None
    """Who is told. Taking back a private note is as private as the note."""


class Deadline(Struct):
    clock: str
    at: float


class Match(Struct):
    """One game at a table: who plays it. Its position is stored beside it, under `step`."""

    id: int
    game: str
    title: str
    began: int
    step: int
    holders: dict[Role, int] = {}
    """The seat of each player, and of the game master."""
    names: dict[Role, str] = {}
    """Every player's role ever given out, with its latest name."""
    bots: dict[Role, Level] = {}
    over: bool = False
    rewinds: int = 0
    rewound: bool = False
    hinted: bool = False
    undo: Undo | None = None
    deadline: Deadline | None = None
    rematch_of: int | UnsetType = UNSET

    @property
    def box(self) -> Box:
        return registry.find(self.game)

    def is_held(self, role: Role, seat: Seat) -> bool:
        """The game master's seat holds the NPCs too, and sets its own character aside."""
        if self.holders.get(GM) == seat.id:
            return role <= GM
        return self.holders.get(role) == seat.id


class TableState(Struct):
    id: str
    secret: str
    """256 bits, from which every card, invite and transfer link is derived."""
    host: int = 1
    seq: int = 0
    seats: list[Seat] = []
    matches: list[Match] = []
    claims: list[Claim] = []
    seats_made: int = 0
    matches_made: int = 0
    invites_made: int = 1
    locked: bool = False
    odds: bool = True
    notes: str = ""
    notes_edit: int = 0

    def seat(self, seat: int) -> Seat:
        for each in self.seats:
            if each.id == seat:
                return each
        raise NotFound("That seat is not at this table.")

    def match(self, match: int) -> Match:
        for each in self.matches:
            if each.id == match:
                return each
        raise NotFound("That game is not on this table.")


class Line(Struct, frozen=True, dict=True):
    """A line of the log. It is stored as words, so an old story reads the same in every later version."""

    seq: int
    kind: Literal["story", "table", "chat"]
    text: str
    match: int | None = None
    speaker: str | None = None
    audience: tuple[Role, ...] | None = None

    @cached_property
    def as_sent(self) -> Raw:
        """Encoded once, as a page of the log goes to every seat after every step."""
        fields = {"seq": self.seq, "kind": self.kind, "text": self.text, "game": self.match}
        return Raw(json.encode(fields | {"speaker": self.speaker, "private": self.audience is not None}))


class Score(Struct, frozen=True):
    """How a solo game ended."""

    match: int
    game: str
    variant: str
    points: int
    won: bool
    rewound: bool
    hinted: bool
