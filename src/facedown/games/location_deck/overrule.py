"""The game master overrules the cards, or rewords the place."""

from collections.abc import Iterator

from msgspec.structs import replace

from facedown.core import Chance, Field, Form, Names, Public, Role, Words
from facedown.core.cards import JOKER, Card, in_order
from facedown.core.piles import card_field, trade
from facedown.core.story import OVERRULE, Maker, StoryMove, Tell
from facedown.games.location_deck.position import Position
from facedown.games.location_deck.rules import THE_PLACE
from facedown.games.location_deck.view import Arrival, Place, Use, where


class Cancel(StoryMove, frozen=True):
    """What was drawn goes back into the deck, and a used card returns to its place."""

    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.pending else "There is nothing to cancel."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        yield Form(f"Cancel the {_what(game)}", cls(), (), OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        tell(Cancelled(_what(game)))
        game.deck += game.set_aside()
        use, game.pending = game.pending, None
        if isinstance(use, Use) and not use.fixed:
            game.pile_of(use.used).remove(use.used)
            game.showing[use.place] = use.used
            game.deck.append(use.drawn)


def _what(game: Position) -> str:
    return (
        "use" if isinstance(game.pending, Use) else "move" if isinstance(game.pending, Arrival) else "search"
    )


class Cancelled(Public, frozen=True):
    what: str

    def line(self, names: Names) -> str:
        return f"The game master cancels the {self.what}, and the cards go back."


class CorrectCard(StoryMove, frozen=True):
    """A Location card changes places with one from the deck or the discards."""

    maker = Maker.GAME_MASTER
    place: Place
    card: Card

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_cards_are_not_free()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        spare = in_order(game.deck + game.discards)
        fields = (game.place_field("In place of"), card_field(spare))
        yield Form("Correct a card", cls(0, spare[0]), fields, OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        tell(trade(game.deck, game.discards, game.showing[self.place], self.card))
        game.showing[self.place] = self.card

    def objection(self, game: Position, role: Role) -> str | None:
        return "A Joker cannot be Fixed." if self.card == JOKER and game.is_fixed(self.place) else None


class CorrectDraw(StoryMove, frozen=True):
    """The card just drawn changes places with one from the deck or the discards."""

    maker = Maker.GAME_MASTER
    card: Card

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if isinstance(game.pending, Arrival | Use) else "No card has just been drawn."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        spare = list(in_order(game.deck + game.discards))
        if isinstance(game.pending, Use) and not game.pending.fixed:
            spare.remove(game.pending.used)
        yield Form("Correct the new card", cls(spare[0]), (card_field(spare),), OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        pending = game.pending
        assert isinstance(pending, Arrival | Use)
        tell(trade(game.deck, game.discards, pending.drawn, self.card))
        if isinstance(pending, Arrival):
            game.pending = replace(pending, drawn=self.card)
        else:
            game.pending = replace(pending, drawn=self.card, drawn_as=None)
            if not pending.fixed:
                game.showing[pending.place] = self.card


class ForgetNames(StoryMove, frozen=True):
    """The Jokers in a use are to be named again."""

    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        use = game.pending
        return None if isinstance(use, Use) and (use.used_as or use.drawn_as) else "No Joker has been named."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        yield Form("Have the Joker named again", cls(), (), OVERRULE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.pending = replace(game.doing(Use), used_as=None, drawn_as=None)
        tell(NamesForgotten())


class NamesForgotten(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The game master has the Joker named again."


class Describe(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    area: Words
    location: Words
    feature: Words = ""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.showing else "Enter an area first."

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        words = cls(game.area, game.location, game.fixed.feature if game.fixed else "")
        feature = (Field("feature", "The Fixed card’s feature"),) if game.fixed else ()
        fields = (Field("area", "Area"), Field("location", "Location"), *feature)
        yield Form("Describe this place", words, fields, THE_PLACE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.area, game.location = self.area.strip(), self.location.strip()
        if game.fixed and self.feature.strip():
            game.fixed = replace(game.fixed, feature=self.feature.strip())
        tell(Described(game.area, game.location, game.fixed.feature if game.fixed else ""))


class Described(Public, frozen=True):
    area: str
    location: str
    feature: str

    def line(self, names: Names) -> str:
        fixed = f", with “{self.feature}”" if self.feature else ""
        return f"The party is at {where(self.area, self.location) or 'a place with no name'}{fixed}."
