"""One player's Buildings and bought cards, and how they pay."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from facedown.games.market.amounts import Trio, less, plus
from facedown.games.market.catalogue import Ware


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, stock: Trio, permanents: Trio, hope: i64, owned: tuple[int, ...]) -> None:
        self.stock = stock
        self.permanents = permanents
        self.hope = hope
        self.owned = owned

    def copy(self) -> "Player":
        return Player(self.stock, self.permanents, self.hope, self.owned)

    def means(self) -> Trio:
        """The dearest cost that this player can meet."""
        a, b, c = self.stock
        x, y, z = self.permanents
        return a + x, b + y, c + z

    def price(self, cost: Trio) -> Trio:
        """What the Buildings must pay, once permanent resources have counted."""
        return less(cost, self.permanents)

    def stock_with(self, gain: Trio, limit: i64) -> Trio:
        """Whatever a Building has no room for is lost."""
        x, y, z = self.stock
        x += gain[0]
        y += gain[1]
        z += gain[2]
        return x if x < limit else limit, y if y < limit else limit, z if z < limit else limit

    def own(self, ware: Ware) -> None:
        self.owned += (ware.number,)
        self.permanents = plus(self.permanents, ware.counts_as)
        self.hope += ware.hope

    def give_up(self, ware: Ware) -> None:
        self.owned = without(self.owned, ware.number)
        self.permanents = less(self.permanents, ware.counts_as)
        self.hope -= ware.hope


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    rest = list(cards)
    rest.remove(card)
    return tuple(rest)
