import subprocess
import sys
from typing import Annotated, Literal

import pytest

from facedown.core import (
    Field,
    Form,
    Move,
    Name,
    Options,
    Refusal,
    ScriptedChance,
    SeededChance,
    Words,
    option,
)
from facedown.core.cards import card_name, in_order, parse_card
from facedown.core.validation import validated


class Mark(Move, frozen=True):
    who: int
    name: Name = "Brave"
    tags: tuple[str, ...] = ()


class Rules(Options, frozen=True):
    pace: Annotated[Literal["slow", "fast"], option("Pace")] = "slow"
    goal: Annotated[int, option("Goal", least=1, most=9)] = 3


FORM = Form("Mark", Mark(0), (Field("name", "Name"), Field("tags", "Tags", {"a": "A", "b": "B"})))


def test_a_form_covers_only_moves_that_keep_its_fixed_fields():
    assert FORM.covers(Mark(0, "Sly", ("a",)))
    assert not FORM.covers(Mark(1))


@pytest.mark.parametrize(
    ("move", "objection"),
    [
        (Mark(0, "Sly", ("b", "a")), None),
        (Mark(0, tags=("c",)), "Tags: that is not one of the choices."),
        (Mark(0, tags=("a", "a")), "Tags: each can be chosen only once."),
        (Mark(0, ""), "Name cannot be empty."),
        (Mark(0, "x" * 41), "Name is too long: the limit is 40 characters."),
    ],
)
def test_a_form_says_what_is_wrong_with_its_answers(move, objection):
    assert FORM.objection(move) == objection


@pytest.mark.parametrize("text", ["\x1b[2J", "two\nlines", "end\n", "\u202eevil", "nul\x00", "\x9b1m"])
def test_typed_text_cannot_hold_control_characters(text):
    for kind in (Name, Words):
        with pytest.raises(Refusal, match="control characters"):
            validated(text, kind)


@pytest.mark.parametrize("name", ["Zoë", "李", "👩‍👩‍👧", "<b>&", "O'Neil"])
def test_a_name_can_be_any_visible_text(name):
    assert validated(name, Name) == name


def test_options_are_read_alike_from_json_and_from_a_command_line():
    assert (
        Rules.parse({"goal": "7", "pace": "fast"})
        == Rules.parse({"goal": 7, "pace": "fast"})
        == Rules("fast", 7)
    )


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"speed": 1}, "There is no option called “speed”. Choose from pace and goal."),
        ({"pace": "mid"}, "The option pace can be fast or slow, not “mid”."),
        ({"goal": 10}, "Goal must be at most 9."),
        ({"goal": "x"}, "Goal must be a whole number."),
    ],
)
def test_a_wrong_option_is_named(rules, reason):
    with pytest.raises(Refusal) as refusal:
        Rules.parse(rules)
    assert str(refusal.value) == reason


def test_cards_are_written_in_any_case():
    assert [card_name(parse_card(text)) for text in ("as", " 10h", "Joker")] == [
        "Ace of Spades",
        "10 of Hearts",
        "Joker",
    ]
    assert in_order(["JOKER", "KD", "10H", "AS"]) == ("AS", "10H", "KD", "JOKER")
    with pytest.raises(Refusal, match="“1H” is not a card"):
        parse_card("1H")


def test_dealing_takes_cards_out_of_the_pile_and_never_more_than_it_has():
    pile = list(range(10))
    assert sorted(SeededChance(1).deal(pile, 4) + pile) == list(range(10))
    with pytest.raises(ValueError, match="7 cards from a pile of 6"):
        SeededChance(1).deal(pile, 7)


def test_a_script_cannot_draw_a_card_that_is_not_there():
    with pytest.raises(LookupError):
        ScriptedChance("AS").draw(["KD"])


def test_importing_the_package_and_its_games_loads_no_web_or_lab_library():
    code = "import sys, facedown.odds, facedown.bots, facedown.registry as r; r.boxes(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "facedown.games.market" in loaded
    assert not {"starlette", "jinja2", "uvicorn", "altair", "reportlab", "rich", "typer"} & set(loaded)


def test_a_list_of_the_wrong_length_is_told_the_right_one():
    with pytest.raises(Refusal, match="must have exactly 3 entries"):
        validated([1, 2], tuple[int, int, int])
