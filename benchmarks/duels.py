"""Dramatic Action one on one: `search` against the heuristic bots. Run: python benchmarks/duels.py [GAMES]

Two equal characters fight under the default options, and `search` has its default budget. The rivals differ
only in the card that they set: the lowest, the highest, or greedy's choice. Every bot gets only its view.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

from report import at_least, report

from facedown.bots import Turn, make_bot
from facedown.core import SeededChance
from facedown.games.dramatic_action import box
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.scenario import Encounter, Fighter, Side, start

POWERS = ("Sweep", "Brace", "Mend", "Scheme")
DUEL = Encounter(tuple(Side(name, (Fighter(name, powers=POWERS),)) for name in ("Ash", "Crow")))


def duel(challenger: str, rival: str, seed: int) -> str:
    """How it ends for the challenger, who takes each seat in turn."""
    cards, seat = SeededChance(seed // 2), seed % 2
    bots = {seat: make_bot(challenger, box), 1 - seat: make_bot(rival, box)}
    whims = {role: SeededChance(f"{seed} {role}") for role in bots}
    game = start(DUEL, DramaOptions(), cards)
    while (result := game.result()) is None:
        role = game.waiting_on()[0]
        turn = Turn(box, game.view(frozenset({role})), role, game.moves(role), whims[role])
        game.apply(role, bots[role].choose(turn), cards)
    return result.ending if not result.winners else "won" if seat in result.winners else "lost"


def main(games: int) -> None:
    rows, notes = [], []
    with ProcessPoolExecutor() as pool:
        for rival in ("lowest", "highest", "greedy"):
            endings = Counter(pool.map(partial(duel, "search", rival), range(games)))
            rate = endings["won"] / games
            rows.append(at_least(f"games that search wins against {rival}", 0.5, rate, "{:.1%}"))
            margin = 1.96 * sqrt(rate * (1 - rate) / games)
            notes.append(
                f"{rival}: won {endings['won']} (±{margin:.1%} at 95%), lost {endings['lost']}, "
                f"drew {endings['draw']}, stopped at the round limit {endings['round_limit']}."
            )
    method = (
        f"{games} games each at the default budget, with 20 HP, a hand of 5 and the four sample Powers. "
        "Each seed is played from both seats. Draws and unfinished games count against search."
    )
    report("Dramatic Action duels", rows, *notes, method)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
