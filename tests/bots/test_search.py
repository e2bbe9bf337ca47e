"""Search on tiny games of its own. They are interpreted subclasses, even in the compiled build."""

import pytest

from facedown.bots import SearchBot, lookahead
from facedown.core import GM, Box, Data, Game, Move, Policy, Result, SeededChance
from tests.bots.matches import turn_of


class Pick(Move, frozen=True):
    number: int


class Picks(Data, frozen=True):
    made: tuple[int | None, ...] = ()


class Tiny(Game):
    """Roles pick 0, 1 or 2, in the order of `order`. Then `pay` says what the picks are worth."""

    order = (0,)
    secret = False
    choices = 3

    def __init__(self, made=()):
        self.made = made

    @classmethod
    def from_view(cls, view, chance):
        return cls(tuple(chance.roll(cls.choices) - 1 if pick is None else pick for pick in view.made))

    def view(self, roles):
        picks = zip(self.made, self.order, strict=False)
        return Picks(tuple(None if self.secret and role not in roles else pick for pick, role in picks))

    def roles(self):
        return sorted(set(self.order))

    def waiting_on(self):
        return list(self.order[len(self.made) :][:1])

    def moves(self, role):
        return [Pick(number) for number in range(self.choices)]

    def play(self, role, move, chance, events):
        assert role != GM
        self.made += (move.number,)

    def result(self):
        return None if self.waiting_on() else Result("over", dict(enumerate(self.pay(*self.made))))


def picks(rules, policy=None, made=(), **budget):
    box = Box("tiny", "Tiny", __name__, rules, Picks, (Pick,), (1, 3))
    bot = SearchBot(policy or Policy(), **budget or {"iterations": 400})
    return {bot.choose(turn_of(box, rules(made), 0, seed)).number for seed in range(4)}


@pytest.mark.parametrize(("scale", "shift"), [(1.0, 0), (1e6, -1e9), (1e-6, 0)])
def test_it_sees_through_a_trap_whatever_the_range_of_payoffs(scale, shift):
    class Trap(Tiny):
        order = (0, 1)

        def pay(self, mine, theirs):
            worth = [[9, 9, -4], [1, 1, 1], [0, 0, 0]][mine][theirs]
            return worth * scale + shift, -worth * scale + shift

    assert picks(Trap) == {1}


def test_it_counts_on_a_team_mate():
    class Team(Tiny):
        order = (0, 1)

        def pay(self, mine, theirs):
            worth = float([[1, 1, 1], [0, 0, 0], [-2, -2, 4]][mine][theirs])
            return worth, worth

    assert picks(Team) == {2}


def test_a_rival_cannot_answer_a_pick_that_lies_face_down():
    class Hide(Tiny):
        """The rival fears pick 0 so much that it always guards against it, unless it can see."""

        order = (0, 1)
        secret = True

        def pay(self, mine, theirs):
            return (0.4 if mine == 2 else float(mine == 1 and theirs != 1)), float(theirs == mine) + 0.9 * (
                theirs == 0
            )

    class Shown(Hide):
        secret = False

    class Guard(Policy):
        def choose(self, game, role, chance):
            return Pick(2 if role == 0 else 0)

    assert picks(Hide, Guard(), iterations=3000) == {1}
    assert picks(Shown, Guard(), iterations=3000) == {2}


class Counting(Policy):
    def horizon(self):
        return 3

    def evaluate(self, game, role):
        assert len(game.made) <= 3
        return float(game.made[0] == 1)


@pytest.mark.parametrize("order", [(0,) * 1000, (0, GM)], ids=["endless", "waits on the game master"])
def test_a_game_with_no_end_in_sight_is_stopped_and_evaluated(order):
    assert picks(type("Story", (Tiny,), {"order": order}), Counting(), iterations=30) == {1}


def test_with_nothing_to_go_on_it_keeps_the_policys_move():
    class Last(Policy):
        def choose(self, game, role, chance):
            return Pick(2)

    assert picks(type("Story", (Tiny,), {"order": (0, GM)}), Last(), iterations=30) == {2}


class Highest(Tiny):
    choices = 20

    def pay(self, mine):
        return [float(mine)]


def test_even_the_smallest_budget_tries_every_move():
    assert picks(Highest, iterations=1) == {19}


def test_it_keeps_to_a_budget_of_iterations():
    search = lookahead.Lookahead(Highest, 0, Policy(), SeededChance(0))
    search.choose(Highest().moves(0), 500, 1e9)
    assert 500 <= search.iterations < 520


def test_a_budget_in_seconds_cuts_short_any_number_of_iterations():
    search = lookahead.Lookahead(Highest, 0, Policy(), SeededChance(0))
    assert search.choose(Highest().moves(0), 10**6, 0.01) in Highest().moves(0)
    assert search.iterations < 10**6
