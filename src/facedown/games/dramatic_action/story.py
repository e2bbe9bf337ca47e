"""The evening around the fights: who is here, what the Storyteller may call for, and what is kept."""

from typing import Self

from facedown.core import GM, Chance, Clock, Move, Role
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.character import Character, deal_in
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.sheets import BANDIT, GOBLIN, OGRE, SAMPLE_PLAYERS, Sheet
from facedown.games.dramatic_action.view import Library, Lineup, StoryView, Talk

SAMPLE_LIBRARY = Library(
    (BANDIT, GOBLIN, OGRE),
    (Lineup("Goblin ambush", (("Goblin", 4),)), Lineup("Toll bridge", (("Ogre", 1), ("Goblin", 2)))),
)


class Story:
    def __init__(self, combat: Combat, kept: StoryView) -> None:
        self.combat = combat
        self.scene = kept.scene
        self.next_npc = kept.next_npc
        self.talk = kept.talk
        self.notes = dict(kept.notes)
        self.library = kept.library or Library()

    @classmethod
    def begin(cls, options: DramaOptions, players: int, chance: Chance) -> Self:
        """Everyone gets a sample character and there is someone to fight, so nothing needs typing."""
        story = cls(Combat(options, []), StoryView(1, GM - 1, Talk(), {}, SAMPLE_LIBRARY))
        for role in range(players):
            story.add_player(role, chance)
        story.add_npc(BANDIT, chance)
        return story

    def view(self, roles: frozenset[Role]) -> StoryView:
        notes = {role: text for role, text in sorted(self.notes.items()) if role in roles}
        return StoryView(self.scene, self.next_npc, self.talk, notes, self.library if GM in roles else None)

    def around(self, combat: Combat) -> "Story":
        return Story(combat, StoryView(self.scene, self.next_npc, self.talk, self.notes, self.library))

    def add_player(self, role: Role, chance: Chance) -> Character:
        return self._add(deal_in(role, SAMPLE_PLAYERS[role % len(SAMPLE_PLAYERS)], chance))

    def add_npc(self, sheet: Sheet, chance: Chance) -> Character:
        self.next_npc -= 1
        return self._add(deal_in(self.next_npc + 1, sheet, chance))

    def _add(self, character: Character) -> Character:
        self.combat.characters.append(character)
        self.combat.characters.sort(key=lambda each: (each.role < GM, abs(each.role)))
        return character

    def cast(self) -> list[Character]:
        """Everyone but the characters of players who have left."""
        return [each for each in self.combat.characters if each.place != "away"]

    def players(self) -> list[Character]:
        return [each for each in self.cast() if each.role > GM]

    def npcs(self) -> list[Character]:
        return [each for each in self.combat.characters if each.role < GM]

    def unset_npcs(self) -> list[Character]:
        if self.combat.stage != "set":
            return []
        return [npc for npc in self.npcs() if self.combat.owes(npc) and not npc.incoming]

    def voters(self) -> list[Role]:
        """Who has yet to vote. People vote, so a player whose character is Defeated or sits out does too."""
        proposal = self.talk.proposal
        if self.combat.stage != "arbitration" or proposal is None:
            return []
        everyone = [GM, *(player.role for player in self.players())]
        return [role for role in everyone if role not in proposal.agreed + proposal.skipped]

    def waiting_on(self) -> list[Role]:
        return list(dict.fromkeys(self.combat.waiting_on() + self.voters())) or [GM]

    def moves(self, role: Role) -> list[Move]:
        votes: list[Move] = [m.Vote(True), m.Vote(False)] if role in self.voters() else []
        return votes + self._calls() if role == GM else votes

    def _calls(self) -> list[Move]:
        combat = self.combat
        fight: list[Move] = [] if combat.is_decided() else [m.StartCombat()]
        match combat.stage:
            case "story":
                return [m.OpenConflict(), *fight, m.EndScene()]
            case "goals":
                return [*fight, m.Arbitrate(), m.NoConflict()]
            case "arbitration":
                return [*fight, m.NoConflict()]
            case "agreed" | "over":
                return [m.EndScene(), m.OpenConflict(), *fight]
            case "set" if self.unset_npcs():
                return [m.SetForNpcs(), m.Arbitrate()]
            case "set":
                return [m.Arbitrate()] if combat.waiting_on() else [m.Reveal(), m.Arbitrate()]
            case "ruling" if not combat.waiting_on():
                return [m.CarryOn()]
        return []

    def clock(self) -> Clock | None:
        if self.combat.stage != "arbitration" or not self.talk.seconds or self.combat.is_decided():
            return None
        return Clock(self.talk.clock, self.talk.seconds, GM, m.StartCombat())
