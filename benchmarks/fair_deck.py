"""The balance of the deck that the tuner made. Run: python benchmarks/fair_deck.py [--keep FOLDER]

`search` plays every seat at its default budget: 5,000 games each with two, three and four players, and 2,000
alone. That takes about 20 minutes on two cores, compiled. Seats are in the order of turns.

Game n has the seed SEED + n * 1,000,000,007. The tuner was given the seed 1, so it
never saw one of these games. The numbers of players take turns, and Ctrl-C gives the figures so far.
"""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from report import Row, at_least, report

from facedown.games.market import box
from facedown.games.market.study import DEAD_BELOW
from facedown.lab.simulation import Experiment, Figures, all_cores, arrange, checkpoints, run
from facedown.packs import shipped

SEED = 50_000
GAMES = {1: 2_000, 2: 5_000, 3: 5_000, 4: 5_000}
STINTS = 50


def play(players: int, share: float, workers: int, kept: dict, folder: Path | None) -> Figures:
    """Goes on from the games in `kept`, or in the folder, up to this share of them all."""
    options = box.options_for(shipped(box)["common-ground"].pack)
    setup = arrange(box, options, bots=["search"], players=players, seed=SEED)
    experiment, file = Experiment((setup,), observed=1), folder and folder / f"{players}.json"
    tally = kept.get(players) or checkpoints.resume(file, experiment).tally
    *_, kept[players] = tally, *run(experiment, round(share * GAMES[players]), workers, tally)
    if file:
        checkpoints.keep(file, experiment, checkpoints.Kept(kept[players], 1))
    return Figures(setup, kept[players].setups[0])


def between(what: str, low: float, high: float, estimate) -> Row:
    return Row(what, f"{low:.1%} to {high:.1%}", str(estimate), low <= estimate.value <= high)


def show(tables: dict[int, Figures]) -> None:
    rows = [
        between("alone, a win", 0.4, 0.6, tables[1].one("seats", "Seat 1")),
        between("alone, the top rank", 0, 0.05, tables[1].one("endings", "top_rank")),
    ]
    for players in (2, 3, 4):
        for seat, wins in tables[players].of("seats").items():
            rows.append(between(f"{seat} of {players}", 1 / players - 0.03, 1 / players + 0.03, wins))
    rarest = min(card.value for figures in tables.values() for card in figures.of("bought").values())
    rows.append(at_least("the least bought card, when turned up", DEAD_BELOW, rarest, "{:.1%}"))
    notes = [
        f"With {players}: {each.finished:,} games, of {each.one('turns')} turns."
        for players, each in tables.items()
    ]
    report("The fair deck", rows, *notes, "Intervals are 95%.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder for the games so far, to go on from after a stop")
    parser.add_argument("--workers", type=int, default=all_cores())
    flags = parser.parse_args()
    if flags.keep:
        flags.keep.mkdir(exist_ok=True)
    kept: dict = {}
    tables = {}
    with suppress(KeyboardInterrupt):
        for stint in range(1, STINTS + 1):
            for players in GAMES:
                tables[players] = play(players, stint / STINTS, flags.workers, kept, flags.keep)
            print(f"{stint / STINTS:.0%} of the games are played.", file=sys.stderr)
    if len(tables) == len(GAMES):
        show(tables)


if __name__ == "__main__":
    main()
