"""Dramatic Action as a `Game`: a fight, and at a table the story around it."""

from typing import final

from facedown.core import GM, Chance, Clock, Events, Form, Game, Move, Result, Role
from facedown.games.dramatic_action import refusals, secrecy
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.forms import forms_for
from facedown.games.dramatic_action.game_master import carry_out
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.story import Story
from facedown.games.dramatic_action.view import DramaView


@final
class DramaticAction(Game[DramaOptions, DramaView]):
    def __init__(self, combat: Combat, story: Story | None = None) -> None:
        self.combat = combat
        self.story = story

    @classmethod
    def start(cls, options: DramaOptions, players: int, chance: Chance) -> "DramaticAction":
        story = Story.begin(options, players, chance)
        return DramaticAction(story.combat, story)

    @classmethod
    def from_view(cls, view: DramaView, chance: Chance) -> "DramaticAction":
        combat = secrecy.guessed(view, chance)
        return DramaticAction(combat, None if view.story is None else Story(combat, view.story))

    def view(self, roles: frozenset[Role]) -> DramaView:
        return secrecy.seen(self.combat, roles, None if self.story is None else self.story.view(roles))

    def copy(self) -> "DramaticAction":
        combat = self.combat.copy()
        return DramaticAction(combat, None if self.story is None else self.story.around(combat))

    def roles(self) -> list[Role]:
        roles = [each.role for each in self.combat.characters]
        return roles if self.story is None else [GM, *roles]

    def waiting_on(self) -> list[Role]:
        return self.combat.waiting_on() if self.story is None else self.story.waiting_on()

    def moves(self, role: Role) -> list[Move]:
        character = self.combat.find(role)
        moves = [] if character is None else self.combat.moves(character)
        return moves if self.story is None else moves + self.story.moves(role)

    def play(self, role: Role, move: Move, chance: Chance, events: Events) -> None:
        hit = [] if self.story is None else [each for each in self.combat.characters if each.incoming]
        character = self.combat.find(role)
        if character is None or not self.combat.play(character, move, events):
            assert self.story is not None
            carry_out(self.story, role, move, chance, events)
        self.combat.advance(chance, events)
        for each in hit:
            if not each.incoming and each.role in self.waiting_on():
                self.combat.ask()  # Moving past them would now answer what they owed before the damage.

    def result(self) -> Result | None:
        """A side that wins gets 1 each and the others 0. Otherwise the sides share that 1."""
        combat = self.combat
        if self.story is not None or combat.stage != "over":
            return None
        if combat.winner is not None:
            payoffs = {each.role: float(each.side == combat.winner) for each in combat.characters}
            return Result("victory", payoffs, tuple(role for role, payoff in payoffs.items() if payoff))
        share = 1 / len({each.side for each in combat.characters})
        payoffs = {each.role: share for each in combat.characters}
        return (
            Result("round_limit", payoffs, finished=False) if combat.standing() else Result("draw", payoffs)
        )

    def forms(self, role: Role) -> list[Form]:
        return [] if self.story is None else forms_for(self.story, role)

    def objection(self, role: Role, move: Move) -> str | None:
        return None if self.story is None else refusals.objection(self.story, move)

    def why_not(self, role: Role, move: Move) -> str | None:
        return refusals.why_not(self.combat, role, move)

    def asking(self, role: Role) -> int:
        """The Storyteller's changes with everyone's, so moving past a question never answers the next."""
        character = self.combat.find(role)
        return self.combat.asked if character is None else character.asked

    def is_idle(self) -> bool:
        return self.combat.stage == "story" and not self.combat.waiting_on()

    def clock(self) -> Clock | None:
        return None if self.story is None else self.story.clock()

    def npcs(self) -> dict[Role, str]:
        return {each.role: each.sheet.name for each in self.combat.characters if each.sheet.name}

    def census(self) -> dict[str, list[str]]:
        return {
            f"deck {each.role}": each.deck + each.hand + each.discards + ([each.card] if each.card else [])
            for each in self.combat.characters
        }
