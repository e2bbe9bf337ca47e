"""Every version of the subject that the knobs can make, and the price of each."""

from typing import Any, Final, TypeAlias

from msgspec.structs import replace

from facedown.core import Refusal, SeededChance
from facedown.core.packs import Place
from facedown.lab.simulation import Setup
from facedown.lab.tuning.request import Request, knobs_of

Version: TypeAlias = tuple[tuple[int, int], ...]
"""The knobs that differ from the original, by number and in order, each with how many values it has moved."""

ORIGINAL: Final[Version] = ()

PRICE_OF_A_CHANGE: Final = 0.2
PRICE_OF_A_STRIDE: Final = 0.08
"""Both are in the units of `Aim.distance`, where one figure that just misses its goal counts about 0.5."""


class Versions:
    def __init__(self, request: Request) -> None:
        self._request = request
        self.knobs = knobs_of(request.setup)
        self._starts = [knob.values.index(knob.value) for knob in self.knobs]
        self.movable = [number for number, knob in enumerate(self.knobs) if len(knob.values) > 1]
        self.free = [number for number in self.movable if self.knobs[number].name not in request.locked]

    def steps(self, knob: int) -> range:
        return range(-self._starts[knob], len(self.knobs[knob].values) - self._starts[knob])

    def value(self, knob: int, step: int) -> int:
        return self.knobs[knob].values[self._starts[knob] + step]

    def without_slips(self) -> Version:
        """With each free number that looks like a slip back at what is usual."""
        slips = ((number, self.knobs[number]) for number in self.free)
        version = tuple(
            (number, knob.values.index(knob.usual) - self._starts[number])
            for number, knob in slips
            if knob.usual is not None
        )
        return version if self.may_propose(version) else ORIGINAL

    def price(self, version: Version) -> float:
        return sum(PRICE_OF_A_CHANGE + PRICE_OF_A_STRIDE * self._size(*change) for change in version)

    def _size(self, number: int, step: int) -> float:
        knob = self.knobs[number]
        if knob.usual is None:
            return abs(step) / knob.stride
        return 1 + abs(self.value(number, step) - knob.usual) / abs(knob.value - knob.usual)

    def apart(self, one: Version, other: Version) -> float:
        """In small changes."""
        gaps = dict(one)
        for knob, step in other:
            gaps[knob] = gaps.get(knob, 0) - step
        return sum(abs(gap) / self.knobs[knob].stride for knob, gap in gaps.items())

    def setup(self, version: Version) -> Setup:
        setup = self._request.setup
        return replace(setup, **{"options" if setup.scenario is None else "scenario": self._subject(version)})

    def _subject(self, version: Version) -> Any:
        subject = self._request.subject
        for number, step in version:
            knob = self.knobs[number]
            for place in knob.places:
                subject = _with(subject, place, knob.stored(self.value(number, step)))
        return subject

    def is_playable(self, version: Version) -> bool:
        """Changes that are each allowed may together break one of the game's limits."""
        try:
            self.setup(version).start(SeededChance(0))
        except (Refusal, ValueError):
            return False
        return True

    def may_propose(self, version: Version) -> bool:
        request = self._request
        return self.is_playable(version) and request.tuning.in_keeping(
            request.subject, self._subject(version), request.goals
        )


def moved(version: Version, knob: int, step: int) -> Version:
    others = [each for each in version if each[0] != knob]
    return tuple(sorted([*others, (knob, step)] if step else others))


def _with(data: Any, place: Place, value: object) -> Any:
    if not place:
        return value
    key, rest = place[0], place[1:]
    if isinstance(key, int):
        return (*data[:key], _with(data[key], rest, value), *data[key + 1 :])
    return replace(data, **{key: _with(getattr(data, key), rest, value)})
