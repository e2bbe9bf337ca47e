"""How a game declares its odds.

A game's `questions.py` may hold `TOPICS`, a tuple of `Topic`, from which the odds command and the odds
page are built, and `at_table(sight)`, which yields a `Gauge` for each figure to show during play.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from hashlib import blake2b
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

import msgspec

from facedown.core.chance import Chance
from facedown.core.errors import Refusal
from facedown.core.forms import Input
from facedown.core.game import Game
from facedown.core.messages import Move, Role
from facedown.core.options import Options
from facedown.core.policy import Policy
from facedown.core.text import listed, name_key, quoted
from facedown.core.validation import validated

__all__ = ["Best", "Decision", "Does", "Follows", "Gauge", "Inputs", "Plays", "Question", "Topic"]

GameT = TypeVar("GameT", bound=Game[Any, Any])


class Plays(NamedTuple):
    """The question says which move comes next."""

    role: Role
    move: Move


class Does(NamedTuple):
    """The question takes a step that is no one move, such as dealing someone in."""

    step: Callable[[Any, Chance], None]


class Follows(NamedTuple):
    """A role follows a stated strategy, which sees only what that role sees."""

    role: Role
    policy: Policy


class Best(NamedTuple):
    """A role with nothing hidden from it makes the move of most `worth`: of equals, the first listed."""

    role: Role


Decision: TypeAlias = Plays | Does | Follows | Best


class Question(Generic[GameT]):
    """Where play starts, how it goes on, and when it has an answer. It states no rule: the game does."""

    outcomes: Mapping[str, str] = {}
    """Words for each outcome's name, in order. They are all reported, even those that cannot happen."""
    assumes: str = ""
    """What a reader must know to trust the answer."""
    opening: str = ""
    """An assumption that the asker may not expect. The answer opens with it."""
    stand_in: tuple[str, Policy] = ("random", Policy())
    """A sample cannot find the `Best` move. This strategy, under this name, plays in its place."""
    most_worth: int | None = 1
    """A move that is sure to be worth this much ends the search for a better one."""

    def start(self, chance: Chance) -> GameT:
        """A new position each time. A question of one step can make its move here."""
        raise NotImplementedError

    def outcome(self, game: GameT) -> Hashable | None:
        """The answer, or `None` while play must go on."""
        raise NotImplementedError

    def decide(self, game: GameT) -> Decision:
        raise NotImplementedError

    # Ways to walk less. A mistake in any gives a wrong answer, so test them against the defaults.

    kind: Callable[[Any], Hashable] | None = None
    """Cards of one kind are one branch. Nothing merges inside a move, so use the fewest kinds."""

    roll_kind: Callable[[Any, int, int], Hashable] | None = None
    """The same for dice, from the position before the move, the number of sides and the number rolled."""

    def key(self, game: GameT) -> Hashable:
        """What still matters of a position. Positions with one key are walked once."""
        return blake2b(msgspec.msgpack.encode(game.save(), order="deterministic"), digest_size=16).digest()

    # What an outcome means.

    def worth(self, outcome: Any, role: Role) -> Fraction | int:
        """What `Best` plays for: the first of the `outcomes`, unless this says otherwise."""
        return int(outcome == next(iter(self.outcomes)))

    def name(self, outcome: Any) -> str:
        """Outcomes of one name are reported as one."""
        return str(outcome)

    def totals(self, outcome: Any) -> Iterable[str]:
        """Wider events that an outcome counts towards, such as `Player 1 wins`."""
        return ()

    def amounts(self, outcome: Any) -> Mapping[str, Fraction | int]:
        """Numbers to report the average of."""
        return {}


class Inputs(Options, frozen=True):
    """What a topic asks. Each field has a default and an `option`, and becomes a flag and a control."""

    @classmethod
    def under(cls, options: Any, field: Input) -> Input:
        """A field as a pack changes it: its label, its choices or its default `value`."""
        return field

    @classmethod
    def fields(cls, options: Options | None = None) -> dict[str, Input]:
        fields = cls().offered()
        return fields if options is None else {name: cls.under(options, fields[name]) for name in fields}

    @classmethod
    def renamed(cls, options: Options | None) -> dict[object, str]:
        """A pack's word for each choice that it has renamed."""
        found: dict[object, str] = {}
        for house, own in zip(cls.fields().values(), cls.fields(options).values(), strict=True):
            usual = {each.value: each.label for each in house.choices}
            found |= {c.value: c.label for c in own.choices if usual.get(c.value, c.label) != c.label}
        return found

    @classmethod
    def parse(cls, given: Mapping[str, object], options: Options | None = None) -> Self:
        """Reads inputs as people type them: in any case, a choice by its label too, a list as `a,b`."""
        fields = cls.fields(options)
        for name in given:
            if name not in fields:
                raise Refusal(f"This question has no input called {quoted(name)}. It has {listed(fields)}.")
        renamed = cls.renamed(options)
        values = {name: _read(fields[name], value, renamed) for name, value in given.items()}
        usual = {name: field.value for name, field in fields.items()}
        return validated(usual | values, cls, strict=False)


def _read(wanted: Input, value: object, renamed: Mapping[object, str]) -> object:
    if not isinstance(value, str):
        return value
    ids = {name_key(choice.label): str(choice.value) for choice in wanted.choices}
    ids |= {name_key(str(choice.value)): str(choice.value) for choice in wanted.choices}
    several = wanted.kind in ("many", "lines")
    words = [value.strip()]
    if several:
        words = [
            word for part in value.split(",") for word in ([part] if name_key(part) in ids else part.split())
        ]
    if wanted.choices:
        for word in words:
            if name_key(word) not in ids:
                allowed = listed((renamed.get(each.value, each.value) for each in wanted.choices), "or")
                raise Refusal(f"{wanted.label} can be {allowed}, not {quoted(word.lower())}.")
        words = [ids[name_key(word)] for word in words]
    return words if several else words[0]


@dataclass(frozen=True)
class Topic:
    """A family of questions: `facedown odds ID`, and one entry on the odds page."""

    id: str
    title: str
    about: str
    """The question, in a sentence."""
    inputs: type[Inputs]
    ask: Callable[[Any, Any], Question[Any]]
    """From the inputs and the game's options. It raises `Refusal` if they make no sense together."""
    example: Mapping[str, str] = field(default_factory=dict)
    """Inputs for the command's help, and for the page to open with."""
    rules: tuple[str, ...] = ()
    """The options that bear on the answer. Those with choices are its rulings."""
    grid: tuple[str, ...] = ()
    """What to vary unless the user says, as `--grid` takes it: `bonuses=0..4`."""


class Gauge(NamedTuple):
    """A question that is answered during play."""

    key: str
    label: str
    question: Question[Any]
    shows: tuple[str, ...] = ()
    """The outcomes and totals to show, by their words. Without any, every outcome is shown."""
