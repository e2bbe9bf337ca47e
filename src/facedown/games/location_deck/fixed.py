"""Fixed Location cards. At most one card is Fixed, and it stands for a feature of the place.

1. The game master may hand-pick one.                                        HandPick
2. When it is used it stays, and the new card is discarded instead.          UseCard and Resolve, in rules.py
3. If its feature is disrupted, it is discarded.                             Disrupt
4. For a player's feature, cards are drawn until one has its Damage Type.    StartSearch, TurnCard
"""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import asdict, force_setattr, replace

from facedown.core import Chance, Field, Form, Names, Public, Role, Words
from facedown.core.cards import JOKER, Card, card_name, standard_deck
from facedown.core.piles import card_field
from facedown.core.story import Maker, StoryMove, Tell
from facedown.core.text import name_key, sentence
from facedown.games.location_deck.damage import Shown
from facedown.games.location_deck.position import Position, Seen
from facedown.games.location_deck.setting import Damage
from facedown.games.location_deck.view import Fixed, Place, Search

FIXED_CARD: Final = "Fixed card"

_ONLY_ONE: Final = "Only one card can be Fixed, so the new one takes the place of the old."
_FEATURE: Final = Field(
    "feature", "The feature", hint="What the card stands for. Leave it empty for a sample."
)


class HandPick(StoryMove, frozen=True):
    """The card comes from wherever it is. One that is already showing is Fixed where it lies."""

    maker = Maker.GAME_MASTER
    card: Card
    place: Place
    feature: Words = ""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_cards_are_not_free()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        card = next((card for card in game.showing if card != JOKER), "AC")
        place, where = _choice_of_place(game)
        places = asdict(game.options.setting.places)
        hint = "\n".join(f"{kind.capitalize()}: {sentence(words)}" for kind, words in places.items() if words)
        fields = (card_field(standard_deck(), hint), *where, _FEATURE)
        yield Form("Hand-pick a Fixed card", cls(card, place), fields, FIXED_CARD)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        place, shown = self.place, game.shown(self.card)
        if self.card in game.showing:
            place = 0 if game.showing[0] == self.card else 1
            if game.fixed and game.fixed.place != place:
                Disrupt().play(game, role, chance, tell)
        else:
            game.pile_of(self.card).remove(self.card)
            game.lay(self.card, place, tell)
        game.fixed = Fixed(place, _feature(game, self.feature, shown.damage[0]))
        tell(CardFixed(shown, game.fixed.feature, hand_picked=True))

    def why_not(self, game: Position, role: Role) -> str:
        return "Choose one of the 52 other cards, not a Joker." if self.card == JOKER else _ONLY_ONE


def _feature(game: Position, typed: str, damage: Damage) -> str:
    return typed.strip() or game.options.setting.feature(damage).feature


def _choice_of_place(game: Position) -> tuple[Place, tuple[Field, ...]]:
    """A second Fixed card has none: it replaces the first."""
    return (game.fixed.place, ()) if game.fixed else (0, (game.place_field("In place of"),))


class Disrupt(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_cards_are_not_free() or (None if game.fixed else "No card is Fixed.")

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Disrupt"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        assert game.fixed
        drawn = game.draw(chance, tell)
        game.lay(drawn, game.fixed.place, tell)
        tell(Refilled(game.shown(drawn)))

    def label(self, sight: Seen, role: Role) -> str:
        return "Disrupt the feature"

    def risk(self, sight: Seen, role: Role) -> str:
        return "Discards the Fixed card, and draws another."


class StartSearch(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    damage: Damage
    place: Place
    feature: Words = ""

    def __post_init__(self) -> None:
        force_setattr(self, "damage", name_key(self.damage))  # A program may give the name for the id.

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_cards_are_not_free()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        place, where = _choice_of_place(game)
        setting = game.options.setting
        fields = (Field("damage", "Damage Type", setting.names), *where, _FEATURE)
        yield Form("Search for a player’s feature", cls(setting.usual, place), fields, FIXED_CARD)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.pending = Search(self.damage, self.place, _feature(game, self.feature, self.damage))
        tell(SearchBegun(self.damage, game.options.setting.names[self.damage]))

    def why_not(self, game: Position, role: Role) -> str:
        return _ONLY_ONE


class TurnCard(StoryMove, frozen=True):
    """A card that does not match is set aside, and discarded when the search ends. A Joker never matches."""

    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if isinstance(game.pending, Search) else "No search is going on."

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["TurnCard"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        search, card = game.finish(Search), game.draw(chance, tell)
        shown = game.shown(card)
        if search.damage in shown.damage:
            game.discards += search.rejected
            game.lay(card, search.place, tell)
            game.fixed = Fixed(search.place, search.feature)
            tell(CardFixed(shown, search.feature, hand_picked=False))
        else:
            game.pending = replace(search, rejected=(*search.rejected, card))
            tell(Rejected(card))

    def label(self, sight: Seen, role: Role) -> str:
        return "Turn one card"


class TurnUntilFound(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return TurnCard.why_not_now(game, role)

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["TurnUntilFound"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        while game.pending:
            TurnCard().play(game, role, chance, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Turn until one matches"


# What the story says of all this.


class CardFixed(Public, frozen=True):
    card: Shown
    feature: str
    hand_picked: bool

    def line(self, names: Names) -> str:
        who = "The game master" if self.hand_picked else "The search"
        return f"{who} Fixes {self.card} for “{self.feature}”."


class Refilled(Public, frozen=True):
    reveals = True
    drawn: Shown

    def line(self, names: Names) -> str:
        return f"In its place comes {self.drawn}."


class SearchBegun(Public, frozen=True):
    damage: Damage
    name: str = ""

    def line(self, names: Names) -> str:
        return f"A new feature needs a card that carries {self.name}."


class Rejected(Public, frozen=True):
    reveals = True
    card: Card

    def line(self, names: Names) -> str:
        return f"The {card_name(self.card)} is set aside."
