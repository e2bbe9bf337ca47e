"""How long one table waits because of others. Run: python benchmarks/waits.py [--release]

Chat. A move at a Market table is timed until all four pages have heard of it: first alone, then while a guest
at a Story table chats flat out over eight connections, from another process.

Bots. A person plays The Market against a bot, and times each reply: first alone, then beside 30 tables at
which hard bots play each other. Every bot takes at least half a second, so that people can follow it.

These are times by the clock, so they need a quiet computer.
"""

import argparse
import asyncio
import multiprocessing
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from release import ROOT, unpacked
from report import at_most, report
from table_parts.browsers import Http, Market, Story
from table_parts.servers import serving

CHAT_SECONDS, CHAT_CONNECTIONS = 12, 8
BOT_TABLES, REPLIES = 30, 12


async def time_moves(table, until):
    delays = []
    while not until():
        if choice := table.choose():
            began = time.perf_counter()
            await table.press(*choice)
            for browser in table.browsers:
                await browser.hear(table.seq)
            delays.append((time.perf_counter() - began) * 1000)
            await table.settle()
        else:
            await table.move()
        await asyncio.sleep(0.02)
    return delays


def chat_flat_out(port, started):
    """Gives the number of replies with each status."""

    async def keep_saying(table, statuses, end):
        http = Http(port, table.browsers[-1].http.token)
        while time.monotonic() < end:
            status, _ = await http.ask(f"{table.api}/chat", {"text": "Are we there yet?"})
            statuses[status] += 1

    async def chat():
        table, statuses = await Story(port, 0).open(), Counter()
        started.set()
        end = time.monotonic() + CHAT_SECONDS
        await asyncio.gather(*(keep_saying(table, statuses, end) for _ in range(CHAT_CONNECTIONS)))
        return statuses

    return asyncio.run(chat())


async def beside_chat(port):
    def after(seconds):
        end = time.monotonic() + seconds
        return lambda: time.monotonic() > end

    table = await Market(port, 0).open()
    await time_moves(table, after(2))
    usual = await time_moves(table, after(CHAT_SECONDS / 2))
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(1, context) as guest:
        chatting = guest.submit(chat_flat_out, port, started := manager.Event())
        await asyncio.to_thread(started.wait, 60)
        return usual, await time_moves(table, chatting.done), chatting.result()


class Duel(Market):
    """One person against one bot."""

    async def open(self, level):
        await self.seat(1)
        await self.host.post("games", game="market", bots=[level])
        return await self.open_pages()

    async def replies(self, count):
        """Seconds from each step after which it is the bot's move, to that move."""
        seconds = []
        while len(seconds) < count:
            seq, began = self.host.seq, time.perf_counter()
            if choice := self.choose():
                await self.press(*choice)
                await self.host.hear(self.seq)
            elif "/rematch" in self.host.game(self.front):
                await self.move()
            else:
                await self.host.hear(seq + 1)
                seconds.append(time.perf_counter() - began)
                self.seq = self.host.seq
        return seconds


async def keep_bots_playing(port):
    table = Market(port, 0)
    await table.seat(1)
    await table.host.post("games", game="market", players=[], bots=["hard"] * 4)
    await table.open_pages()  # Bots play only where somebody is looking.
    return table


async def beside_bots(port):
    """By level: the median reply alone, and beside the other tables."""

    async def reply(level):
        duel = await Duel(port, 0).open(level)
        seconds = median((await duel.replies(REPLIES + 1))[1:])
        await duel.host.post(f"games/{duel.front}/close")
        return seconds

    alone = {level: await reply(level) for level in ("hard", "easy")}
    crowd = [await keep_bots_playing(port) for _ in range(BOT_TABLES)]
    beside = dict(zip(alone, await asyncio.gather(*map(reply, alone)), strict=True))
    assert not any("/rematch" in table.host.game(1) for table in crowd), "Some bots had finished."
    return {level: (alone[level], beside[level]) for level in alone}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", action="store_true", help="measure the release, which takes minutes")
    tree = unpacked() if parser.parse_args().release else ROOT
    with serving(tree) as server:
        usual, beside, statuses = asyncio.run(beside_chat(server.port))
    with serving(tree) as server:
        replies = asyncio.run(beside_bots(server.port))
    (hard, busy_hard), (easy, busy_easy) = replies.values()
    report(
        "Waiting for other tables",
        [
            at_most("beside chat: the median move / the usual", 5, median(beside) / median(usual)),
            at_most("beside chat: the longest move / the usual", 5, max(beside) / median(usual)),
            at_most(f"a hard bot's reply beside {BOT_TABLES} tables / alone", 3, busy_hard / hard),
            at_most(f"an easy bot's reply beside {BOT_TABLES} tables / alone", 1.2, busy_easy / easy),
        ],
        *(
            f"{len(delays)} moves {when}: median {median(delays):.1f} ms, "
            f"p99 {quantiles(delays, n=100, method='inclusive')[-1]:.1f} ms, longest {max(delays):.1f} ms."
            for when, delays in (("alone", usual), ("beside chat", beside))
        ),
        f"The guest's lines: {statuses[200]:,} accepted, {statuses[429]:,} refused.",
        f"A hard bot: {hard:.2f} s alone, {busy_hard:.2f} s beside the others. "
        f"An easy one: {easy:.2f} s and {busy_easy:.2f} s.",
    )


if __name__ == "__main__":
    main()
