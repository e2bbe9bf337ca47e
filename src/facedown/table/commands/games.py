"""Putting games on the table, and taking them off."""

from typing import Annotated, Any

from msgspec import Meta

from facedown import registry
from facedown.core import GM, Box, Options, Refusal
from facedown.core.decks import deck_format
from facedown.core.packs import Pack
from facedown.core.text import listed
from facedown.packs import Bundle
from facedown.packs.bundle import HOUSE
from facedown.table import attendance, limits
from facedown.table.commands.command import Command, Number
from facedown.table.commands.packs import PackChoice, keep_pictures
from facedown.table.commands.real import Real, choose
from facedown.table.errors import TooMany
from facedown.table.real import playing
from facedown.table.state import Level, Match, Seat, TableState
from facedown.table.step import Step
from facedown.table.storage import pictures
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
    """A saved pack, of which only the deck is used."""
    real: Real = False
    pack: PackChoice | None = None
    """The house pack, if it is left out. `rules` go over its own."""

    def run(self, step: Step) -> None:
        step.require_host("start a game")
        box, state = registry.find(self.game), step.state
        bundle = step.shelf.chosen(box, HOUSE if self.pack is None else self.pack)
        options = self._options(step, bundle)
        if self.players is None:
            seats = [seat for seat in state.seats if not seat.spectator]
        else:
            seats = [state.seat(seat) for seat in dict.fromkeys(self.players)]
        if box.story and self.bots:
            raise Refusal(f"In {box.title}, bots can play only NPCs.")
        if not box.story and self.game_master is not None:
            raise Refusal(f"{box.title} has no game master.")
        master = state.seat(self.game_master or state.host) if box.story else None
        players = [*(seat for seat in seats if seat is not master), *self.bots]
        match = _start(step, box, options, players, master, self.real, bundle.pack)
        keep_pictures(step, match, bundle, options)
        match.pack_name = "" if self.pack in (None, HOUSE) else bundle.pack.name
        if isinstance(self.pack, int | str | None) and "deck" not in (self.rules or {}):
            match.pack = self.deck or self.pack
            _note_use(step, match)

    def _options(self, step: Step, bundle: Bundle) -> Options:
        box, rules = bundle.box, self.rules or {}
        if self.pack is not None and "deck" in rules:
            raise Refusal("A pack brings its own deck. Give either the pack, or a deck among the rules.")
        options = box.options_for(bundle.pack, rules)
        if self.deck is not None:
            deck = step.shelf.deck(box, self.deck)
            options = deck_format(box).with_deck(options, deck)
        return options


class Rematch(Command, frozen=True):
    """The same players, options and pack again, in place of a game that is over."""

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
        again = _start(step, match.box, step.records.options(match), players, None, match.real)
        again.rematch_of, again.pack, again.pack_name = match.id, match.pack, match.pack_name
        step.also.append(pictures.handed_on(step.records.number, match.id, again.id))


class CloseGame(Command, frozen=True):
    match: Number

    def run(self, step: Step) -> None:
        step.require_host("put a game away")
        match = step.state.match(self.match)
        step.state.matches.remove(match)
        step.say(f"{step.actor.name} puts {match.title} away.")


def _note_use(step: Step, match: Match) -> None:
    """So that its pack is offered first next time, and to a later host."""
    state, number = step.state, match.pack if isinstance(match.pack, int) else None
    step.also += step.shelf.mark_used(match.game, number)
    if isinstance(match.pack, str):
        state.last_packs[match.game] = match.pack
    # The first seat opened the table. A story's pack is never lent, since a later host may be a player.
    if number and not match.is_story and step.actor.id == 1:
        saved = step.shelf.find(number)
        if step.shelf.is_own(saved):
            state.decks[number] = saved.maker or OWNER


def _start(
    step: Step,
    box: Box,
    options: Options,
    players: list[Seat | Level],
    master: Seat | None,
    real: Real,
    pack: Pack | None = None,
) -> Match:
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
    step.begin(match, options, len(players), pack)
    attendance.update(step, match)
    if real:
        choose(step, match, real)
        playing.deal(step, match, len(players))
    step.reply["id"] = match.id
    return match
