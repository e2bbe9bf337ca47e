"""A game master's say over a deck of playing cards that the whole table shares, and its discards."""

from collections.abc import Iterable, Iterator
from typing import Literal

from facedown.core.cards import Card, card_name, in_order
from facedown.core.forms import Field, Form
from facedown.core.messages import Event, Move, Public
from facedown.core.story import OVERRULE


class MoveCard(Move, frozen=True):
    card: Card
    to: Literal["deck", "discards"]


class Reshuffle(Move, frozen=True):
    pass


class CardMoved(Public, frozen=True):
    card: Card
    to: Literal["deck", "discards"]


class CardCorrected(Public, frozen=True):
    old: Card
    new: Card


class Reshuffled(Public, frozen=True):
    why: Literal["empty", "game_master"]


def card_field(cards: Iterable[Card], hint: str = "") -> Field:
    return Field("card", "Card", {card: card_name(card) for card in cards}, hint)


def forms(deck: list[Card], discards: list[Card]) -> Iterator[Form]:
    if left := in_order(deck):
        discard = MoveCard(left[0], "discards")
        yield Form("Discard a card from the deck", discard, (card_field(left),), OVERRULE)
    if gone := in_order(discards):
        yield Form("Return a discard to the deck", MoveCard(gone[0], "deck"), (card_field(gone),), OVERRULE)
        yield Form("Shuffle the discards back in", Reshuffle(), (), OVERRULE)


def reshuffle(deck: list[Card], discards: list[Card]) -> None:
    deck += discards
    discards.clear()


def rearrange(deck: list[Card], discards: list[Card], move: MoveCard | Reshuffle) -> Event:
    if isinstance(move, Reshuffle):
        reshuffle(deck, discards)
        return Reshuffled("game_master")
    source, target = (discards, deck) if move.to == "deck" else (deck, discards)
    source.remove(move.card)
    target.append(move.card)
    return CardMoved(move.card, move.to)


def trade(deck: list[Card], discards: list[Card], old: Card, new: Card) -> Event:
    """`new` leaves its pile for the table, and `old` lies there in its place."""
    pile = discards if new in discards else deck
    pile[pile.index(new)] = old
    return CardCorrected(old, new)


def line(event: Event, game_master: str) -> str:
    match event:
        case Reshuffled("empty"):
            return "The deck is empty, so the discards become the deck."
        case Reshuffled():
            return f"{game_master} shuffles the discards back in."
        case CardCorrected(old, new):
            return f"{game_master} changes the {card_name(old)} to the {card_name(new)}."
        case CardMoved(card, to):
            return f"{game_master} moves the {card_name(card)} to the {to}."
    return ""
