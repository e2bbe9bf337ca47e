"""Create an Opportunity: a Hero card that anyone may use. Draw or no draw, using it discards it."""

from collections.abc import Iterator

from facedown.core import Chance, Names, Public, Role
from facedown.core.story import Maker, StoryMove, Tell
from facedown.games.pocket_party.cards import saying
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.replacing import let_new_opportunity_lapse
from facedown.games.pocket_party.view import Inscription


def create_opportunity(game: Position, by: Role, tell: Tell) -> None:
    """There is one card, so a second is only on offer: see `replacing.py`."""
    tell(OpportunityCreated(by, second=game.opportunity is not None))
    if game.opportunity:
        game.new_opportunity = Inscription(by)
    else:
        game.opportunity = Inscription(by)


def use_opportunity(game: Position, by: Role, tell: Tell) -> None:
    if game.opportunity:
        tell(OpportunityUsed(by, game.opportunity.words))
    game.opportunity = None


class UseOpportunity(StoryMove, frozen=True):
    """With no draw."""

    maker = Maker.PLAYER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if reason := game.why_no_part(role):
            return reason
        if not game.opportunity:
            return "There is no Opportunity to use."
        return "In a draw, the Dealer uses the Opportunity by adding it to the Stack." if game.draw else None

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["UseOpportunity"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        use_opportunity(game, role, tell)
        let_new_opportunity_lapse(game, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return f"Use the {'old ' if sight.view.new_opportunity else ''}Opportunity with no draw"

    def risk(self, sight: Seen, role: Role) -> str:
        if sight.view.new_opportunity:
            return "There is only one card, so the new one is lost too. To use that one, take it first."
        return "It is discarded."


class OpportunityCreated(Public, frozen=True):
    by: Role
    second: bool

    def line(self, names: Names) -> str:
        choice = " The party may keep the old one or the new." if self.second else ""
        return f"{names[self.by]} creates an Opportunity.{choice}"


class OpportunityUsed(Public, frozen=True):
    by: Role
    words: str

    def line(self, names: Names) -> str:
        return f"{names[self.by]} uses up the Opportunity{saying(self.words)}"
