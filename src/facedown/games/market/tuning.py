"""What the tuner may change in a deck, and what makes a deck good."""

from collections.abc import Iterator
from statistics import median_low
from typing import Annotated, Final, Literal

from facedown.core import Refusal, option
from facedown.core.packs import Place
from facedown.core.tuning import Goals, Judge, Knob, Target, Trial, Tuning, per_cent, points
from facedown.games.market.cards import LARGEST_NUMBER, Card, Deck, card_label
from facedown.games.market.options import MarketOptions
from facedown.games.market.study import DEAD_BELOW

FURTHEST: Final = 2
"""How far a number may move, unless it is on its way back to what is usual in its deck."""
GROWTH: Final = 1.25
CONFIRMING: Final = 600
_USUAL_CARDS: Final = 12


class DeckGoals(Goals, frozen=True):
    players: Annotated[
        tuple[Literal[1, 2, 3, 4], ...],
        option("Numbers of players", {1: "Alone", 2: "Two", 3: "Three", 4: "Four"}),
    ] = (1, 2, 3, 4)
    fair: Annotated[int, points("Fair seats", "Each seat’s wins are within so many points of even.")] = 4
    win: Annotated[int, per_cent("Solo wins, per cent")] = 50
    within: Annotated[int, points("Give or take", "In points, either side of the solo wins.")] = 10
    top_rank: Annotated[int, per_cent("Top rank, per cent at most", "Of solo games.")] = 5
    bought: Annotated[
        int, per_cent("Every card is bought, per cent at least", "Of the times that it is turned up.")
    ] = round(100 * DEAD_BELOW)
    stray: Annotated[
        int,
        option(
            "A card may stray by",
            hint="How much better a bargain than the deck’s best it may become, or worse than its worst.",
            least=0,
            most=LARGEST_NUMBER,
        ),
    ] = 1
    turns: (
        Annotated[
            int,
            option(
                "Turns at most",
                hint="In all, on average, in the smallest game with company. "
                "Left empty, a game may grow by a quarter.",
                least=1,
                most=9_999,
            ),
        ]
        | None
    ) = None


class DeckTuning(Tuning[MarketOptions, DeckGoals]):
    goals = DeckGoals
    noun = "deck"
    beyond = "which cards are in the deck, or a rule such as the Hope to win"

    def knobs(self, subject: MarketOptions) -> Iterator[Knob]:
        deck = subject.deck
        copies: dict[Card, list[int]] = {}
        for place, card in enumerate(deck.cards):
            copies.setdefault(card, []).append(place)
        usual_hope = median_low(card.hope for card in copies)
        usual_cost = median_low([cost for card in copies for cost in card.cost if cost] or [0])
        for card, places in copies.items():
            label = card_label(card, deck)
            hope: list[Place] = [("deck", "cards", place, "hope") for place in places]
            yield _knob(label, "Hope", card.hope, usual_hope, hope, [card.name])
            for kind, (resource, cost) in enumerate(zip(deck.resources, card.cost, strict=True)):
                costs: list[Place] = [("deck", "cards", place, "cost", kind) for place in places]
                yield _knob(label, f"{resource} cost", cost, usual_cost, costs, [card.name, "Costs"])

    def trials(self, subject: MarketOptions, goals: DeckGoals) -> Iterator[Trial]:
        counts = sorted(set(goals.players))
        if not counts:
            raise Refusal("Choose at least one number of players.")
        # Watching the cards and turns slows a game, and with company the fewest players see the fewest cards.
        watched = next((players for players in counts if players > 1), 1)
        for players in counts:
            targets = list(_alone(goals) if players == 1 else _seats(players, goals))
            if players == watched:
                targets.append(_length(goals))
            if players in (1, watched) and goals.bought:
                targets += _cards(subject.deck, goals)
            title = "Alone" if players == 1 else f"With {players} players"
            yield Trial(title, targets, _judges(subject.deck, players), CONFIRMING, players)

    def in_keeping(self, original: MarketOptions, changed: MarketOptions, goals: DeckGoals) -> bool:
        """Left to itself, the tuner would even out the seats by making a lottery of one or two cards."""
        before, after = ([c.hope - sum(c.cost) for c in each.deck.cards] for each in (original, changed))
        return min(before) - goals.stray <= min(after) and max(after) <= max(before) + goals.stray


def _knob(card: str, trait: str, value: int, usual: int, places: list[Place], groups: list[str]) -> Knob:
    least, most = max(0, min(value - FURTHEST, usual)), min(LARGEST_NUMBER, max(value + FURTHEST, usual))
    slip = value - usual > FURTHEST + 1
    return Knob(
        card, trait, value, range(least, most + 1), places, usual=usual if slip else None, groups=groups
    )


def _alone(goals: DeckGoals) -> Iterator[Target]:
    yield Target.around("wins", "seats", "Seat 1", goals.win, goals.within)
    yield Target("the top rank", "endings", "top_rank", 0.03, high=goals.top_rank / 100)


def _seats(players: int, goals: DeckGoals) -> Iterator[Target]:
    for seat in range(1, players + 1):
        yield Target.around(f"seat {seat} wins", "seats", f"Seat {seat}", 100 / players, goals.fair)


def _length(goals: DeckGoals) -> Target:
    if goals.turns is None:
        return Target("turns", "turns", "", 2, high=0, growth=GROWTH)
    return Target("turns", "turns", "", goals.turns / 15, high=goals.turns)


def _cards(deck: Deck, goals: DeckGoals) -> Iterator[Target]:
    for name in dict.fromkeys(card.name for card in deck.cards):
        yield Target(f"{name} is bought", "bought", name, 0.04, goals.bought / 100, owner=name, quiet=True)


def _judges(deck: Deck, players: int) -> list[Judge]:
    if players == 1:
        # A solo game goes through the whole deck. Skill counts for so much that only `search` can judge it.
        brevity = min(1, _USUAL_CARDS / len(deck.cards))
        return [Judge("greedy", 40_000 * brevity), Judge("search", 500 * brevity**2, 0.8)]
    return [Judge("greedy", 100_000), Judge("search:30", 4_500, 0.2), Judge("search", 200, 0.06)]


TUNING: Final = DeckTuning()
