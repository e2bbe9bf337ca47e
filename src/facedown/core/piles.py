"""A game master's say over a deck of playing cards that the whole table shares, and its discards."""

from collections.abc import Iterable, Iterator
from types import SimpleNamespace
from typing import Literal, Protocol

from facedown.core.cards import Card, card_name, in_order
from facedown.core.chance import Chance, ScriptedChance
from facedown.core.forms import Field, Form
from facedown.core.messages import GM, Event, Names, Public, Role
from facedown.core.story import OVERRULE, Maker, StoryMove, Tell


class _Piles(Protocol):
    deck: list[Card]
    discards: list[Card]


class MoveCard(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    card: Card
    to: Literal["deck", "discards"]

    @classmethod
    def forms(cls, game: _Piles, role: Role) -> Iterator[Form]:
        if left := in_order(game.deck):
            yield Form(
                "Discard a card from the deck", cls(left[0], "discards"), (card_field(left),), OVERRULE
            )
        if gone := in_order(game.discards):
            yield Form("Return a discard to the deck", cls(gone[0], "deck"), (card_field(gone),), OVERRULE)

    def play(self, game: _Piles, role: Role, chance: Chance, tell: Tell) -> None:
        source, target = (game.discards, game.deck) if self.to == "deck" else (game.deck, game.discards)
        source.remove(self.card)
        target.append(self.card)
        tell(CardMoved(self.card, self.to))


class CardMoved(Public, frozen=True):
    card: Card
    to: Literal["deck", "discards"]

    def line(self, names: Names) -> str:
        return f"{names.game_master} moves the {card_name(self.card)} to the {self.to}."


class Reshuffle(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: _Piles, role: Role) -> str | None:
        return None if game.discards else "There are no discards."

    @classmethod
    def forms(cls, game: _Piles, role: Role) -> Iterator[Form]:
        yield Form("Shuffle the discards back in", cls(), (), OVERRULE)

    def play(self, game: _Piles, role: Role, chance: Chance, tell: Tell) -> None:
        reshuffle(game.deck, game.discards)
        tell(Reshuffled("game_master"))


def reshuffle(deck: list[Card], discards: list[Card]) -> None:
    deck += discards
    discards.clear()


class Reshuffled(Public, frozen=True):
    why: Literal["empty", "game_master"]

    def line(self, names: Names) -> str:
        if self.why == "empty":
            return "The deck is empty, so the discards become the deck."
        return f"{names.game_master} shuffles the discards back in."


def trade(deck: list[Card], discards: list[Card], old: Card, new: Card) -> Event:
    """`new` leaves its pile for the table, and `old` lies there in its place."""
    pile = discards if new in discards else deck
    pile[pile.index(new)] = old
    return CardCorrected(old, new)


class CardCorrected(Public, frozen=True):
    old: Card
    new: Card

    def line(self, names: Names) -> str:
        return f"{names.game_master} changes the {card_name(self.old)} to the {card_name(self.new)}."


def card_field(cards: Iterable[Card], hint: str = "") -> Field:
    return Field("card", "Card", {card: card_name(card) for card in cards}, hint)


# The same moves, for a game that is not a `StoryGame`.


def forms(deck: list[Card], discards: list[Card]) -> Iterator[Form]:
    piles = SimpleNamespace(deck=deck, discards=discards)
    for kind in (MoveCard, Reshuffle):
        if not kind.why_not_now(piles, GM):
            yield from kind.forms(piles, GM)


def rearrange(deck: list[Card], discards: list[Card], move: MoveCard | Reshuffle) -> Event:
    told: list[Event] = []
    move.play(SimpleNamespace(deck=deck, discards=discards), GM, ScriptedChance(), told.append)
    return told[0]


def line(event: Event, game_master: str) -> str:
    ours = isinstance(event, Reshuffled | CardCorrected | CardMoved)
    return (event.line(Names(game_master=game_master)) or "") if ours else ""
