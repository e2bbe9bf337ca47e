"""The packs that a page offers for a game, each by its number or its id."""

from facedown.core import Box
from facedown.packs import shipped
from facedown.packs.bundle import HOUSE
from facedown.table.state import Match, TableState
from facedown.table.storage.records import Records
from facedown.table.storage.shelf import Shelf


def offered(box: Box, shelf: Shelf) -> dict[int | str, str]:
    """With their names: saved ones, the last used first, and then those that come with the game."""
    packs: dict[int | str, str] = {each.id: each.name for each in shelf.packs(box.id)}
    return (
        packs | {each: bundle.pack.name for each, bundle in shipped(box).items()} | {HOUSE: box.pack().name}
    )


def first_choice(box: Box, shelf: Shelf, state: TableState | None) -> int | str:
    """The one that was last used, or else the one that the game would have newcomers play."""
    if last := shelf.last_used(box.id):
        return last.id
    wanted = (state and state.last_packs.get(box.id)) or box.first_pack or HOUSE
    return wanted if wanted != HOUSE and wanted in shipped(box) else HOUSE


def choice_in(match: Match, packs: dict[int | str, str], records: Records) -> int | str:
    """The one that a game began with. A game from format 1 knows only its deck's name."""
    if match.pack is not None:
        return match.pack if match.pack in packs else HOUSE
    deck = getattr(records.options(match), "deck", None)
    return next((each for each, name in packs.items() if name == getattr(deck, "name", None)), HOUSE)
