import re
import time
from collections import Counter

import pytest

from facedown.table import commands, limits
from facedown.table.chance import KeyedChance
from facedown.table.errors import Stale
from facedown.table.recap import NIGHT_BETWEEN, recap
from facedown.table.views import log_page

SECRET = "ab" * 32


def test_a_card_does_not_depend_on_how_the_pile_lies():
    pile = list(range(52))
    assert KeyedChance(SECRET, 1, {}).deal(pile[::-1], 5) == KeyedChance(SECRET, 1, {}).deal(pile, 5)


def test_one_streams_draws_do_not_move_anothers():
    alone, after_others = KeyedChance(SECRET, 1, {}), KeyedChance(SECRET, 1, {})
    after_others.roll(6, "npc")
    assert alone.roll(10**9, "ana") == after_others.roll(10**9, "ana")


def test_each_secret_game_stream_and_count_has_its_own_luck():
    sources = [
        (SECRET, 1, {}, "a"),
        ("cd" * 32, 1, {}, "a"),
        (SECRET, 2, {}, "a"),
        (SECRET, 1, {}, "b"),
        (SECRET, 1, {"a": 1}, "a"),
    ]
    assert len({KeyedChance(*source[:3]).roll(10**9, source[3]) for source in sources}) == len(sources)


def test_a_die_is_fair():
    chance = KeyedChance(SECRET, 1, {})
    rolls = Counter(chance.roll(6) for _ in range(6000))
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in rolls.values())


def test_free_dice_and_cards_are_told_to_everyone_and_disturb_no_game(market):
    before = market.table.positions[1].counters
    market.do("Ben", commands.RollDice(sides=8, count=2))
    market.do("Ben", commands.DrawCards(count=2))
    dice, cards = market.log()[-2:]
    first, second, total = map(int, re.fullmatch(r"Ben rolls 2d8: (\d) \+ (\d) = (\d+)\.", dice).groups())
    assert first + second == total
    assert re.fullmatch(r"Ben draws the \w+ of \w+ and the \w+ of \w+\.", cards)
    assert market.table.positions[1].counters == before


def test_shared_notes_are_not_written_over_unseen(market):
    market.do("Hana", commands.SetNotes("The key is in the well.", edit=0))
    with pytest.raises(Stale, match="Someone else"):
        market.do("Ben", commands.SetNotes("Buy rope.", edit=0))
    assert market.state("Ben")["notes"] == "The key is in the well."


def test_paging_back_through_the_log_gives_every_line_once(sitting, monkeypatch):
    monkeypatch.setattr(limits, "LOG_PAGE", 3)
    sitting.start("market")
    for number in range(3):
        sitting.play("Hana", "draw")  # Two lines in one step.
        sitting.do("Hana", commands.Chat(f"Line {number}"))
        sitting.join(f"Guest {number}", spectator=True)
    sitting.play("Hana", "finish")
    for _ in range(3):
        seat, lines = sitting.seat("Hana"), []
        page = log_page(sitting.table, seat)
        while page:
            lines = page + lines
            page = log_page(sitting.table, seat, page[0].seq)
        assert lines == list(sitting.table.records.lines_before())[::-1]
        sitting.do("Hana", commands.Chat("One more"))


def test_a_recap_tells_this_evening_and_keeps_peoples_words_as_words(sitting, monkeypatch):
    sitting.do("Hana", commands.Chat("Last week"))
    later = time.time() + NIGHT_BETWEEN + 1
    monkeypatch.setattr(time, "time", lambda: later)
    sitting.do("Hana", commands.Chat("<b>![x](http://a.test)</b> *now*"))
    sitting.do("Hana", commands.SetNotes("# Clues\n1. a well"))
    text = sitting.read(recap(sitting.table, sitting.seat("Hana")))
    assert "Last week" not in text
    assert r"- **Hana:** &lt;b&gt;!\[x\](http://a.test)&lt;/b&gt; \*now\*" in text
    assert "\\# Clues  \n1\\. a well" in text
    assert "Last week" in sitting.read(recap(sitting.table, sitting.seat("Hana"), whole=True))
