"""Bringing a pack into a game that has begun."""

from typing import Annotated, Any

from msgspec import Meta

from facedown.core import GM, Options, Refusal
from facedown.core.text import quoted
from facedown.packs import Bundle, pictures_in
from facedown.table.commands.command import Command, Number
from facedown.table.errors import Forbidden
from facedown.table.real import playing
from facedown.table.state import Match, Seat
from facedown.table.step import Step
from facedown.table.storage import pictures

PackChoice = Number | Annotated[str, Meta(max_length=200)] | dict[str, Any]
"""A `shelf.Choice`, as a request gives it. A pack that has been read may be put in its place."""


class BringPack(Command, frozen=True):
    """Adds what a pack has prepared to the game master's library."""

    match: Number
    pack: PackChoice

    def run(self, step: Step) -> None:
        match = step.state.match(self.match)
        require_game_master(match, step.actor, "bring in a pack")
        bundle, game = step.shelf.chosen(match.box, self.pack), step.game(match).copy()
        brought = bundle.pack.bring_into(game)
        keep_pictures(step, match, bundle)
        step.prepare(match, game, f"Unseen, you bring in {brought} from {quoted(bundle.pack.name)}.")
        playing.carry_on(step, match)
        step.reply["brought"] = brought


def require_game_master(match: Match, seat: Seat, to: str) -> None:
    if not match.is_story:
        raise Refusal(f"{match.title} has no game master, so there is nobody to {to}.")
    if not match.is_held(GM, seat):
        raise Forbidden(f"Only the {match.game_master} can {to}.")


def keep_pictures(step: Step, match: Match, bundle: Bundle, options: Options | None = None) -> None:
    """For as long as the game is on the table, whatever becomes of the pack."""
    names = pictures_in(bundle.pack) | (pictures_in(options) if options else set())
    step.shelf.pictures.require(names - bundle.pictures.keys())
    step.also += step.shelf.pictures.put(bundle.pictures, guest=False)
    step.also += pictures.used_by_game(step.records.number, match.id, names)
