"""The game master's library: what is prepared unseen, and saved to bring in later."""

from collections.abc import Iterable, Sized
from dataclasses import replace
from typing import Any, Final, Protocol, TypeVar

from msgspec import structs

from facedown.core.errors import Refusal
from facedown.core.messages import Names, Private
from facedown.core.story.cast import is_numbered, numbered
from facedown.core.story.game import StoryGame
from facedown.core.text import counted, listed, name_key, quoted

NOTHING_NEW: Final = "Your library has all of that already."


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


def brought_in(
    saved: tuple[NamedT, ...], pages: Iterable[NamedT], most: int, things: str
) -> tuple[tuple[NamedT, ...], dict[str, str]]:
    """`saved` with a pack's pages, and the name that each goes by there.

    Nothing is overwritten or doubled: a page whose name is taken gets a number, unless it is there already.
    """
    names = {}
    for page in pages:
        alike = (each for each in saved if is_numbered(each.name, page.name))
        twin = next((each for each in alike if each == _renamed(page, each.name)), None)
        if twin is None:
            twin = _renamed(page, free_name(saved, page.name))
            saved = (*saved, twin)
        names[page.name] = twin.name
    if len(saved) > most:
        raise Refusal(
            f"That would make {len(saved)} saved {things}, and the limit is {most}. Forget some first."
        )
    return saved, names


def _renamed(page: NamedT, name: str) -> NamedT:
    struct: Any = page
    renamed: NamedT = structs.replace(struct, name=name)
    return renamed


def gains(**counts: int) -> str:
    """`2 encounters and 1 NPC`, from `encounter=2, NPC=1`. It refuses if there are none."""
    if not any(counts.values()):
        raise Refusal(NOTHING_NEW)
    return listed(counted(count, thing) for thing, count in counts.items() if count)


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
