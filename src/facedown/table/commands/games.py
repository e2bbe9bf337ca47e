"""Putting games on the table, and taking them off."""

from typing import Annotated, Any

from msgspec import Meta, structs

from facedown import registry
from facedown.core import GM, Box, Options, Refusal
from facedown.core.text import listed
from facedown.table import attendance, limits
from facedown.table.commands.command import Command, Number
from facedown.table.commands.real import Real, choose
from facedown.table.errors import TooMany
from facedown.table.real import playing
from facedown.table.state import Level, Match, Seat, TableState
from facedown.table.step import Step
from facedown.table.storage.shelf import OWNER


def new_match(state: TableState, box: Box) -> Match:
    """Makes room for it on the table, but does not put it there."""
    if len(state.matches) >= limits.GAMES:
        finished = next((match for match in state.matches if match.over), None)
        if finished is None:
            raise TooMany(f"A table holds at most {limits.GAMES} games. Put one away first.")
        state.matches.remove(finished)
    state.matches_made += 1
    return Match(state.matches_made, box.id, box.title, began=state.seq, step=state.seq)


class StartGame(Command, frozen=True):
    game: str
    rules: dict[str, Any] | None = None
    players: Annotated[tuple[Number, ...], Meta(max_length=limits.SEATS)] | None = None
    """Seats, in order. Everyone who is not watching, if it is left out."""
    bots: Annotated[tuple[Level, ...], Meta(max_length=limits.SEATS)] = ()
    game_master: Number | None = None
    deck: Number | None = None
    """A saved deck."""
    real: Real = False

    def run(self, step: Step) -> None:
        step.require_host("start a game")
        box, state = registry.find(self.game), step.state
        options = box.options.parse(self.rules or {})
        if self.deck is not None:
            options = structs.replace(options, deck=step.shelf.load(box, self.deck))
            if step.actor.id == 1 and step.shelf.is_own(saved := step.shelf.find(self.deck)):
                state.decks[saved.id] = (
                    saved.maker or OWNER
                )  # The first seat is the one that opened the table.
        if "deck" in box.options.__struct_fields__ and "deck" not in (self.rules or {}):
            step.also += step.shelf.mark_used(box.id, self.deck)
        if self.players is None:
            seats = [seat for seat in state.seats if not seat.spectator]
        else:
            seats = [state.seat(seat) for seat in dict.fromkeys(self.players)]
        if box.story and self.bots:
            raise Refusal(f"In {box.title}, bots can play only NPCs.")
        if not box.story and self.game_master is not None:
            raise Refusal(f"{box.title} has no game master.")
        master = state.seat(self.game_master or state.host) if box.story else None
        _start(
            step,
            box,
            options,
            [*(seat for seat in seats if seat is not master), *self.bots],
            master,
            self.real,
        )


class Rematch(Command, frozen=True):
    """The same players, options and deck again, in place of a game that is over."""

    match: Number

    def run(self, step: Step) -> None:
        if begun := next((each for each in step.state.matches if each.rematch_of == self.match), None):
            step.reply["id"] = begun.id  # Someone else asked a moment earlier.
            return
        match = step.state.match(self.match)
        if step.actor.id not in match.holders.values():
            step.require_host("call a rematch of a game that they did not play")
        if not match.over:
            raise Refusal("That game is not over yet.")
        seats = {role: step.state.seat(holder) for role, holder in match.holders.items()}
        # A bot takes the place of whoever has left or is watching, unless that would leave only bots.
        seats = {role: seat for role, seat in seats.items() if not seat.spectator} or seats
        players = [seats.get(role) or match.bots.get(role, "medium") for role in match.names]
        step.state.matches.remove(match)
        _start(step, match.box, step.records.options(match), players, None, match.real)
        step.state.matches[-1].rematch_of = match.id


class CloseGame(Command, frozen=True):
    match: Number

    def run(self, step: Step) -> None:
        step.require_host("put a game away")
        match = step.state.match(self.match)
        step.state.matches.remove(match)
        step.say(f"{step.actor.name} puts {match.title} away.")


def _start(
    step: Step, box: Box, options: Options, players: list[Seat | Level], master: Seat | None, real: Real
) -> None:
    state = step.state
    for player in players:
        if isinstance(player, Seat):
            attendance.join_in(step, player)
    match = new_match(state, box)
    for role, player in enumerate(players):
        if isinstance(player, Seat):
            match.holders[role], match.names[role] = player.id, player.name
        else:
            match.bots[role] = player
            number = f" {len(match.bots)}" if players.count(player) > 1 else ""
            match.names[role] = f"{player.capitalize()} bot{number}"
    cast = f" with {listed(match.names.values())}" if players else ""
    if master:
        match.holders[GM], match.names[GM] = master.id, master.name
        match.unplayed = list(range(len(players)))
        cast += f". {master.name} is the {box.game_master}"
    state.matches.append(match)
    step.say(f"{box.title} begins{cast}.", match, kind="story")
    step.begin(match, options, len(players))
    attendance.update(step, match)
    if real:
        choose(step, match, real)
        playing.deal(step, match, len(players))
    step.reply["id"] = match.id
