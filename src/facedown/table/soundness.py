"""Checks that an export makes sense, before any of it is stored."""

import re
from collections.abc import Hashable, Iterable

import msgspec

from facedown import registry
from facedown.core import GM, Name, Notes, Refusal, Words
from facedown.core.text import printable, quoted
from facedown.table import limits
from facedown.table.state import Match, TableState
from facedown.table.step import names_in
from facedown.table.storage.export import Export


def check_export(export: Export) -> None:
    state = export.state
    _check_state(state)
    _check_seats(state)
    steps = range(1, state.seq + 1)
    _require(len(export.steps) == state.seq, "some steps are missing")
    _require(_distinct_among((step.seq for step in export.steps), steps), "its steps are misnumbered")
    keys = [(step.seat, step.key) for step in export.steps if step.key is not None]
    _require(len(set(keys)) == len(keys), "two steps have one key")
    places = [(position.match, position.seq) for position in export.positions]
    _require(len(set(places)) == len(places), "a position is there twice")
    games = range(1, state.matches_made + 1)
    _require(all(match in games and seq in steps for match, seq in places), "a position is out of place")
    _require(_distinct_among((score.match for score in export.scores), games), "a score is out of place")
    for line in export.lines:
        _require(line.seq in steps, "a line of the log is out of place")
        _require(all(map(_is_printable, (line.text, line.speaker))), "the log has control characters")
    _require(_distinct_among((match.id for match in state.matches), games), "its games are misnumbered")
    for match in state.matches:
        _check_match(export, match)


def _check_state(state: TableState) -> None:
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


def _check_match(export: Export, match: Match) -> None:
    try:
        box = registry.find(match.game)
    except Refusal:
        raise Refusal(f"That table plays {quoted(match.game)}, which is not installed here.") from None
    seats = {seat.id for seat in export.state.seats}
    positions = {position.seq: position for position in export.positions if position.match == match.id}
    _require({match.began, match.step} <= positions.keys(), f"a position of {box.title} is missing")
    _require(
        {*match.holders.values()} <= seats
        and match.holders.keys() <= match.names.keys()
        and match.kept_for.keys() <= match.names.keys() - match.holders.keys()
        and (GM in match.names) == box.story,
        f"{box.title} has the wrong players",
    )
    _require(all(map(_is_printable, (match.title, *match.names.values()))), "a name has control characters")
    try:
        msgspec.json.decode(positions[match.began].options, type=box.options)
        for position in positions.values():
            box.read_view(bytes(position.save))
        game = box.rules.load(box.read_view(bytes(positions[match.step].save)))
        for role in game.roles():
            sight = box.sight(game, frozenset({role}), names_in(match, game))
            box.wording.prompt(sight), box.wording.panels(sight), game.moves(role), game.forms(role)
        agrees = match.over == (game.result() is not None)
    except Exception:
        agrees = False
    _require(agrees, f"a position of {box.title} cannot be played")


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Refusal(f"That export is damaged: {otherwise}.")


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
