"""What a deck's points are called, and how its cards look. None of it changes play."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Final, TypeAlias

from msgspec import Meta

from facedown.core import Data, Name
from facedown.core.packs import Colour, Icon, Picture
from facedown.core.text import line_of

POINTS: Final = "Hope"
COLOURS: Final = ("#8a5226", "#2f7a43", "#6d45b8")
LONGEST_FLAVOUR: Final = 120
MOST_CARDS: Final = 2_000

Flavour: TypeAlias = Annotated[str, line_of(LONGEST_FLAVOUR)]


class Art(Data, frozen=True):
    """The picture and flavour text of every card that has this name."""

    name: Name
    picture: Picture = ""
    flavour: Flavour = ""


class Look(Data, frozen=True, cache_hash=True):
    """It lies beside a deck's cards, so the rules never compare it, and a view holds no copy's art twice."""

    points: Name = POINTS
    colours: tuple[Colour, Colour, Colour] = COLOURS
    icons: tuple[Icon, Icon, Icon] = ("", "", "")
    """Empty where the resource's name is to choose one."""
    back: Picture = ""
    art: Annotated[tuple[Art, ...], Meta(max_length=MOST_CARDS)] = ()

    def art_of(self, name: str) -> Art | None:
        return _by_name(self).get(name) if self.art else None


@lru_cache(maxsize=16)
def _by_name(look: Look) -> dict[str, Art]:
    return {art.name: art for art in look.art}


HOUSE_LOOK: Final = Look()


def gathered_art(arts: Iterable[Art]) -> tuple[Art, ...]:
    """One for each name that has any: its first picture, and its first flavour text."""
    found: dict[str, Art] = {}
    for art in arts:
        if art.picture or art.flavour:
            first = found.get(art.name, art)
            found[art.name] = Art(art.name, first.picture or art.picture, first.flavour or art.flavour)
    return tuple(found.values())
