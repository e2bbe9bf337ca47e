"""A second Opportunity, or a second Spark, may replace the first. Play never waits for the choice."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from facedown.core import Chance, Names, Public, Role
from facedown.core.story import Maker, StoryMove, Tell
from facedown.games.pocket_party.cards import saying
from facedown.games.pocket_party.narration import close_cue
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.view import Inscription

Replaceable: TypeAlias = Literal["opportunity", "spark"]
Which: TypeAlias = Literal["old", "new"]


class Keep(StoryMove, frozen=True):
    """Any Adventurer chooses between two Opportunities, and each between their own two Sparks."""

    maker = Maker.PLAYER
    card: Replaceable
    which: Which

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Keep"]:
        if game.new_opportunity:
            yield from (cls("opportunity", "old"), cls("opportunity", "new"))
        if game.adventurer(role).new_spark:
            yield from (cls("spark", "old"), cls("spark", "new"))

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        if self.card == "opportunity":
            game.opportunity, game.new_opportunity = self.kept(game, role), None
        else:
            game.change(role, spark=self.kept(game, role), new_spark=None)
        if self.which == "old":
            close_cue(game, self.card)  # The new one is gone, so there is nothing left to describe.
        tell(Kept(role, self.card, self.which))

    def kept(self, game: Position, role: Role) -> Inscription | None:
        if self.card == "opportunity":
            return game.opportunity if self.which == "old" else game.new_opportunity
        return game.adventurer(role).spark if self.which == "old" else game.adventurer(role).new_spark

    def why_not(self, game: Position, role: Role) -> str:
        return f"You have no second {self.card.capitalize()} to choose."

    def label(self, sight: Seen, role: Role) -> str:
        return f"{'Keep the old' if self.which == 'old' else 'Take the new'} {self.card.capitalize()}"

    def risk(self, sight: Seen, role: Role) -> str:
        kept = self.kept(sight.game, role)
        return kept.caption(self.card, sight.names) if kept else ""


class Kept(Public, frozen=True):
    by: Role
    card: Replaceable
    which: Which

    def line(self, names: Names) -> str:
        return f"{names[self.by]} keeps the {self.which} {self.card.capitalize()}."


# If nobody has chosen by the time that two more cards are turned, the old one stays.


def let_new_opportunity_lapse(game: Position, tell: Tell) -> None:
    if game.new_opportunity:
        tell(Lapsed(None, game.new_opportunity.words))
        game.new_opportunity = None


def let_offers_lapse(game: Position, tell: Tell) -> None:
    let_new_opportunity_lapse(game, tell)
    for role, adventurer in game.characters.items():
        if adventurer.new_spark:
            tell(Lapsed(role, adventurer.new_spark.words))
            game.change(role, new_spark=None)


def lapse_warnings(game: Position) -> list[str]:
    """One for each that somebody has put into words."""
    sparks = (("Spark", adventurer.new_spark) for adventurer in game.characters.values())
    return [
        f"The new {card} “{offer.words}” is lost unless it is taken before the cards are turned."
        for card, offer in (("Opportunity", game.new_opportunity), *sparks)
        if offer and offer.words
    ]


class Lapsed(Public, frozen=True):
    owner: Role | None
    """Of a Spark. The Opportunity has none."""
    words: str

    def line(self, names: Names) -> str:
        card = "The new Opportunity" if self.owner is None else f"{names[self.owner]}’s new Spark"
        return f"{card} was not taken, and lapses{saying(self.words)}"
