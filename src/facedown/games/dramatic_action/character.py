"""A character in play: their HP, their own 52 cards, and where they stand in the round."""

from typing import Final, Literal, TypeAlias

from facedown.core import Chance, Move, Role
from facedown.core.cards import Card, in_order, standard_deck, value_of
from facedown.games.dramatic_action.sheets import Power, Sheet

Place: TypeAlias = Literal["in", "arriving", "out", "away"]
"""In the scene, in it from the next round, sitting out, or gone with their player."""

DECK: Final = in_order(standard_deck())
LAST: Final = 14
"""The initiative of someone who had no card to set."""

_ORDER: Final = {card: index for index, card in enumerate(DECK)}


class Character:
    """`CharacterView` says what each part means."""

    def __init__(self, role: Role, sheet: Sheet, deck: list[Card]) -> None:
        self.role = role
        self.sheet = sheet
        self.side: str = sheet.side
        self.place: Place = "in"
        self.hp: int = sheet.max_hp
        self.capped = False
        self.block = 0
        self.deck = deck
        self.hand: list[Card] = []  # Kept in order, so that it tells nothing of how it was drawn.
        self.discards: list[Card] = []
        self.card: Card | None = None
        self.initiative = LAST
        self.declared: Move | None = None  # The next three are what the rules read of it.
        self.action = ""
        self.target: Role | None = None
        self.power: Power | None = None
        self.owes_card = False
        self.incoming = 0
        self.flinching = False
        self.flinched = False
        self.acted = False
        self.asked = 0
        self.paid: tuple[Card, ...] = ()
        self.gained: tuple[Card, ...] = ()

    def copy(self) -> "Character":
        twin = Character(self.role, self.sheet, self.deck.copy())
        twin.place = self.place
        twin.hp = self.hp
        twin.capped = self.capped
        twin.block = self.block
        twin.hand = self.hand.copy()
        twin.discards = self.discards.copy()
        twin.card = self.card
        twin.initiative = self.initiative
        twin.declared = self.declared
        twin.action = self.action
        twin.target = self.target
        twin.power = self.power
        twin.owes_card = self.owes_card
        twin.incoming = self.incoming
        twin.flinching = self.flinching
        twin.flinched = self.flinched
        twin.acted = self.acted
        twin.asked = self.asked
        twin.paid = self.paid
        twin.gained = self.gained
        return twin

    def is_standing(self) -> bool:
        """In the scene, and not Defeated."""
        return self.hp > 0 and self.place == "in"

    def can_fight(self) -> bool:
        """Now, or from the next round."""
        return self.hp > 0 and (self.place == "in" or self.place == "arriving")

    def is_tied_with(self, other: "Character") -> bool:
        return other is not self and other.initiative == self.initiative

    def public_hp(self) -> int | None:
        return None if self.sheet.hidden else self.hp

    def rewrite(self, sheet: Sheet) -> None:
        """Someone unhurt stays unhurt when their maximum changes, and nobody else is healed by it."""
        unhurt = self.hp == self.sheet.max_hp and not self.capped
        self.hp = sheet.max_hp if unhurt else min(self.hp, sheet.max_hp)
        self.capped = not unhurt and self.hp == sheet.max_hp
        self.sheet = sheet
        self.side = sheet.side

    def heal(self, amount: int) -> None:
        self.hp = min(self.hp + amount, self.sheet.max_hp)
        self.capped = False

    def hold(self, card: Card) -> None:
        index = len(self.hand)
        while index and _ORDER[self.hand[index - 1]] > _ORDER[card]:
            index -= 1
        self.hand.insert(index, card)

    def draw(self, count: int, chance: Chance) -> list[Card]:
        """Up to `count` cards. The discards refill an empty deck."""
        drawn: list[Card] = []
        while len(drawn) < count and (self.deck or self.discards):
            if not self.deck:
                self.deck, self.discards = self.discards, self.deck
            drawn += chance.deal(self.deck, min(count - len(drawn), len(self.deck)), f"deck {self.role}")
        for card in drawn:
            self.hold(card)
        return drawn

    def top_up(self, chance: Chance) -> list[Card]:
        return self.draw(self.sheet.hand_size - len(self.hand), chance)

    def return_to_deck(self, card: Card) -> None:
        self.hand.remove(card)
        self.deck.append(card)

    def any_card(self, chance: Chance) -> Card:
        """A card of the hand that nobody chose, so that it says nothing of the others."""
        return chance.draw(self.hand.copy(), f"hand {self.role}")

    def discard(self, card: Card) -> None:
        self.hand.remove(card)
        self.discards.append(card)

    def set_card(self, card: Card) -> None:
        self.take_back()
        self.hand.remove(card)
        self.lay(card)

    def lay(self, card: Card | None) -> None:
        self.card = card
        self.initiative = LAST if card is None else value_of(card)

    def take_back(self) -> None:
        if self.card is not None:
            self.hold(self.card)
            self.lay(None)

    def spend_card(self) -> None:
        if self.card is not None:
            self.discards.append(self.card)
            self.lay(None)

    def declare(self, move: Move, action: str, target: Role | None, power: Power | None) -> None:
        self.declared = move
        self.action = action
        self.target = target
        self.power = power

    def drop_action(self) -> None:
        self.declared = None
        self.action = ""
        self.target = None
        self.power = None
        self.owes_card = False

    def drop_damage(self) -> None:
        self.incoming = 0
        self.flinching = False


def deal_in(role: Role, sheet: Sheet, chance: Chance) -> Character:
    character = Character(role, sheet, list(DECK))
    character.top_up(chance)
    return character
