"""`facedown play`, driven through its standard input."""

import re

import pytest

from facedown.table.storage.reader import Reader
from facedown.table.storage.records import Records, table_ids

WIPE = "\x1b[3J"
PAIR = "market --players Ana,Ben --rule first=1"


@pytest.fixture
def saved(tmp_path):
    """The position of the latest game, from the disk."""

    def read():
        reader = Reader(tmp_path / "saves")
        records = Records(reader, table_ids(reader)[0][0])
        match = records.state().matches[-1]
        game = records.position(match, match.step).game
        reader.close()
        return game

    return read


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm-256color")


def number_of(label, screen):
    """The number beside the last menu entry that begins with `label`."""
    return re.findall(rf"(\d+) {re.escape(label)}", screen)[-1]


def pick(play, flags, *steps):
    """Types each step: a `Label` is looked up in the menu that the steps before it lead to."""
    lines = []
    for step in steps:
        lines.append(number_of(step, play(flags, *lines).out) if isinstance(step, Label) else step)
    return play(flags, *lines)


class Label(str):
    pass


def test_a_solo_game_can_be_played_to_its_end_and_then_again(play, saved):
    played = play("market", *["1"] * 150)
    assert played.status == 0 and saved().result() is not None
    assert "a again" in played.out and "Saved" not in played.out
    assert "Saved" in play("market", *["1"] * 150, "a").out


def test_a_bot_answers_and_undo_goes_back_past_its_move(play, saved):
    flags = "market --bots medium --rule first=1"
    play(flags)
    opening = saved().save()
    play(flags, "1")
    assert saved().turn == 0 and saved().save().players[1] != opening.players[1]
    assert "(undone)" in play(flags, "1", "u", "l").out
    assert saved().save() == opening


def test_undo_goes_back_one_typed_move_at_a_time(play, saved):
    play(PAIR, "1")
    after_one = saved().save()
    play(PAIR, "1", "1", "1", "u", "u")
    assert saved().save() == after_one
    assert "no move to undo" in play(PAIR, "1", "u", "u").out


def test_a_game_resumes_where_it_was_left_and_can_still_be_rewound(play, saved):
    play(PAIR)
    opening = saved().save()
    play(PAIR, "1", "1", "1")
    unbroken = saved().save()
    assert "--resume" in play(PAIR, "1", "1", "q").out
    assert "Which game?" in play("market --resume", "1", "1").out
    assert saved().save() == unbroken
    play("market --resume", "1", "r", "1")
    assert saved().save() == opening


def test_what_is_not_on_offer_is_explained_and_changes_nothing(play, saved):
    play("market")
    opening = saved().save()
    played = play("market", "0", "99", "-1", "²", "dance", "\x1b[31m", "9" * 5000)
    assert played.out.count("is not on offer") == 7 and "\x1b" not in played.out
    assert saved().save() == opening


def test_a_hint_names_a_move_of_the_menu_and_odds_are_exact(play):
    screen = play("market", "h", "o").out
    number, label = re.search(r"would choose (\d+): (.*)\.", screen).groups()
    assert f"{number} {label}" in screen
    assert re.search(r"If you Explore\n.*\d%", screen)


def test_a_deck_and_rules_come_from_the_flags_and_names_stay_text(play, saved, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("name,kind,hope,compost,fiddleheads,synth light\n[red]Pond[/],compost,3,1,0,0\n")
    flags = ["market", "--deck", str(deck), "--rule", "target=3", "--players", "[b]:smile:[/x]"]
    screen = pick(play, flags, Label("Explore")).out
    assert "[red]Pond[/]" in screen and "[b]:smile:[/x]" in screen
    assert saved().target == 3


def test_players_with_no_secrets_are_never_asked_to_pass_the_keyboard(play):
    screen = play(PAIR, "1", "1").out
    assert "The Market · Ben" in screen and "Pass the keyboard" not in screen


def test_a_secret_is_wiped_before_the_next_player_looks_and_on_leaving(play, terminal, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    flags = "bonus-draws --players Ana --game-master Jo"
    section = number_of("Prepare unseen", play(flags, "", "m").out)
    form = number_of("Private notes", play(flags, "", "m", section).out)
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    screen = play(flags, "", "m", section, form, "The butler did it", "", "s", "s", "").out
    jo, ana_then_jo, afterwards = screen.split(WIPE)
    ana, _, jo_again = ana_then_jo.partition("Pass the keyboard to Jo")
    assert "butler" in jo and "butler" in jo_again
    assert "Ana" in ana and "butler" not in ana + afterwards


def test_each_player_in_a_fight_sees_only_their_own_hand(play, saved, terminal):
    flags = "dramatic-action --players Ana,Ben"
    # The Storyteller starts combat and sets a card, and then each player is passed the keyboard and sets one.
    screen = re.sub(r"\x1b\[[\d;]*m", "", play(flags, "", "2", "1", "", "1", "").out)
    position = saved().save()
    assert position.stage == "set"
    held = {each.role: {*each.hand, each.card} - {None} for each in position.characters}
    pages = [page for page in screen.split(WIPE) if page.strip() and "Saved." not in page]
    assert [re.search(r"Pass the keyboard to (\w+)", page)[1] for page in pages] == ["Host", "Ana", "Ben"]
    for page, role in zip(pages, (-2, 0, 1), strict=True):
        faces = re.findall(r"\[(\w+[♣♦♥♠])\]", page)
        assert {face.translate(str.maketrans("♣♦♥♠", "CDHS")) for face in faces} == held[role]


def test_a_refused_form_keeps_its_answers_for_another_try(play, saved):
    flags = "bonus-draws --players Ana"
    steps = ["", "m", Label("Characters"), Label("Edit Ana")]
    played = pick(play, flags, *steps, "Quick", "x" * 41, "", "-", "maybe", "y", "Quick", "", "", "")
    assert "Type y or n." in played.out and "too long" in played.out
    character = saved().save().characters[0]
    assert (character.bonuses, character.penalties, character.always_spends) == (("Quick",), (), True)


@pytest.mark.parametrize(("answer", "episode"), [("", 1), ("y", 2)])
def test_a_form_that_destroys_something_asks_first(play, saved, answer, episode):
    steps = ["m", Label("Tell the story"), Label("End the Episode"), answer, ""]
    assert "every Spark will be emptied" in pick(play, "pocket-party", "", *steps).out
    assert saved().save().episode == episode


def test_a_story_table_has_dice_and_room_for_a_newcomer(play, saved):
    table = ["m", Label("The table")]
    dice = [*table, Label("Roll dice"), "99", "2", ""]
    played = pick(play, "bonus-draws", "", *dice, *table, Label("Add a player"), "Cy", *table, "/back")
    assert "from 1 to 20" in played.out and "rolls 2d6" in played.out
    assert 1 in saved().roles()


@pytest.mark.parametrize("game", ["bonus-draws", "dramatic-action", "location-deck", "pocket-party"])
def test_a_story_game_plays_on_from_its_menus(play, saved, game):
    play(f"{game} --players Ana,Ben")
    opening = saved().save()
    played = play(f"{game} --players Ana,Ben", *["1"] * 25)
    assert (played.status, played.err) == (0, "") and "went wrong" not in played.out
    assert saved().save() != opening


def test_a_pipe_gets_no_escape_codes_and_no_color_gets_no_colours(play, monkeypatch, terminal):
    colour = re.compile(r"\x1b\[(\d+;)*[349][0-8][;m]")
    assert colour.search(play("market", "1").out)
    monkeypatch.setenv("NO_COLOR", "1")
    assert not colour.search(play("market", "1").out)
    monkeypatch.delenv("TTY_COMPATIBLE")
    assert "\x1b" not in play("market", "1").out


def test_players_can_be_counted_or_named_one_flag_at_a_time(play):
    assert "Player 1, Player 2 and Player 3" in play("market --players 3").out
    assert "Ana and Ben" in play("market --players Ana --players Ben").out


def test_q_quits_from_a_menu_within_a_menu(play):
    assert re.search(r"Which kind\? > q\s+Saved", play("bonus-draws", "", "m", "q").out)


def test_piped_moves_may_begin_with_a_byte_order_mark(play):
    assert "not on offer" not in play("market", "\ufeff1").out


def test_help_has_an_example(play):
    assert "Example: facedown play" in play("--help").out


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("chess", "no game called"),
        ("market --bots brutal", "easy, medium or hard"),
        ("market --players a,b,c,d,e", "takes 1 to 4 players"),
        ("market --players " + "x" * 41, "1 to 40"),
        ("market --players 0", "Somebody has to play"),
        ("market --game-master Jo", "no game master"),
        ("market --rule speed=2", "no option called"),
        ("market --resume", "no unfinished game"),
        ("market --resume --bots easy", "takes none of them"),
        ("bonus-draws --bots easy", "only NPCs"),
    ],
)
def test_a_mistake_in_the_flags_is_one_line_and_saves_nothing(play, tmp_path, flags, reason):
    played = play(flags)
    assert played.status == 2 and reason in played.err and played.err.count("\n") == 1
    assert not (tmp_path / "saves").exists()
