"""What happens in The Market, and its line in the log. `resources` are the deck's names for the three."""

from typing import ClassVar

from facedown.core import Names, Private, Public, Role
from facedown.games.market.cards import Amounts, Card, amounts_text
from facedown.games.market.look import POINTS


class Gathered(Public, frozen=True):
    who: Role
    gained: Amounts
    """Less than was asked for, if a Building filled."""
    resources: tuple[str, str, str]

    def line(self, names: Names) -> str:
        return f"{names[self.who]} gathers {amounts_text(self.gained, self.resources)}."


class Took(Public, frozen=True):
    who: Role
    gained: Amounts
    resources: tuple[str, str, str]

    def line(self, names: Names) -> str:
        return f"{names[self.who]} takes {amounts_text(self.gained, self.resources)}."


class Explored(Public, frozen=True):
    reveals: ClassVar[bool] = True
    who: Role
    card: Card
    second: bool

    def line(self, names: Names) -> str:
        explores = "looks further" if self.second else "explores"
        return f"{names[self.who]} {explores} and finds {self.card.name}."


class Declined(Public, frozen=True):
    who: Role
    card: Card

    def line(self, names: Names) -> str:
        return f"{names[self.who]} leaves {self.card.name} in the market."


class Bought(Public, frozen=True):
    who: Role
    card: Card
    paid: Amounts
    resources: tuple[str, str, str]
    hope: int
    """The buyer's Hope, with this card."""
    from_market: bool
    points: str = POINTS

    def line(self, names: Names) -> str:
        paid = amounts_text(self.paid, self.resources)
        return f"{names[self.who]} buys {self.card.name} for {paid}, and has {self.hope} {self.points}."


class Discarded(Public, frozen=True):
    """A card left the solo market to make room."""

    who: Role
    card: Card

    def line(self, names: Names) -> str:
        return f"{names[self.who]} discards {self.card.name} to make room."


class Drew(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} gathers a card."


class DrewCard(Private, frozen=True):
    """Follows `Drew`, for the player alone."""

    reveals: ClassVar[bool] = True
    card: Card

    def line(self, names: Names) -> str:
        return f"It is {self.card.name}."


class Sold(Public, frozen=True):
    who: Role
    card: Card
    gained: Amounts
    resources: tuple[str, str, str]

    def line(self, names: Names) -> str:
        return f"{names[self.who]} sells {self.card.name} for {amounts_text(self.gained, self.resources)}."


class Sacrificed(Public, frozen=True):
    who: Role
    card: Card

    def line(self, names: Names) -> str:
        return f"{names[self.who]} sacrifices {self.card.name}."


class NightFell(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "Night falls, and the market’s prices rise."


class DayBroke(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "Day breaks, and prices are as printed."


class Finished(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} calls it a day."
