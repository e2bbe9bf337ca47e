"""Seeded evenings that mix moves, preparation, undo, rewind, leaving, returning and sitting out."""

import html
import re
from itertools import count
from random import Random

import msgspec
import pytest

from facedown import registry
from facedown.conformance.inventing import filled_in
from facedown.core import GM, Join, Refusal, SeededChance
from facedown.core.story import PREPARE
from facedown.table import commands
from facedown.table.commands.moves import stamp
from facedown.table.errors import Unavailable
from facedown.table.recap import recap

GUESTS = ("Ana", "Ben", "Cy")
CASTS = [(box.id, 3, 0) for box in registry.boxes()] + [("market", 0, 0), ("market", 0, 1)]
"""A game, with its guests and its bots."""


def is_writing(form, role):
    """Whether a form is for notes, preparation or a player's sheet. The table is not asked."""
    kind = form.default.__struct_config__.tag
    is_a_sheet = kind.startswith("edit_") and getattr(form.default, "who", role) > GM
    return (
        form.section == PREPARE
        or kind.startswith(("save_", "forget_"))
        or kind == "write_notes"
        or is_a_sheet
    )


class Evening:
    def __init__(self, sitting, game, guests, bots, seed):
        self.sitting, self.luck, self.numbers = sitting, Random(f"{game} {seed}"), count()
        self.box, self.guests = registry.find(game), GUESTS[:guests]
        sitting.join(*self.guests)
        setup = {"game_master": 2} if self.box.story else {"rules": {"target": 3}, "bots": ("easy",) * bots}
        sitting.start(game, **setup)
        self.scores, self.edits = [], []
        self.play_at = {self.match.began: self.new_lines()}
        """By step, the lines of play that led to its position."""

    @property
    def match(self):
        return self.sitting.table.state.match(1)

    @property
    def game(self):
        return self.sitting.table.positions[1].game

    @property
    def seats(self):
        return {seat.name: seat for seat in self.sitting.table.state.seats}

    def holder(self, role):
        return next((name for name, seat in self.seats.items() if self.match.is_held(role, seat)), None)

    def new_lines(self):
        table = self.sitting.table
        return [line for line in table.recent if line.seq == table.state.seq and line.kind == "story"]

    def written(self):
        """The marked words in everyone's notes, sheets and preparations, those of absent players too."""
        game = self.game.copy()
        for role in game.roles():
            if self.box.story and role > GM:
                game.attend(role, Join(), SeededChance(0))
        forms = [form for role in game.roles() for form in game.forms(role) if is_writing(form, role)]
        return set(re.findall(r"Mark\d+", repr([(form.title, form.default) for form in forms])))

    # What people do. Each gives the step whose play it carries on from.

    def send(self, role, move):
        before, at = self.match.step, stamp(self.match, self.game, role)
        if role in self.match.bots:
            self.sitting.do(None, commands.AutoMove(1, role, at, move))
        elif name := self.holder(role):
            self.sitting.send(name, msgspec.to_builtins(move) | {"role": role, "at": at})
        if self.match.over and self.match.is_solo and self.match.step != before:
            self.scores.insert(0, self.game.result().scores[0])
        return before

    def move(self):
        roles = [role for role in self.game.waiting_on() if self.game.moves(role)]
        role = self.luck.choice(roles) if roles else None
        return self.send(role, self.luck.choice(self.game.moves(role))) if roles else self.use_a_form()

    def use_a_form(self, writing=False):
        offers = [(role, form) for role in self.game.roles() for form in self.game.forms(role)]
        if not (offers := [(role, form) for role, form in offers if is_writing(form, role) == writing]):
            return self.match.step
        role, form = self.luck.choice(offers)
        if not writing:
            return self.send(role, filled_in(form, self.luck))
        words = {
            each.name: f"Mark{next(self.numbers)}" for each in form.inputs() if each.kind in ("text", "notes")
        }
        words.pop("side", None)  # Which side someone fights on is play.
        lines = {each.name: (f"Mark{next(self.numbers)}",) for each in form.inputs() if each.kind == "lines"}
        return self.send(role, msgspec.structs.replace(form.default, **words, **lines))

    def write(self):
        return self.use_a_form(writing=True)

    def undo(self):
        if not (undo := self.match.undo):
            return self.match.step
        self.sitting.do(self.sitting.table.state.seat(undo.seat).name, commands.TakeBack(1))
        self.edits = [line for line in self.edits if line.seq <= undo.to]
        return undo.to

    def rewind(self):
        to = self.luck.choice(list(self.play_at)[-12:])
        self.sitting.do("Hana", commands.Rewind(1, to))
        return to

    def leave_or_return(self):
        before = self.match.step
        for name in self.luck.sample(self.guests, len(self.guests))[:1]:
            (self.sitting.leave if name in self.seats else self.sitting.come_back)(name)
        return before

    def sit_out_or_join_in(self):
        before, seat = self.match.step, self.luck.choice(list(self.seats.values()))
        self.sitting.sit_out(seat.name, not seat.spectator)
        return before

    def hand_over(self):
        before = self.match.step
        if self.box.story and GM not in self.match.holders:
            self.sitting.do(
                "Hana", commands.AssignRole(1, GM, seat=self.luck.choice(list(self.seats.values())).id)
            )
        return before

    def go_on(self):
        harmless = [self.rewind, self.leave_or_return, self.sit_out_or_join_in, self.hand_over]
        actions = [self.move, self.use_a_form, self.write, self.undo, *harmless]
        [action] = self.luck.choices(actions, weights=(12, 2, 4, 2, 2, 2, 1, 1))
        step, written = self.match.step, self.written()
        try:
            after = action()
        except Refusal as refusal:
            assert not isinstance(refusal, Unavailable)
            return
        if self.match.step != step:
            lines = self.new_lines()
            self.edits += [line for line in lines if line.tells == "preparation"]
            play = [line for line in lines if line.tells != "preparation"]
            self.play_at[self.match.step] = self.play_at[after] + play
            if action == self.write and self.written() - written:
                assert not play, "A rewind would strike out the line of something that it keeps."
        if action in harmless:
            assert self.written() == written, f"{action.__name__} changed what was written."

    # What must hold.

    def check_that_play_can_go_on(self):
        for role in self.game.waiting_on():
            seat = self.seats.get(self.holder(role))
            if role > GM and role not in self.match.bots:
                assert seat and (self.match.is_solo or not seat.spectator), f"Play waits for role {role}."

    def check_what_is_remembered(self):
        table = self.sitting.table
        assert [score.points for score in table.records.scores()] == self.scores
        standing = sorted(self.play_at[self.match.step] + self.edits, key=lambda line: line.seq)
        others = [
            line for line in table.records.lines_before() if line.kind != "story" and line.tells == "play"
        ]
        expected = [line.text for line in standing + others if line.audience is None]
        told = self.sitting.read(recap(table, whole=True)).partition("## The story\n\n")[2].splitlines()
        assert sorted(map(letters, told)) == sorted(map(letters, expected))


def letters(text):
    """Without what Markdown adds."""
    return re.sub(r"&\w+;|amp;|\W|_", "", html.unescape(text))


@pytest.mark.parametrize(("game", "guests", "bots"), CASTS)
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
@pytest.mark.usefixtures("slow_bots")
def test_nothing_is_lost_play_can_go_on_and_the_recap_tells_what_stands(
    sitting, game, guests, bots, seed, caplog
):
    evening = Evening(sitting, game, guests, bots, seed)
    for _ in range(6 if seed else 3):
        for _ in range(20):
            evening.go_on()
            evening.check_that_play_can_go_on()
        evening.check_what_is_remembered()
    assert evening.match.rewinds
    assert not caplog.records  # A fault in a game does not stop people from coming and going.
