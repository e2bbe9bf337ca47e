"""A tiny outside game that declares no questions: roll on or bank, and a 1 loses the turn's points."""

from typing import Annotated

from facedown.core import Box, Data, Game, Move, Options, Result, option


class RaceOptions(Options, frozen=True):
    goal: Annotated[int, option("Points to win", least=1)] = 2
    setback: Annotated[bool, option("A 1 passes the turn, instead of losing the game")] = True
    secret: Annotated[bool, option("Each player is dealt a card that changes nothing")] = False


class Roll(Move, frozen=True):
    pass


class Bank(Move, frozen=True):
    pass


class View(Data, frozen=True):
    options: RaceOptions
    cards: tuple[int | None, ...]
    scores: tuple[int, ...]
    turn: int = 0
    points: int = 0
    out: bool = False


class Race(Game):
    @classmethod
    def start(cls, options, players, chance):
        return cls.from_view(View(options, (None,) * players * options.secret, (0,) * players), chance)

    @classmethod
    def from_view(cls, view, chance):
        game = cls()
        game.options, game.scores = view.options, list(view.scores)
        game.turn, game.points, game.out = view.turn, view.points, view.out
        game.cards = [card or chance.roll(2) for card in view.cards]
        return game

    def view(self, roles):
        cards = tuple(card if role in roles else None for role, card in enumerate(self.cards))
        return View(self.options, cards, tuple(self.scores), self.turn, self.points, self.out)

    def roles(self):
        return list(range(len(self.scores)))

    def waiting_on(self):
        return [] if self.result() else [self.turn]

    def moves(self, role):
        return [Roll(), Bank()] if self.points else [Roll()]

    def play(self, role, move, chance, events):
        if move == Bank():
            self.scores[role] += self.points
        elif chance.roll(3) > 1:
            self.points += 1
            return
        else:
            self.out = not self.options.setback
        self.points, self.turn = 0, (role + 1) % len(self.scores)

    def result(self):
        roles = self.roles()
        if self.out:
            winners = tuple(role for role in roles if role != roles[self.turn - 1])
            return Result("bust", {role: (role in winners) / max(len(winners), 1) for role in roles}, winners)
        if self.scores[self.turn] + self.points >= self.options.goal:
            return Result("goal", {role: float(role == self.turn) for role in roles}, (self.turn,))
        return None


box = Box("race", "Race", __name__, Race, View, (Roll, Bank), (1, 4), RaceOptions)
