"""Checks that an export makes sense, before anybody sees its table."""

import re
from collections.abc import Hashable, Iterable

import msgspec

from facedown import registry
from facedown.core import GM, Name, Notes, Refusal, Words
from facedown.core.text import printable, quoted
from facedown.table import limits
from facedown.table.real.pending import Pending
from facedown.table.real.sources import source_of
from facedown.table.state import Line, Match, Score, TableState, Undone
from facedown.table.step import names_in
from facedown.table.storage.export import PictureRow, PositionRow, StepRow
from facedown.table.storage.records import Records


class _Newer(Refusal):
    pass


class Inspection:
    """Checks each row as it passes, remembering little, and then the whole as `records` holds it."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._steps = 0
        self._keys: set[int] = set()
        self._place = (0, 0)
        self._finishes: set[tuple[int, int]] = set()
        self._reach: dict[str, tuple[int, int]] = {}
        """The last game and the last step that each kind of row names."""

    def step(self, step: StepRow) -> StepRow:
        self._steps += 1
        _require(step.seq == self._steps, "its steps are misnumbered")
        if step.key is not None:
            key = hash((step.seat, step.key))
            _require(key not in self._keys, "two steps have one key")
            self._keys.add(key)
        return step

    def position(self, position: PositionRow) -> PositionRow:
        place = (position.match, position.seq)
        _require(place != self._place, "a position is there twice")
        _require(place > self._place, "a position is out of place")
        self._place = place
        self._note("a position", *place)
        return position

    def line(self, line: Line) -> Line:
        self._note("a line of the log", None, line.seq)
        _require(all(map(_is_printable, (line.text, line.speaker))), "the log has control characters")
        return line

    def score(self, score: Score) -> Score:
        _require((score.match, score.seq) not in self._finishes, "a score is out of place")
        self._finishes.add((score.match, score.seq))
        self._note("a score", score.match, score.seq or 1)
        return score

    def undone(self, undone: Undone) -> Undone:
        _require(0 <= undone.after <= undone.until, "an undone stretch is out of place")
        self._note("an undone stretch", undone.match, undone.until)
        return undone

    def picture(self, picture: PictureRow) -> PictureRow:
        for match in picture.matches:
            self._note("a picture", match, 1)
        return picture

    async def conclude(self, state: TableState) -> None:
        _require(self._steps >= state.seq, "some steps are missing")
        _require(self._steps == state.seq, "its steps are misnumbered")
        for what, (match, seq) in self._reach.items():
            _require(match <= state.matches_made and seq <= state.seq, f"{what} is out of place")
        for each in state.matches:
            await _check_positions(self._records, each)

    def _note(self, what: str, match: int | None, seq: int) -> None:
        numbers = (1 if match is None else match, seq)
        _require(all(1 <= each <= limits.LARGEST_COUNT for each in numbers), f"{what} is out of place")
        last_match, last_seq = self._reach.get(what, (0, 0))
        self._reach[what] = max(last_match, match or 0), max(last_seq, seq)


def check_state(state: TableState) -> None:
    _check_table(state)
    _check_seats(state)
    games = range(1, state.matches_made + 1)
    _require(_distinct_among((match.id for match in state.matches), games), "its games are misnumbered")
    for match in state.matches:
        _check_match(state, match)


def damaged(why: str) -> Refusal:
    return Refusal(f"That export is damaged: {why}.")


def _check_table(state: TableState) -> None:
    _require(re.fullmatch(r"[a-z0-9]{1,40}", state.id), "its id is not a table's")
    _require(re.fullmatch(r"[0-9a-f]{64}", state.secret), "its secret is not 256 bits")
    counts = (state.seq, state.seats_made, state.matches_made, state.invites_made, state.notes_edit)
    _require(all(0 <= count <= limits.LARGEST_COUNT for count in counts), "a count is out of range")
    _require(len(state.matches) <= limits.GAMES, f"the limit is {limits.GAMES} games")
    _require(_is(Notes, state.notes), "its notes are too long, or are not text")


def _check_seats(state: TableState) -> None:
    seats = [seat.id for seat in state.seats]
    devices = [seat.id for seat in state.seats if seat.keeper is None]
    _require(len(seats) <= limits.SEATS, f"the limit is {limits.SEATS} seats")
    _require(_distinct_among(seats, range(1, state.seats_made + 1)), "its seats are misnumbered")
    _require(state.host in devices, "it has no host")
    for seat in state.seats + state.departed:
        _require(_is(Name, seat.name) and _is(Words, seat.character), "a seat's name is not a name")
    _require(all(seat.device in devices for seat in state.seats), "a seat is on a device that is not there")
    _require(len(state.claims) <= limits.CLAIMS, f"the limit is {limits.CLAIMS} requests for a seat")
    _require(all(claim.seat in seats for claim in state.claims), "someone asks for a seat that is not there")
    hashes = [seat.token_hash for seat in state.seats] + [claim.token_hash for claim in state.claims]
    _require(all(re.fullmatch(r"([0-9a-f]{64})?", each) for each in hashes), "a token's hash is not one")


def _check_match(state: TableState, match: Match) -> None:
    try:
        box = registry.find(match.game)
    except Refusal:
        raise Refusal(f"That table plays {quoted(match.game)}, which is not installed here.") from None
    seats = {seat.id for seat in state.seats}
    _require(1 <= match.began <= match.step <= state.seq, f"a position of {box.title} is missing")
    _require(
        {*match.holders.values()} <= seats
        and match.holders.keys() <= match.names.keys()
        and match.kept_for.keys() <= match.names.keys() - match.holders.keys()
        and (GM in match.names) == box.story,
        f"{box.title} has the wrong players",
    )
    names = (match.title, match.pack_name, *match.names.values())
    _require(all(map(_is_printable, names)), "a name has control characters")
    _require(all(_is_printable(note.text) for note in match.to_do), "a note has control characters")


async def _check_positions(records: Records, match: Match) -> None:
    box = match.box
    ends = (records.has_position(match, seq) for seq in (match.began, match.step))
    _require(all(ends), f"a position of {box.title} is missing")
    try:
        records.options(match)
        async for position in records.positions(match):
            if position.version > box.save_version:
                raise _Newer(f"That export is from a newer version of {box.title}. Upgrade to import it.")
            box.read_save(position.save, position.version)
            _check_pending(match, position.pending)
        position = records.position(match, match.step)
        game = box.rules.load(box.read_save(position.save, position.version))
        for role in game.roles():
            sight = box.sight(game, frozenset({role}), names_in(match, game))
            box.wording.prompt(sight), box.wording.panels(sight), game.moves(role), game.forms(role)
        agrees = match.over == (game.result() is not None)
    except _Newer:
        raise
    except Exception:
        agrees = False
    _require(agrees, f"a position of {box.title} cannot be played")


def _check_pending(match: Match, pending: Pending | None) -> None:
    if pending:
        words = [*(note.text for note in pending.story), *pending.npcs.values()]
        for question in pending.questions:
            _require(question.pile and source_of(match.box, question.stream), "it asks for no card")
            words += [question.stream, *map(str, question.pile)]
        words += [str(answer.outcome) for answer in pending.answers]
        _require(pending.questions and all(map(_is_printable, words)), "a question is not one")
        if pending.move is not None:
            match.box.read_move(pending.move)


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise damaged(otherwise)


def _distinct_among(numbers: Iterable[Hashable], allowed: range) -> bool:
    numbers = list(numbers)
    return len(set(numbers)) == len(numbers) and all(number in allowed for number in numbers)


def _is(kind: object, text: str) -> bool:
    try:
        msgspec.convert(text, kind)
    except msgspec.ValidationError:
        return False
    return True


def _is_printable(text: str | None) -> bool:
    one_line = (text or "").replace("\n", " ").replace("\t", " ")
    return printable(one_line) == one_line
