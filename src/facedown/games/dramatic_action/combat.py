"""The round: Set, Reveal, one initiative after another, End Round."""

from typing import Final, cast

from facedown.core import Chance, Events, Move, Role
from facedown.games.dramatic_action import actions, damage
from facedown.games.dramatic_action.character import LAST, Character
from facedown.games.dramatic_action.events import Disclosed, FightEnded, Fizzled, Paid, Revealed, RoundBegan
from facedown.games.dramatic_action.moves import Action, Discard, Pay, SetCard, TakeDamage
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.view import Stage

TURNS: Final = ("declare", "pay", "damage", "ruling")
"""The stages between Reveal and End Round."""
TAKE_DAMAGE: Final = TakeDamage()


class Combat:
    """The characters and their fight. It outlasts the fight, as damage and discards need none."""

    def __init__(self, options: DramaOptions, characters: list[Character], round_limit: int = 0) -> None:
        self.options = options
        self.characters = characters
        self.round_limit = round_limit  # Only a fight with no Storyteller has one.
        self.stage: Stage = "story"
        self.round = 0
        self.initiative = 0
        self.winner: str | None = None
        self.asked = 0
        self.brawl = False

    def copy(self) -> "Combat":
        twin = Combat(self.options, [each.copy() for each in self.characters], self.round_limit)
        twin.stage = self.stage
        twin.round = self.round
        twin.initiative = self.initiative
        twin.winner = self.winner
        twin.asked = self.asked
        twin.brawl = self.brawl
        return twin

    def find(self, role: Role) -> Character | None:
        for each in self.characters:
            if each.role == role:
                return each
        return None

    def get(self, role: Role) -> Character:
        character = self.find(role)
        assert character is not None
        return character

    def standing(self) -> list[Character]:
        return [each for each in self.characters if each.is_standing()]

    def is_on(self) -> bool:
        return self.stage == "set" or self.stage in TURNS

    def is_decided(self) -> bool:
        """At most one side stands. Friends who have no foe in the scene may brawl among themselves."""
        side: str | None = None
        for each in self.characters:
            if each.is_standing():
                if side is not None and each.side != side:
                    return False
                side = each.side
        if len(self.standing()) < 2 or (self.is_on() and not self.brawl):
            return True
        return any(each.place == "in" and each.side != side for each in self.characters)

    # Who is asked what.

    def ask(self, character: Character | None = None) -> None:
        """Notes a new question for a character, or for the Storyteller alone."""
        self.asked += 1
        if character is not None:
            character.asked = self.asked

    def is_up(self, character: Character) -> bool:
        return character.initiative == self.initiative and actions.has_turn(character, self.options)

    def owes(self, character: Character) -> bool:
        if character.incoming:
            return True
        if self.stage == "set":
            return character.card is None and len(character.hand) > 0 and character.is_standing()
        if self.stage == "declare":
            return character.action is None and self.is_up(character)
        return character.owes_card and len(character.hand) > 0 and character.is_standing()

    def waiting_on(self) -> list[Role]:
        return [each.role for each in self.characters if self.owes(each)]

    def moves(self, character: Character) -> list[Move]:
        moves: list[Move] = []
        if character.incoming:
            moves = [Discard(card) for card in character.hand]
            moves.append(TAKE_DAMAGE)
        elif self.stage == "set":
            if character.is_standing():
                moves = [SetCard(card) for card in character.hand]
        elif self.owes(character):
            if self.stage == "declare":
                moves = actions.choices(character, self.characters, self.options)
            else:
                moves = [Pay(card) for card in character.hand]
        return moves

    def play(self, character: Character, move: Move, events: Events) -> bool:
        """Carries out a character's choice, or returns `False` for a move that is no such thing."""
        kind = type(move)
        if type(move) is SetCard:
            character.set_card(move.card)
        elif kind is TakeDamage:
            damage.take(character, events)
        elif type(move) is Discard:
            damage.discard(character, move.card, self.options, events)
        elif type(move) is Pay:
            character.discard(move.card)
            character.owes_card = False
            if events is not None:
                events.append(Paid(character.role, move.card))
        elif kind in actions.KINDS:
            actions.declare(character, cast(Action, move))
        else:
            return False
        return True

    # What happens by itself.

    def advance(self, chance: Chance, events: Events) -> None:
        """Runs on until somebody has a choice to make."""
        while not self._windows_are_open(chance, events):
            stage = self.stage
            if (stage == "set" or stage == "declare") and self.is_decided():
                self._finish(events)
            elif self._anyone_owes():
                return
            elif stage == "set" and (self.round_limit or self.options.reveal == "automatic"):
                self.reveal(events)
            elif stage == "declare":
                self._disclose(events)
            elif stage == "pay":
                self._strike(events)
            elif stage == "damage":
                self._follow_through(chance, events)
            else:
                return

    def begin_round(self, events: Events) -> None:
        self.stage = "set"
        self.round += 1
        self.initiative = 0
        self.winner = None
        for each in self.characters:
            self.ask(each)
        if events is not None:
            events.append(RoundBegan(self.round))

    def reveal(self, events: Events) -> None:
        for each in self.characters:
            if not each.is_standing():
                each.take_back()
        if events is not None:
            order = sorted(self.standing(), key=lambda each: each.initiative)
            events.append(Revealed(tuple((each.role, each.card) for each in order)))
        self.next_initiative(events)

    def next_initiative(self, events: Events) -> None:
        lowest = LAST + 1
        for each in self.characters:
            each.drop_action()
            if each.initiative < lowest and actions.has_turn(each, self.options):
                lowest = each.initiative
        self.stage = "declare"
        self.initiative = lowest
        for each in self.characters:
            if each.initiative < lowest:
                each.acted = True
            elif self.is_up(each):
                self.ask(each)
        if self.is_decided():
            self._finish(events)
        elif lowest > LAST:
            self.clear_round()
            if self.round == self.round_limit:
                self.stage = "over"
            else:
                self.begin_round(events)

    def end_initiative(self, events: Events) -> None:
        for each in self.characters:
            if each.initiative == self.initiative:
                each.acted = True
        self.next_initiative(events)

    def clear_round(self) -> None:
        """Cards that were never revealed go back to their hands, and the others are spent."""
        for each in self.characters:
            if self.stage == "set":
                each.take_back()
            each.end_round()
            if each.place == "arriving":
                each.place = "in"
        self.initiative = 0

    def _windows_are_open(self, chance: Chance, events: Events) -> bool:
        still_open = False
        for each in self.characters:
            if each.incoming:
                damage.answer_unasked(each, self.options, chance, events)
                still_open = still_open or each.incoming > 0
        return still_open

    def _anyone_owes(self) -> bool:
        return any(self.owes(each) for each in self.characters)

    def _actors(self) -> list[Character]:
        return [each for each in self.characters if each.action is not None]

    def _disclose(self, events: Events) -> None:
        for each in self.characters:
            if not each.is_standing():
                each.drop_action()
        actors = self._actors()
        if events is not None and (
            len(actors) > 1 or any(each.power and each.sheet.hidden for each in actors)
        ):
            events.append(Disclosed(tuple(each.role for each in actors)))
        # The extra card is paid only now: a second step before this would give a tied Power away.
        for actor in actors:
            if actor.power is not None and actions.is_off_suit(actor, actor.power):
                actor.owes_card = True
                self.ask(actor)
            actions.announce(actor, self.characters, self.options, events)
        self.stage = "pay"

    def _strike(self, events: Events) -> None:
        for actor in self._actors():
            if actor.owes_card:
                self.fizzle(actor, events)
        actions.harm(self._actors(), self.characters, self.options, events)
        for each in self.characters:
            if each.incoming:
                self.ask(each)
        self.stage = "damage"

    def fizzle(self, actor: Character, events: Events) -> None:
        actor.drop_action()
        if events is not None:
            events.append(Fizzled(actor.role))

    def _follow_through(self, chance: Chance, events: Events) -> None:
        actors = self._actors()
        actions.aid(actors, self.characters, self.options, chance, events)
        if not self.round_limit and any(each.power and each.power.effect == "story" for each in actors):
            self.stage = "ruling"
            self.ask()
        else:
            self.end_initiative(events)

    def _finish(self, events: Events) -> None:
        standing = self.standing()
        self.clear_round()
        self.stage = "over"
        self.winner = standing[0].side if standing else None
        self.ask()
        if events is not None:
            events.append(FightEnded(self.winner))
