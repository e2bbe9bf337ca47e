"""Each check of the conformance suite catches the fault that it is there for."""

import re
from dataclasses import replace
from typing import Literal

import pytest
from msgspec import Struct, structs

from facedown.conformance import Fault, Setup, check, check_thoroughly, setups
from facedown.core import (
    GM,
    Clock,
    Event,
    Field,
    Form,
    IllegalMove,
    Leave,
    Move,
    MovePast,
    Public,
    Result,
    Scenarios,
    SeededChance,
    Wording,
)
from tests.conformance.lanterns import CARDS, Call, Lanterns, Rename, Show, box


def having(**methods):
    return replace(box, rules=type("Faulty", (Lanterns,), methods))


def after(kind, mischief, **methods):
    """A game that does something more, to itself or to its events, after each move of one kind."""

    def play(self, role, move, chance, events):
        Lanterns.play(self, role, move, chance, events)
        if isinstance(move, kind):
            mischief(self, role, events)

    return having(play=play, **methods)


def ignoring(kind):
    def play(self, role, move, chance, events):
        if not isinstance(move, kind):
            Lanterns.play(self, role, move, chance, events)

    return having(play=play)


def telling(event):
    return after(Call, lambda game, role, events: events is not None and events.append(event))


def offering(move, *fields):
    faulty = having(forms=lambda self, role: [*Lanterns.forms(self, role), Form("More", move, fields)])
    return replace(faulty, moves=(*box.moves, type(move)))


def showing(**parts):
    def view(self, roles):
        return structs.replace(Lanterns.view(self, roles), **{k: get(self) for k, get in parts.items()})

    return having(view=view)


def worded(**methods):
    return replace(box, wording=type("Faulty", (Wording,), methods)())


def imagining(change):
    def from_view(cls, view, chance):
        game = Lanterns.from_view.__func__(cls, view, chance)
        change(game, view)
        return game

    return having(from_view=classmethod(from_view))


def copy_sharing_owing(self):
    return type(self)(dict(self.hands), list(self.deck), self.owing, set(self.here), self.place)


def apply_that_marks(self, role, move, chance, events=None):
    try:
        Lanterns.apply(self, role, move, chance, events)
    except IllegalMove:
        self.place = Rename("Refused", 0)
        raise


def lowest_first(cls, view, chance):
    return Lanterns.from_view.__func__(cls, view, SeededChance(0))


def remember_calls(game, role, events):
    game.calls = getattr(game, "calls", 0) + 1
    game.place = Rename("Harbour", game.calls % 9)


def burn_oil(game, role, events):
    game.place = Rename("Harbour", (game.place.oil - 1) % 9)


def secret(game):
    return game.hands.get(0)


class Unbounded(Move, frozen=True):
    count: int


class Nested(Move, frozen=True):
    inside: Call


class Aimed(Move, frozen=True):
    at: int


class Loose(Move, frozen=True):
    cards: tuple


class LooseEvent(Public, frozen=True):
    cards: tuple


class OnlyHarbour(Struct, frozen=True):
    hands: Literal["harbour"]


FAULTS = {
    "waits on nobody": having(waiting_on=lambda self: sorted(self.owing)),
    "has no move": having(moves=lambda self, role: [Call()] if role == GM else []),
    "A story game ended": having(result=lambda self: Result("dawn", {})),
    "clock's move is not legal": having(clock=lambda self: Clock(1, 5, GM, Show("2H"))),
    "The move made or lost cards": after(Call, lambda game, *_: game.deck.append("2H")),
    "`from_view` for roles": imagining(lambda game, view: view.deck is None and game.deck.pop()),
    "The save does not survive JSON": showing(owing=lambda game: sorted(game.owing)),
    "raised ValidationError": replace(box, view=OnlyHarbour),
    "A loaded game differs": imagining(lambda game, view: game.here.clear()),
    "A copy differs": having(copy=lambda self: Lanterns.start(box.options(), 0, None)),
    "changed it|changed the original": having(copy=copy_sharing_owing),
    "A loaded game plays differently": after(Call, remember_calls),
    "given `events=None`": after(Call, lambda game, role, events: events is None and game.owing.clear()),
    "A listed move is refused": having(refusal=lambda self, role, move: "No."),
    "default is refused": offering(Rename("", 1)),
    "not on offer": having(apply=lambda *_: None),
    "Refusing .* changed the position": having(apply=apply_that_marks),
    "raised KeyError": having(why_not=lambda self, role, move: {}[move]),
    "missing from `Box.moves`": replace(box, moves=(Call, Show, MovePast)),
    "field called role or at": offering(Aimed(1)),
    "A move does not survive JSON|unhashable": offering(Loose(((1,),))),
    "number has no bounds": offering(Unbounded(1), Field("count", "Count")),
    "no kind that a form can ask for": offering(Nested(Call()), Field("inside", "Inside")),
    "neither Public nor Private": telling(Event()),
    "An event does not survive JSON": telling(LooseEvent(((1,),))),
    "shows the order of a pile": showing(deck=lambda game: tuple(game.deck)),
    "disagrees with the view": imagining(lambda game, view: view.deck is None and game.here.clear()),
    "always fills the holes the same way": having(from_view=classmethod(lowest_first)),
    "`asking.* depends on": having(asking=lambda self, role: CARDS.index(secret(self) or "2H")),
    "`refusal.* depends on": having(why_not=lambda self, role, move: f"Somebody holds {secret(self)}."),
    "The tip depends on": worded(tip=lambda self, sight: f"Beware the {secret(sight.game)}."),
    "Labels are empty or alike": having(moves=lambda self, role: Lanterns.moves(self, role) * 2),
    "changed a form's move": worded(form=lambda self, sight, form: Form(form.title, Call())),
    "The prompt is empty": worded(prompt=lambda self, sight: ""),
    "wording is not text": worded(event=lambda self, event, names: None),
    "A second Leave": after(Leave, burn_oil),
    "waits on someone who has left": ignoring(Leave),
    "no form to move past": having(forms=lambda self, role: []),
    "does not get play moving": ignoring(MovePast),
}


def test_a_sound_game_passes():
    check(box, seeds=[0], moves=40)


@pytest.mark.parametrize("report", FAULTS)
def test_a_planted_fault_is_reported(report):
    with pytest.raises(Fault) as caught:
        check(FAULTS[report], Setup(3), seeds=range(10))
    assert re.search(report, str(caught.value).splitlines()[0])


def test_a_thorough_check_names_the_declared_moves_that_are_never_played(monkeypatch):
    monkeypatch.setattr("facedown.conformance.checks._THOROUGH_MOVES", 30)

    class Dance(Move, frozen=True):
        pass

    with pytest.raises(Fault, match=r"No game played Dance, of `Box\.moves`"):
        check_thoroughly(replace(box, moves=(*box.moves, Dance)), Setup(2), seeds=[0])


def test_a_game_that_should_end_and_never_does_is_reported(monkeypatch):
    monkeypatch.setattr("facedown.conformance.trial._LONGEST_GAME", 50)
    with pytest.raises(Fault, match="goes on past 50 moves"):
        check(replace(box, game_master=""), Setup(2), moves=0)


def test_a_game_that_is_over_must_wait_on_nobody():
    over = replace(having(result=lambda self: Result("dawn", {})), game_master="")
    with pytest.raises(Fault, match="still waits on somebody"):
        check(over, Setup(2))


def test_a_report_gives_the_moves_and_a_call_that_repeats_it():
    faulty = after(Show, lambda game, *_: game.deck.pop())
    with pytest.raises(Fault) as first:
        check(faulty, seeds=[5])
    report = str(first.value)
    assert "-1: Call()" in report
    with pytest.raises(Fault) as second:
        eval(report.split("Repeat it: ")[1], {"check": check, "Setup": Setup, "box": faulty})
    assert str(second.value) == report


def test_the_setups_cover_each_number_of_players_each_option_and_the_scenario():
    scenarios = Scenarios(Call, Call(), lambda _, options, chance: Lanterns.start(options, 2, chance), dict)
    assert [str(setup) for setup in setups(replace(box, scenarios=scenarios))] == [
        *(f"players={count}" for count in range(4)),
        "scenario",
        "players=3 bright=True",
        "scenario bright=True",
    ]
