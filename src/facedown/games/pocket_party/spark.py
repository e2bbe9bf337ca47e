"""Gain Spark: a Hero card for the draws that you deal, earned by winning a Showdown with an ally's card."""

from facedown.core import Names, Public, Role
from facedown.core.story import Tell
from facedown.games.pocket_party.position import Position
from facedown.games.pocket_party.view import Inscription


def gain_spark(game: Position, dealer: Role, ally: Role, tell: Tell) -> None:
    """Each Adventurer has one card, so a second is only on offer: see `replacing.py`."""
    second = game.adventurer(dealer).spark is not None
    tell(SparkGained(dealer, ally, second))
    if second:
        game.change(dealer, new_spark=Inscription(ally))
    else:
        game.change(dealer, spark=Inscription(ally))


def empty_sparks(game: Position) -> None:
    """At the end of each Episode."""
    for role in game.characters:
        game.change(role, spark=None, new_spark=None)


class SparkGained(Public, frozen=True):
    dealer: Role
    ally: Role
    second: bool

    def line(self, names: Names) -> str:
        choice = ", and may keep the old one or the new" if self.second else ""
        return f"{names[self.dealer]} earns a Spark from {names[self.ally]}{choice}."
