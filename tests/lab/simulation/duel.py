"""An outside game that declares nothing but its box, with odds that can be worked out by hand.

Each player in turn rolls a die. The higher roll wins, and a tie is shared. Waiting passes the turn.
"""

from typing import Annotated

from facedown.core import Box, Data, Game, Move, Options, Result, option


class Roll(Move, frozen=True):
    pass


class Wait(Move, frozen=True):
    pass


class DuelOptions(Options, frozen=True):
    first_die: Annotated[int, option("The first player's die", least=1, most=20)] = 6


class DuelView(Data, frozen=True):
    options: DuelOptions
    rolls: tuple[int, ...]


class Duel(Game):
    def __init__(self, options, rolls=()):
        self.options, self.rolls = options, rolls

    @classmethod
    def start(cls, options, players, chance):
        return cls(options)

    @classmethod
    def from_view(cls, view, chance):
        return cls(view.options, view.rolls)

    def view(self, roles):
        return DuelView(self.options, self.rolls)

    def roles(self):
        return [0, 1]

    def waiting_on(self):
        return [len(self.rolls)] if len(self.rolls) < 2 else []

    def moves(self, role):
        return [Roll(), Wait()] if role in self.waiting_on() else []

    def play(self, role, move, chance, events):
        if move == Roll():
            self.rolls += (chance.roll(6 if role else self.options.first_die),)

    def result(self):
        if self.waiting_on():
            return None
        winners = tuple(role for role in (0, 1) if self.rolls[role] == max(self.rolls))
        return Result("tied" if len(winners) == 2 else "won", dict.fromkeys(winners, 1.0), winners)


box = Box("duel", "Duel", __name__, Duel, DuelView, (Roll, Wait), (2, 2), DuelOptions)
