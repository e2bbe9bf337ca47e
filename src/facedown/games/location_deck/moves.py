"""All that a player or the game master can do."""

from typing import Annotated, Final

from msgspec import Meta

from facedown.core import Move, MovePast, Name, Role, Words
from facedown.core.cards import Card
from facedown.core.piles import MoveCard, Reshuffle
from facedown.core.story import WriteNotes
from facedown.games.location_deck.damage import Damage
from facedown.games.location_deck.view import Place


class EnterArea(Move, frozen=True):
    area: Words = ""


class MoveOn(Move, frozen=True):
    """To an adjacent Location."""

    location: Words = ""


class Replace(Move, frozen=True):
    place: Place


class UseCard(Move, frozen=True):
    ability: Name
    place: Place


class NameJoker(Move, frozen=True):
    """Names the used card if that is an unnamed Joker, and otherwise the new one."""

    card: Card


class Resolve(Move, frozen=True):
    pass


class HandPick(Move, frozen=True):
    card: Card
    place: Place
    feature: Words = ""


class StartSearch(Move, frozen=True):
    damage: Damage
    place: Place
    feature: Words = ""


class TurnCard(Move, frozen=True):
    pass


class TurnUntilFound(Move, frozen=True):
    pass


class Disrupt(Move, frozen=True):
    """The feature is no more, and its Fixed card is discarded."""


class Describe(Move, frozen=True):
    area: Words
    location: Words
    feature: Words = ""


class EditAbilities(Move, frozen=True):
    """The game master's own are those of their NPCs."""

    who: Role
    abilities: Annotated[tuple[Name, ...], Meta(max_length=20)]


class Cancel(Move, frozen=True):
    pass


class CorrectCard(Move, frozen=True):
    """A Location card changes places with one from the deck or the discards."""

    place: Place
    card: Card


class CorrectDraw(Move, frozen=True):
    """The card just drawn changes places with one from the deck or the discards."""

    card: Card


class ForgetNames(Move, frozen=True):
    """The Jokers in a use are to be named again."""


MOVES: Final = (
    *(EnterArea, MoveOn, Replace, UseCard, NameJoker, Resolve),
    *(HandPick, StartSearch, TurnCard, TurnUntilFound, Disrupt),
    *(Describe, EditAbilities, WriteNotes),
    *(MovePast, Cancel, CorrectCard, CorrectDraw, ForgetNames, MoveCard, Reshuffle),
)
