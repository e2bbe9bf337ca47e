"""The Storyteller overrules. Each of these shows in the story, and none shows a player's secret."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Private, Public, Role
from facedown.core.cards import Card, card_name, in_order
from facedown.core.piles import card_field
from facedown.core.story import OVERRULE, Maker, StoryMove, Tell
from facedown.games.dramatic_action import rules
from facedown.games.dramatic_action.character import DECK, Character
from facedown.games.dramatic_action.combat import TURNS, Combat
from facedown.games.dramatic_action.commentary import LostCards, all_of
from facedown.games.dramatic_action.options import REVEALING, Revealing
from facedown.games.dramatic_action.position import Position, to_choose_from
from facedown.games.dramatic_action.sheets import EFFECTS, Points, amount_of

Dealable: TypeAlias = Literal["damage", "block", "healing", "cards", "discards"]

_CARD = card_field(DECK)
_NUMBERS = (Field("hp", "HP"), Field("block", "Block"))


class _Overruling(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER


# Characters and their cards


class Deal(_Overruling, frozen=True):
    """Its damage meets Block and discards, like any other."""

    targets: Annotated[tuple[Role, ...], Meta(max_length=100)]
    effect: Dealable
    amount: Annotated[int, Meta(ge=1, le=999)]

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.cast() else "There is no character in the story."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        everyone = to_choose_from(game.cast())
        fields = (
            Field("targets", "To", everyone, blank=True),
            Field("effect", "What", {**EFFECTS, "discards": "Random discards"}),
            Field("amount", "How much"),
        )
        default = cls((next(iter(everyone)),), "damage", 2)
        yield Form("Deal damage, Block, healing or cards", default, fields, OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        tell(Dealt(self.targets, self.effect, self.amount))
        for target in map(game.combat.get, self.targets):
            if self.effect == "damage":
                _deal_damage(game.combat, target, self.amount, tell)
            elif self.effect == "discards":
                _force_discards(target, self.amount, chance, tell)
            else:
                rules.give(target, self.effect, self.amount, chance, tell)


def _deal_damage(combat: Combat, target: Character, damage: int, tell: Tell) -> None:
    if target.hp:
        rules.hit(target, damage, tell)
    if target.incoming:
        combat.ask(target)


def _force_discards(target: Character, count: int, chance: Chance, tell: Tell) -> None:
    lost: list[Card] = []
    while target.hand and len(lost) < count:
        lost.append(target.any_card(chance))
        target.discard(lost[-1])
    tell(LostCards(target.role, in_order(lost)))


class Dealt(Public, frozen=True):
    targets: tuple[Role, ...]
    effect: Dealable
    amount: int

    def line(self, names: Names) -> str:
        return (
            f"The Storyteller deals {amount_of(self.effect, self.amount)} to {all_of(self.targets, names)}."
        )


class Correct(_Overruling, frozen=True):
    who: Role
    hp: Points
    block: Points
    flinched: bool

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        fields = (*_NUMBERS, Field("flinched", "Flinched")) if game.combat.stage in TURNS else _NUMBERS
        for each, section in game.managed_by(role):
            now = cls(each.role, each.hp, min(each.block, 999), each.flinched)
            yield Form("Correct HP and Block", now, fields, section)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        character = game.combat.get(self.who)
        character.hp, character.block, character.flinched = self.hp, self.block, self.flinched
        if not self.hp:
            character.drop_damage()
        if game.combat.stage == "declare" and character.declared is not None:
            character.drop_action()
            game.combat.ask(character)
        tell(Corrected(self.who, character.public_hp(), self.block, self.flinched))

    def objection(self, game: Position, role: Role) -> str | None:
        most = game.combat.get(self.who).sheet.max_hp
        return f"HP cannot pass this character’s maximum of {most}." if self.hp > most else None


class Corrected(Public, frozen=True):
    who: Role
    hp: int | None
    block: int
    flinched: bool

    def line(self, names: Names) -> str:
        hp, flinch = "hidden" if self.hp is None else self.hp, ", Flinched" if self.flinched else ""
        return f"The Storyteller corrects {names[self.who]}: {hp} HP, {self.block} Block{flinch}."


class NewHand(_Overruling, frozen=True):
    who: Role

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return Deal.why_not_now(game, role)

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        everyone = to_choose_from(game.cast())
        fields, warning = (Field("who", "To", everyone),), "They lose the hand that they hold."
        yield Form("Deal a new hand", cls(next(iter(everyone))), fields, OVERRULE, warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        character = game.combat.get(self.who)
        if game.combat.stage == "set":
            character.take_back()
        character.deck += character.hand
        character.hand = []
        character.top_up(chance)
        # Should the round start again, a revealed card comes back in place of one of these.
        character.paid, character.gained = (), tuple(character.hand[:1] if character.card else ())
        tell(HandReplaced(self.who))


class HandReplaced(Public, frozen=True):
    reveals = True
    who: Role

    def line(self, names: Names) -> str:
        return f"The Storyteller deals {names[self.who]} a new hand."


class CorrectCard(_Overruling, frozen=True):
    """A card goes into a hand, or takes the place of one that has been revealed."""

    who: Role
    card: Card
    place: Literal["hand", "played"]

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        combat = game.combat
        if holding := [each for each in game.cast() if each.hand or each.discards]:
            card = min(holding[0].discards or set(DECK) - {_on_table(combat, holding[0])})
            hint = "A discard comes back. Any other card takes the place of a random one."
            fields = (Field("who", "Whose", to_choose_from(holding), hint), _CARD)
            yield Form("Put a card in a hand", cls(holding[0].role, card, "hand"), fields, OVERRULE)
        waiting = [each for each in combat.standing() if each.card and not each.acted]
        if combat.stage == "declare" and waiting and not combat.on_hold:
            default = cls(waiting[0].role, waiting[0].card or "", "played")
            fields = (Field("who", "Whose", to_choose_from(waiting)), _CARD)
            yield Form("Change a revealed card", default, fields, OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        character = game.combat.get(self.who)
        if self.place == "hand":
            _put_in_hand(character, self.card, chance)
            tell(HandCorrected(self.who))
            tell(CardGiven((GM, self.who), self.who, self.card))
        else:
            _play_instead(character, self.card)
            tell(CardCorrected(self.who, self.card))
            rules.next_initiative(game.combat, tell)

    def objection(self, game: Position, role: Role) -> str | None:
        character = game.combat.get(self.who)
        if self.place == "played" or self.card in character.discards:
            return None
        if self.card == _on_table(game.combat, character):
            return "That card is on the table. Change the revealed card instead."
        return None if character.hand else "An empty hand can only take back a discard. Deal it a card first."


def _on_table(combat: Combat, character: Character) -> Card | None:
    return character.card if combat.stage in TURNS else None


def _put_in_hand(character: Character, card: Card, chance: Chance) -> None:
    """A discard comes back. Any other card takes a random one's place, so no count shows where it was."""
    if card in character.discards:
        character.discards.remove(card)
        character.hold(card)
        return
    replaced = character.any_card(chance)
    if card in character.deck:
        character.deck[character.deck.index(card)] = replaced
        character.hand.remove(replaced)
        character.hold(card)


def _play_instead(character: Character, card: Card) -> None:
    """The revealed card changes places with the named one, wherever that lies."""
    played = character.card
    assert played is not None
    if card in character.hand:
        character.set_card(card)
    for pile in (character.deck, character.discards):
        if card in pile:
            pile[pile.index(card)] = played
            character.lay(card)


class HandCorrected(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"The Storyteller corrects {names[self.who]}’s hand."


class CardGiven(Private, frozen=True):
    who: Role
    card: Card

    def line(self, names: Names) -> str:
        return f"Unseen by the others, {names[self.who]} now has the {card_name(self.card)}."


class CardCorrected(Public, frozen=True):
    who: Role
    card: Card

    def line(self, names: Names) -> str:
        return f"The Storyteller changes {names[self.who]}’s revealed card to the {card_name(self.card)}."


# The whole table


class CancelDamage(_Overruling, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.damage_at_stake() else "No damage is on its way."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        yield Form("Cancel the damage", cls(), (), OVERRULE, game.damage_at_stake())

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        for each in game.combat.characters:
            each.drop_damage()
        tell(DamageCancelled())


class DamageCancelled(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The Storyteller cancels the damage that was on its way."


class RestartRound(_Overruling, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.combat.is_on() else "No round has begun."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        warning = f"This round’s choices, Block and Flinches are lost. {game.damage_at_stake()}".strip()
        yield Form("Start this round again", cls(), (), OVERRULE, warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        combat = game.combat
        tell(RoundRestarted())
        for each in combat.characters:
            _restore_hand(each)
            each.drop_damage()
        rules.end_round(combat)
        combat.round -= 1
        rules.begin_round(combat, tell)


def _restore_hand(character: Character) -> None:
    """Cards that were discarded against damage stay spent, since HP stays as it is."""
    character.take_back()
    for card in character.gained:
        if card in character.hand and card not in character.paid:
            character.return_to_deck(card)
    for card in character.paid:
        for pile in (character.discards, character.deck):
            if card in pile and card not in character.gained:
                pile.remove(card)
                character.hold(card)


class RoundRestarted(Public, frozen=True):
    def line(self, names: Names) -> str:
        return (
            "The Storyteller starts the round again: all cards played, paid or drawn go back, and HP stays."
        )


class Rest(_Overruling, frozen=True):
    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return "Nobody can rest during a fight." if game.combat.is_on() else None

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        yield Form("Rest: full HP and hands for all", cls(), (), OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        tell(Rested())
        for each in game.cast():
            each.heal(each.sheet.max_hp)
            each.top_up(chance)


class Rested(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The Storyteller grants a rest: everyone has full HP and a full hand."


class SetRevealing(_Overruling, frozen=True):
    reveal: Revealing

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        field = Field("reveal", "Cards are revealed", REVEALING)
        yield Form("Choose when cards are revealed", cls(game.combat.options.reveal), (field,), OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.combat.options = replace(game.combat.options, reveal=self.reveal)
        tell(RevealingSet(self.reveal))


class RevealingSet(Public, frozen=True):
    reveal: Revealing

    def line(self, names: Names) -> str:
        when = REVEALING[self.reveal]
        return f"From now on, cards are revealed {when[0].lower()}{when[1:]}."
