"""What a designer asks of the tuner. It is plain data, so that it can be sent to another process."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, Final

from msgspec import Struct

from facedown.core import Box, Data, Options, Refusal
from facedown.core.text import listed, name_key, quoted
from facedown.core.tuning import Goals, Knob, Trial, Tuning, find_tuning
from facedown.lab.simulation import Setup, arrange

MOST_KNOBS: Final = 1_000
LEAST_BUDGET: Final = 200


class Request(Struct, frozen=True):
    """Make one with `ask`."""

    setup: Setup
    """The original, with the seed."""
    goals: Goals
    locked: frozenset[str]
    """The knobs that must not change, by their full names."""
    budget: int
    """The most games to play, before the confirmation."""
    confirming: int | None

    @property
    def tuning(self) -> Tuning[Any, Any]:
        return _tuning(self.setup.box)

    @property
    def subject(self) -> Data:
        return _subject(self.setup)

    @property
    def trials(self) -> list[Trial]:
        return list(self.tuning.trials(self.subject, self.goals))


def ask(
    box: Box,
    options: Options | None = None,
    scenario: Data | None = None,
    *,
    goals: Mapping[str, object] | None = None,
    lock: Iterable[str] = (),
    unlock: Iterable[str] = (),
    seed: int = 1,
    budget: int | None = None,
    confirming: int | None = None,
) -> Request:
    """Fills in what was left unsaid, and refuses what cannot be done before any game is played.

    `goals` are fields of the game's `Tuning.goals`. `confirming` is how many games confirm each figure.
    """
    tuning = _tuning(box)
    setup = arrange(box, options, scenario=scenario, seed=seed)
    wanted = tuning.goals.parse(goals or {})
    knobs = knobs_of(setup)
    if len(knobs) > MOST_KNOBS:
        raise Refusal(
            f"This {tuning.noun} has {len(knobs):,} numbers that could change. The limit is {MOST_KNOBS:,}."
        )
    trials = list(tuning.trials(_subject(setup), wanted))
    for trial in trials:
        arrange(box, options, scenario=scenario, players=trial.players)
    if budget is not None and budget < LEAST_BUDGET:
        raise Refusal(f"The budget must be at least {LEAST_BUDGET} games.")
    if confirming is not None and confirming < 1:
        raise Refusal("It takes at least one game to confirm a figure.")
    usual = round(sum(judge.games for trial in trials for judge in trial.judges))
    locked = {knob.name for knob in knobs if knob.locked} - _named(knobs, unlock) | _named(knobs, lock)
    return Request(setup, wanted, frozenset(locked), budget or usual, confirming)


def lockable(box: Box, options: Options | None = None, scenario: Data | None = None) -> dict[str, bool]:
    """The names to offer for `lock` and `unlock`, and whether each is locked to begin with."""
    knobs = knobs_of(arrange(box, options, scenario=scenario))
    names = [knob.owner for knob in knobs if knob.owner] + [knob.trait for knob in knobs]
    return {name: all(k.locked for k in knobs if name in (k.owner, k.trait)) for name in dict.fromkeys(names)}


def knobs_of(setup: Setup) -> list[Knob]:
    """In the words of its pack. The house's words still lock them."""
    knobs = _tuning(setup.box).knobs(_subject(setup))
    return [replace(k, trait=setup.options.say(k.trait), groups=[*k.groups, k.trait]) for k in knobs]


def _tuning(box: Box) -> Tuning[Any, Any]:
    if (tuning := find_tuning(box)) is None:
        raise Refusal(f"{box.title} has nothing that can be tuned.")
    return tuning


def _subject(setup: Setup) -> Data:
    return setup.options if setup.scenario is None else setup.scenario


def _named(knobs: list[Knob], names: Iterable[str]) -> set[str]:
    covered: dict[str, set[str]] = {}
    spelling: dict[str, str] = {}
    for knob in knobs:
        for name in filter(None, (knob.owner, knob.trait, *knob.groups, knob.name)):
            covered.setdefault(name_key(name), set()).add(knob.name)
            spelling[name_key(name)] = name
    found: set[str] = set()
    for name in names:
        if name_key(name) not in covered:
            near = [spelling[key] for key in get_close_matches(name_key(name), covered, 1)]
            examples = near or dict.fromkeys(filter(None, (knobs[0].owner, knobs[0].trait, knobs[-1].name)))
            advice = f"Try {listed(map(quoted, examples), 'or')}."
            raise Refusal(f"There is nothing called {quoted(name)} to lock or unlock. {advice}")
        found |= covered[name_key(name)]
    return found
