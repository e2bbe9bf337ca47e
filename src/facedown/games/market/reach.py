"""What a deck's designer should be warned of: cards that nobody can buy, and goals that nobody can reach."""

from collections.abc import Iterator

from msgspec import structs

from facedown.core import SeededChance
from facedown.core.text import listed, quoted
from facedown.games.market.cards import Card
from facedown.games.market.game import Market
from facedown.games.market.options import MarketOptions
from facedown.games.market.view import MarketView, PlayerView


def out_of_reach(options: MarketOptions, players: int | None = None) -> list[str]:
    """For so many players, or for any number."""
    if players is not None:
        best = _BestCase(options, players)
        return [*_never_bought(best, best), *_goals_missed(best)]
    alone, two, more = (_BestCase(options, players) for players in (1, 2, 3))
    return [*_never_bought(two, more), *_goals_missed(alone), *_goals_missed(two), *_goals_missed(more)]


class _BestCase:
    """The most that one player could ever own: every card is on offer, and their Buildings never run down.

    The rules say what can be bought. Real play can only do worse, so no warning is ever a false alarm.
    """

    def __init__(self, options: MarketOptions, players: int) -> None:
        options = structs.replace(options, first="1")
        limit = options.building_limit
        self.left = Market.start(options, players, SeededChance(0)).deck
        owned: list[int] = []
        while True:
            buyer = PlayerView((limit, limit, limit), tuple(owned))
            view = MarketView(options, (buyer, *[PlayerView()] * (players - 1)), tuple(self.left))
            self.game = Market.load(view)
            bought = {card for card in set(self.left) if not any(self.game.missing(0, card))}
            if not bought:
                break
            owned += [card for card in self.left if card in bought]
            self.left = [card for card in self.left if card not in bought]
        self.options, self.players = options, players
        self.hope = self.game.hope(0)

    def stuck(self) -> dict[Card, str]:
        """Each card that is left, and by how much it is missed."""
        return {self.game.card(card): self._shortfall(card) for card in self.left}

    def _shortfall(self, card: int) -> str:
        missing = zip(self.game.missing(0, card), self.options.deck.resources, strict=True)
        return listed(f"{count} {name}" for count, name in missing if count)


def _never_bought(one_deck: _BestCase, two_decks: _BestCase) -> Iterator[str]:
    always = two_decks.stuck()
    for card, shortfall in one_deck.stuck().items():
        when = "" if card in always else " with one or two players"
        yield (
            f"{quoted(card.name)} can never be bought{when}: full Buildings and every card that can be "
            f"bought still leave a player short by {shortfall}."
        )


def _goals_missed(best: _BestCase) -> Iterator[str]:
    company = {1: "alone", 2: "with two players"}.get(best.players, "with three or four players")
    goals = [(best.game.target, f"to win {company}")]
    if best.players == 1:
        goals.append((best.options.top_rank, "for the top rank alone"))
    for goal, purpose in goals:
        if best.hope < goal:
            limit = f"all the cards that can be bought give {best.hope}"
            yield f"The {goal} {best.options.deck.look.points} {purpose} cannot be reached: {limit}."
