import asyncio

import pytest

from facedown.core import IllegalMove, Refusal
from facedown.table import commands
from facedown.table.errors import Forbidden, Stale


def test_each_step_is_one_higher(market):
    before = market.state()["seq"]
    assert market.play("Hana", "gather") == {"seq": before + 1}


def test_a_repeated_key_gets_the_first_answer_even_after_a_restart(market):
    move = market.offer("Hana", "gather")
    first = market.send("Hana", move, key="k")
    market.play("Ben", "gather")
    market.restart()
    before = market.state()
    assert market.send("Hana", move, key="k") == first
    assert market.state() == before


def test_two_seats_may_use_one_key(market):
    first = market.send("Hana", market.offer("Hana", "gather"), key="k")
    assert market.send("Ben", market.offer("Ben", "gather"), key="k")["seq"] == first["seq"] + 1


def test_a_move_from_an_old_screen_is_refused_though_it_would_be_legal_now(market):
    old = market.offer("Hana", "explore")
    market.play("Hana", "gather")
    market.play("Ben", "gather")
    with pytest.raises(Stale, match="moved on"):
        market.send("Hana", old)


def test_nobody_can_make_another_seats_move(market):
    with pytest.raises(Forbidden):
        market.send("Ben", market.offer("Hana", "gather"))


@pytest.mark.parametrize(
    ("change", "kind", "words"),
    [
        ({"gain": [3, 0, 0]}, IllegalMove, "exactly 2"),
        ({"gain": "lots"}, Refusal, "must be a list"),
        ({"type": "steal"}, Refusal, "no move of the type “steal”"),
        ({"type": "join"}, Refusal, "no move of the type"),
        ({"extra": 1}, Refusal, "nothing called “extra”"),
        ({"role": "me"}, Refusal, "whole number"),
        ({"role": 7}, Forbidden, "someone else"),
    ],
)
def test_a_bad_move_is_explained_and_changes_nothing(market, change, kind, words):
    before = market.state()
    with pytest.raises(kind, match=words):
        market.send("Hana", market.offer("Hana", "gather") | change)
    assert market.state() == before
    market.restart()
    assert market.state() == before


def test_a_player_takes_back_a_harmless_move(market):
    before = market.game()["view"]
    market.play("Hana", "gather")
    market.do("Ben", commands.Chat("Are you sure?"))
    market.do("Hana", commands.TakeBack(1))
    assert market.game()["view"] == before
    assert market.log("Ben")[-2:] == ["Are you sure?", "Hana takes back their last move."]


def test_a_move_that_drew_a_card_cannot_be_taken_back(market):
    market.play("Hana", "explore")
    with pytest.raises(Stale):
        market.do("Hana", commands.TakeBack(1))


def test_a_move_cannot_be_taken_back_by_someone_else_or_after_anothers_move(market):
    market.play("Hana", "gather")
    with pytest.raises(Stale):
        market.do("Ben", commands.TakeBack(1))
    market.play("Ben", "gather")
    with pytest.raises(Stale):
        market.do("Hana", commands.TakeBack(1))


def test_a_rewind_is_no_redraw_and_the_log_says_that_it_crossed_one(market):
    to = market.state()["seq"]
    market.play("Hana", "explore")
    seen = market.game()["view"]
    market.restart()
    market.do("Hana", commands.Rewind(1, to))
    assert market.game()["view"]["shown"] is None
    assert "what was seen stays seen" in market.log("Ben")[-1]
    market.play("Hana", "explore")
    assert market.game()["view"] == seen


def test_a_rewind_past_no_draw_gives_no_warning_and_makes_old_screens_stale(market):
    to, old = market.state()["seq"], market.offer("Hana", "gather")
    market.play("Hana", "gather")
    market.do("Hana", commands.Rewind(1, to))
    assert "seen" not in market.log()[-1]
    with pytest.raises(Stale):
        market.send("Hana", old)


def test_only_the_host_rewinds(market):
    with pytest.raises(Forbidden, match="Only the host"):
        market.do("Ben", commands.Rewind(1, 3))


def test_a_rewind_leaves_seats_chat_and_other_games_alone(sitting):
    sitting.start("bonus-draws")
    began = sitting.state()["seq"]
    sitting.start("market")
    sitting.join("Late")
    sitting.play("Hana", "draw", match=2)
    other = sitting.game(match=2)
    sitting.do("Hana", commands.Rewind(1, began))
    assert sitting.game(match=2) == other
    assert 0 in sitting.table.positions[1].game.roles()


def test_a_game_cannot_be_rewound_to_before_it_began(market):
    with pytest.raises(Refusal, match="had not begun"):
        market.do("Hana", commands.Rewind(1, 1))


def test_simultaneous_moves_never_make_each_other_stale(sitting):
    names = [f"Player {number}" for number in range(6)]
    sitting.join(*names)
    sitting.start("dramatic-action")
    for kind in ("bring_in", "start_combat"):
        sitting.play("Hana", kind)
    sets = {name: sitting.offer(name, "set_card") for name in ["Hana", *names]}

    async def at_once():
        steps = (sitting.table.do(commands.MakeMove(1, sets[name]), sitting.seat(name)) for name in sets)
        return await asyncio.gather(*steps)

    assert len({reply["seq"] for reply in sitting.run(at_once())}) == 7


def test_taking_back_a_private_note_is_as_private_as_the_note(sitting):
    sitting.join("Ben")
    sitting.start("bonus-draws")
    heard = sitting.log("Ben")
    sitting.send("Hana", sitting.offer("Hana", "write_notes") | {"notes": "A trap."})
    sitting.do("Hana", commands.TakeBack(1))
    assert sitting.log()[-1] == "Hana takes back their last move."
    assert sitting.log("Ben") == heard


def test_a_rewind_makes_old_screens_stale_even_where_it_asks_the_same_question_again(sitting):
    sitting.start("bonus-draws")
    to, old = sitting.state()["seq"], sitting.offer("Hana", "prepare")
    sitting.send("Hana", old)
    sitting.do("Hana", commands.Rewind(1, to))
    with pytest.raises(Stale):
        sitting.send("Hana", old)
