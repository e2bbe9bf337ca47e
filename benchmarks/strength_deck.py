"""The balance of The Market's house deck. Run: python benchmarks/strength_deck.py [GAMES]

`search` plays every seat at its default budget, for 2,000 games at each number of players unless told
otherwise. That takes about ten minutes on two cores, compiled. Seats are in the order of turns.
"""

import sys

from report import Row, at_least, report

from facedown.games.market import box
from facedown.games.market.options import TARGET_ALONE
from facedown.games.market.study import DEAD_BELOW
from facedown.lab.simulation import Experiment, Figures, all_cores, arrange, run


def play(players: int, games: int) -> Figures:
    setup = arrange(box, bots=["search"], players=players)
    *_, tally = run(Experiment((setup,), observed=1), games, all_cores())
    print(f"Played {games:,} games with {players} at the table.", file=sys.stderr)
    return Figures(setup, tally.setups[0])


def between(what: str, low: float, high: float, estimate) -> Row:
    return Row(what, f"{low:.0%} to {high:.0%}", str(estimate), low < estimate.value < high)


def main(games: int) -> None:
    tables = {players: play(players, games) for players in (1, 2, 3, 4)}
    seats = {players: list(figures.of("seats").values()) for players, figures in tables.items()}
    rows = [
        between(f"alone, {TARGET_ALONE} Hope", 0.35, 0.7, seats[1][0]),
        between("alone, the top rank", 0, 0.05, tables[1].one("endings", "top_rank")),
        between("the first of two seats wins", 0.46, 0.54, seats[2][0]),
    ]
    for players in (2, 3, 4):
        reached = tables[players].one("endings", "target_reached").value
        rows.append(at_least(f"{players} players end on the target", 0.97, reached, "{:.1%}"))
    rarest = min(card.value for figures in tables.values() for card in figures.of("bought").values())
    rows.append(at_least("the least bought card, when turned up", DEAD_BELOW, rarest, "{:.1%}"))
    notes = [f"Wins by seat with {players}: {', '.join(map(str, seats[players]))}." for players in (3, 4)]
    report("The house deck", rows, *notes, f"{games:,} games each. Intervals are 95%.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2_000)
