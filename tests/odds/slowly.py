"""Slow, obvious twins of the walker and the solver. They merge nothing and share no code with either."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from facedown import registry
from facedown.core import Chance
from facedown.core.questions import Best, Does, Plays
from facedown.odds.topics import find_topic


class _Fork(Exception):
    pass


class _Path(Chance):
    """Takes the cards at the stated places, and stops the run when it has no place left."""

    def __init__(self, path):
        self.path = list(path)

    def _among(self, count):
        if not self.path:
            raise _Fork(count)
        return self.path.pop(0)

    def draw(self, pile, stream=""):
        return pile.pop(self._among(len(pile)))

    def deal(self, pile, count, stream=""):
        hands = list(combinations(range(len(pile)), count))
        return [pile.pop(place) for place in reversed(hands[self._among(len(hands))])]

    def roll(self, sides, stream=""):
        return self._among(sides) + 1


def every_run(mechanic, path=(), chance=Fraction(1)):
    try:
        result = mechanic(_Path(path))
    except _Fork as fork:
        (count,) = fork.args
        for place in range(count):
            yield from every_run(mechanic, (*path, place), chance / count)
    else:
        yield result, chance


def enumerated(mechanic):
    chances = Counter()
    for result, chance in every_run(mechanic):
        chances[result] += chance
    return dict(chances)


def unmerged(question):
    """Ignores `kind`, `roll_kind` and `key`, and checks that each move is legal."""

    def over(step):
        chances = Counter()
        for game, chance in every_run(step):
            for outcome, share in value(game).items():
                chances[outcome] += chance * share
        return dict(chances)

    def after(game, change):
        def step(chance):
            copy = game.copy()
            change(copy, chance)
            return copy

        return over(step)

    def value(game):
        if (outcome := question.outcome(game)) is not None:
            return {outcome: 1}
        match question.decide(game):
            case Does(step):
                return after(game, step)
            case Plays(role, move):
                moves = [move]
            case Best(role):
                moves = game.moves(role)
        futures = [after(game, lambda g, chance, move=move: g.apply(role, move, chance)) for move in moves]
        if len(futures) == 1:
            return futures[0]
        return max(futures, key=lambda each: sum(question.worth(o, role) * p for o, p in each.items()))

    return over(question.start)


def ask(topic_id, rules=None, deck=None, **inputs):
    """A question, from its inputs as a user gives them."""
    box, topic = find_topic(registry.boxes(), topic_id)
    options = box.options.parse(rules or {})
    if deck:
        options = box.part("sheet", "FORMAT").with_deck(options, deck)
    return topic.ask(topic.inputs.parse(inputs), options)
