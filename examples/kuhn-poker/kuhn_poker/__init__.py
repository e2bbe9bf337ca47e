"""Kuhn poker: three cards, an ante of one chip each, and at most one bet of a chip more."""

from facedown.core import Box, Data, Game, Move, Panel, Result, Wording

CARDS = ("JS", "QS", "KS")
OPEN, ANSWER = ("Check", "Bet"), ("Fold", "Call")
REPLIES = {(): OPEN, ("Check",): OPEN, ("Bet",): ANSWER, ("Check", "Bet"): ANSWER}


class Say(Move, frozen=True):
    word: str


class View(Data, frozen=True):
    hands: tuple[str | None, ...] = (None, None)
    said: tuple[str, ...] = ()


class Kuhn(Game):
    @classmethod
    def start(cls, options, players, chance):
        return cls.from_view(View(), chance)

    @classmethod
    def from_view(cls, view, chance):
        game, deck = cls(), [card for card in CARDS if card not in view.hands]
        game.hands, game.said = [card or chance.draw(deck) for card in view.hands], view.said
        return game

    def view(self, roles):
        seen = roles if self.waiting_on() or "Fold" in self.said else self.roles()
        return View(tuple(card if role in seen else None for role, card in enumerate(self.hands)), self.said)

    def roles(self):
        return [0, 1]

    def waiting_on(self):
        return [len(self.said) % 2] if self.said in REPLIES else []

    def moves(self, role):
        return [Say(word) for word in REPLIES[self.said]] if role in self.waiting_on() else []

    def play(self, role, move, chance, events):
        self.said += (move.word,)

    def result(self):
        if self.waiting_on():
            return None
        folded, chips = "Fold" in self.said, 2 if "Call" in self.said else 1
        winner = len(self.said) % 2 if folded else self.hands.index(max(self.hands, key=CARDS.index))
        return Result("fold" if folded else "showdown", {winner: chips, 1 - winner: -chips}, (winner,))


class Talk(Wording):
    def label(self, sight, role, move):
        return move.word

    def ending(self, result, names):
        return f"{names[result.winners[0]]} wins a pot of {2 * max(result.payoffs.values())} chips."

    def panels(self, sight):
        view = sight.view
        return [Panel(sight.names[role], view.said[role::2], (view.hands[role],)) for role in (0, 1)]


box = Box("kuhn-poker", "Kuhn poker", __name__, Kuhn, View, (Say,), (2, 2), wording=Talk(), open_moves=True)
