"""Where a game stands: each of the 54 cards, what is being done with them, and who is here."""

from collections.abc import Iterable
from typing import Final, TypeAlias, TypeVar

from facedown.core import GM, Chance, Field, Names, Public, Role, Sight
from facedown.core.cards import Card, card_name
from facedown.core.piles import Reshuffled, reshuffle
from facedown.core.story import CastGame, Prepared, Tell
from facedown.games.location_deck.damage import Shown, damage_types
from facedown.games.location_deck.options import LocationOptions
from facedown.games.location_deck.setting import NPC_ABILITIES
from facedown.games.location_deck.view import (
    Arrival,
    Character,
    Fixed,
    Library,
    LocationView,
    Pending,
    Place,
    Search,
    Use,
)

STREAM: Final = "deck"

PendingT = TypeVar("PendingT", Arrival, Use, Search)


class Position(CastGame[LocationOptions, LocationView, Library, Character]):
    """`LocationView` says what each part means."""

    game_master = "the game master"

    def __init__(self, options: LocationOptions, deck: Iterable[Card], discards: Iterable[Card] = ()) -> None:
        self.options = options
        self.deck = list(deck)
        self.discards = list(discards)
        self.showing: list[Card] = []
        self.fixed: Fixed | None = None
        self.pending: Pending | None = None
        self.area = ""
        self.location = ""
        self.question = 0
        self.characters = {}
        self.prepared = Prepared(Library(NPC_ABILITIES))

    # The cards

    def draw(self, chance: Chance, tell: Tell) -> Card:
        if not self.deck:
            reshuffle(self.deck, self.discards)
            tell(Reshuffled("empty"))
        return chance.draw(self.deck, STREAM)

    def lay(self, card: Card, place: Place, tell: Tell) -> None:
        """Whatever lay there is discarded, Fixed or not."""
        if self.is_fixed(place):
            self.lose_feature(tell)
        self.discards += self.showing[place : place + 1]
        self.showing[place : place + 1] = [card]

    def lose_feature(self, tell: Tell) -> None:
        if self.fixed:
            tell(FeatureGone(self.showing[self.fixed.place], self.fixed.feature))
        self.fixed = None

    def is_fixed(self, place: Place) -> bool:
        return self.fixed is not None and self.fixed.place == place

    def pile_of(self, card: Card) -> list[Card]:
        """Where a card that is not on the table lies."""
        return self.discards if card in self.discards else self.deck

    def set_aside(self) -> tuple[Card, ...]:
        """The cards that are in neither pile and neither place."""
        match self.pending:
            case Arrival(drawn=card) | Use(drawn=card, fixed=True):
                return (card,)
            case Search(rejected=cards):
                return cards
        return ()

    def shown(self, card: Card) -> Shown:
        damage, names = damage_types(card, self.options), self.options.setting.names
        return Shown(card, damage, tuple(names[each] for each in damage))

    def place_field(self, label: str) -> Field:
        left, right = map(card_name, self.showing)
        return Field("place", label, {0: f"{left} (left)", 1: f"{right} (right)"})

    # One thing resolves at a time, and meanwhile nobody else can touch the cards.

    def doing(self, kind: type[PendingT]) -> PendingT:
        """What is pending, for moves that are on offer only while it is of this kind."""
        assert isinstance(self.pending, kind)
        return self.pending

    def finish(self, kind: type[PendingT]) -> PendingT:
        done, self.pending = self.doing(kind), None
        return done

    def why_busy(self) -> str | None:
        match self.pending:
            case Use(ability=ability):
                return f"One thing at a time: {ability} is still being resolved."
            case Arrival():
                return "The game master has yet to place the new card."
            case Search():
                return "The search for a Fixed card is still going on."
        return None

    def why_cards_are_not_free(self) -> str | None:
        none_yet = "There are no Location cards until the party enters an area."
        return self.why_busy() or (None if self.showing else none_yet)

    def waiting_on(self) -> list[Role]:
        """The game master finishes the use of a player who has left."""
        use = self.pending
        return [use.who if isinstance(use, Use) and self.is_present(use.who) else GM]

    def is_idle(self) -> bool:
        return self.pending is None

    def asking(self, role: Role) -> int:
        return self.question

    # The characters

    def sample(self, player: Role) -> Character:
        ready = self.options.setting.characters
        return Character(ready[player % len(ready)].abilities)

    def abilities(self, role: Role) -> tuple[str, ...]:
        return self.prepared.library.abilities if role == GM else self.characters[role].abilities


class FeatureGone(Public, frozen=True):
    card: Card
    feature: str

    def line(self, names: Names) -> str:
        return f"“{self.feature}” is gone, and the Fixed {card_name(self.card)} with it."


Seen: TypeAlias = Sight[Position, LocationView]
