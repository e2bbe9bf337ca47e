"""For what the rules leave out: talk, notes, dice and loose cards."""

from typing import Annotated

from msgspec import Meta

from facedown.core import Notes, Refusal, Words
from facedown.core.cards import card_name, standard_deck
from facedown.core.text import listed
from facedown.table.chance import KeyedChance
from facedown.table.commands.command import Command, Number
from facedown.table.errors import Forbidden, Stale
from facedown.table.step import Step

Count = Annotated[int, Meta(ge=1, le=20)]


class Chat(Command, frozen=True):
    text: Words

    def run(self, step: Step) -> None:
        if not self.text.strip():
            raise Refusal("Type something first.")
        step.say(self.text.strip(), kind="chat")


class SetNotes(Command, frozen=True):
    text: Notes
    edit: Number | None = None
    """The table's `notes_edit` when the typing began, so that nobody's words are written over unseen."""

    def run(self, step: Step) -> None:
        if step.actor.spectator:
            raise Forbidden("Spectators can read the notes, but not change them.")
        if self.edit not in (None, step.state.notes_edit):
            raise Stale("Someone else has changed the notes. Read their version, then save yours again.")
        step.state.notes = self.text
        step.state.notes_edit += 1
        step.say(f"{step.actor.name} changes the shared notes.")


class RollDice(Command, frozen=True):
    sides: Annotated[int, Meta(ge=2, le=1000)] = 6
    count: Count = 1

    def run(self, step: Step) -> None:
        chance = _free_chance(step)
        rolls = [chance.roll(self.sides) for _ in range(self.count)]
        total = f" = {sum(rolls)}" if self.count > 1 else ""
        step.say(f"{step.actor.name} rolls {self.count}d{self.sides}: {' + '.join(map(str, rolls))}{total}.")


class DrawCards(Command, frozen=True):
    """From a fresh deck that belongs to no game."""

    count: Count = 1
    jokers: bool = False

    def run(self, step: Step) -> None:
        cards = _free_chance(step).deal(standard_deck(2 if self.jokers else 0), self.count)
        step.say(f"{step.actor.name} draws {listed(f'the {card_name(card)}' for card in cards)}.")


def _free_chance(step: Step) -> KeyedChance:
    # Games count from 1, so the negative of a step's number is a source that nothing else uses.
    return KeyedChance(step.state.secret, -step.state.seq, {})
