"""A tiny story game that conforms, to plant faults in: everyone shows a card when the Keeper calls."""

from typing import Annotated

from msgspec import Meta

from facedown.core import (
    GM,
    Box,
    Data,
    Field,
    Form,
    Game,
    Join,
    Leave,
    Move,
    MovePast,
    Name,
    Options,
    Public,
    Wording,
    option,
)

CARDS = [f"{rank}H" for rank in range(2, 10)]


class LanternOptions(Options, frozen=True):
    bright: Annotated[bool, option("Bright lanterns")] = False


class Call(Move, frozen=True):
    pass


class Show(Move, frozen=True):
    card: str


class Rename(Move, frozen=True):
    place: Name
    oil: Annotated[int, Meta(ge=0, le=9)]


class Shown(Public, frozen=True):
    card: str


class View(Data, frozen=True):
    hands: dict[int, str | None]
    deck: tuple[str, ...] | None
    owing: tuple[int, ...]
    here: tuple[int, ...]
    place: Rename


class Lanterns(Game):
    def __init__(self, hands, deck, owing, here, place):
        self.hands, self.deck, self.owing, self.here, self.place = hands, deck, owing, here, place

    @classmethod
    def start(cls, options, players, chance):
        game = cls({}, list(CARDS), set(), set(), Rename("Harbour", 9 if options.bright else 3))
        for role in range(players):
            game.attend(role, Join(), chance)
        return game

    @classmethod
    def from_view(cls, view, chance):
        deck = [card for card in CARDS if card not in view.hands.values()]
        hands = {role: card or chance.draw(deck) for role, card in view.hands.items()}
        return cls(hands, deck, set(view.owing), set(view.here), view.place)

    def view(self, roles):
        hands = {role: card if role in roles else None for role, card in sorted(self.hands.items())}
        deck = tuple(sorted(self.deck)) if roles >= set(self.roles()) - {GM} else None
        return View(hands, deck, tuple(sorted(self.owing)), tuple(sorted(self.here)), self.place)

    def roles(self):
        return [GM, *sorted(self.hands)]

    def waiting_on(self):
        return sorted(self.owing) or [GM]

    def moves(self, role):
        if role not in self.waiting_on():
            return []
        return [Call()] if role == GM else [Show(self.hands[role])]

    def forms(self, role):
        rename = Form("Rename", self.place, (Field("place", "Place"), Field("oil", "Oil")))
        past = [Form("Move past", MovePast(who)) for who in sorted(self.owing)]
        return [rename, *past] if role == GM else []

    def play(self, role, move, chance, events):
        match move:
            case Join():
                self.here.add(role)
                self.hands[role] = self.hands.get(role) or chance.draw(self.deck)
            case Leave():
                self.here.discard(role)
                self.owing.discard(role)
            case Call():
                self.owing = set(self.here)
            case Show(card):
                self.deck.append(card)
                self.hands[role] = chance.draw(self.deck)
                self.owing.remove(role)
                if events is not None:
                    events.append(Shown(card))
            case MovePast(who):
                self.owing.remove(who)
            case Rename():
                self.place = move

    def census(self):
        return {"lanterns": [*self.deck, *self.hands.values()]}


box = Box(
    id="lanterns",
    title="Lanterns",
    package=__name__,
    rules=Lanterns,
    view=View,
    moves=(Call, Show, Rename, MovePast),
    players=(0, 3),
    options=LanternOptions,
    wording=Wording(),
    game_master="Keeper",
)
