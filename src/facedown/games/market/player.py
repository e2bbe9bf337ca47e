"""One player's Buildings and bought cards, and how they pay."""

from typing import Final

from facedown.games.market.cards import Amounts
from facedown.games.market.catalogue import ONE_OF, Ware

NOTHING: Final[Amounts] = (0, 0, 0)


def plus(a: Amounts, b: Amounts) -> Amounts:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def less(a: Amounts, b: Amounts) -> Amounts:
    """What is left of `a` once `b` is set against it. No resource stands in for another."""
    x, y, z = a[0] - b[0], a[1] - b[1], a[2] - b[2]
    return x if x > 0 else 0, y if y > 0 else 0, z if z > 0 else 0


def covers(means: Amounts, cost: Amounts) -> bool:
    return means[0] >= cost[0] and means[1] >= cost[1] and means[2] >= cost[2]


class Player:
    def __init__(self, stock: Amounts, permanents: Amounts, hope: int, owned: tuple[int, ...]) -> None:
        self.stock = stock
        self.permanents = permanents
        self.hope = hope
        self.owned = owned

    def copy(self) -> "Player":
        return Player(self.stock, self.permanents, self.hope, self.owned)

    def means(self) -> Amounts:
        """The dearest cost that this player can meet."""
        return plus(self.stock, self.permanents)

    def price(self, cost: Amounts) -> Amounts:
        """What the Buildings must pay, once permanent resources have counted."""
        return less(cost, self.permanents)

    def gain(self, amounts: Amounts, limit: int) -> None:
        """Whatever a Building has no room for is lost."""
        x, y, z = plus(self.stock, amounts)
        self.stock = x if x < limit else limit, y if y < limit else limit, z if z < limit else limit

    def pay(self, price: Amounts) -> None:
        self.stock = less(self.stock, price)

    def own(self, ware: Ware) -> None:
        self.owned += (ware.number,)
        self.permanents = plus(self.permanents, ONE_OF[ware.kind])
        self.hope += ware.hope

    def give_up(self, ware: Ware) -> None:
        place = self.owned.index(ware.number)
        self.owned = self.owned[:place] + self.owned[place + 1 :]
        self.permanents = less(self.permanents, ONE_OF[ware.kind])
        self.hope -= ware.hope
