"""A run kept in a file, so that it can go on later."""

from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import structs

from facedown.core import Data, Refusal
from facedown.core.text import quoted
from facedown.lab.simulation.setup import Experiment
from facedown.lab.simulation.tally import Counts, Tally

LARGEST_FILE = 200_000_000
_RULES_AS_OF = "0.1.0"
"""Change it when a seed comes to give other games, so that the new are not added to the old."""

# To Python and to mypy a bool is an amount, but JSON tells them apart.
_Reading = tuple[str, str, float | bool, int]
_Pair = tuple[str, str, float | bool, int, float | bool, int]


class Kept(NamedTuple):
    tally: Tally
    looks: int
    """How often its results have been shown. A comparison allows for each."""


class _Stored(Data, frozen=True):
    experiment: str
    games: int
    looks: int
    setups: list[tuple[list[tuple[_Reading, int]], list[tuple[_Pair, int]], int]]


def pack(experiment: Experiment, kept: Kept) -> bytes:
    setups = [
        (list(each.readings.items()), list(each.pairs.items()), each.decisions) for each in kept.tally.setups
    ]
    return msgspec.json.encode(_Stored(_fingerprint(experiment), kept.tally.games, kept.looks, setups))


def unpack(experiment: Experiment, content: bytes, name: str = "") -> Kept:
    """With no content, the run has not begun."""
    if not content:
        return Kept(Tally(), 0)
    try:
        stored = msgspec.json.decode(content, type=_Stored)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Refusal(f"{quoted(name)} is not a kept run, so it was left alone. Name a new file.") from None
    if stored.experiment != _fingerprint(experiment):
        raise Refusal(
            f"{quoted(name)} keeps a run that was set up differently. Repeat it, or name a new file."
        )
    setups = [Counts(Counter(dict(own)), Counter(dict(pairs)), moves) for own, pairs, moves in stored.setups]
    return Kept(Tally(stored.games, setups), stored.looks)


def resume(path: Path | None, experiment: Experiment) -> Kept:
    if path is None or not path.exists():
        return unpack(experiment, b"")
    with path.open("rb") as file:
        return unpack(experiment, file.read(LARGEST_FILE), path.name)


def keep(path: Path, experiment: Experiment, kept: Kept) -> None:
    draft = path.with_name(f"{path.name}.part")
    draft.write_bytes(pack(experiment, kept))
    draft.replace(path)


def _fingerprint(experiment: Experiment) -> str:
    played = msgspec.to_builtins(experiment, order="deterministic")
    for setup, data in zip(experiment.setups, played["setups"], strict=True):
        data["options"] = msgspec.to_builtins(setup.options.bare(), order="deterministic")
        for part in ("options", "scenario"):
            for name in _later_fields_unused(getattr(setup, part)):
                del data[part][name]
    return sha256(msgspec.json.encode((_RULES_AS_OF, played))).hexdigest()


def _later_fields_unused(part: Data | None) -> list[str]:
    """Options or a scenario name their `later_fields`, so that a run kept before those came still goes on."""
    later = getattr(part, "later_fields", ())
    fields = structs.fields(part) if part and later else ()
    return [each.name for each in fields if each.name in later and getattr(part, each.name) == each.default]
