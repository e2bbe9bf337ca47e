"""What a balance report measures in The Market."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Final

from facedown.core import Event, Move, Result, Role
from facedown.core.study import Estimate, Figures, Finding, Measure, Observer, Reading, Study
from facedown.core.text import counted, listed
from facedown.games.market.events import Bought, Explored, Sold
from facedown.games.market.game import Market
from facedown.games.market.look import POINTS
from facedown.games.market.moves import Draw, Explore, Gather, Purchase, Sacrifice, Sell

DEAD_BELOW: Final = 0.05
"""A card is dead if it is bought less often than this, of the times that it is turned up."""
DOMINANT_BY: Final = 0.15
"""A card is dominant if its buyers win this much more often than the buyers of the average card.

Where that leaves little room below always winning, it is enough that they lose half as often.
"""
TOP_RANK_ABOVE: Final = 0.1
"""The top rank is meant to be near impossible. It is too easy if more solo games than this reach it."""
MOST_NAMED: Final = 6
_LEAST_ROOM: Final = 0.05

_ACTIONS: Final[dict[type[Move], str]] = {
    Gather: "Gather",
    Draw: "Gather",
    Explore: "Explore",
    Purchase: "Purchase",
    Sell: "Sell",
    Sacrifice: "Sacrifice",
}
_ENDINGS: Final = {"won": "Won, below the top rank", "top_rank": "Won with the top rank"}
_NO_PROOF: Final = (
    "This is no proof of cause: whoever is ahead buys more cards, and can afford dearer ones, "
    "so nearly every card goes with winning."
)


class MarketObserver(Observer[Market]):
    def __init__(self) -> None:
        self.actions: Counter[str] = Counter()
        self.turned_up: Counter[str] = Counter()
        self.at_once: Counter[str] = Counter()
        self.sold: Counter[str] = Counter()
        self.buyers: dict[str, list[Role]] = {}

    def see(self, game: Market, role: Role, move: Move, events: list[Event]) -> None:
        if action := _ACTIONS.get(type(move)):
            self.actions[action] += 1
        for event in events:
            if isinstance(event, Explored):
                self.turned_up[event.card.name] += 1
            elif isinstance(event, Bought):
                self.buyers.setdefault(event.card.name, []).append(event.who)
                self.at_once[event.card.name] += not event.from_market
            elif isinstance(event, Sold):
                self.sold[event.card.name] += 1

    def readings(self, game: Market, result: Result) -> Iterator[Reading]:
        yield "turns", "", self.actions.total(), 1
        for action in _actions_on_offer(game):
            yield "actions", action, self.actions[action], 1
        for name, copies in self.turned_up.items():
            yield "bought", name, len(self.buyers.get(name, ())), copies
            yield "at_once", name, self.at_once[name], copies
        for name, buyers in self.buyers.items():
            won = sum(buyer in result.winners for buyer in buyers)
            yield "buyer_wins", name, won / (len(result.winners) or 1), len(buyers)
        if game.solo:
            for name in {card.name for card in game.options.deck.cards}:
                yield "sold", name, self.sold[name], 1


def _actions_on_offer(game: Market) -> list[str]:
    sacrifice = ["Sacrifice"] * (game.options.sacrifice != "off")
    return ["Gather", "Explore", "Purchase", *(["Sell", *sacrifice] if game.solo else [])]


class MarketStudy(Study[Market]):
    score = POINTS
    endings = _ENDINGS
    measures = (
        Measure(
            "turns",
            "Length in turns",
            "the number of turns in a game",
            "spread",
            "Every player's turns count.",
        ),
        Measure(
            "actions",
            "Actions in a game",
            "the number of {} actions in a game",
            "mean",
            "Buying a card as it is turned up is part of an Explore, and not a Purchase.",
            ranked=True,
        ),
        Measure(
            "bought",
            "How often each card is bought",
            "how often {} is bought",
            note="Of the times that it is turned up for sale. Cards that share a name count together.",
            ranked=True,
        ),
        Measure(
            "at_once",
            "How often it is bought at once",
            "how often {} is bought at once",
            note="As it is turned up, before it can reach the market.",
            ranked=True,
        ),
        Measure(
            "buyer_wins",
            "How often its buyer wins",
            "how often the buyer of {} wins",
            note=_NO_PROOF,
            ranked=True,
        ),
        Measure(
            "sold", "Sales of each card in a game", "the number of sales of {} in a game", "mean", ranked=True
        ),
    )

    def seating(self, game: Market) -> list[Role]:
        return sorted(game.roles(), key=game.seat)

    def observer(self, game: Market) -> MarketObserver:
        return MarketObserver()

    def findings(self, figures: Figures) -> Iterator[Finding]:
        actions = sorted(figures.of("actions").items(), key=lambda each: -each[1].value)
        used = listed(f"{action} {count}" for action, count in actions)
        yield Finding(f"On average a game lasts {figures.of('turns')['']} turns in all: {used}.")
        if (top := figures.of("endings").get("top_rank")) and top.low > TOP_RANK_ABOVE:
            yield Finding(f"The top rank is meant to be near impossible, but {top} of games reach it.", True)
        if figures.of("bought"):
            yield _dead_cards(figures)
        if figures.of("buyer_wins"):
            yield _dominant_cards(figures)


def _dead_cards(figures: Figures) -> Finding:
    bought, surely = figures.of("bought"), figures.of("bought", together=True)
    rarest = sorted(bought, key=lambda name: bought[name].value)
    bar = f"bought under {DEAD_BELOW:.0%} of the times they are turned up"
    if dead := [name for name in rarest if surely[name].high < DEAD_BELOW]:
        return Finding(f"Dead cards, {bar}: {_named(dead, bought)}.", True)
    if unsure := [name for name in rarest if surely[name].low < DEAD_BELOW]:
        return Finding(
            f"More games would tell whether these cards are dead, {bar}: {_named(unsure, bought)}."
        )
    return Finding(f"No card is dead. The least bought is {_named(rarest[:1], bought)}.")


def _dominant_cards(figures: Figures) -> Finding:
    wins, surely = figures.of("buyer_wins"), figures.of("buyer_wins", together=True)
    best = sorted(wins, key=lambda name: -wins[name].low)  # A card that was seldom bought may just be lucky.
    usual = sum(each.value * each.games for each in wins.values()) / sum(each.games for each in wins.values())
    if usual > 1 - _LEAST_ROOM:
        return Finding(
            f"The average card’s buyers win {usual:.0%} of games, so no card can show as dominant."
        )
    bar = usual + min(DOMINANT_BY, (1 - usual) / 2)
    beside = f"against about {usual:.0%} for the average card. That is no proof of cause."
    if dominant := [name for name in best if surely[name].low > bar]:
        return Finding(
            f"Dominant cards, by how often their buyers win: {_named(dominant, wins)}, {beside}", True
        )
    return Finding(
        f"No card shows as dominant. The nearest is {best[0]}, whose buyers win {wins[best[0]]}, {beside}"
    )


def _named(names: list[str], figures: Mapping[str, Estimate]) -> str:
    more = [counted(len(names) - MOST_NAMED, "more card")] * (len(names) > MOST_NAMED)
    return listed([*(f"{name} at {figures[name]}" for name in names[:MOST_NAMED]), *more])


STUDY: Final = MarketStudy()
