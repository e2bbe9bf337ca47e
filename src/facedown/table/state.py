"""What a table remembers. All of it is stored, so a change here is a change of format."""

from functools import cached_property
from typing import Literal

from msgspec import UNSET, Raw, Struct, UnsetType, json

from facedown import registry
from facedown.core import GM, Box, Role
from facedown.table import limits
from facedown.table.deadline import Deadline
from facedown.table.errors import NotFound
from facedown.table.real.pending import Note

Level = Literal["easy", "medium", "hard"]
Ending = Literal["left", "removed", "replaced", "turned_down", "lapsed"]
"""Why a token stopped working."""
Tells = Literal["play", "preparation", "undo", "rewind"]
"""What a line is about. Preparation is whatever a rewind keeps."""

_ENOUGH_OF_A_HASH = 16


class Seat(Struct):
    id: int
    name: str
    token_hash: str
    spectator: bool = False
    character: str = ""
    keeper: int | None = None
    """The seat whose device also plays this one."""
    screen: bool = False
    """Whether it sat down as a shared screen."""
    namesake: int | None = None
    """A departed seat of the same name, until someone says whether this is the same person."""
    maker: str | None = None
    """For the seat that opened the table: whose saved decks it may deal."""

    @property
    def device(self) -> int:
        """The seat whose token plays this one."""
        return self.keeper or self.id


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
    device: int | None = None
    answered: bool = False
    """Whether a bot has moved since."""
    revealing: bool = False
    """Whether a card was drawn or shown since, which only bots put up with."""
    clock_left: float | None = None
    """The seconds that a clock had left, in case the move stopped it."""

    def is_open_to(self, seat: Seat) -> bool:
        """A shared device has often turned to its next seat, which may undo any move that was no secret."""
        return seat.id == self.seat or (seat.device == self.device and self.audience is None)


class Match(Struct):
    """One game at a table: who plays it. Its position is stored beside it, under `step`."""

    id: int
    game: str
    title: str
    began: int
    step: int
    holders: dict[Role, int] = {}
    """The seat of each player, and of the game master, while they are at the table."""
    names: dict[Role, str] = {}
    """The latest name of each of them, and of those who have left."""
    bots: dict[Role, Level] = {}
    over: bool = False
    rewinds: int = 0
    rewound: bool = False
    hinted: bool = False
    undo: Undo | None = None
    deadline: Deadline | None = None
    rematch_of: int | UnsetType = UNSET
    lesson: bool = False
    """Whether it is for one learner, with a stand-in as its game master."""
    memories: list[tuple[int, dict[str, int]]] = []
    """What a lesson had noted, from each of these steps on."""
    kept_for: dict[Role, int] = {}
    """The departed seat that each role waits for, in the order of their going."""
    playing: list[Role] = []
    """The players who are in the story just now."""
    crowded_out: list[Role] = []
    """Those who would be, if it had room."""
    unplayed: list[Role] = []
    """The players of a story who have yet to make a move."""
    next_role: Role = 0
    """Above every role that has been dropped, so that none is given out twice."""
    real: tuple[str, ...] = ()
    """The names of the decks and dice that are real."""
    was_real: bool = False
    """Whether any ever were."""
    to_do: list[Note] = []
    """What the latest step asks people to do with their real cards."""
    pack: int | str | None = None
    """The number or id of the pack that it began with. All that it took from the pack is in its position."""
    pack_name: str = ""
    """Empty for the house pack."""

    @property
    def box(self) -> Box:
        return registry.find(self.game)

    def is_held(self, role: Role, seat: Seat) -> bool:
        """The game master's seat holds the NPCs too, and sets its own character aside."""
        if self.holders.get(GM) == seat.id:
            return role <= GM
        return self.holders.get(role) == seat.id

    @property
    def is_story(self) -> bool:
        """Known without the box, so that a game that is not installed keeps nobody from coming or going."""
        return GM in self.names

    @property
    def game_master(self) -> str:
        """What the game calls the one who runs it."""
        return next((box.game_master for box in registry.boxes() if box.id == self.game), "game master")

    @property
    def is_solo(self) -> bool:
        return len(self.names) == 1 and not self.is_story

    def is_against_bots(self, seat: int) -> bool:
        """Whether this seat is the only person at a game with bots."""
        others = self.bots.keys() - self.holders.keys()
        return (bool(others) or self.lesson) and set(self.holders.values()) == {seat}

    def memory_at(self, step: int) -> dict[str, int]:
        return next((memory for since, memory in reversed(self.memories) if since <= step), {})

    def player_of(self, seat: Seat) -> Role | None:
        return next((role for role, holder in self.holders.items() if role != GM and holder == seat.id), None)

    def absent(self) -> list[Role]:
        """The players' roles that no seat holds."""
        return [role for role in self.names if role != GM and role not in self.holders]

    def drop(self, role: Role) -> None:
        del self.names[role]
        self.kept_for.pop(role, None)
        self.note_played(role)
        self.next_role = max(self.next_role, role + 1)

    def note_played(self, role: Role) -> None:
        if role in self.unplayed:
            self.unplayed.remove(role)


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
    departed: list[Seat] = []
    """Those who have left, while a game keeps something for them."""
    ended_tokens: dict[str, Ending] = {}
    """By the start of their hashes, the latest last."""
    decks: dict[int, str] = {}
    """The saved decks that their maker has dealt here, which any later host may deal too. With the maker."""
    last_packs: dict[str, str] = {}
    """By game, which of the packs that come with it was last chosen here."""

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

    def is_host(self, seat: Seat) -> bool:
        """The host stays the host while their device shows the turn of someone who shares it."""
        return seat.device == self.host

    def kept_for(self, departed: Seat) -> list[tuple[Match, Role]]:
        return [
            (match, role)
            for match in self.matches
            for role, seat in match.kept_for.items()
            if seat == departed.id
        ]

    def namesake(self, seat: Seat) -> Seat | None:
        """Whom this seat may be, if something still waits for them."""
        return next(
            (each for each in self.departed if each.id == seat.namesake and self.kept_for(each)), None
        )

    def end_token(self, token_hash: str, why: Ending) -> None:
        if token_hash:
            ended = [*self.ended_tokens.items(), (token_hash[:_ENOUGH_OF_A_HASH], why)]
            self.ended_tokens = dict(ended[-limits.ENDED_TOKENS :])

    def why_ended(self, token_hash: str) -> Ending | None:
        return self.ended_tokens.get(token_hash[:_ENOUGH_OF_A_HASH])


class Line(Struct, frozen=True, dict=True):
    """A line of the log. It is stored as words, so an old story reads the same in every later version."""

    seq: int
    kind: Literal["story", "table", "chat"]
    text: str
    match: int | None = None
    speaker: str | None = None
    audience: tuple[Role, ...] | None = None
    tells: Tells = "play"
    undone: bool = False
    """Worked out when it is read, since a later step may take it back or bring it back."""

    @cached_property
    def as_sent(self) -> Raw:
        """Encoded once, as a page of the log goes to every seat after every step."""
        fields = {"seq": self.seq, "kind": self.kind, "text": self.text, "game": self.match}
        marks = {"speaker": self.speaker, "private": self.audience is not None, "undone": self.undone}
        return Raw(json.encode(fields | marks))


class Score(Struct, frozen=True):
    """How a solo game ended."""

    match: int
    game: str
    variant: str
    points: int
    won: bool
    rewound: bool
    hinted: bool
    seq: int = 0
    """The step that ended it, since a rewound game may end again. Format 1 did not keep it."""
    ending: str = ""
    real: bool = False


class Undone(Struct, frozen=True, forbid_unknown_fields=True):
    """The steps of one game that an undo or a rewind took back."""

    match: int
    after: int
    """The last step that still stands."""
    until: int
    """The step that took them back."""
    whole: bool = False
    """Whether preparation was taken back too."""
