"""The game master's library: what is prepared unseen, and saved to bring in later."""

from collections.abc import Iterable, Sized
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from msgspec import structs

from facedown.core.messages import Names, Private
from facedown.core.story.cast import numbered
from facedown.core.story.game import StoryGame
from facedown.core.text import name_key, quoted


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T")
NamedT = TypeVar("NamedT", bound=Named)


def change(game: StoryGame[Any, Any, Any], **parts: object) -> None:
    """Replaces these parts of a game's library, which is a frozen Struct."""
    game.prepared = replace(game.prepared, library=structs.replace(game.prepared.library, **parts))


def named(saved: Iterable[NamedT], name: str) -> NamedT | None:
    """An exact match comes first, as an old library may hold names that look alike."""
    alike = [each for each in saved if name_key(each.name) == name_key(name)]
    return min(alike, key=lambda each: each.name != name, default=None)


def get(saved: Iterable[NamedT], name: str) -> NamedT:
    """One that is known to be there."""
    found = named(saved, name)
    assert found is not None
    return found


def filed(saved: tuple[T, ...], new: T, in_place_of: T | None = None) -> tuple[T, ...]:
    if in_place_of is None:
        return (*saved, new)
    return tuple(new if each is in_place_of else each for each in saved)


def without(saved: tuple[T, ...], old: T | None) -> tuple[T, ...]:
    return tuple(each for each in saved if each is not old)


def free_name(saved: Iterable[Named], name: str) -> str:
    return numbered(name, 1, (each.name for each in saved))[0]


def no_room(saved: Sized, most: int, things: str) -> str | None:
    return f"The limit is {most} saved {things}. Forget one first." if len(saved) >= most else None


def name_taken(name: str, taken: Iterable[str], what: str) -> str | None:
    """`what` is such as `an NPC`."""
    if name_key(name) in map(name_key, taken):
        return f"There is already {what} called {quoted(name.strip())}."
    return None


class Filed(Private, frozen=True):
    """The library has changed."""

    verb: str
    what: str

    def line(self, names: Names) -> str:
        return f"Unseen, you {self.verb} {self.what}."
