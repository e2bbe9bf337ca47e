"""How well The Market's bots play. Run: python benchmarks/strength.py

Matches are on the house deck, with seats rotated and `search` at its default budget. Alone, on three small
decks, the best chance comes from the exact solver. How far `search` falls short of it is the chance that its
moves give away, summed over a game: on average that is the gap in games won, with far less noise.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import mean, stdev

from report import Row, at_least, at_most, report

from facedown.bots import Turn, make_bot
from facedown.core import SeededChance
from facedown.games.market import box
from facedown.games.market.cards import KINDS, Card, Deck
from facedown.games.market.fingerprint import fingerprint
from facedown.games.market.options import MarketOptions
from facedown.games.market.questions import SoloGame, SoloInputs
from facedown.lab.simulation import Experiment, Figures, all_cores, arrange, run
from facedown.odds import exact, solve

SOLO_GAMES = 300

# The target, then each card's kind, Hope and cost.
SMALL_DECKS = {
    "six cards to 7 Hope": (7, ["2 3 100", "0 1 100", "0 1 110", "0 1 201", "2 3 211", "0 2 101"]),
    "six cards to 6 Hope": (6, ["0 1 020", "1 2 201", "2 2 111", "0 3 121", "1 1 101", "2 2 210"]),
    "seven cards to 7 Hope": (
        7,
        ["0 1 011", "1 1 101", "2 1 110", "0 2 021", "1 2 201", "2 3 211", "0 3 112"],
    ),
}


def match(bots: list[str], games: int):
    setup = arrange(box, bots=bots)
    *_, tally = run(Experiment((setup,)), games, all_cores())
    return Figures(setup, tally.setups[0]).of("bots")[bots[0]]


class Perfect:
    """The chance of winning from any position, with the best play."""

    def __init__(self) -> None:
        self.known: dict[int, float] = {}

    def chance(self, game) -> float:
        if game.over:
            return game.result().payoffs[0]
        if (key := fingerprint(game)) not in self.known:
            self.known[key] = max(self.after(game, move) for move in game.moves(0))
        return self.known[key]

    def after(self, game, move) -> float:
        def step(chance):
            later = game.copy()
            later.play(0, move, chance, None)
            return later

        return sum(float(share) * self.chance(later) for later, share in exact(step).items())


def alone(name: str) -> tuple[float, list[float]]:
    """The best chance, and how much of it `search` gave away in each game."""
    target, rows = SMALL_DECKS[name]
    cards = (Card(row, KINDS[int(row[0])], int(row[2]), tuple(map(int, row[4:]))) for row in rows)
    options = MarketOptions(Deck(name, tuple(cards)), target=target)
    best = float(solve(SoloGame(SoloInputs(), options))["won"])
    perfect, bot, losses = Perfect(), make_bot("search", box), []
    for seed in range(SOLO_GAMES):
        deal, whims, lost = SeededChance(seed), SeededChance(f"bot {seed}"), 0.0
        game = box.start(options, 1, deal)
        assert abs(perfect.chance(game) - best) < 1e-9
        while not game.over and perfect.chance(game):
            move = bot.choose(Turn(box, game.save(), 0, game.moves(0), whims))
            lost += perfect.chance(game) - perfect.after(game, move)
            game.apply(0, move, deal)
        losses.append(100 * lost)
    return best, losses


def main() -> None:
    greedy = match(["greedy", "random"], 10_000)
    began = time.perf_counter()
    search = match(["search", "greedy"], 1_000)
    seconds = (time.perf_counter() - began) * 400 / 1_000
    rows: list[Row] = [
        at_least("greedy against random", 0.99, greedy.value, "{:.1%}"),
        at_least("search against greedy", 0.62, search.value, "{:.1%}"),
        at_most(f"400 of those games, on {all_cores()} cores", 300, seconds, "{:.0f} s"),
    ]
    notes = [f"greedy wins {greedy} of 10,000 games, and search {search} of 1,000. Intervals are 95%."]
    with ProcessPoolExecutor() as pool:
        for name, (best, losses) in zip(SMALL_DECKS, pool.map(alone, SMALL_DECKS), strict=True):
            assert 0.2 <= best <= 0.8
            rows.append(at_most(f"below the best, {name}", 2, mean(losses), "{:.1f} points"))
            margin = 1.96 * stdev(losses) / sqrt(SOLO_GAMES)
            notes.append(f"{name}: the best is {best:.1%}; ±{margin:.1f} points over {SOLO_GAMES} games.")
    report("The Market's bots", rows, *notes)


if __name__ == "__main__":
    main()
