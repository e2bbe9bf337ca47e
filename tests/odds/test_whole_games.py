"""The solver, on games that declare no questions of their own."""

from collections import Counter
from fractions import Fraction

import pytest

from facedown.core import Policy, Refusal, ScriptedChance
from facedown.core.questions import Follows, Question
from facedown.odds import TooLarge, solve, solver
from facedown.odds.export import as_json
from facedown.odds.inquiry import Inquiry, inquire
from facedown.odds.topics import topics
from tests.odds import race


def answer(rules, estimate=False, **inputs):
    (topic,) = topics(race.box)
    return as_json(inquire(race.box, topic, Inquiry(inputs, rules, estimate=estimate, samples=1_000)))


def test_an_outside_game_gets_the_chance_of_each_ending_and_winner_and_its_payoffs():
    found = answer({"goal": 1, "setback": False}, players=4)
    assert found["outcomes"] == {
        "Bust: Player 2, Player 3 and Player 4 win": "1/3",
        "Goal: Player 1 wins": "2/3",
    }
    assert found["totals"]["Ending: Bust"] == found["totals"]["Player 3 wins"] == "1/3"
    assert found["averages"]["Player 2’s payoff"] == "1/9"
    assert "Player 4 plays random" in found["notes"][0]


def test_a_game_that_can_come_back_to_a_position_is_still_exact():
    """The first player wins at once, or both miss and it starts again: p = 2/3 + p/9."""
    assert answer({"goal": 1}, players=2)["totals"]["Player 1 wins"] == "3/4"


def test_loops_within_loops_agree_with_playing_on_for_a_long_time():
    still_playing = {race.View(race.RaceOptions(goal=3), (), (0, 0)): 1.0}
    first_wins = 0.0
    for _ in range(120):
        before, still_playing = still_playing, Counter()
        for view, share in before.items():
            moves = race.Race.load(view).moves(view.turn)
            for move, number in [(move, number) for move in moves for number in (1, 2, 3)]:
                game = race.Race.load(view)
                game.play(view.turn, move, ScriptedChance(number), None)
                if result := game.result():
                    first_wins += result.payoffs[0] * share / len(moves) / 3
                else:
                    still_playing[game.save()] += share / len(moves) / 3
    found = answer({"goal": 3}, players=2)
    assert float(Fraction(found["totals"]["Player 1 wins"])) == pytest.approx(first_wins, abs=1e-12)
    assert sum(map(Fraction, found["outcomes"].values())) == 1


def test_the_best_player_takes_the_best_choice():
    """With one point, the first player can roll on, or bank it and let the other risk a roll."""
    rules = {"goal": 2, "setback": False}
    best = Fraction(answer(rules, bots="best,random")["totals"]["Player 1 wins"])
    careless = Fraction(answer(rules, bots="random,random")["totals"]["Player 1 wins"])
    roll_on = Fraction(2, 3)
    bank = Fraction(1, 3) + Fraction(2, 3) * (Fraction(1, 3) + roll_on) / 2
    assert best == Fraction(2, 3) * max(roll_on, bank) >= careless
    rules = {"goal": 3, "setback": False}
    wins = [answer(rules, bots=f"{bot},random")["totals"]["Player 1 wins"] for bot in ("best", "random")]
    assert Fraction(wins[0]) > Fraction(wins[1])


def test_the_best_choice_is_refused_where_something_is_hidden_from_the_chooser():
    rules = {"setback": False, "secret": True}
    with pytest.raises(Refusal, match="hidden from whoever chooses: state a strategy for each player"):
        answer(rules, bots="best,random")
    assert answer(rules, players=2)["outcomes"] == answer({"setback": False}, players=2)["outcomes"]


def test_the_best_choice_is_refused_in_a_game_that_loops():
    with pytest.raises(Refusal, match="can come back to a position"):
        answer({}, bots="best,best")


class Following(Question):
    def __init__(self, policy, **rules):
        self.policy, self.options = policy, race.RaceOptions(**rules)

    def start(self, chance):
        return race.Race.start(self.options, 2, chance)

    def decide(self, game):
        return Follows(game.turn, self.policy)

    def outcome(self, game):
        return (tuple(game.cards), *game.scores) if game.result() or any(game.scores) else None


def test_a_strategy_cannot_act_on_a_card_that_its_player_cannot_see():
    class Peeks(Policy):
        def choose(self, game, role, chance):
            return game.moves(role)[-1 if game.cards[1 - role] == 1 else 0]

    chances = solve(Following(Peeks(), setback=False, secret=True))
    assert chances[(1, 1), 1, 0] == chances[(1, 2), 1, 0] > 0


def test_strategies_that_never_end_the_game_are_refused():
    class Stalls(Policy):
        def choose(self, game, role, chance):
            return race.Bank()

    with pytest.raises(Refusal, match="go on for ever"):
        solve(Following(Stalls()))


def test_a_long_game_is_not_limited_by_pythons_stack_but_has_a_limit_of_its_own(monkeypatch):
    class RollsOn(Policy):
        def choose(self, game, role, chance):
            return race.Roll()

    question = Following(RollsOn(), goal=1_200, setback=False)
    assert solve(question) == {((), 0, 0): 1}
    monkeypatch.setattr(solver, "MOVES", 1_000)
    with pytest.raises(TooLarge, match="1,000 moves in one game"):
        solve(question)


def test_an_estimate_brackets_the_exact_answer_and_cannot_be_taken_for_it():
    found = answer({"goal": 1}, estimate=True, players=2)
    assert not found["exact"] and "outcomes" not in found and found["samples"] == 1_000
    for part in found["totals"]["Player 1 wins"], found["averages"]["Player 1’s payoff"]:
        assert part["low"] < 0.75 < part["high"]
        assert part["high"] - part["low"] == pytest.approx(2 * 1.96 * (0.75 * 0.25 / 1_000) ** 0.5, rel=0.1)


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"bots": "cunning"}, "no strategy called “cunning”. Choose random or best"),
        ({"bots": "random,random", "players": "3"}, "one for each of 3 players"),
        ({"players": "5"}, "Players must be at most 4"),
    ],
)
def test_a_bad_seating_is_refused(inputs, cause):
    with pytest.raises(Refusal, match=cause):
        answer({}, **inputs)
