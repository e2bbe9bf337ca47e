"""Little Whist: 24 cards, six for each player. Follow suit if you can, and take the most tricks."""

from typing import Annotated, Literal

from msgspec.structs import replace

from facedown.core import Box, Data, Game, Move, Name, Options, Pack, Panel, Public, Result, Wording, option
from facedown.core.cards import card_name, suit_of
from facedown.core.dealing import fill_hands

RANKS = ("9", "10", "J", "Q", "K", "A")
CARDS = [rank + suit for suit in "CDSH" for rank in RANKS]
HAND = 6


class WhistOptions(Options, frozen=True):
    trumps: Annotated[
        Literal["spades", "hearts", "none"], option("Trumps", hint="A trump beats every other suit.")
    ] = "spades"
    tricks: Name = "Tricks"


class WhistPack(Pack, frozen=True):
    tricks: Annotated[Name, option("What tricks are called")] = WhistOptions().tricks

    def applied_to(self, options):
        return replace(options, tricks=self.tricks)


class Play(Move, frozen=True):
    card: str


class Played(Public, frozen=True):
    reveals = True
    who: int
    card: str

    def line(self, names):
        return f"{names[self.who]} plays the {card_name(self.card)}."


class Took(Public, frozen=True):
    who: int
    card: str

    def line(self, names):
        return f"{names[self.who]} takes the trick with the {card_name(self.card)}."


class View(Data, frozen=True):
    options: WhistOptions
    hands: tuple[tuple[str | None, ...], ...]
    tricks: tuple[tuple[Played, ...], ...] = ((),)
    """All that has been played. The last trick is the one on the table, and may be empty."""


class Whist(Game):
    @classmethod
    def start(cls, options, players, chance):
        return cls.from_view(View(options, ((None,) * HAND,) * players), chance)

    @classmethod
    def from_view(cls, view, chance):
        game = cls()
        game.options, game.tricks = view.options, view.tricks
        known = [card for hand in view.hands for card in hand] + game.played()
        game.undealt = [card for card in CARDS if card not in known]
        lacks = {
            (each.who, suit_of(trick[0].card))
            for trick in view.tricks
            for each in trick
            if suit_of(each.card) != suit_of(trick[0].card)
        }

        def may_hold(role, card):
            return (role, suit_of(card)) not in lacks

        hands = fill_hands(view.hands, game.undealt, chance, may_hold)
        game.hands = [sorted(hand, key=CARDS.index) for hand in hands]
        return game

    def view(self, roles):
        hands = [tuple(card if role in roles else None for card in self.hands[role]) for role in self.roles()]
        return View(self.options, tuple(hands), self.tricks)

    def roles(self):
        return list(range(len(self.hands)))

    def waiting_on(self):
        *done, trick = self.tricks
        leader = self.best(done[-1]).who if done else 0
        return [(leader + len(trick)) % len(self.hands)] if any(self.hands) else []

    def moves(self, role):
        if role not in self.waiting_on():
            return []
        hand, trick = self.hands[role], self.tricks[-1]
        following = [card for card in hand if trick and suit_of(card) == suit_of(trick[0].card)]
        return [Play(card) for card in following or hand]

    def why_not(self, role, move):
        if role in self.waiting_on() and isinstance(move, Play) and move.card in self.hands[role]:
            return f"You must follow suit, with {suit_of(self.tricks[-1][0].card)}."
        return None

    def play(self, role, move, chance, events):
        self.hands[role].remove(move.card)
        trick = (*self.tricks[-1], Played(role, move.card))
        self.tricks = (*self.tricks[:-1], trick)
        if events is not None:
            events.append(trick[-1])
        if len(trick) == len(self.hands):
            self.tricks += ((),)
            if events is not None:
                best = self.best(trick)
                events.append(Took(best.who, best.card))

    def result(self):
        if any(self.hands):
            return None
        taken = {role: self.taken(role) for role in self.roles()}
        winners = tuple(role for role in taken if taken[role] == max(taken.values()))
        payoffs = {role: (role in winners) / len(winners) for role in taken}
        return Result("won" if len(winners) == 1 else "shared", payoffs, winners, taken)

    def census(self):
        return {"deck": [card for hand in self.hands for card in hand] + self.played() + self.undealt}

    def best(self, trick):
        """The highest trump, or else the highest card of the suit that was led."""

        def strength(played):
            suit = suit_of(played.card)
            return suit == self.options.trumps, suit == suit_of(trick[0].card), RANKS.index(played.card[:-1])

        return max(trick, key=strength)

    def taken(self, role):
        return sum(self.best(trick).who == role for trick in self.tricks[:-1])

    def played(self):
        return [each.card for trick in self.tricks for each in trick]


class Words(Wording):
    def label(self, sight, role, move):
        return f"Play the {card_name(move.card)}"

    def panels(self, sight):
        view, game = sight.view, sight.game
        hands = [
            Panel(sight.names[role], (f"{view.options.tricks}: {game.taken(role)}",), hand)
            for role, hand in enumerate(view.hands)
        ]
        title, trick = "This trick", view.tricks[-1]
        if not trick and game.played():  # The last one stays in view until the next is led.
            title, trick = "The last trick", view.tricks[-2]
        table = Panel(title, (f"Trumps: {view.options.trumps}",), tuple(each.card for each in trick))
        rivals = [hands[role] for role in game.roles() if role not in sight.roles]
        return [*rivals, table, *(hands[role] for role in sorted(sight.roles))]


box = Box(
    id="little-whist",
    title="Little Whist",
    package=__name__,
    rules=Whist,
    view=View,
    moves=(Play,),
    players=(2, 4),
    options=WhistOptions,
    pack=WhistPack,
    wording=Words(),
    blurb="Follow suit if you can. The highest trump takes the trick, or else the highest of the suit led.",
)
