"""Hard bots on a busy server. The processes are stood in for, so that nothing here depends on time."""

import asyncio

import msgspec
import pytest

from facedown.bots.search import SearchBot
from facedown.table import autoplay, bots, commands
from facedown.table.commands.moves import HURRIED


class Thinking:
    """Each hard job waits until it is let go. The quick ones run at once."""

    def __init__(self, sitting, monkeypatch):
        self.shares, self.go = [], asyncio.Event()
        monkeypatch.setattr(autoplay, "BOT_PAUSE", 0)
        monkeypatch.setattr(sitting.tables.bots._hard, "run", self.hard)
        monkeypatch.setattr(sitting.tables.bots._quick, "run", self.quick)

    async def hard(self, _, game, level, view, role, moves, share):
        self.shares.append(share)
        await self.go.wait()
        return moves[0]

    async def quick(self, work, *arguments):
        return work(*arguments)


@pytest.fixture
def thinking(sitting, monkeypatch):
    return Thinking(sitting, monkeypatch)


def crowd(sitting, tables):
    """Other tables, each with two games of hard bots."""
    for _ in range(tables):
        table, _ = sitting.run(sitting.tables.create("Guest"))
        for _ in range(2):
            start = commands.StartGame("market", players=(), bots=("hard", "hard"))
            sitting.run(table.do(start, table.state.seats[0]))


def test_an_easy_bot_plays_on_while_hard_ones_think_here_and_elsewhere(sitting, thinking):
    crowd(sitting, 3)
    hard, easy = (sitting.start("market", players=(), bots=(level, level)) for level in ("hard", "easy"))
    sitting.until(lambda: sitting.table.state.match(easy).step > 6, seconds=10)
    waiting = sitting.table.state.match(hard)
    assert waiting.step == waiting.began


def test_each_table_has_one_place_in_the_queue_and_those_in_it_share_the_time(sitting, thinking):
    crowd(sitting, 5)
    match = sitting.start("market", players=(), bots=("hard", "hard"))
    sitting.until(lambda: sitting.tables.bots._hard_jobs >= 6)
    assert sitting.tables.bots._hard_jobs == 6
    assert thinking.shares == [1] * bots.HARD_WORKERS
    thinking.go.set()
    sitting.until(lambda: sitting.table.state.match(match).step > 6)
    assert thinking.shares[bots.HARD_WORKERS] == bots.UNHURRIED_JOBS / (6 - bots.HARD_WORKERS)


def test_hurried_bots_say_so_once(sitting, thinking, monkeypatch):
    monkeypatch.setattr(bots, "UNHURRIED_JOBS", 0.5)
    thinking.go.set()
    sitting.start("market", players=(), bots=("hard", "hard"))
    sitting.until(lambda: len(thinking.shares) > 3)
    assert sitting.log().count(HURRIED) == 1


def test_a_hard_bot_with_the_server_to_itself_takes_all_its_time_and_says_nothing(sitting, thinking):
    thinking.go.set()
    sitting.start("market", players=(), bots=("hard", "hard"))
    sitting.until(lambda: len(thinking.shares) > 3)
    assert set(thinking.shares) == {1} and HURRIED not in sitting.log()


def test_a_share_of_the_time_shortens_the_search(sitting, monkeypatch):
    monkeypatch.setattr(SearchBot, "choose", lambda bot, _: bot.seconds)
    match = sitting.start("market")
    view = msgspec.json.encode(sitting.game(match=match)["view"])
    whole, half = (bots._choose("market", "hard", view, 0, [], share) for share in (1, 0.5))
    assert half == whole / 2
