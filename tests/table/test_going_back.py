"""Going back takes back play, and nothing else."""

import json
import time

import pytest

from facedown.table import commands
from facedown.table.archive import export_for_seat
from facedown.table.commands.moves import stamp
from facedown.table.errors import Stale
from facedown.table.recap import recap
from facedown.table.views import log_page


def bot_plays(sitting, *kinds):
    """Makes the bot's moves for it, so that the test knows which they are."""
    for kind in kinds:
        game = sitting.table.positions[1].game
        [role] = game.waiting_on()
        move = next(move for move in game.moves(role) if type(move).__name__ == kind)
        sitting.do(None, commands.AutoMove(1, role, stamp(sitting.table.state.match(1), game, role), move))


@pytest.fixture
def against_a_bot(sitting, slow_bots):
    sitting.start("market", bots=("easy",), rules={"first": "1"})
    bot_plays(sitting, "Take")
    return sitting


def test_against_a_bot_undo_takes_back_your_move_and_its_reply(against_a_bot):
    sitting, before = against_a_bot, against_a_bot.game()["view"]
    sitting.play("Hana", "gather")
    bot_plays(sitting, "Gather")
    sitting.restart()
    assert sitting.game()["can_undo"]
    sitting.do("Hana", commands.TakeBack(1))
    assert sitting.game()["view"] == before
    assert sitting.log()[-1] == "Hana takes back their last move, and the bot's reply."
    assert not sitting.table.state.match(1).rewound


@pytest.mark.parametrize(("mine", "replies"), [("gather", ["Explore", "Decline"]), ("explore", [])])
def test_undoing_past_a_card_against_a_bot_is_said_and_counts_as_a_rewind(against_a_bot, mine, replies):
    sitting, before = against_a_bot, against_a_bot.game()["view"]
    sitting.play("Hana", mine)
    bot_plays(sitting, *replies)
    sitting.do("Hana", commands.TakeBack(1))
    assert sitting.game()["view"] == before
    assert sitting.log()[-1].endswith("what was seen stays seen.")
    assert sitting.table.state.match(1).rewound


def test_with_another_person_at_the_game_a_bots_reply_ends_undo(sitting, slow_bots):
    sitting.join("Ben")
    sitting.start("market", players=(2, 1), bots=("easy",), rules={"first": "2"})
    while sitting.game()["waiting_on"] != [1]:
        sitting.play("Ben", "take") if sitting.game("Ben")["moves"] else bot_plays(sitting, "Take")
    sitting.play("Hana", "gather")
    assert sitting.game()["can_undo"]
    bot_plays(sitting, "Gather")
    assert not sitting.game()["can_undo"]


def test_a_shared_device_can_undo_after_it_has_turned_to_the_next_seat(sitting):
    sitting.do("Hana", commands.AddLocalSeat("Hugo"))
    sitting.start("market", rules={"first": "1"})
    sitting.play("Hugo", "take")
    assert sitting.game("Hana")["can_undo"]
    sitting.do("Hana", commands.TakeBack(1))
    assert sitting.log()[-1] == "Hugo takes back their last move."


def test_a_shared_device_does_not_offer_the_next_seat_a_secret_move_to_undo(sitting):
    sitting.do("Hana", commands.AddLocalSeat("Hugo"))
    sitting.start("bonus-draws")
    sitting.play("Hana", "write_notes", notes="A trap.")
    assert not sitting.game("Hugo")["can_undo"]
    with pytest.raises(Stale):
        sitting.do("Hugo", commands.TakeBack(1))


@pytest.fixture
def arbitration(sitting, monkeypatch):
    """Its clock has 30 seconds left."""
    sitting.join("Ben")
    sitting.start("dramatic-action")
    for kind in ("open_conflict", "arbitrate"):
        sitting.play("Hana", kind)
    now = sitting.game()["deadline"] - 30
    monkeypatch.setattr(time, "time", lambda: now)
    return sitting


def seconds_left(sitting):
    return pytest.approx(sitting.game()["deadline"] - time.time(), abs=10)


@pytest.mark.parametrize(
    ("who", "kind"), [("Ben", "propose"), ("Hana", "no_conflict"), ("Hana", "set_clock")]
)
def test_undo_gives_a_clock_no_more_time(arbitration, who, kind):
    arbitration.play(who, kind)
    arbitration.do(who, commands.TakeBack(1))
    assert seconds_left(arbitration) == 30


def test_setting_the_servers_time_back_gives_a_clock_no_more_time(arbitration, monkeypatch):
    arbitration.play("Hana", "set_clock", seconds=60)
    earlier = time.time() - 3600
    monkeypatch.setattr(time, "time", lambda: earlier)
    assert seconds_left(arbitration) == 60


def story(sitting, name="Hana"):
    """Whether each of its lines stands."""
    return [not line["undone"] for line in sitting.state(name)["log"] if line["kind"] == "story"]


def recap_of(sitting):
    return sitting.read(recap(sitting.table))


def test_what_was_undone_is_marked_in_the_story_and_left_out_of_the_recap(market):
    gathers = [move for move in market.game()["moves"] if move["type"] == "gather"]
    market.send("Hana", gathers[0])
    mistake = market.log()[-1]
    market.do("Hana", commands.TakeBack(1))
    market.send("Hana", [move for move in market.game()["moves"] if move["type"] == "gather"][1])
    for _ in range(2):
        assert story(market, "Ben") == [True, True, False, True]
        assert market.log()[-1] in recap_of(market)
        assert mistake not in recap_of(market) and "takes back" not in recap_of(market)
        market.restart()


def test_earlier_pages_and_a_seats_export_mark_what_was_undone_too(market):
    market.play("Hana", "gather")
    market.do("Hana", commands.TakeBack(1))
    seat, seq = market.seat("Ben"), market.state()["seq"]
    assert log_page(market.table, seat, before=seq)[-1].undone
    assert json.loads(market.read(export_for_seat(market.table, seat)))["log"][-2]["undone"]


def test_rewinding_to_before_a_rewind_makes_its_lines_stand_again(market):
    start = market.state()["seq"]
    first = market.play("Hana", "gather")["seq"]
    market.play("Ben", "gather")
    market.do("Hana", commands.Rewind(1, start))
    market.play("Hana", "gather")
    assert story(market)[2:] == [False, False, True]
    market.do("Hana", commands.Rewind(1, first))
    assert story(market)[2:] == [True, False, False]


def test_a_rewind_quotes_only_a_line_that_stands(market):
    stands = market.log()[-1]
    market.play("Hana", "gather")
    to = market.do("Hana", commands.TakeBack(1))["seq"]
    market.play("Hana", "gather")
    market.do("Hana", commands.Rewind(1, to))
    assert market.log()[-1] == f"Hana rewinds The Market to “{stands}”"


def test_a_rewind_keeps_notes_and_their_line_but_undo_takes_both_back(sitting):
    sitting.join("Ben")
    sitting.start("bonus-draws", game_master=2)
    began = sitting.state()["seq"]
    sitting.play("Ben", "bring_in")
    sitting.play("Ben", "write_notes", notes="A trap.")
    sitting.do("Hana", commands.Rewind(1, began))
    assert story(sitting, "Ben")[-2:] == [False, True]
    sitting.play("Ben", "write_notes", notes="A mistake.")
    sitting.do("Ben", commands.TakeBack(1))
    assert story(sitting, "Ben")[-2:] == [True, False]
    assert sitting.offer("Ben", "write_notes")["notes"] == "A trap."


def test_a_solo_game_that_is_finished_twice_keeps_both_scores_and_marks_the_second(sitting):
    sitting.start("market", rules={"target": 1, "top_rank": 1})
    sitting.play_to_the_end()
    sitting.do("Hana", commands.Rewind(1, 2))
    sitting.play("Hana", "finish")
    second, first = sitting.table.records.scores()
    assert (second.points, second.rewound, second.ending) == (0, True, "fell_short")
    assert first.points > 0 and (first.rewound, first.ending) == (False, "top_rank")
