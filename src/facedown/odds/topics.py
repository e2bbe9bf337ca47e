"""What can be asked about a game. One that declares nothing is still asked how a whole game ends."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, NamedTuple

from msgspec import defstruct

from facedown.core import Box, Chance, Game, Names, Options, Policy, Refusal, Role, option
from facedown.core.questions import Best, Decision, Follows, Inputs, Question, Topic
from facedown.core.text import counted, listed, quoted, spoken

_NAMES = Names()


@cache
def topics(box: Box) -> tuple[Topic, ...]:
    declared: tuple[Topic, ...] | None = box.part("questions", "TOPICS")
    return declared or (() if box.story else (whole_game(box),))


def find_topic(boxes: Iterable[Box], topic_id: str) -> tuple[Box, Topic]:
    found = {topic.id: (box, topic) for box in boxes for topic in topics(box)}
    if topic_id not in found:
        raise Refusal(f"There is no question called {quoted(topic_id)}. Choose {listed(found, 'or')}.")
    return found[topic_id]


def whole_game(box: Box) -> Topic:
    fewest, most = box.players
    policies: dict[str, Policy] = {"random": Policy(), **(box.part("policies", "POLICIES") or {})}
    hint = f"One for each player, or one for all: {listed([*policies, 'best'], 'or')}."
    fields: list[Any] = [
        ("players", Annotated[int, option("Players", least=fewest, most=most)] | None, None),
        ("bots", Annotated[tuple[str, ...], option("Strategies", hint=hint)], ("random",)),
    ]
    inputs: Any = defstruct("Seating", fields, bases=(Inputs,), frozen=True)

    def ask(given: Any, options: Options) -> Question[Any]:
        players = given.players or min(max(len(given.bots), fewest), most)
        names = given.bots * players if len(given.bots) == 1 else given.bots
        if len(names) != players:
            raise Refusal(f"Give one strategy for all, or one for each of {counted(players, 'player')}.")
        for name in names:
            if name != "best" and name not in policies:
                known = listed([*policies, "best"], "or")
                raise Refusal(f"There is no strategy called {quoted(name)}. Choose {known}.")
        return _WholeGame(box, options, names, policies)

    rules = tuple(box.options().offered())
    about = "How does a whole game end, when each player follows a stated strategy?"
    return Topic(box.id, box.title, about, inputs, ask, {"players": str(fewest), "bots": "random"}, rules)


class _End(NamedTuple):
    ending: str
    winners: tuple[Role, ...]
    payoffs: tuple[tuple[Role, float], ...]


class _WholeGame(Question[Game[Any, Any]]):
    most_worth = None

    def __init__(
        self, box: Box, options: Options, names: tuple[str, ...], policies: dict[str, Policy]
    ) -> None:
        self.box, self.options, self.names, self.policies = box, options, names, policies
        self.assumes = f"{listed(f'{_NAMES[role]} plays {name}' for role, name in enumerate(names))}."
        if len(names) > 1:
            self.assumes += " A shared win counts whole for each of its winners."

    def start(self, chance: Chance) -> Game[Any, Any]:
        return self.box.start(self.options, len(self.names), chance)

    def outcome(self, game: Game[Any, Any]) -> _End | None:
        result = game.result()
        if result is None:
            return None
        return _End(result.ending, result.winners, tuple(sorted(result.payoffs.items())))

    def decide(self, game: Game[Any, Any]) -> Decision:
        role = game.waiting_on()[0]
        name = self.names[role]
        return Follows(role, self.policies[name]) if name in self.policies else Best(role)

    def worth(self, outcome: _End, role: Role) -> Fraction:
        return _meant(dict(outcome.payoffs)[role])

    def name(self, outcome: _End) -> str:
        winners = listed(_NAMES[role] for role in outcome.winners) or "nobody"
        return f"{spoken(outcome.ending)}: {winners} {'win' if len(outcome.winners) > 1 else 'wins'}"

    def totals(self, outcome: _End) -> list[str]:
        return [f"Ending: {spoken(outcome.ending)}", *(f"{_NAMES[role]} wins" for role in outcome.winners)]

    def amounts(self, outcome: _End) -> Mapping[str, Fraction]:
        return {f"{_NAMES[role]}’s payoff": _meant(payoff) for role, payoff in outcome.payoffs}


def _meant(payoff: float) -> Fraction:
    """A third of a win is 1/3, not the float nearest to it."""
    simple = Fraction(payoff).limit_denominator(10**6)
    return simple if abs(float(simple) - payoff) <= 1e-14 * abs(payoff) else Fraction(payoff)
