"""When to draw, and how the Stack is put together."""

from collections.abc import Iterable, Iterator
from typing import Final

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Public, Role, Words
from facedown.core.story import Maker, StoryMove, Tell, untold
from facedown.games.pocket_party.cards import COLLECTION, DRAWN, GRIM, GUIDES_CARDS, Card, WrittenCard, saying
from facedown.games.pocket_party.cast import ADVENTURERS, AboutAnAdventurer
from facedown.games.pocket_party.escalation import LADDER_CARDS
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.replacing import lapse_warnings
from facedown.games.pocket_party.scenes import why_no_second_try
from facedown.games.pocket_party.view import Draw

_ACTION: Final = (Field("action", "What they try"),)

# When to draw


class Call(AboutAnAdventurer, frozen=True):
    """The Guide calls an Action draw, and names whoever leads the action as its Dealer."""

    maker = Maker.GAME_MASTER
    dealer: Role
    action: Words = ""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_not_between_draws()

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterable["Call"]:
        return map(cls, game.standing())

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for who in game.standing():
            yield Form("Call a draw, in words", cls(who), _ACTION, ADVENTURERS)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.draw, game.ended = Draw(self.dealer, game.scene.number, self.action.strip()), None
        game.ask(*game.characters)
        tell(Called(self.dealer, game.draw.action))

    def why_not(self, game: Position, role: Role) -> str:
        return "The Dealer must be an Adventurer who is here and not defeated."

    def objection(self, game: Position, role: Role) -> str | None:
        return why_no_second_try(game, self.action)

    def label(self, sight: Seen, role: Role) -> str:
        return f"{sight.names[self.dealer]} deals"

    def group(self) -> Role:
        return self.dealer


class Grant(AboutAnAdventurer, frozen=True):
    """Smart doesn't draw: the action just succeeds."""

    maker = Maker.GAME_MASTER
    who: Role
    action: Words = ""

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_not_between_draws()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for who in game.standing():
            yield Form("Grant success with no draw", cls(who), _ACTION, ADVENTURERS)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        tell(Granted(self.who, self.action.strip()))

    def why_not(self, game: Position, role: Role) -> str:
        return "Only an Adventurer who is here and not defeated can act."

    def group(self) -> Role:
        return self.who


# What goes in the Stack


def hand(game: Position, role: Role) -> list[Card]:
    """The cards that `role` may use in this draw, whether or not they are in the Stack yet."""
    if role == GM:
        return list(GUIDES_CARDS)
    adventurer = game.adventurer(role)
    if not adventurer.standing:
        return []
    cards = adventurer.collection
    if role == game.current.dealer:
        if adventurer.spark:
            cards.append(Card("spark", role))
        if game.opportunity:
            cards.append(Card("opportunity", role))
    return cards


def unplayed(game: Position, role: Role) -> list[Card]:
    """What `role` has still to give: any number of cards for the Dealer and the Guide, one for a helper."""
    draw = game.current
    if role not in (GM, draw.dealer) and draw.cards_of(role):
        return []
    return [card for card in hand(game, role) if card not in draw.cards]


def is_open_to(draw: Draw, role: Role) -> bool:
    """The Guide's cards go in after the Dealer is ready, and the first of them shuts the players out."""
    if draw.shown:
        return False
    return draw.step == "fear" if role == GM else not draw.cards_of(GM)


def forced(game: Position) -> list[Card]:
    """The cards that go in by themselves: the Dealer's Grim cards, and the Tension or the Crisis."""
    draw, always = game.current, game.options.grim_cards == "always"
    cards = [
        Card(GRIM[fate.fear], draw.dealer)
        for fate in game.dealer.fates
        if fate.counter is None and (always or Card(fate.fear) in draw.cards)
    ]
    if game.scene.escalation in LADDER_CARDS:
        cards.append(LADDER_CARDS[game.scene.escalation])
    return cards


def whole(game: Position) -> list[Card]:
    """The Stack as it stands, with the forced cards."""
    draw = game.current
    return list(draw.cards) if draw.shown else [*draw.cards, *forced(game)]


def why_too_small(game: Position) -> str | None:
    return "A Stack needs two cards." if len(whole(game)) < DRAWN else None


def contributors(cards: Iterable[Card]) -> list[Role]:
    return sorted({card.owner for card in cards} - {GM})


def risks(game: Position) -> str:
    """Of going on with the Stack as it is."""
    found = lapse_warnings(game)
    if game.draw and game.draw.dealer not in contributors(whole(game)):
        found.append("With no card in, the Dealer’s fear stays put, so a Showdown means backing down.")
    return " ".join(found)


# Putting it together


class Add(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER_OR_PLAYER
    card: Card

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if reason := game.why_no_part(role) or game.why_no_stack():
            return reason
        if is_open_to(game.current, role):
            return None
        return "The Dealer is still choosing cards." if role == GM else "The Guide has already added Fear."

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterable["Add"]:
        return map(cls, unplayed(game, role))

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        add_cards(game, role, [self.card], tell)

    def why_not(self, game: Position, role: Role) -> str:
        if reason := _why_not_theirs(self.card, role):
            return reason
        if self.card in game.current.cards:
            return "That card is already in the Stack."
        if self.card.kind in COLLECTION:
            return "A helper lends one card. Take yours back to change it."
        if role != game.current.dealer:
            return "Only the Dealer can use a Spark or the Opportunity."
        return "You have no Spark." if self.card.kind == "spark" else "There is no Opportunity to use."

    def label(self, sight: Seen, role: Role) -> str:
        return f"Add {sight.game.card_label(self.card)}"

    def risk(self, sight: Seen, role: Role) -> str:
        return "" if role in (GM, sight.game.current.dealer) else "You share any fear that is turned up."


def add_cards(game: Position, by: Role, cards: list[Card], tell: Tell) -> None:
    game.draw = draw = replace(game.current, cards=tuple(sorted((*game.current.cards, *cards))))
    if tell is not untold:  # The odds fill a great many Stacks.
        for card in cards:
            tell(Added(by, game.written(card), draw.dealer))


class Remove(StoryMove, frozen=True):
    """Takes one's own card back. The Guide may send back any Hero card that does not fit."""

    maker = Maker.GAME_MASTER_OR_PLAYER
    card: Card

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_no_stack() if role == GM else Add.why_not_now(game, role)

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Remove"]:
        yield from map(cls, game.current.cards_of(role))
        if role == GM:
            yield from (cls(card) for card in game.current.cards if card.is_hero)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        remove_card(game, role, self.card, tell)

    def why_not(self, game: Position, role: Role) -> str:
        owner = self.card.owner if role == GM else role
        return _why_not_theirs(self.card, owner) or "That card is not in the Stack."

    def label(self, sight: Seen, role: Role) -> str:
        if self.card.owner == role:
            return f"Take back {sight.game.card_label(self.card)}"
        return f"Send back {sight.game.card_label(self.card, sight.names)}"


def remove_card(game: Position, by: Role, card: Card, tell: Tell) -> None:
    draw = game.current
    game.draw = replace(
        draw,
        cards=tuple(each for each in draw.cards if each != card),
        reasons=tuple(reason for reason in draw.reasons if reason[0] != card.owner),
    )
    tell(Removed(by, game.written(card), draw.dealer))


def _why_not_theirs(card: Card, role: Role) -> str | None:
    if not card.is_hero and card not in GUIDES_CARDS:
        return "The rules put that card in by themselves."
    return None if card.owner == role else "That card is not yours."


class Ready(StoryMove, frozen=True):
    """The Dealer passes the Stack to the Guide."""

    maker = Maker.PLAYER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_no_stack() or game.why_no_choice(role, "heroes", "The Guide has the Stack.")

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Ready"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        game.wait_for("fear")

    def label(self, sight: Seen, role: Role) -> str:
        return "Pass the Stack to the Guide"

    def risk(self, sight: Seen, role: Role) -> str:
        return risks(sight.game)


# What the story says of all this. The Dealer's and the Guide's own cards are counted when two are turned.


class Called(Public, frozen=True):
    dealer: Role
    action: str

    def line(self, names: Names) -> str:
        return f"{names[self.dealer]} leads an Action draw{saying(self.action)}"


class Granted(Public, frozen=True):
    who: Role
    action: str

    def line(self, names: Names) -> str:
        return f"{names[self.who]} succeeds with no draw{saying(self.action)}"


class Added(Public, frozen=True):
    by: Role
    written: WrittenCard
    dealer: Role

    def line(self, names: Names) -> str:
        if self.by != self.written.card.owner:
            return f"The Guide puts in {self.written.name(names)}."
        return "" if self.by in (GM, self.dealer) else f"{names[self.by]} helps with {self.written.name()}."


class Removed(Public, frozen=True):
    by: Role
    written: WrittenCard
    dealer: Role

    def line(self, names: Names) -> str:
        if self.by != self.written.card.owner:
            return f"The Guide sends back {self.written.name(names)}."
        return "" if self.by in (GM, self.dealer) else f"{names[self.by]} takes back {self.written.name()}."
