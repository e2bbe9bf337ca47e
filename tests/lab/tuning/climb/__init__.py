"""An outside game whose chance is known: a climber gets up if a d100 is at most their total.

That is five for each point of grip, and one for each of boots and chalk. A rope adds 20, and the quick
bot never thinks to take it. The hat does nothing.
"""

from facedown.core import Box, Data, Game, Move, Options, Result


class Climb(Move, frozen=True):
    roped: bool


class Kit(Options, frozen=True):
    grip: int = 2
    boots: int = 5
    chalk: int = 5
    hat: int = 5

    def chance(self, roped=True):
        return 5 * self.grip + self.boots + self.chalk + 20 * roped


class WallView(Data, frozen=True):
    kit: Kit
    up: bool | None


class Wall(Game):
    def __init__(self, kit, up=None):
        self.kit, self.up = kit, up

    @classmethod
    def start(cls, options, players, chance):
        return cls(options)

    @classmethod
    def from_view(cls, view, chance):
        return cls(view.kit, view.up)

    def view(self, roles):
        return WallView(self.kit, self.up)

    def roles(self):
        return [0]

    def waiting_on(self):
        return [0] if self.up is None else []

    def moves(self, role):
        return [Climb(False), Climb(True)] if self.up is None else []

    def play(self, role, move, chance, events):
        self.up = chance.roll(100) <= self.kit.chance(move.roped)

    def result(self):
        return None if self.up is None else Result("over", {0: float(self.up)}, (0,) * self.up)


box = Box("climb", "Climb", __name__, Wall, WallView, (Climb,), (1, 1), Kit)
