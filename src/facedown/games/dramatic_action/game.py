"""Dramatic Action as a `Game`: a fight, and at a table the story around it.

It is compiled, so it cannot be a `StoryGame` itself. It hands all but the fight to its `Story`.
"""

from typing import final

from facedown.core import GM, Chance, Clock, Events, Form, Game, Move, Result, Role
from facedown.games.dramatic_action import dispatch, rules, secrecy
from facedown.games.dramatic_action.choices import Choice
from facedown.games.dramatic_action.combat import Combat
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
        return _around(Story.start(options, players, chance))

    @classmethod
    def from_view(cls, view: DramaView, chance: Chance) -> "DramaticAction":
        combat = secrecy.guessed(view, chance)
        return DramaticAction(combat) if view.story is None else _around(Story(combat, view.story))

    def view(self, roles: frozenset[Role]) -> DramaView:
        return secrecy.seen(self.combat, roles, None if self.story is None else self.story.seen_by(roles))

    def copy(self) -> "DramaticAction":
        return DramaticAction(self.combat.copy()) if self.story is None else _around(self.story.copy())

    def roles(self) -> list[Role]:
        roles = [each.role for each in self.combat.characters]
        return roles if self.story is None else [GM, *roles]

    def waiting_on(self) -> list[Role]:
        return rules.waiting_on(self.combat) if self.story is None else self.story.waiting_on()

    def moves(self, role: Role) -> list[Move]:
        character = self.combat.find(role)
        moves = [] if character is None else dispatch.moves(self.combat, character)
        return moves if self.story is None else moves + self.story.moves(role)

    def play(self, role: Role, move: Move, chance: Chance, events: Events) -> None:
        combat, tell = self.combat, None if events is None else events.append
        hit = [] if self.story is None else [each for each in combat.characters if each.incoming]
        character = combat.find(role)
        if character is None or not dispatch.play(combat, character, move, tell):
            assert self.story is not None
            self.story.play(role, move, chance, events)
        rules.advance(combat, chance, tell)
        for each in hit:
            if not each.incoming and each.role in self.waiting_on():
                combat.ask()  # Moving past them would now answer what they owed before the damage.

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

    def why_not(self, role: Role, move: Move) -> str | None:
        if self.story is not None:
            return self.story.why_not(role, move)
        return move.why_not(self, role) if isinstance(move, Choice) else None

    def asking(self, role: Role) -> int:
        """The Storyteller's changes with everyone's, so moving past a question never answers the next."""
        character = self.combat.find(role)
        return self.combat.asked if character is None else character.asked

    def is_idle(self) -> bool:
        return self.combat.stage == "story" and not rules.waiting_on(self.combat)

    def npcs(self) -> dict[Role, str]:
        return self.combat.npc_names()

    def census(self) -> dict[str, list[str]]:
        return {
            f"deck {each.role}": each.deck + each.hand + each.discards + ([each.card] if each.card else [])
            for each in self.combat.characters
        }

    # Only a story has these.

    def forms(self, role: Role) -> list[Form]:
        return [] if self.story is None else self.story.forms(role)

    def objection(self, role: Role, move: Move) -> str | None:
        return None if self.story is None else self.story.objection(role, move)

    def clock(self) -> Clock | None:
        return None if self.story is None else self.story.clock()

    def rewound_to(self, earlier: "DramaticAction") -> "DramaticAction":
        if self.story is None or earlier.story is None:
            return earlier
        return _around(self.story.rewound_to(earlier.story))

    def forget(self, player: Role) -> None:
        if self.story is not None:
            self.story.forget(player)


def _around(story: Story) -> DramaticAction:
    return DramaticAction(story.combat, story)
