"""A quick `compare` finds one resource, and invents nothing. Run: python benchmarks/compare.py [CARDS]

Each of a few evenly spaced cards of the house deck is made dearer by one resource, and the command, with its
defaults and two workers, must call one of that card's own figures a real difference. Then the house deck is
compared with itself on other seeds, and must be called the same.
"""

import csv
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from command import Ran, build, facedown
from report import Row, at_most, report

from facedown.games.market.cards import HOUSE_DECK, KINDS


def compare(*flags: object) -> Ran:
    return facedown("compare", "market", "--workers", 2, *flags)


def plant(place: int, sheet: Path) -> str:
    """Writes the house deck with one card dearer by one resource, and returns that card's name."""
    rows = [[card.name, card.kind, card.hope, *card.cost] for card in HOUSE_DECK.cards]
    rows[place][3 + place % len(KINDS)] += 1
    with sheet.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["name", "kind", "hope", *KINDS], *rows])
    return HOUSE_DECK.cards[place].name


def main(cards: int) -> None:
    rows, runs = [], []
    with TemporaryDirectory() as folder:
        for place in range(0, len(HOUSE_DECK.cards), max(1, len(HOUSE_DECK.cards) // cards))[:cards]:
            name = plant(place, sheet := Path(folder) / "planted.csv")
            runs.append(run := compare("--other-deck", sheet))
            own = [each for each in run.reply["figures"] if each["label"] == name]
            best = max(abs(each["difference"]) / each["margin"] for each in own)
            rows.append(
                Row(f"{name} costs one more", "found in that card", f"{best:.1f}x the margin", best > 1)
            )
    for seed in (2, 3):
        runs.append(run := compare("--other-seed", seed))
        verdict = run.reply["verdict"]
        rows.append(Row(f"the house deck on seeds 1 and {seed}", "same", verdict, verdict == "same"))
    rows.append(at_most("the slowest of these", 60, max(run.seconds for run in runs), "{:.0f} s"))
    method = f"{runs[0].reply['games']:,} games of each for two greedy bots, on two workers: the defaults."
    report("facedown compare", rows, f"{build()}. {method}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
