"""The story around the fights, as a `StoryGame`: how it starts, and how it copes with people's absence."""

from dataclasses import replace
from typing import Self

from msgspec import structs

from facedown.core import GM, Chance, Clock, Move, Role
from facedown.core.story import Tell
from facedown.games.dramatic_action import absence, cast, conflict, dispatch, rules, samples
from facedown.games.dramatic_action.character import DECK, Character, deal_in
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.moves import MOVES
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.position import Position
from facedown.games.dramatic_action.scene import EndScene
from facedown.games.dramatic_action.view import StoryView, Talk

_MOVING_PAST = {
    "set": "who sets a random card, unseen",
    "declare": "who passes",
    "pay": "who pays no card",
    "arbitration": "whose vote is skipped",
}


class Story(Position):
    kinds = MOVES

    @classmethod
    def start(cls, options: DramaOptions, players: int, chance: Chance) -> Self:
        """Everyone gets a ready-made character, so nothing needs typing."""
        characters = [deal_in(role, options.setting.player(role), chance) for role in range(players)]
        story = cls(Combat(options, characters), StoryView(1, GM - 1, Talk(), {}, samples.LIBRARY))
        for npc in options.setting.opening:
            cast.add_npcs(story, npc, 1, chance)
        return story

    def moves(self, role: Role) -> list[Move]:
        moves = super().moves(role)
        if self.combat.stage in conflict.SETTLED:
            moves.sort(key=lambda move: move != EndScene())  # The likeliest comes first.
        return moves

    def carry_out(self, role: Role, move: Move, chance: Chance, tell: Tell) -> None:
        super().carry_out(role, move, chance, tell)
        conflict.count_votes(self, tell)
        absence.resume_if_possible(self.combat, tell)

    def clock(self) -> Clock | None:
        return conflict.clock(self)

    # People come and go.

    def join(self, player: Role, chance: Chance, tell: Tell) -> None:
        character = self.combat.find(player) or self.add(
            Character(player, self.combat.options.setting.player(player), list(DECK))
        )
        if len(character.deck) == len(DECK):
            character.top_up(chance)
        cast.enter(self.combat, [character], tell)

    def leave(self, player: Role, tell: Tell) -> None:
        cast.withdraw(self.combat, self.combat.get(player), "away", tell)

    def forget(self, player: Role) -> None:
        """Someone else may be given their role, so nothing of theirs stays."""
        self.combat.characters = [each for each in self.combat.characters if each.role != player]
        self.talk = self.talk.without(player)
        notes = {role: text for role, text in self.prepared.notes.items() if role != player}
        self.prepared = replace(self.prepared, notes=notes)

    def keep_sheets(self, later: Self) -> None:
        """A player who had not come yet is away, and is dealt in when they join."""
        combat = self.combat
        combat.options = later.combat.options
        gone = [name for role, name in self.npcs().items() if later.combat.find(role) is None]
        for newer in later.combat.characters:
            if character := combat.find(newer.role):
                # In a fight, sides are play. An NPC who is back has first claim to their name.
                side = character.side if combat.is_on() else newer.side
                name = character.sheet.name if newer.sheet.name in gone else newer.sheet.name
                character.rewrite(structs.replace(newer.sheet, name=name, side=side))
            elif newer.role > GM:
                self.add(Character(newer.role, newer.sheet, list(DECK))).place = "away"

    def move_past(self, who: Role, chance: Chance, tell: Tell) -> None:
        character, stage = self.combat.get(who), self.combat.stage
        if character.incoming:
            rules.take_damage(character, tell)
        elif stage == "set":
            character.set_card(character.any_card(chance))
        elif stage == "declare":
            dispatch.declare(character, dispatch.PASS, None)
        elif stage == "pay":
            rules.fizzle(character, tell)
        else:
            conflict.skip_vote(self, who)

    def how_moved_past(self, who: Role) -> str:
        return "who discards no more" if self.combat.get(who).incoming else _MOVING_PAST[self.combat.stage]
