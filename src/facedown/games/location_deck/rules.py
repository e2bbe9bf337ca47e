"""The Location Deck, rule by rule.

1. The deck has 52 cards and two Jokers. A card has a value, and Damage Types.     damage.py
2. A brand new area deals two Location cards, face up.                             EnterArea
3. An adjacent Location deals one, which replaces either of them.                  MoveOn, Replace
4. An Ability uses either card, which is replaced. Old and new both count.         UseCard, Resolve
5. Players and NPCs share the same two cards.                                      UseCard
6. A Joker is wild: whoever uses it names the card that it stands for.             NameJoker
7. A Fixed card stands for a feature of the place, and stays when it is used.      fixed.py

Characters' Abilities are written down in `cast.py`.
"""

from collections.abc import Iterable, Iterator
from typing import Final

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Name, Names, Public, Role, Words
from facedown.core.cards import JOKER, Card, card_name, standard_deck
from facedown.core.piles import reshuffle
from facedown.core.story import Maker, StoryMove, Tell
from facedown.core.text import listed
from facedown.games.location_deck.cast import ABILITIES
from facedown.games.location_deck.damage import Shown
from facedown.games.location_deck.position import Position, Seen
from facedown.games.location_deck.view import PLACES, Arrival, Place, Use

THE_PLACE: Final = "The place"

# 2. A brand new area.


class EnterArea(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    area: Words = ""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_busy()

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["EnterArea"]:
        yield cls()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        yield Form("Enter a new area, by name", cls(), (Field("area", "Area"),), THE_PLACE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.lose_feature(tell)
        game.discards += game.showing
        if game.options.reshuffle == "each_area" and game.discards:
            reshuffle(game.deck, game.discards)
            tell(ReshuffledForArea())
        game.showing = [game.draw(chance, tell), game.draw(chance, tell)]
        game.area, game.location = self.area.strip(), ""
        tell(Entered(game.area, tuple(map(game.shown, game.showing))))

    def label(self, sight: Seen, role: Role) -> str:
        return "Enter a new area"

    def risk(self, sight: Seen, role: Role) -> str:
        view = sight.view
        return f"Discards both cards{', the Fixed one too' if view.fixed else ''}." if view.showing else ""


# 3. An adjacent Location. The game master sees the new card, and then picks its place.


class MoveOn(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    location: Words = ""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_cards_are_not_free()

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["MoveOn"]:
        yield cls()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        yield Form("Move to a nearby Location, by name", cls(), (Field("location", "Location"),), THE_PLACE)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.pending = arrival = Arrival(game.draw(chance, tell), self.location.strip())
        tell(MovedOn(arrival.location, game.shown(arrival.drawn)))

    def label(self, sight: Seen, role: Role) -> str:
        return "Move to a nearby Location"


class Replace(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    place: Place

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if isinstance(game.pending, Arrival) else "No new card is waiting for its place."

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterable["Replace"]:
        return map(cls, PLACES)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        arrival = game.finish(Arrival)
        tell(Replaced(game.showing[self.place], arrival.drawn))
        game.lay(arrival.drawn, self.place, tell)
        game.location = arrival.location

    def label(self, sight: Seen, role: Role) -> str:
        return f"Replace {sight.view.card_at(self.place)}"

    def risk(self, sight: Seen, role: Role) -> str:
        return "The Fixed card will be gone." if sight.game.is_fixed(self.place) else ""


# 4 and 5. Using a card. The game master does so for the NPCs.


class UseCard(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER_OR_PLAYER
    ability: Name
    place: Place

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_cards_are_not_free()

    @classmethod
    def offers(cls, game: Position, role: Role) -> list["UseCard"]:
        return [cls(ability, place) for ability in game.abilities(role) for place in PLACES]

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        fields = (Field("ability", "Ability"), game.place_field("Using"))
        yield Form("Use another Ability", cls("Improvise", 0), fields, ABILITIES)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        # The new card comes first, so that a reshuffle cannot bring the used one straight back.
        used, drawn = game.showing[self.place], game.draw(chance, tell)
        fixed = game.is_fixed(self.place)
        if not fixed:
            game.lay(drawn, self.place, tell)
        game.pending = use = Use(role, self.ability.strip(), self.place, used, drawn, fixed)
        tell(Used(role, use.ability, game.shown(used), game.shown(drawn), fixed))

    def label(self, sight: Seen, role: Role) -> str:
        return f"{self.ability} with {sight.view.card_at(self.place)}"

    def risk(self, sight: Seen, role: Role) -> str:
        return "It is Fixed, so it stays." if sight.game.is_fixed(self.place) else "It will be replaced."


class Resolve(StoryMove, frozen=True):
    """The table has settled what the Ability does. If a Fixed card was used, the new card is discarded."""

    maker = Maker.GAME_MASTER_OR_PLAYER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return _why_not_the_user(game, role) or ("Name the Joker first." if _is_wild(game) else None)

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Resolve"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.discards += game.set_aside()
        use = game.finish(Use)
        tell(Resolved(use.ability, use.drawn if use.fixed else None))

    def label(self, sight: Seen, role: Role) -> str:
        return "Done"


def _why_not_the_user(game: Position, role: Role) -> str | None:
    if not isinstance(game.pending, Use):
        return "No Ability is being used."
    return None if role in game.waiting_on() else "That is up to whoever used the Ability."


# 6. Jokers. The name lasts for this Ability only.


class NameJoker(StoryMove, frozen=True):
    """Names the used card if that is an unnamed Joker, and otherwise the new one."""

    maker = Maker.GAME_MASTER_OR_PLAYER
    card: Card

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return _why_not_the_user(game, role) or (None if _is_wild(game) else "There is no Joker to name.")

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterable["NameJoker"]:
        return map(cls, standard_deck())

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        use = game.doing(Use)
        used_first = use.counts_as[0] == JOKER
        game.pending = replace(use, used_as=self.card) if used_first else replace(use, drawn_as=self.card)
        tell(JokerNamed(role, game.shown(self.card)))

    def why_not(self, game: Position, role: Role) -> str:
        return "Name one of the 52 cards, not a Joker."

    def label(self, sight: Seen, role: Role) -> str:
        return f"Name it the {card_name(self.card)}"


def _is_wild(game: Position) -> bool:
    return game.doing(Use).has_unnamed_joker


# What the story says of all this.


class ReshuffledForArea(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The discards are shuffled back in for the new area."


class Entered(Public, frozen=True):
    reveals = True
    area: str
    cards: tuple[Shown, ...]

    def line(self, names: Names) -> str:
        return f"The party enters {self.area or 'a new area'}: {listed(self.cards)}."


class MovedOn(Public, frozen=True):
    reveals = True
    location: str
    drawn: Shown

    def line(self, names: Names) -> str:
        return f"The party moves on to {self.location or 'a nearby Location'}, and finds {self.drawn}."


class Replaced(Public, frozen=True):
    old: Card
    new: Card

    def line(self, names: Names) -> str:
        return f"The {card_name(self.new)} takes the place of the {card_name(self.old)}."


class Used(Public, frozen=True):
    reveals = True
    who: Role
    ability: str
    used: Shown
    drawn: Shown
    fixed: bool

    def line(self, names: Names) -> str:
        user, card = "An NPC" if self.who == GM else names[self.who], self.used.read(self.fixed)
        return f"{user} uses {card} for {self.ability}, and draws {self.drawn}."


class Resolved(Public, frozen=True):
    ability: str
    discarded: Card | None
    """The new card, if the used one was Fixed."""

    def line(self, names: Names) -> str:
        if self.discarded is None:
            return f"{self.ability} is resolved."
        gone = card_name(self.discarded)
        return f"{self.ability} is resolved. The Fixed card stays, and the {gone} is discarded."


class JokerNamed(Public, frozen=True):
    by: Role
    name: Shown

    def line(self, names: Names) -> str:
        return f"{names[self.by]} names the Joker as {self.name}."
