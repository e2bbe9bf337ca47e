from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from facedown import registry
from facedown.core import GM, Refusal
from facedown.core.story import Beat, WriteNotes
from facedown.games.bonus_draws import lesson as bonus_draws
from facedown.table import commands
from facedown.table.commands.moves import stamp
from facedown.table.errors import Forbidden, Stale

GAMES = [box.id for box in registry.boxes() if box.story]

pytestmark = pytest.mark.usefixtures("slow_bots")


@pytest.fixture(autouse=True)
def no_faults(caplog):
    yield
    assert not [record.message for record in caplog.get_records("call") if record.levelname == "ERROR"]


def begin(sitting, game, name="Hana"):
    return sitting.do(name, commands.StartLesson(game))["id"]


def lesson(sitting, match=1, name="Hana"):
    return sitting.game(name, match)["lesson"]


def go_on(sitting, match=1, name="Hana"):
    sitting.do(name, commands.GoOn(match, lesson(sitting, match)["at"]))


def take_a_step(sitting, number, luck, mischief=0.0):
    """A bot's, or the learner's. With `mischief`, the learner also goes back, and sends any move or form."""
    match, game = sitting.table.state.match(number), sitting.table.positions[number].game
    seen = sitting.game(match=number)
    if luck.random() < mischief / 4 and match.step > match.began:
        rewind = commands.Rewind(number, max(match.began, match.step - luck.randint(1, 4)))
        sitting.do("Hana", commands.TakeBack(number) if seen["can_undo"] and luck.random() < 0.5 else rewind)
    elif luck.random() < mischief:
        offers = seen["moves"] + [form["default"] for form in seen["forms"]]
        with suppress(Refusal):  # A form's default may need filling in.
            sitting.send("Hana", luck.choice(offers), number)
    elif bots := [role for role in game.waiting_on() if role in match.bots]:
        move = luck.choice(game.moves(bots[0]))
        sitting.do(None, commands.AutoMove(number, bots[0], stamp(match, game, bots[0]), move))
    elif seen["lesson"]["button"]:
        go_on(sitting, number)
    else:
        assert seen["lesson"]["words"]
        way_back = [form["default"] for form in seen["forms"] if form["default"]["type"] == "enter"]
        sitting.send("Hana", luck.choice(way_back or seen["moves"]), number)


def finish(sitting, match, luck, mischief=0.0):
    for _ in range(1000):
        if (now := lesson(sitting, match))["ends"]:
            return now
        take_a_step(sitting, match, luck, mischief)
    pytest.fail(f"It does not end: {now}")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seeds", [[1], pytest.param(range(2, 10), marks=pytest.mark.slow)])
def test_every_lesson_ends_with_a_result_whatever_the_learner_chooses(sitting, game, seeds):
    for seed in seeds:
        end = finish(sitting, begin(sitting, game), Random(seed), mischief=0.25 * (seed % 2))
        assert end["prompt"] and end["words"] and not end["button"]
    assert len(sitting.table.state.matches) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_outlasts_a_friend_a_restart_and_its_learners_absence(sitting, game):
    match, luck = begin(sitting, game), Random(0)
    for _ in range(4):
        take_a_step(sitting, match, luck)
    before = lesson(sitting)
    sitting.join("Ben")
    sitting.restart()
    assert lesson(sitting) == lesson(sitting, name="Ben") == before
    assert sitting.roles("Ben") == []
    with pytest.raises(Forbidden, match="not a lesson of yours"):
        go_on(sitting, name="Ben")

    sitting.do("Hana", commands.ChangeSettings(host=sitting.seat("Ben").id))
    sitting.leave("Hana")
    assert not lesson(sitting, name="Ben")["words"]
    sitting.come_back("Hana")
    finish(sitting, match, luck)


def test_undo_and_rewind_take_back_what_the_lesson_had_noted(sitting):
    begin(sitting, "bonus-draws")
    asked, match = lesson(sitting), lambda: sitting.table.state.match(1)
    sitting.play("Hana", "draw")
    drawn, noted = match().step, match().memory_at(match().step)
    assert list(noted) == [bonus_draws.TASKS[0].name]
    go_on(sitting)

    sitting.do("Hana", commands.TakeBack(1))
    assert lesson(sitting)["words"] == asked["words"]
    assert match().memory_at(match().step) == {}

    sitting.do("Hana", commands.Rewind(1, drawn))
    assert match().memory_at(match().step) == noted
    assert lesson(sitting)["button"] == "Next check (2 of 4)"


def test_undo_takes_back_the_stand_ins_reply_too(sitting):
    begin(sitting, "pocket-party")
    sitting.play("Hana", "ready")
    assert lesson(sitting)["prompt"] == "The Guide adds Puzzle and Skull."
    sitting.do("Hana", commands.TakeBack(1))
    assert sitting.game()["view"]["draw"]["cards"] == []


def test_the_result_counts_the_checks_that_succeeded(sitting):
    end = finish(sitting, begin(sitting, "bonus-draws"), Random(1))
    assert (
        f"You passed {sum(line.startswith('Hana succeeds') for line in sitting.log())} of 4" in end["prompt"]
    )


def test_a_second_tap_does_not_skip_a_beat(sitting):
    begin(sitting, "bonus-draws")
    with pytest.raises(Refusal, match="not waiting to go on"):
        go_on(sitting)
    sitting.play("Hana", "draw")
    tap = commands.GoOn(1, lesson(sitting)["at"])
    sitting.do("Hana", tap)
    with pytest.raises(Stale):
        sitting.do("Hana", tap)


@pytest.mark.parametrize("game", ["dramatic-action", "location-deck", "pocket-party"])
def test_a_hint_is_a_move_that_the_learner_can_make(sitting, game):
    begin(sitting, game)
    reply = sitting.run(
        sitting.tables.bots.hint(sitting.table, sitting.table.state.match(1), sitting.seat("Hana"))
    )
    assert reply["move"] in sitting.game()["moves"]


def test_nobody_can_take_the_stand_ins_place_or_see_its_cards(sitting):
    begin(sitting, "dramatic-action")
    with pytest.raises(Refusal, match="Nobody changes places"):
        sitting.do("Hana", commands.AssignRole(1, GM, seat=1))
    view = sitting.game()["view"]
    assert [each["hand"] for each in view["characters"] if each["role"] < GM] == [None] * 3
    assert view["story"]["library"] is None


def test_a_lessons_words_come_from_the_readers_own_view(sitting, monkeypatch):
    def careless(sight, memory):
        folder = sight.view.folder
        return Beat(f"{folder}", () if folder and folder.notes else (WriteNotes("The butler did it"),))

    monkeypatch.setattr(bonus_draws, "LESSON", replace(bonus_draws.LESSON, beat=careless))
    begin(sitting, "bonus-draws")
    assert b"butler" in sitting.table.positions[1].save
    assert "butler" not in str(sitting.state())


def test_a_lesson_that_never_stops_is_reported_and_hangs_nothing(sitting, monkeypatch, caplog):
    endless = replace(bonus_draws.LESSON, beat=lambda *_: Beat(moves=(WriteNotes("Again"),)))
    monkeypatch.setattr(bonus_draws, "LESSON", endless)
    begin(sitting, "bonus-draws")
    assert "RuntimeError" in caplog.text
    caplog.clear()
    sitting.do("Hana", commands.CloseGame(1))


def test_only_the_host_starts_a_lesson_and_only_of_a_game_that_has_one(sitting):
    sitting.join("Ben")
    with pytest.raises(Forbidden, match="Only the host"):
        begin(sitting, "bonus-draws", "Ben")
    with pytest.raises(Refusal, match="The Market has no lesson"):
        begin(sitting, "market")
