"""What real pages cost the server, beside the release. Run: python benchmarks/pages.py

Two loads, in which every seat holds a page's socket, presses the buttons on that page, and asks for its odds
whenever the page's script would:

- Market: 20 tables of four.
- Story: four tables of seven, each with Dramatic Action (a fight with 20 NPCs), the Location Deck and Bonus
  Draws. Half of the moves are in the fight.

Each table takes its next step once all its seats have heard of the last. The two servers take turns, in
rounds. Time is the processor time of a server and its workers, so other programs disturb it little. Bytes are
all that the seats receive: updates, replies and odds. Both servers run as plain Python.
"""

import argparse
import asyncio
from collections import Counter

from release import ROOT, unpacked
from report import at_most, report
from table_parts.browsers import Market, Story
from table_parts.servers import serving

LOADS = {Market: (20, 4), Story: (4, 6)}
"""The tables, and the steps that each takes in a round."""
CROWD = 500


async def take_steps(tables, kind, count):
    async def at(table):
        for _ in range(count):
            await getattr(table, kind)()

    await asyncio.gather(*map(at, tables))


async def costs(load, rounds):
    """For the release and then for this tree: milliseconds and kilobytes, by the kind of step."""
    count, steps = LOADS[load]
    with serving(unpacked()) as old, serving() as new:
        sides = [
            (server, [await load(server.port, seed).open() for seed in range(count)], Counter(), Counter())
            for server in (old, new)
        ]
        for _, tables, _, _ in sides:
            await take_steps(tables, "move", steps)
        for kind in ("move", "move", "chat") * rounds:
            share = 1 / (count * steps * rounds * (2 if kind == "move" else 1))
            for server, tables, milliseconds, kilobytes in sides:
                seconds, received = server.seconds(), sum(table.received() for table in tables)
                await take_steps(tables, kind, steps)
                milliseconds[kind] += (server.seconds() - seconds) * 1000 * share
                kilobytes[kind] += (sum(table.received() for table in tables) - received) / 1000 * share
    return [side[2:] for side in sides]


async def memory(tree):
    with serving(tree) as server:
        tables = [await Market(server.port, seed).open() for seed in range(CROWD)]
        await take_steps(tables, "move", 2)
        return server.megabytes()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-memory", action="store_true", help=f"leave out the run with {CROWD} tables")
    flags = parser.parse_args()
    rows, notes = [], []
    for load, target in ((Market, 1 / 3), (Story, 1 / 5)):
        name = load.__name__
        (old, old_size), (new, size) = asyncio.run(costs(load, flags.rounds))
        for kind, most in (("move", target), ("chat", 1 / 10)):
            rows.append(
                at_most(f"{name} {kind}: time / the release's", most, new[kind] / old[kind], "{:.3f}x")
            )
            notes.append(
                f"{name} {kind}: {new[kind]:.1f} ms and {size[kind]:.1f} KB. "
                f"The release: {old[kind]:.1f} ms and {old_size[kind]:.0f} KB."
            )
    rows.append(at_most("Story move: bytes to all seats", 25, size["move"], "{:.1f} KB"))
    if not flags.no_memory:
        old, new = (asyncio.run(memory(tree)) for tree in (unpacked(), ROOT))
        rows.append(at_most(f"{CROWD} Market tables: memory / the release's", 1.2, new / old))
        notes.append(f"{CROWD} tables with four pages each: {new:.0f} MB. The release: {old:.0f} MB.")
    report("Pages, beside the release", rows, *notes)


if __name__ == "__main__":
    main()
